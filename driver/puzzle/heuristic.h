/* SPDX-License-Identifier: GPL-2.0-only */
/* Estimates of the slides that a board still needs, never too high. */
#ifndef TILESHIFT_PUZZLE_HEURISTIC_H
#define TILESHIFT_PUZZLE_HEURISTIC_H

#include "board.h"

/* A cell, by its coordinates. */
struct ts_spot {
	u8 row;
	u8 column;
};

/**
 * struct ts_heuristic - what the estimates need to know about one goal
 * @conflicts: add linear conflicts to the Manhattan distance
 * @spot: where each cell is, to save dividing by the width
 * @home: where each tile belongs
 */
struct ts_heuristic {
	bool conflicts;
	struct ts_spot spot[TILESHIFT_MAX_CELLS];
	struct ts_spot home[TILESHIFT_MAX_CELLS];
};

void ts_heuristic_init(struct ts_heuristic *heuristic,
		       const struct ts_board *goal, bool conflicts);
unsigned int ts_heuristic_estimate(const struct ts_heuristic *heuristic,
				   const struct ts_board *board);
int ts_heuristic_move(const struct ts_heuristic *heuristic,
		      struct ts_board *board, unsigned int from,
		      unsigned int to);

#endif /* TILESHIFT_PUZZLE_HEURISTIC_H */
