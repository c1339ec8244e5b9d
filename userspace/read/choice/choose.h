/* SPDX-License-Identifier: GPL-2.0-only */
/* What the next rows are. */
#ifndef TILESHIFT_READ_CHOOSE_H
#define TILESHIFT_READ_CHOOSE_H

#include "pieces.h"

struct piece choose_piece(const struct context *context, unsigned int at,
			  struct readings *found);

#endif /* TILESHIFT_READ_CHOOSE_H */
