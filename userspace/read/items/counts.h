/* SPDX-License-Identifier: GPL-2.0-only */
/* The lines above a batch: its count, its size and the names of its columns. */
#ifndef TILESHIFT_READ_COUNTS_H
#define TILESHIFT_READ_COUNTS_H

#include "cause.h"

bool counts_take_top(struct context *context, const struct piece *piece);
bool counts_take(struct context *context, const struct piece *piece,
		 struct input_item *item);
bool counts_close(struct context *context, struct input_item *item);

#endif /* TILESHIFT_READ_COUNTS_H */
