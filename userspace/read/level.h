/* SPDX-License-Identifier: GPL-2.0-only */
/* A sliding-block level, as in Rush Hour, and reading such levels. */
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
 * @file: where it came from, or NULL; it lasts until levels_close()
 * @line: its line, if that file has more levels than one; or zero
 * @error: empty, or file and cause as one line that is safe to print
 */
struct level {
	int width;
	int height;
	char grid[LEVEL_MAX_SIDE][LEVEL_MAX_SIDE];
	int count;
	struct piece pieces[LEVEL_MAX_PIECES];
	int runner;
	const char *file;
	unsigned long line;
	char error[INPUT_ERROR_SIZE];
};

struct levels;

/*
 * The levels in a file, on standard input, or in the arguments.  @runner is the
 * letter of the piece that must escape, or zero for the usual one.
 */
struct levels *levels_open(int argc, char **argv, char runner);

/* Returns false after the last.  There is at least one, which may be an error. */
bool levels_next(struct levels *levels, struct level *level);

void levels_close(struct levels *levels);

#endif /* TILESHIFT_READ_LEVEL_H */
