// SPDX-License-Identifier: GPL-2.0-only
/* Rewrites that bring a line into the spelling that the steps expect. */

#include <json.h>

#include "tidy.h"

static const char *const board_keys[] = { "board", "tiles", "grid", "puzzle" };

static struct json_object *find_board(struct json_object *object)
{
	struct json_object *board = NULL;
	size_t i;

	for (i = 0; !board && i < ARRAY_SIZE(board_keys); i++)
		board = json_object_object_get(object, board_keys[i]);
	return board;
}

/*
 * Replace a JSON object, such as --json prints, by the board in it.  Returns
 * false for an object without one; any other text is left alone.
 */
bool tidy_object(char *text, size_t size)
{
	struct json_object *object, *board;
	int width, height, used = 0;

	if (text[strspn(text, " \t")] != '{')
		return true;
	object = json_tokener_parse(text);
	if (!object)
		return true;

	board = find_board(object);
	width = json_object_get_int(json_object_object_get(object, "width"));
	height = json_object_get_int(json_object_object_get(object, "height"));
	if (board && width && height)
		used = snprintf(text, size, "%dx%d:", width, height);
	if (board)
		snprintf(text + used, size - used, "%s",
			 json_object_get_string(board) ?: "");
	json_object_put(object);
	return board && strpbrk(text + used, DIGITS);
}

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
