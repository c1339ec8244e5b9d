// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 6: the text of a row becomes cells.
 *
 * An empty field is not made a cell here: it may be the gap, a margin or a
 * doubled separator, and only the other rows can tell.  Each cell keeps its
 * place for that.
 */

#include "row.h"

#define SHOWN_LENGTH 16

void row_begin(struct row *row, enum row_kind kind, unsigned long line)
{
	memset(row, 0, offsetof(struct row, cells));
	row->kind = kind;
	row->line = line;
	row->number = TOKEN_BAD;
}

/* The message may reach a terminal: show only harmless characters. */
static void blame(struct row *row, struct token token)
{
	size_t stray = strspn(token.text, DIGITS);
	int length = min(token.length, SHOWN_LENGTH);
	size_t i;

	for (i = 0; i < token.length; i++) {
		u8 c = token.text[i];

		if (c > ' ' && c <= '~')
			continue;
		if (c == FOREIGN_LETTER)
			snprintf(row->fault, sizeof(row->fault),
				 "stray non-ASCII character in cell %u",
				 row->count + 1);
		else
			snprintf(row->fault, sizeof(row->fault),
				 "stray byte 0x%02x in cell %u", c,
				 row->count + 1);
		return;
	}
	snprintf(row->fault, sizeof(row->fault),
		 "stray '%c': '%.*s%s' is neither a tile nor the gap",
		 token.text[stray], length, token.text,
		 token.length > SHOWN_LENGTH ? "..." : "");
}

static void add_cell(struct row *row, const char *text, struct token token,
		     long value)
{
	struct cell *cell = &row->cells[row->count];

	if (value == TOKEN_BAD && !row->fault[0])
		blame(row, token);
	if (row->count == ROW_CELLS_MAX) {
		if (!row->fault[0])
			strcpy(row->fault,
			       "more than the 256 cells of a 16x16");
		return;
	}
	cell->value = value == TOKEN_BAD ? CELL_BAD : min(value, CELL_HUGE);
	cell->place[PLACE_FIELD] = row->fields - 1;
	cell->place[PLACE_LEFT] = token.text - text;
	cell->place[PLACE_RIGHT] = token.text + token.length - text;
	row->count++;
}

static void add_packed(struct row *row, const char *text, struct token token)
{
	size_t i;

	row->packed = true;
	for (i = 0; i < token.length; i++)
		add_cell(row, text, (struct token){ token.text + i, 1 },
			 token_digit(token.text[i]));
}

/* Is it too long for a tile, and not only because of leading zeros? */
static bool is_packed_board(struct token token)
{
	long number = token_number(token);

	return token.length >= PACKED_BOARD &&
	       (number == TOKEN_BAD || number > TILESHIFT_MAX_CELLS);
}

static enum leading leading_kind(struct token token)
{
	if (is_packed_board(token))
		return LEADING_BOARD;
	if (token.length != 4)
		return LEADING_CELL;

	/* A 2x2 has three tiles, and its gap is 0 or 4. */
	if (memchr(token.text, '1', 4) && memchr(token.text, '2', 4) &&
	    memchr(token.text, '3', 4) &&
	    (memchr(token.text, '0', 4) || memchr(token.text, '4', 4)))
		return LEADING_SMALL_BOARD;
	return LEADING_CELL;
}

static void add_token(struct row *row, const char *text, struct token token)
{
	const char *rest = token.text + token.length;
	bool last = row->count < 2 && !rest[strspn(rest, SPACES DELIMITERS)];

	row->reach = rest + strspn(rest, " ") - text;
	if (!last && !row->count)
		row->leading = leading_kind(token);
	if (last && !row->count)
		row->number = token_number(token);
	if (last && (!row->count || is_packed_board(token)) &&
	    token_unpack(&token))
		add_packed(row, text, token);
	else
		add_cell(row, text, token, token_value(token));
}

static void count_fields(struct row *row, const char *from, const char *to)
{
	for (; from < to; from++)
		row->fields += *from != ' ' && is_among(*from, DELIMITERS);
}

void row_parse(struct row *row, const char *text)
{
	const char *cursor = text, *counted = text;
	struct token token;

	row->lettered = !strpbrk(text, DIGITS);
	row->fields = 1;
	while (token_next(&cursor, SPACES DELIMITERS, &token)) {
		count_fields(row, counted, token.text);
		counted = cursor;
		add_token(row, text, token);
	}
	count_fields(row, counted, cursor);
}

/* Is the first cell a word of its own, with more cells after it? */
bool row_starts_apart(const struct row *row)
{
	return row->count > 1 && row->cells[0].place[PLACE_RIGHT] <
					 row->cells[1].place[PLACE_LEFT];
}

/* Undo the unpacking of a row that is one number.  Returns @copy. */
const struct row *row_as_number(const struct row *row, struct row *copy)
{
	*copy = *row;
	copy->packed = false;
	copy->count = 1;
	copy->cells[0].value = min(row->number, CELL_HUGE);
	copy->cells[0].place[PLACE_RIGHT] =
		row->cells[row->count - 1].place[PLACE_RIGHT];
	return copy;
}

/* @text is like "4x3".  Alone on a line that may also be packed cells. */
void row_parse_size(struct row *row, const char *text)
{
	char *times;
	unsigned long width = strtoul(text, &times, 10);
	unsigned long height = strtoul(times + 1, NULL, 10);

	row_parse(row, text);
	row->fault[0] = '\0';
	row->size.width = min(width, CELL_HUGE);
	row->size.height = min(height, CELL_HUGE);
}
