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

#include "read/items/item.h"

#define SECOND_BOARD "a second board, where one is wanted"

/* The end of a longer argument is shown, which leaves room for the cause. */
#define INPUT_NAME_LENGTH 200
#define INPUT_NAME_SIZE (INPUT_NAME_LENGTH + sizeof("..."))

/* What the command line says about the boards; zero means not given. */
struct input_hints {
	unsigned int width; /* --size */
	unsigned int height;
	const char *column; /* --column */
	const char *gap; /* --gap */
	enum goal_use goals;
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
