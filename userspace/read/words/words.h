/* SPDX-License-Identifier: GPL-2.0-only */
/* The words that the reader knows, and what each is about. */
#ifndef TILESHIFT_READ_WORDS_H
#define TILESHIFT_READ_WORDS_H

#include "read/text/size.h"
#include "read/text/token.h"

/* Room for the longest word of any list. */
#define WORD_SIZE 16

/* Lists for words_count().  Each word has a space on both sides. */
#define GOALS " goal target "
#define STARTS " start starting initial "

/* These name a start, or what may be a goal, if they stand nearly alone. */
#define SHORT_STARTS \
	" s from source src begin init before input given current original "
#define OUTCOMES \
	" g solution output answer result objective required reach want wanted win winning "

/* These name a figure of a search, such as its time. */
#define FIGURES " nodes time elapsed seconds memory seed "

/* The number in a column or a member with one of these is no side of a board. */
#define NO_SIDES FIGURES "cost moves steps expanded "

/* A column or a member with one of these may spell a board that is not the puzzle. */
#define NO_PUZZLES " hash key id parent previous prev moves "

/* What a name is about.  In "board size", the later one in this list wins. */
enum topic {
	TOPIC_UNKNOWN = -1,
	TOPIC_NONE,
	TOPIC_BOARD,
	TOPIC_END, /* "end" or "final", which need not mean a goal */
	TOPIC_GOAL,
	TOPIC_NAME,
	TOPIC_SIZE,
	TOPIC_WIDTH,
	TOPIC_HEIGHT,
};

/* What the lists of words say about one word. */
struct meaning {
	char word[WORD_SIZE];
	enum topic topic;
	int number; /* the one that it spells, or -1 */
	bool gap; /* it names the gap */
	bool start; /* it is in STARTS */
	bool outcome; /* it is in OUTCOMES, or is much like one */
	bool has_role; /* it is in STARTS, SHORT_STARTS or OUTCOMES */
};

/**
 * struct gist - what one pass over some words finds, so that most need no more
 * @most: the last of their topics
 * @unknown: how many are in no list; the x of a size is one
 * @board: one is "board", "state" or the like
 * @goal: one is "goal" or "target"
 * @end: one is "end", "final" or the like
 * @gap: one is "blank", "empty" or "gap"
 * @numbered: one is a number
 * @start: one is in STARTS
 * @outcome: one is in OUTCOMES, or is much like one
 * @has_role: one may name a start or an outcome
 */
struct gist {
	enum topic most;
	unsigned int unknown;
	bool board;
	bool goal;
	bool end;
	bool gap;
	bool numbered;
	bool start;
	bool outcome;
	bool has_role;
};

bool words_next(struct span *rest, struct span *word);
unsigned int words_number(struct span word);
int words_look_up(struct span word, const char *const *lists, int count);
unsigned int words_count(struct span words, const char *list);
struct span words_after(struct span words, const char *list);
const struct meaning *words_meaning(struct span word);
struct gist words_gist(struct span words);
enum topic words_topic(struct span name);
bool words_have(struct span words, const char *phrase);
bool words_put_rows_first(struct span words);
const char *words_read_times(struct size *size, const char *text);
int words_date_length(const char *text);
size_t words_item_length(struct span words);

#endif /* TILESHIFT_READ_WORDS_H */
