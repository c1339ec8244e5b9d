/* SPDX-License-Identifier: GPL-2.0-only */
/* What the reader gives: a board with its goal, or a message. */
#ifndef TILESHIFT_READ_ITEM_H
#define TILESHIFT_READ_ITEM_H

#include "goal.h"

#define INPUT_ERROR_SIZE 512

/* What becomes of the goals in a text. */
enum goal_use {
	GOALS_OBEYED, /* a board whose goal is not clear is an error */
	GOALS_OPTIONAL, /* nothing is judged, so such a board is kept */
	GOALS_IGNORED, /* --goal wins over them */
	GOALS_WANTED, /* the text is the value of --goal */
};

/**
 * struct input_item - a board, or why there is none
 * @board: valid if @error is empty
 * @file: where it came from, safe to print; NULL for a board that was given as
 *	arguments.  It lasts until input_close().
 * @line: where it starts or goes wrong, from 1; zero if no line is to blame
 * @error: empty, or file, line and cause as one line that is safe to print
 * @doubt: NULL, or why a board may not be meant as it is read; input_next() prints it
 * @doubt_line: the line that it is about, if that is not @line
 * @has_goal: the input gives a goal for this board
 * @goal: that goal
 * @goal_hinted: words seem to describe a goal instead; only with %GOALS_OPTIONAL
 */
struct input_item {
	struct ts_board board;
	const char *file;
	unsigned long line;
	char error[INPUT_ERROR_SIZE];
	const char *doubt;
	unsigned long doubt_line;
	bool has_goal;
	struct goal goal;
	bool goal_hinted;
};

#endif /* TILESHIFT_READ_ITEM_H */
