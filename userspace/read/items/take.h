/* SPDX-License-Identifier: GPL-2.0-only */
/* The first rows become a board or a message. */
#ifndef TILESHIFT_READ_TAKE_H
#define TILESHIFT_READ_TAKE_H

#include "cause.h"

bool take_fits(const struct context *context, unsigned int at,
	       struct size size);
void take_heading(struct context *context, const struct row *head);
struct piece take_choose(struct context *context, struct readings *found);
void take_board(struct context *context, const struct piece *piece,
		const struct readings *found, struct input_item *item);

#endif /* TILESHIFT_READ_TAKE_H */
