/* SPDX-License-Identifier: GPL-2.0-only */
/* The text of one board, as taken out of a JSON value or a line of a table. */
#ifndef TILESHIFT_READ_ENTRY_H
#define TILESHIFT_READ_ENTRY_H

#include "output.h"
#include "read/words/titles.h"

/**
 * struct entry - one board's text, and what was stated along with it
 * @next: the entry after it, from the same JSON value
 * @heading: what the other columns or members say
 * @fault: what to say if @board holds no cells
 * @goal: the text of its goal, which may be empty
 * @board: its own text, followed by that of @goal
 */
struct entry {
	struct entry *next;
	struct heading heading;
	const char *fault;
	char *goal;
	char board[];
};

/* The caller frees the entry. */
static inline struct entry *entry_new(struct span board, struct span goal,
				      struct heading heading, const char *fault)
{
	int length = board.end - board.start, more = goal.end - goal.start;
	struct entry *entry = must(malloc(sizeof(*entry) + length + more + 2));

	*entry = (struct entry){ NULL, heading, fault,
				 entry->board + length + 1 };
	*(char *)mempcpy(entry->board, board.start ?: "", length) = '\0';
	*(char *)mempcpy(entry->goal, goal.start ?: "", more) = '\0';
	return entry;
}

/* An entry with no cells, which is reported as @fault. */
static inline struct entry *entry_refuse(const char *fault)
{
	return entry_new(span_of(""), span_of(""), (struct heading){}, fault);
}

/**
 * struct broken_json - an object that json-c refused; starts as zeros
 * @cause: why; NULL if it was not meant as JSON, or has been dealt with
 * @line: where it starts
 * @stop: the line where json-c stopped, or zero at the end of the text
 * @cut_short: the text ends, or another object starts, where it should go on
 * @depth: the lists that are open around it
 * @long_end: where json-c last gave up a long object; it is not sent there again
 *
 * Its text is then read as lists, since it may be Python's or have _ for the gap.
 */
struct broken_json {
	const char *cause;
	unsigned long line;
	unsigned long stop;
	bool cut_short;
	unsigned int depth;
	unsigned long long_end;
};

struct entry *objects_take(struct text *text, const char *wanted,
			   unsigned int depth, struct broken_json *broken);

#endif /* TILESHIFT_READ_ENTRY_H */
