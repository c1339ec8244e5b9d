/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the rows of a broken board. */
#ifndef TILESHIFT_READ_BROKEN_H
#define TILESHIFT_READ_BROKEN_H

#include "readings.h"

bool size_line_announces(struct lines *lines, unsigned int body);
bool board_starts(const struct context *context, unsigned int at,
		  const struct block *above);
unsigned int broken_collect(const struct context *context, unsigned int at,
			    struct size size, struct block *block);

#endif /* TILESHIFT_READ_BROKEN_H */
