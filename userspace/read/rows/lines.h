/* SPDX-License-Identifier: GPL-2.0-only */
/* Each line is sorted by its kind, and its cells go into the queue. */
#ifndef TILESHIFT_READ_LINES_H
#define TILESHIFT_READ_LINES_H

#include "blocks.h"
#include "lists.h"
#include "read/entries/table.h"

/* What part a line plays in a report of the device or the command. */
enum report_part {
	REPORT_NONE,
	REPORT_BOARD,
	REPORT_DETAIL,
};

/**
 * struct lines - a text on its way to being rows
 * @text: the text
 * @table: its columns
 * @report: the part that the last line played in a report
 * @in_commented_goal: the last line was a comment that began or gave a goal
 * @in_goal: the last line was a row of a goal, above the header that --column names
 * @below_head: the last line was the head of a function or a class, with no brace yet
 * @has_assignment: some line was like "start = [...]", so the text is a program
 * @has_key: some line was like "start: ...", so the text may be YAML
 * @in_block_comment: a C comment is still open at the end of the line in hand
 * @block_has_start: that comment has assigned something other than a goal
 * @dead_depth: the brackets that a goal in that comment has left open
 * @has_dead_goal: a comment in such a text has given a goal, which is not used
 * @dead_line: the line on which a list that is switched off goes on
 * @hidden_board: the line of a comment such as "#2 413705826" that is yet to be told of
 * @member: the name that --column gives, as it was typed; or NULL
 * @json: the last object that json-c refused
 * @number: the number of the line in hand
 * @list_number: the last of the lines "1.", "2." and so on
 * @lone_cells: how many lines in a row, up to the one in hand, have held one cell alone
 * @unsure_title: the line of a title that may hold a packed board, or zero
 * @entries: the boards cut from the last JSON value or table line; the first is being read
 * @entry_step: how far that one is: 0 new, 1 at its goal, 2 at its board
 * @records: the entries and the blocks of YAML or TOML so far
 * @blocks: where the last line stands among such blocks
 * @rest: what is left to scan of the line or the entry, or NULL
 * @patience_ms: how long to wait for a line that has not begun; -1 for ever
 * @paused: that wait has run out
 * @ended: no more rows will come
 * @lists: its brackets
 * @line: the line in hand
 * @queue: its rows
 */
struct lines {
	struct text text;
	struct table table;
	enum report_part report;
	bool in_commented_goal;
	bool in_goal;
	bool below_head;
	bool has_assignment;
	bool has_key;
	bool in_block_comment;
	bool block_has_start;
	int dead_depth;
	bool has_dead_goal;
	unsigned long dead_line;
	unsigned long hidden_board;
	const char *member;
	struct broken_json json;
	unsigned long number;
	unsigned long list_number;
	unsigned long lone_cells;
	unsigned long unsure_title;
	struct entry *entries;
	int entry_step;
	unsigned long records;
	struct blocks blocks;
	char *rest;
	int patience_ms;
	bool paused;
	bool ended;
	struct lists lists;
	char line[TILESHIFT_MAX_TEXT + 1];
	struct queue queue;
};

void lines_open(struct lines *lines, const char *column, const char *gap);
void lines_close(struct lines *lines);
const struct row *lines_fetch(struct lines *lines, unsigned int at);
unsigned int lines_skip_marks(struct lines *lines, unsigned int at);
bool lines_have_come(struct lines *lines, unsigned int at);
struct heading *lines_heading(struct lines *lines, unsigned int at);
void lines_drop(struct lines *lines, unsigned int count);

/* The row @at rows ahead.  It stays valid until it is dropped. */
static inline const struct row *lines_row(struct lines *lines, unsigned int at)
{
	if (at < lines->queue.count)
		return queue_row(&lines->queue, at);
	return lines_fetch(lines, at);
}

/* The row after the line of row @at, which slashes may have cut into several. */
static inline unsigned int lines_end_of_line(struct lines *lines,
					     unsigned int at)
{
	if (lines_row(lines, at++)->group == GROUP_LINE)
		while (lines_row(lines, at)->group == GROUP_LINE)
			at++;
	return at;
}

/* An answer is at hand, so do not wait long for lines that may change it. */
static inline void lines_hurry(struct lines *lines)
{
	if (lines->patience_ms < 0)
		lines->patience_ms = PAUSE_MS;
}

#endif /* TILESHIFT_READ_LINES_H */
