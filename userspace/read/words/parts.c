// SPDX-License-Identifier: GPL-2.0-only
/* Tells from a name which row or column of a board it stands for. */

#include "parts.h"
#include "words.h"

static const char *const places[] = {
	" top first one ", " second two mid middle center ",
	" third three ",   " fourth four ",
	" bottom last ",
};

/* The part that @name stands for, if it says nothing more. */
struct part parts_name(struct span name)
{
	bool is_row = false, is_column = false;
	struct part part = {};
	struct span word;

	while (words_next(&name, &word)) {
		int place;

		if (is_digit(*word.start)) {
			if (!is_row && !is_column)
				return (struct part){};
			part = (struct part){ PART_NUMBERED_ROW,
					      words_number(word) };
		} else if (words_count(word, " row r line ")) {
			is_row = true;
		} else if (words_count(word, " col column c left right ")) {
			is_column = true;
		} else if (!is_column || word.end - word.start > 1) {
			place = words_look_up(word, places, ARRAY_SIZE(places));
			if (place < 0)
				return (struct part){};
			part.kind = PART_NAMED_ROW;
			part.index = place == ARRAY_SIZE(places) - 1 ?
					     PART_BOTTOM :
					     place;
		}
	}

	/* "r1c2" is one cell. */
	if (is_column)
		part.kind = is_row ? PART_NONE : PART_COLUMN;
	return part;
}

/* Do @words say that the cells are given column by column? */
bool parts_are_columns(struct span words)
{
	return words_have(words, "column") &&
	       (words_count(words, " major wise columnwise ") ||
		words_have(words, "column by column")) &&
	       !words_count(words, " row rows not ");
}
