// SPDX-License-Identifier: GPL-2.0-only
/* Tells from a name which row or column of a board it stands for. */

#include "parts.h"
#include "words.h"

#define ROWS " row r line "
#define COLUMNS " col column "
#define GIVEN " given listed stored written entered read "
#define DENIALS " not don never false "

static const char *const places[] = {
	" top upper first one ", " second two mid middle center centre ",
	" third three ",	 " fourth four ",
	" bottom lower last ",
};

/* The part that @name stands for, if it says nothing more. */
struct part parts_name(struct span name)
{
	bool is_row = false, is_column = false;
	struct part part = {};
	struct span word;

	/* Any words may stand beside this one, as in "Enter column 1". */
	if (words_have(name, "col") && words_count(name, COLUMNS))
		return (struct part){ .kind = words_count(name, ROWS) ?
						      PART_NONE :
						      PART_COLUMN };

	while (words_next(&name, &word)) {
		int place;

		if (is_digit(*word.start)) {
			if (!is_row && !is_column)
				return (struct part){};
			part = (struct part){ PART_NUMBERED_ROW,
					      words_number(word) };
		} else if (words_count(word, ROWS)) {
			is_row = true;
		} else if (words_count(word, " c left right ")) {
			is_column = true;
		} else if (!is_column || word.end - word.start > 1) {
			place = words_look_up(word, places, ARRAY_SIZE(places));
			if (place < 0)
				return (struct part){};
			/* The "one" of "last one" is no place. */
			if (part.kind == PART_NAMED_ROW && !place)
				continue;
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

/* Do @words have one from the list @first right before one from @second? */
static bool has_pair(struct span words, const char *first, const char *second)
{
	struct span word, last = {};

	for (; words_next(&words, &word); last = word)
		if (words_count(last, first) && words_count(word, second))
			return true;
	return false;
}

/* Do @words say that the cells are given column by column?  Advice to solve it so does not. */
bool parts_are_columns(struct span words)
{
	struct span denied;

	if (!words_have(words, "col") && !words_have(words, "fortran order"))
		return false;

	/* "Column-major, not row-major" denies only the rows. */
	denied = words_after(words, " not ");
	if (words_count(denied, " row rows ") && !words_count(denied, COLUMNS))
		words.end = denied.start - strlen("not");
	if (words_have(words, "test_") ||
	    words_count(words, " row rows" DENIALS) ||
	    has_pair(words, " from ", COLUMNS "fortran ") ||
	    (words_have(words, ": no") && token_count(words) <= 2))
		return false;
	if (has_pair(words, COLUMNS, " major ") ||
	    has_pair(words, " fortran ", " order "))
		return true;
	if (!has_pair(words, COLUMNS, " wise ") &&
	    !has_pair(words, " by ", COLUMNS "columns ") &&
	    !words_count(words, " columnwise "))
		return false;
	return !words_count(words, " solve sort sorted ") &&
	       (words_count(words, GIVEN) || words.end[-1] == ':' ||
		token_count(words) <= 3);
}

/* Likewise for a note or a value, where "column by column" is as likely to be a strategy. */
bool parts_note_columns(struct span words)
{
	return words_have(words, "major") && parts_are_columns(words);
}

/* Do @words speak of a row, as "Row-major" and "Row 1" do?  "3 rows" is only a size. */
bool parts_are_rows(struct span words)
{
	if (!words_have(words, "row"))
		return false;

	/* What follows one of these words is denied, or is advice. */
	words.end = words_after(words, " solve" DENIALS).start;
	return words_count(words, " row rowwise ") ||
	       words_have(words, "by rows");
}
