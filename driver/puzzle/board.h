/* SPDX-License-Identifier: GPL-2.0-only */
/* A board, and the slides that change it. */
#ifndef TILESHIFT_PUZZLE_BOARD_H
#define TILESHIFT_PUZZLE_BOARD_H

#include "env.h"

/* Room for any board on one line: three digits and a separator a cell. */
#define TS_BOARD_TEXT_SIZE (4 * TILESHIFT_MAX_CELLS)

/**
 * struct ts_board - an arrangement of tiles
 * @width: cells in a row
 * @height: rows
 * @cells: the tile in each cell, in reading order; %TILESHIFT_GAP for the gap
 */
struct ts_board {
	u8 width;
	u8 height;
	u8 cells[TILESHIFT_MAX_CELLS];
};

/* Ordered so that opposite directions add up to TS_DOWN. */
enum ts_direction {
	TS_UP,
	TS_LEFT,
	TS_RIGHT,
	TS_DOWN,
	TS_DIRECTIONS
};

static inline unsigned int ts_board_size(const struct ts_board *board)
{
	return board->width * board->height;
}

static inline bool ts_side_valid(unsigned int side)
{
	return side >= TILESHIFT_MIN_SIDE && side <= TILESHIFT_MAX_SIDE;
}

static inline bool ts_board_same_shape(const struct ts_board *a,
				       const struct ts_board *b)
{
	return a->width == b->width && a->height == b->height;
}

/* Move the tile in cell @from into the gap, which is in cell @to. */
static inline void ts_board_move(struct ts_board *board, unsigned int from,
				 unsigned int to)
{
	board->cells[to] = board->cells[from];
	board->cells[from] = TILESHIFT_GAP;
}

void ts_board_default_goal(struct ts_board *goal, unsigned int width,
			   unsigned int height);
bool ts_board_valid(const struct ts_board *board);
bool ts_board_equal(const struct ts_board *a, const struct ts_board *b);
unsigned int ts_board_find(const struct ts_board *board, unsigned int tile);
int ts_neighbour(unsigned int width, unsigned int height, unsigned int cell,
		 enum ts_direction direction);
char ts_board_slide(struct ts_board *board, unsigned int tile);
void ts_board_format(const struct ts_board *board,
		     char text[TS_BOARD_TEXT_SIZE]);

#endif /* TILESHIFT_PUZZLE_BOARD_H */
