/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the numbers in a title or a comment that may belong to a board. */
#ifndef TILESHIFT_READ_MENTIONS_H
#define TILESHIFT_READ_MENTIONS_H

#include "heading.h"

bool mentions_name_gap(struct span name);
bool mentions_only_scores(struct span line);
void mentions_note(struct heading *heading, struct span words);
bool mentions_row(const struct heading *heading, const struct tiles *tiles,
		  unsigned int width, bool packed);

#endif /* TILESHIFT_READ_MENTIONS_H */
