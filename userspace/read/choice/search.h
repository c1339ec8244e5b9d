/* SPDX-License-Identifier: GPL-2.0-only */
/* The cheapest way to cut the next rows into pieces says what the first is. */
#ifndef TILESHIFT_READ_SEARCH_H
#define TILESHIFT_READ_SEARCH_H

#include "pieces.h"

struct piece search_piece(const struct context *context, unsigned int at,
			  const struct readings *found, u64 *wanted);

#endif /* TILESHIFT_READ_SEARCH_H */
