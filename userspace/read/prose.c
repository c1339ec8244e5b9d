// SPDX-License-Identifier: GPL-2.0-only
/*
 * Tells the text around boards from the boards.
 *
 * Prose is skipped, so a mistake here could lose a board without a word.  Text
 * is therefore prose only if it cannot be a board with a slip of the finger.
 */

#include <ctype.h>

#include "prose.h"

#define SEPARATORS SPACES DELIMITERS OPENERS CLOSERS "/"

/* The cells of the smallest board, and the digits of a packed 3x3. */
#define BOARD_CELLS 4
#define PACKED_DIGITS 8

/**
 * struct census - what a text is made of
 * @numbers: numbers small enough to be tiles
 * @run: the most cells in a row
 * @hex: tiles or packed cells written with letters alone
 * @words: words with two letters in a row
 * @names: other words that start with a letter, such as V1
 * @slashes: slashes, which also occur in dates and fractions
 * @digits: there is a digit
 */
struct census {
	unsigned int numbers;
	unsigned int run;
	unsigned int hex;
	unsigned int words;
	unsigned int names;
	unsigned int slashes;
	bool digits;
};

static bool is_word(struct token token)
{
	size_t i;

	for (i = 1; i < token.length; i++)
		if (token_is_letter(token.text[i - 1]) &&
		    token_is_letter(token.text[i]))
			return true;
	return false;
}

/* Long numbers in prose, such as dates, repeat their digits. */
static bool is_packed_board(struct token token)
{
	unsigned int seen = 0;
	size_t i;

	for (i = 0; i < token.length; i++)
		seen |= BIT(token_digit(token.text[i]));
	return hweight16(seen) >= PACKED_DIGITS;
}

/* Count @token, and return how many cells it may be. */
static unsigned int count_token(struct census *census, struct token token)
{
	long value = token_value(token);

	if (value != TOKEN_BAD && value <= TILESHIFT_MAX_CELLS) {
		if (token_number(token) != TOKEN_BAD)
			census->numbers++;
		else if (value != TILESHIFT_GAP)
			census->hex++;
		return 1;
	}
	if (token_unpack(&token)) {
		if (is_packed_board(token))
			return token.length;
		if (value == TOKEN_BAD)
			census->hex += token.length;
		return token.length == 3 && value != TOKEN_BAD ? 3 : 0;
	}
	if (is_word(token))
		census->words++;
	else if (token_is_letter(token.text[0]))
		census->names++;
	return 0;
}

static struct census take_census(const char *text, size_t length)
{
	struct census census = {};
	const char *cursor = text;
	unsigned int run = 0;
	struct token token;
	size_t i;

	while (token_next(&cursor, SEPARATORS, &token) &&
	       token.text < text + length) {
		unsigned int cells = count_token(&census, token);

		run = cells ? run + cells : 0;
		census.run = max(census.run, run);
	}
	for (i = 0; i < length; i++) {
		census.slashes += text[i] == '/';
		census.digits |= !!isdigit((u8)text[i]);
	}
	return census;
}

enum prose prose_kind(const char *text)
{
	struct census census;

	/* Most lines of a batch are settled here. */
	if (!text[strspn(text, DIGITS " ,/")])
		return strpbrk(text, DIGITS) ? PROSE_NONE : PROSE_RULE;

	census = take_census(text, strlen(text));
	if (!census.digits) {
		if (census.words || census.names || census.hex == 1)
			return PROSE_TITLE;
		return census.hex ? PROSE_NONE : PROSE_RULE;
	}

	/* Column names make a title; one name alone may be a damaged size. */
	if (census.names > 1 && !census.numbers)
		return PROSE_TITLE;
	if (census.words && census.run < BOARD_CELLS &&
	    census.numbers <= census.words + census.slashes)
		return PROSE_TITLE;
	return PROSE_NONE;
}

static size_t list_number(const char *text)
{
	size_t digits = strspn(text, DIGITS);
	size_t filler = strspn(text + digits, ". \t");

	if (digits >= PACKED_BOARD)
		return 0;
	if (digits && is_among(text[digits], ":)"))
		return digits + 1;
	return digits && is_among(text[digits + filler], OPENERS) ?
		       digits + filler :
		       0;
}

/* The length of a label such as "start =", "Board 2:" or "3)", or zero. */
size_t prose_label(const char *text)
{
	size_t indent = strspn(text, SPACES "\t");
	size_t length = strcspn(text, ":=");

	if (!token_is_letter(text[indent])) {
		length = list_number(text + indent);
		return length ? indent + length : 0;
	}
	if (!text[length] || take_census(text, length).run >= BOARD_CELLS)
		return 0;
	return length + 1;
}
