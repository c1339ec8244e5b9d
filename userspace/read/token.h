/* SPDX-License-Identifier: GPL-2.0-only */
/* What one word of a line stands for. */
#ifndef TILESHIFT_READ_TOKEN_H
#define TILESHIFT_READ_TOKEN_H

#include "decode.h"

/* A space or a quote only parts words; a delimiter also begins a field. */
#define SPACES " \"'`"
#define DELIMITERS ",;|\t"
#define OPENERS "[({"
#define CLOSERS "])}"
#define DIGITS "0123456789"

/* Values stop growing here, so that none can wrap round to a real tile. */
#define TOKEN_HUGE 10000000L
#define TOKEN_BAD (-1L)

/* The cells of a packed 3x3.  No list has numbers this long. */
#define PACKED_BOARD 9

/* A run of characters inside a line. */
struct token {
	const char *text;
	size_t length;
};

static inline bool is_among(char c, const char *set)
{
	return c && strchr(set, c);
}

bool token_next(const char **cursor, const char *separators,
		struct token *token);
unsigned int token_count(const char *text, size_t length);
bool token_is_letter(char c);
long token_digit(char c);
long token_number(struct token token);
long token_value(struct token token);
bool token_unpack(struct token *token);

#endif /* TILESHIFT_READ_TOKEN_H */
