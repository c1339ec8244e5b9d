// SPDX-License-Identifier: GPL-2.0-only
/* The tokenizer, which says what each word of a text stands for. */

#include <ctype.h>
#include <strings.h>

#include "token.h"

/* A packed 4x4, and one digit too many, so that it can be reported. */
#define MAX_PACKED 17

/* A 4x4 such as 5-1-2-...-12 has this many marks between its cells, even with slips. */
#define PARTING_MARKS 12

enum {
	PARTS_TOKENS = 1,
	PARTS_FIELDS
};

static const u8 separators[256] = {
	[' '] = PARTS_TOKENS,  ['"'] = PARTS_TOKENS, ['\''] = PARTS_TOKENS,
	['`'] = PARTS_TOKENS,  ['/'] = PARTS_TOKENS, ['['] = PARTS_TOKENS,
	[']'] = PARTS_TOKENS,  ['('] = PARTS_TOKENS, [')'] = PARTS_TOKENS,
	['{'] = PARTS_TOKENS,  ['}'] = PARTS_TOKENS, ['\n'] = PARTS_TOKENS,
	[','] = PARTS_FIELDS,  [';'] = PARTS_FIELDS, ['|'] = PARTS_FIELDS,
	['\t'] = PARTS_FIELDS,
};

static const char *const gap_words[] = {
	"-1", "-1.", "-1.0", "-1.00", "null",  "none",	"nil",
	"na", "nan", "gap",  "blank", "empty", "space",
};

/* The end of @span after its last letter, ":" or "=", where cells may stand. */
struct span span_after_words(struct span span)
{
	const char *start = span.end;

	while (start > span.start && !is_letter(start[-1]) &&
	       !is_among(start[-1], ":="))
		start--;
	return span_at(start, span.end);
}

/* The cell that one character of a packed token stands for. */
unsigned int cell_of_character(char c)
{
	if (is_digit(c))
		return c - '0';
	return isxdigit((u8)c) ? tolower(c) - 'a' + 10 : TILESHIFT_GAP;
}

/* Spreadsheets and NumPy write 7 as 7.0 or 7E+00. */
static bool take_float(struct token *token)
{
	double value;
	char *end;

	if (strspn(token->text, DIGITS ".eE+") < token->length ||
	    strcspn(token->text, ".+") >= token->length)
		return false;
	value = strtod(token->text, &end);
	token->value = min(value, HUGE_NUMBER);
	return end == token->text + token->length &&
	       (token->value == value || token->value == HUGE_NUMBER);
}

static bool is_gap(const struct token *token)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(gap_words); i++)
		if (*gap_words[i] == tolower((u8)*token->text) &&
		    strlen(gap_words[i]) == token->length &&
		    !strncasecmp(gap_words[i], token->text, token->length))
			return true;
	return strspn(token->text, GAP_MARKS) >= token->length;
}

/* The kind of a @token that is more than digits. */
static enum token_kind classify(struct token *token)
{
	const char *text = token->text;
	size_t i;

	if (token->length > 1 && !is_letter(*text) && take_float(token))
		return TOKEN_NUMBER;

	if (token->length == 1 && isxdigit((u8)*text)) {
		token->value = cell_of_character(*text);
		return TOKEN_HEX;
	}
	token->value = TILESHIFT_GAP;
	if (is_gap(token))
		return TOKEN_GAP;
	for (i = 1; i < token->length; i++)
		if (is_letter(text[i - 1]) && is_letter(text[i]))
			return TOKEN_WORD;
	return is_letter(*text) ? TOKEN_NAME : TOKEN_OTHER;
}

/* Take the next token off @rest.  Returns false if there is none. */
bool token_next(struct span *rest, struct token *token)
{
	const char *c = rest->start, *after_digits;
	unsigned int value = 0;

	for (; c < rest->end && separators[(u8)*c]; c++)
		token->field += separators[(u8)*c] == PARTS_FIELDS;
	token->text = c;
	for (; c < rest->end && is_digit(*c); c++)
		value = min(value * 10 + *c - '0', HUGE_NUMBER);
	after_digits = c;
	while (c < rest->end && !separators[(u8)*c])
		c++;
	rest->start = c;
	token->length = c - token->text;
	if (!token->length)
		return false;
	token->value = value;
	token->kind = c == after_digits ? TOKEN_NUMBER : classify(token);
	return true;
}

unsigned int token_count(struct span span)
{
	unsigned int count = 0;
	const char *c;

	for (c = span.start; c < span.end; c++)
		count += !separators[(u8)*c] &&
			 (c == span.start || separators[(u8)c[-1]]);
	return count;
}

/*
 * Can @token be packed, with one character for each cell, like 4_5 or 0x1230?
 * If so, drop its 0x.  Letters in both cases make a word, such as "Face", and
 * many dashes were not meant as gaps.
 */
bool token_unpack(struct token *token)
{
	struct span digits = { token->text, token->text + token->length };
	unsigned int cases = 0, dashes = 0;
	const char *c;
	size_t length;

	if (token->length > 2 && *digits.start == '0' &&
	    is_among(digits.start[1], "xX"))
		digits.start += 2;
	/* 7.0 is one tile, but a spreadsheet may write 413705826.0. */
	if (token->kind == TOKEN_NUMBER &&
	    memmem(token->text, token->length, ".0", 2)) {
		if (token->length <= FLAT_CELLS + 1 || digits.end[-2] != '.')
			return false;
		digits.end -= 2;
	}
	length = digits.end - digits.start;
	if (length < 2 || length > MAX_PACKED)
		return false;
	for (c = digits.start; c < digits.end; c++) {
		if (!isxdigit((u8)*c) && !is_among(*c, GAP_MARKS))
			return false;
		if (isxdigit((u8)*c) && !is_digit(*c))
			cases |= 1 << !islower(*c);
		dashes += *c == '-';
	}
	if (cases == 3 || dashes > 2)
		return false;
	token->text = digits.start;
	token->length = length;
	return true;
}

/*
 * How many different cells are among @token's characters?  A packed board has
 * many, even with a slip in it; a date or a count repeats its digits.
 */
unsigned int token_distinct_cells(const struct token *token)
{
	struct token digits = *token;
	bool packed = token_unpack(&digits);
	unsigned int seen = 0;
	size_t i;

	for (i = 0; i < digits.length; i++)
		if (packed || is_digit(digits.text[i]))
			seen |= BIT(cell_of_character(digits.text[i]));
	return hweight16(seen);
}

/* Is each tile there once?  The gap may be written as the number of cells. */
bool tiles_are_whole(const struct tiles *tiles)
{
	return !tiles->spoilt && tiles->count >= 4 &&
	       tiles->largest + tiles->seen[TILESHIFT_GAP] == tiles->count;
}

static bool add_tokens(struct tiles *tiles, struct span span, bool packed)
{
	bool slashes = packed && memchr(span.start, '/', span.end - span.start);
	struct token token = {};
	const char *c;

	memset(tiles, 0, sizeof(*tiles));
	while (!tiles->spoilt && token_next(&span, &token)) {
		if (packed ? !token_unpack(&token) : !token_is_cell(&token))
			return false;
		if (packed && token.length == 2 && !slashes)
			return false;
		if (!packed)
			tiles_add(tiles, token.value);
		for (c = token.text; packed && c < token.text + token.length;
		     c++)
			tiles_add(tiles, cell_of_character(*c));
	}
	return tiles_are_whole(tiles);
}

/* Does @span hold all the cells of a board, and nothing else?  Fills @tiles. */
bool span_is_board(struct span span, struct tiles *tiles)
{
	return add_tokens(tiles, span, false) || add_tokens(tiles, span, true);
}

/* Is @span a board that writes its gap?  One that does not may be cut short. */
bool span_is_board_with_gap(struct span span)
{
	struct tiles tiles;

	return span_is_board(span, &tiles) && tiles.seen[TILESHIFT_GAP];
}

/* Has @text two colons with minutes between them, as 13:28:59.167 has? */
static bool is_time(struct span text)
{
	const char *colon = memchr(text.start, ':', text.end - text.start);

	return span_count(text, ":") == 2 && strspn(colon + 1, DIGITS) == 2 &&
	       colon[3] == ':';
}

/* Do @cells characters in a row, somewhere in @text, make a packed board? */
static bool hides_board(struct span text, int cells)
{
	for (; text.end - text.start >= cells; text.start++)
		if (span_is_board_with_gap(
			    span_at(text.start, text.start + cells)))
			return true;
	return false;
}

/*
 * May @token be a packed board with a slip?  It needs @least different cells or more.  A long
 * fraction, a hash or an address has as many, but it also repeats more of them than a slip does.
 */
bool token_may_be_board(const struct token *token, unsigned int least)
{
	struct span text = { token->text, token->text + token->length };
	unsigned int seen = 0, repeats = 0, marks = 0;
	const char *c;
	bool is_figure;

	if (token->length < least || token_distinct_cells(token) < least)
		return false;

	for (c = text.start; c < text.end; c++) {
		marks += !isalnum((u8)*c);
		if (is_digit(*c) || (isxdigit((u8)*c) && *text.start == '0')) {
			repeats += seen >> cell_of_character(*c) & 1;
			seen |= BIT(cell_of_character(*c));
		}
	}

	/* A 4x4 with marks between its cells repeats digits too. */
	is_figure = (repeats > PACKED_REPEATS && marks < PARTING_MARKS) ||
		    is_time(text) ||
		    (starts_with(text.start, "0x") && text.end[-1] == '>');
	return !is_figure || hides_board(text, 9) || hides_board(text, 16);
}

/* Is @span a board of 3x3 or more but for one slip, or a whole one? */
bool span_resembles_board(struct span span)
{
	unsigned int tokens = token_count(span), cells = tokens, distinct = 0,
		     tile;
	struct token token = {};
	struct tiles tiles;

	if (span_is_board(span, &tiles))
		return true;
	memset(&tiles, 0, sizeof(tiles));
	while (token_next(&span, &token))
		if (tokens == 1 && token_unpack(&token))
			for (cells = 0; cells < token.length; cells++)
				tiles_add(&tiles,
					  cell_of_character(token.text[cells]));
		else if (token_is_cell(&token))
			tiles_add(&tiles, token.value);
	for (tile = 0; tile <= min(cells, TILESHIFT_MAX_CELLS); tile++)
		distinct += tiles.seen[tile];

	/* A time in seconds has ten digits, which no square board has. */
	return cells >= FLAT_CELLS && (cells != 10 || tokens > 1) &&
	       distinct + 1 >= cells;
}
