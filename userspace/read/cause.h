/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the rows of a broken board, and says what is wrong with them. */
#ifndef TILESHIFT_READ_CAUSE_H
#define TILESHIFT_READ_CAUSE_H

#include "input.h"
#include "readings.h"

void __printf(2, 3) cause_say(struct input_item *item, const char *fmt, ...);
bool size_line_announces(struct lines *lines, unsigned int body);
bool cause_in_words(struct lines *lines, struct input_item *item,
		    unsigned int end, unsigned int width);
unsigned int cause_find(const struct context *context, struct input_item *item);

#endif /* TILESHIFT_READ_CAUSE_H */
