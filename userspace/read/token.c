// SPDX-License-Identifier: GPL-2.0-only
/* What one word of a line stands for: a tile, the gap, or packed cells. */

#include <ctype.h>
#include <strings.h>

#include "token.h"

#define GAP_MARKS "_.xX*-?"

/* Hexadecimal digits cannot name more. */
#define MAX_PACKED 16

static const char *const gap_words[] = {
	"-1", "-1.", "-1.0", "-1.00", "null",  "none",	"nil",
	"na", "nan", "gap",  "blank", "empty", "space",
};

/* Take the next run without @separators.  Returns false at the text's end. */
bool token_next(const char **cursor, const char *separators,
		struct token *token)
{
	token->text = *cursor + strspn(*cursor, separators);
	token->length = strcspn(token->text, separators);
	*cursor = token->text + token->length;
	return token->length;
}

/* The number of words in the first @length characters of @text. */
unsigned int token_count(const char *text, size_t length)
{
	unsigned int count = 0;
	bool inside = false;
	size_t i;

	for (i = 0; i < length; i++) {
		bool word = !is_among(text[i], SPACES DELIMITERS);

		count += word && !inside;
		inside = word;
	}
	return count;
}

bool token_is_letter(char c)
{
	return (u8)c == FOREIGN_LETTER || isalpha((u8)c);
}

/* The cell that one character stands for, or TOKEN_BAD. */
long token_digit(char c)
{
	if (isdigit((u8)c))
		return c - '0';
	if (isxdigit((u8)c))
		return tolower(c) - 'a' + 10;
	return is_among(c, GAP_MARKS) ? TILESHIFT_GAP : TOKEN_BAD;
}

/* Spreadsheets and NumPy write 7 as 7.0 or 7E+00. */
static long whole_float(struct token token)
{
	double value;
	char *end;

	if (strspn(token.text, DIGITS ".eE+") < token.length ||
	    strcspn(token.text, ".+") >= token.length)
		return TOKEN_BAD;
	value = strtod(token.text, &end);
	if (end != token.text + token.length)
		return TOKEN_BAD;
	if (value >= TOKEN_HUGE)
		return TOKEN_HUGE;
	return value == (long)value ? (long)value : TOKEN_BAD;
}

/* A whole decimal number, or TOKEN_BAD. */
long token_number(struct token token)
{
	long value = 0;
	size_t i;

	for (i = 0; i < token.length; i++) {
		if (!isdigit((u8)token.text[i]))
			return whole_float(token);
		value = min(value * 10 + token.text[i] - '0', TOKEN_HUGE);
	}
	return value;
}

static bool is_gap(struct token token)
{
	size_t i;

	if (strspn(token.text, GAP_MARKS) >= token.length)
		return true;
	for (i = 0; i < ARRAY_SIZE(gap_words); i++)
		if (strlen(gap_words[i]) == token.length &&
		    !strncasecmp(gap_words[i], token.text, token.length))
			return true;
	return false;
}

/* The cell that a word stands for, or TOKEN_BAD. */
long token_value(struct token token)
{
	long number = token_number(token);

	if (number != TOKEN_BAD)
		return number;
	if (is_gap(token))
		return TILESHIFT_GAP;
	return token.length == 1 ? token_digit(token.text[0]) : TOKEN_BAD;
}

/*
 * Can @token be several cells of one character each, like 4_5 or 0x1230?  If
 * so, drop its 0x.  Letters in both cases make a word, such as "Face", and
 * many dashes were not meant as gaps.
 */
bool token_unpack(struct token *token)
{
	bool upper = false, lower = false;
	unsigned int dashes = 0;
	struct token digits = *token;
	size_t i;

	if (digits.length > 2 && !strncasecmp(digits.text, "0x", 2)) {
		digits.text += 2;
		digits.length -= 2;
	}
	if (digits.length < 2 || digits.length > MAX_PACKED + 1)
		return false;

	for (i = 0; i < digits.length; i++) {
		if (token_digit(digits.text[i]) == TOKEN_BAD)
			return false;
		dashes += digits.text[i] == '-';
		upper |= is_among(digits.text[i], "ABCDEF");
		lower |= is_among(digits.text[i], "abcdef");
	}
	if ((upper && lower) || dashes > 2)
		return false;
	*token = digits;
	return true;
}
