/* SPDX-License-Identifier: GPL-2.0-only */
/* What the words around boards say: names, sizes, goals and other numbers. */
#ifndef TILESHIFT_READ_WORDS_H
#define TILESHIFT_READ_WORDS_H

#include "goal.h"
#include "size.h"
#include "token.h"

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

/* How strongly some words say that a goal comes after them. */
enum goal_claim {
	GOAL_UNCLAIMED,
	GOAL_MENTIONED, /* "Solution:", "Here is the goal" */
	GOAL_PAIRED, /* "END", which may also close the board above */
	GOAL_POSSIBLE, /* "Final:", which may also be the name of a case */
	GOAL_SURE, /* "Goal state" */
};

/**
 * struct heading - what titles and labels say about the board after them
 * @size: its size
 * @loose: that size may be about something else, so a board need not obey it
 * @own_size: that size is for the boards of one JSON object or table line alone
 * @goal: it is a goal
 * @claim: how strongly they say so; pairs.c settles a claim that is not sure
 * @start: they call it a board, a start or the like
 * @after_blank: an empty line is among them
 * @own: that goal is for the board of the same JSON object or table line
 * @hints_goal: they seem to describe a goal, but in no way that can be read
 * @hash: they are a comment without letters, whose # may be the gap
 * @numbers: bit N % 64 is set if they mention the number N
 * @unnamed: likewise, but for no number that has a name, as in "Week 2"
 * @digits: likewise for each digit, in case those are packed cells
 */
struct heading {
	struct size size;
	bool loose;
	bool own_size;
	bool goal;
	enum goal_claim claim;
	bool start;
	bool after_blank;
	bool own;
	bool hints_goal;
	bool hash;
	u64 numbers;
	u64 unnamed;
	u16 digits;
};

bool words_next(struct span *rest, struct span *word);
int words_look_up(struct span word, const char *const *lists, int count);
unsigned int words_count(struct span words, const char *list);
bool words_know(struct span word);
enum topic words_topic(struct span name);
void words_read_heading(struct heading *heading, struct span words);
void words_read_value(struct heading *heading, enum topic topic,
		      struct span value);
const char *words_read_times(struct size *size, const char *text);

#endif /* TILESHIFT_READ_WORDS_H */
