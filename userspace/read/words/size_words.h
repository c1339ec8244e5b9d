/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the size that words state or mention, and tells it from the sizes of other things. */
#ifndef TILESHIFT_READ_SIZE_WORDS_H
#define TILESHIFT_READ_SIZE_WORDS_H

#include "heading.h"

void size_words_read(struct size *size, enum topic topic, struct span value);
void size_words_check_w(struct heading *heading, struct span h);
struct size size_words_find_times(struct span words);
void size_words_note(struct heading *heading, struct span words,
		     struct gist gist);

#endif /* TILESHIFT_READ_SIZE_WORDS_H */
