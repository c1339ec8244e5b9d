/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 8: every way to read a whole board from a given row on. */
#ifndef TILESHIFT_READ_READINGS_H
#define TILESHIFT_READ_READINGS_H

#include "layout.h"
#include "window.h"

/* More than the heights of a grid and the other forms can give. */
#define MAX_READINGS 40

/* On the device too, a line with this many cells is a board and not a row. */
#define FLAT_CELLS 8

/**
 * struct reading - one way to read some rows
 * @board: what they give
 * @start: its first row of cells, in the window
 * @end: the row after its last
 * @spaced: there are empty lines between its rows
 * @numbered: its first number is its place in a list
 * @gap_shown: the gap is marked as one, or at least is not just the last and
 *	largest number, as in the first rows of a solved board
 */
struct reading {
	struct ts_board board;
	unsigned int start;
	unsigned int end;
	bool spaced;
	bool numbered;
	bool gap_shown;
};

struct readings {
	unsigned int count;
	struct reading list[MAX_READINGS];
};

/**
 * struct context - what bears on a reading besides its own rows
 * @window: the rows
 * @size: the size that every board must have, if one was given
 * @in_list: the last board had a list number
 */
struct context {
	struct window *window;
	struct shape size;
	bool in_list;
};

struct shape readings_size_line(const struct row *row);
void readings_find(const struct context *context, unsigned int at,
		   struct readings *found);

#endif /* TILESHIFT_READ_READINGS_H */
