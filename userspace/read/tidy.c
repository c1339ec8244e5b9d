// SPDX-License-Identifier: GPL-2.0-only
/* Rewrites that bring a line into the spelling that the steps expect. */

#include "tidy.h"

/* Brackets around one cell only frame it: "[4] [ ] [5]" becomes "4 _ 5". */
void tidy_boxed_cells(char *text)
{
	char *open;

	while ((open = strpbrk(text, OPENERS))) {
		size_t length = strcspn(open + 1, OPENERS CLOSERS DELIMITERS);
		unsigned int words = token_count(open + 1, length);

		text = open + 1 + length;
		if (!is_among(*text, CLOSERS) || words > 1)
			continue;
		*open = ' ';
		*text = ' ';
		if (!words)
			open[length ? 1 : 0] = '_';
	}
}

/*
 * "1,0;2,0" becomes "1.0;2.0".  It cannot be two rows, since a board has only
 * one gap.
 */
void tidy_decimal_commas(char *text)
{
	unsigned int commas = 0;
	char *comma;

	if (!strpbrk(text, ";\t"))
		return;
	for (comma = text; (comma = strchr(comma, ',')); commas++) {
		size_t zeros = strspn(++comma, "0");

		if (!zeros || is_among(comma[zeros], DIGITS))
			return;
	}
	while (commas > 1 && (text = strchr(text, ',')))
		*text = '.';
}
