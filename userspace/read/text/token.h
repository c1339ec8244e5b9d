/* SPDX-License-Identifier: GPL-2.0-only */
/* The tokenizer, which says what each word of a text stands for. */
#ifndef TILESHIFT_READ_TOKEN_H
#define TILESHIFT_READ_TOKEN_H

#include "text.h"

/* All of these part tokens.  A delimiter also begins a new field. */
#define SPACES " \"'`"
#define DELIMITERS ",;|\t"
#define OPENERS "[({"
#define CLOSERS "])}"
#define DIGITS "0123456789"
#define GAP_MARKS "_.xX*-?"

/* Numbers stop growing here, so that none can wrap round to a real tile. */
#define HUGE_NUMBER 10000000

/* On the device too, a line with this many cells is a board and not a row. */
#define FLAT_CELLS 8

/* The cells of a 3x2.  Four numbers may be a 2x2 by chance. */
#define LEAST_FLAT 6

/* Packed cells may repeat a digit by a slip, and one more with a list number. */
#define PACKED_REPEATS 2

/* A part of a string. */
struct span {
	const char *start;
	const char *end;
};

enum token_kind {
	TOKEN_NUMBER, /* 8, 08, 8.0 */
	TOKEN_GAP, /* _, -1, null */
	TOKEN_HEX, /* A to F alone, for 10 to 15 */
	TOKEN_WORD, /* has two letters in a row */
	TOKEN_NAME, /* starts with a letter: V1 */
	TOKEN_OTHER,
};

/**
 * struct token - the characters between two separators
 * @text: where they start
 * @length: how many they are
 * @kind: what they stand for
 * @value: the tile or the gap, if token_is_cell()
 * @field: the number of delimiters before it; start it at zero
 */
struct token {
	const char *text;
	size_t length;
	enum token_kind kind;
	unsigned int value;
	unsigned int field;
};

/**
 * struct tiles - a set of cells that may grow into a board; starts as zeros
 * @count: cells added
 * @largest: the largest of them
 * @spoilt: one was there already, or is too large for any board
 * @seen: which are there
 */
struct tiles {
	unsigned int count;
	unsigned int largest;
	bool spoilt;
	bool seen[TILESHIFT_MAX_CELLS + 1];
};

/* Nearly every @set is a constant, so the compiler turns this loop into a test or two. */
static inline bool is_among(char c, const char *set)
{
	size_t length = strlen(set), i;
	bool found = false;

#pragma GCC unroll 16
	for (i = 0; i < length; i++)
		found |= set[i] == c;
	return found;
}

/* This is isdigit() without its call, for the loops that see every character. */
static inline bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
	return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || is_foreign(c);
}

/* What @c adds to the number of open brackets. */
static inline int bracket_step(char c)
{
	return (c == '[' || c == '(' || c == '{') -
	       (c == ']' || c == ')' || c == '}');
}

static inline char last_character(const char *text)
{
	return *text ? strchr(text, '\0')[-1] : '\0';
}

static inline bool starts_with(const char *text, const char *start)
{
	return !strncmp(text, start, strlen(start));
}

static inline struct span span_at(const char *start, const char *end)
{
	return (struct span){ start, end };
}

static inline struct span span_of(const char *text)
{
	return span_at(text, text + strlen(text));
}

/* The start of @text, up to the first character that is in @set. */
static inline struct span span_until(const char *text, const char *set)
{
	return span_at(text, text + strcspn(text, set));
}

/* How many characters of @span are in @set? */
static inline unsigned int span_count(struct span span, const char *set)
{
	unsigned int count = 0;

	while (span.start < span.end)
		count += is_among(*span.start++, set);
	return count;
}

static inline bool token_is_cell(const struct token *token)
{
	return token->kind <= TOKEN_HEX;
}

static inline void tiles_add(struct tiles *tiles, unsigned int tile)
{
	tiles->count++;
	tiles->largest = max(tiles->largest, tile);
	if (tile > TILESHIFT_MAX_CELLS || tiles->seen[tile])
		tiles->spoilt = true;
	else
		tiles->seen[tile] = true;
}

struct span span_after_words(struct span span);
bool token_next(struct span *rest, struct token *token);
unsigned int token_count(struct span span);
unsigned int cell_of_character(char c);
bool token_unpack(struct token *token);
unsigned int token_distinct_cells(const struct token *token);
bool tiles_are_whole(const struct tiles *tiles);
bool span_is_board(struct span span, struct tiles *tiles);
bool span_is_board_with_gap(struct span span);
bool token_may_be_board(const struct token *token, unsigned int least);
bool span_resembles_board(struct span span);

#endif /* TILESHIFT_READ_TOKEN_H */
