/* SPDX-License-Identifier: GPL-2.0-only */
/* Says what is wrong with a broken board. */
#ifndef TILESHIFT_READ_CAUSE_H
#define TILESHIFT_READ_CAUSE_H

#include "item.h"
#include "read/choice/choose.h"

#define FITS_NO_BOARD \
	"these numbers fit no board; if they are a note, put # before them"

void __printf(2, 3) cause_say(struct input_item *item, const char *fmt, ...);
bool cause_in_words(struct lines *lines, struct input_item *item,
		    unsigned int end, unsigned int width);
unsigned int cause_find(const struct context *context,
			const struct piece *piece, struct input_item *item);

#endif /* TILESHIFT_READ_CAUSE_H */
