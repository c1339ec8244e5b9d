/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds where a broken board ends, so that the next one can be read. */
#ifndef TILESHIFT_READ_EXTENT_H
#define TILESHIFT_READ_EXTENT_H

#include "readings.h"

bool extent_board_starts(const struct context *context, unsigned int at);
unsigned int extent_of_broken(const struct context *context, unsigned int at,
			      struct shape size, struct block *block);

#endif /* TILESHIFT_READ_EXTENT_H */
