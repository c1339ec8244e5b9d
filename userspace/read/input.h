/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The boards that a command line names, one at a time:
 *
 *	input = input_open(argc - optind, argv + optind, &hints);
 *	while (input_next(input, &item))
 *		if (item.error[0])
 *			report it and go on;
 *		else
 *			use item.board;
 *	input_close(input);
 *
 * Every failure (a missing file, a file without boards, a broken board) is an
 * item in its place, so there is always at least one.
 */
#ifndef TILESHIFT_READ_INPUT_H
#define TILESHIFT_READ_INPUT_H

#include "goal.h"

#define INPUT_ERROR_SIZE 512
#define SECOND_BOARD "a second board, where one is wanted"

/* The end of a longer argument is shown, which leaves room for the cause. */
#define INPUT_NAME_LENGTH 200
#define INPUT_NAME_SIZE (INPUT_NAME_LENGTH + sizeof("..."))

/* What becomes of the goals in a text. */
enum goal_use {
	GOALS_OBEYED, /* a board whose goal is not clear is an error */
	GOALS_OPTIONAL, /* nothing is judged, so such a board is kept */
	GOALS_IGNORED, /* --goal wins over them */
	GOALS_WANTED, /* the text is the value of --goal */
};

/* What the command line says about the boards; zero means not given. */
struct input_hints {
	unsigned int width; /* --size */
	unsigned int height;
	const char *column; /* --column */
	const char *gap; /* --gap */
	enum goal_use goals;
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

struct input;

/*
 * If the first of @args is a file, all are; "-", or none, is standard input;
 * otherwise they are joined as one board.  @hints is copied.
 * Returns NULL only when out of memory.
 */
struct input *input_open(int count, char *const args[],
			 const struct input_hints *hints);

/*
 * Returns false after the last item.  Standard output is flushed before any
 * wait for text, so that earlier answers reach whoever is to send more.
 */
bool input_next(struct input *input, struct input_item *item);

void input_close(struct input *input);

/* Set @item->error to its file and line, and @cause, which may be in it. */
void input_refuse(struct input_item *item, const char *cause);

/* Join @args with @separator between them.  The caller frees the result. */
char *input_join(int count, char *const args[], const char *separator);

/* Copy @arg so that it is safe to print. */
void input_name(char name[INPUT_NAME_SIZE], const char *arg);

#endif /* TILESHIFT_READ_INPUT_H */
