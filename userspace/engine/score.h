/* SPDX-License-Identifier: GPL-2.0-only */
/* How mixed up a board looks, for the beam search.  Only the goal scores 0. */
#ifndef TILESHIFT_SCORE_H
#define TILESHIFT_SCORE_H

#include "puzzle/board.h"

/* A row runs along X, and a column along Y. */
enum axis {
	AXIS_X,
	AXIS_Y,
	AXES
};

/**
 * struct scorer - what scoring needs to know about one goal
 * @side: the board's width and height
 * @next: a cell's neighbour in each direction; at an edge, the cell itself
 * @spot: each cell's coordinates
 * @home: the coordinates where each tile belongs
 * @away: the points for a tile in a cell
 * @beside: the points for a tile followed by another in a row or column
 *
 * The gap earns no points, and neither does a tile beside itself.
 */
struct scorer {
	int side[AXES];
	u8 next[TILESHIFT_MAX_CELLS][TS_DIRECTIONS];
	u8 spot[TILESHIFT_MAX_CELLS][AXES];
	u8 home[TILESHIFT_MAX_CELLS][AXES];
	u16 away[TILESHIFT_MAX_CELLS][TILESHIFT_MAX_CELLS];
	u8 beside[AXES][TILESHIFT_MAX_CELLS][TILESHIFT_MAX_CELLS];
};

void score_init(struct scorer *scorer, const struct ts_board *goal);
int score_board(const struct scorer *scorer, const u8 *cells);
int score_slide(const struct scorer *scorer, const u8 *cells, unsigned int gap,
		enum ts_direction way);

#endif /* TILESHIFT_SCORE_H */
