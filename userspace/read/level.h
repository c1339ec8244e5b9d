/* SPDX-License-Identifier: GPL-2.0-only */
/* A sliding-block level, as in Rush Hour, and reading one. */
#ifndef TILESHIFT_READ_LEVEL_H
#define TILESHIFT_READ_LEVEL_H

#include "input.h"

#define LEVEL_MAX_SIDE TILESHIFT_MAX_SIDE
#define LEVEL_MAX_PIECES 26

/**
 * struct piece - a block that lies in one row or column, and slides along it
 * @letter: its name
 * @upright: it lies in a column
 * @lane: that row or column, from 0
 * @start: where in the lane its top or left cell is at first, from 0
 * @length: its cells
 */
struct piece {
	char letter;
	bool upright;
	int lane;
	int start;
	int length;
};

/**
 * struct level - a level, or why there is none
 * @width: columns
 * @height: rows
 * @grid: '#' for a wall, and '.' for every other cell
 * @count: the number of @pieces
 * @pieces: in reading order
 * @runner: the index of the piece that must escape
 * @error: empty, or file and cause as one line that is safe to print
 */
struct level {
	int width;
	int height;
	char grid[LEVEL_MAX_SIDE][LEVEL_MAX_SIDE];
	int count;
	struct piece pieces[LEVEL_MAX_PIECES];
	int runner;
	char error[INPUT_ERROR_SIZE];
};

/*
 * Read the level in a file, on standard input, or in the arguments.  @runner is
 * the letter of the piece that must escape, or zero for the usual one.  Returns
 * false with @level->error set.
 */
bool level_read(struct level *level, int argc, char **argv, char runner);

#endif /* TILESHIFT_READ_LEVEL_H */
