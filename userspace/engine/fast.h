/* SPDX-License-Identifier: GPL-2.0-only */
/* A valid solution at once, for any size, that need not be shortest. */
#ifndef TILESHIFT_FAST_H
#define TILESHIFT_FAST_H

#include "puzzle/board.h"

struct engine;

/* No tile of the largest board takes as many as 256 slides to place. */
#define FAST_MAX_SLIDES (256 * TILESHIFT_MAX_CELLS)

/**
 * struct fast_solution - what fast_solve() found
 * @length: the number of @slides
 * @lower_bound: no solution is shorter than this
 * @nodes: boards that the engine expanded, over all of its searches
 * @slides: the tile that moves at each step
 */
struct fast_solution {
	unsigned int length;
	unsigned int lower_bound;
	u64 nodes;
	u8 slides[FAST_MAX_SLIDES];
};

int fast_solve(struct engine *engine, const struct ts_board *board,
	       const struct ts_board *goal, struct fast_solution *solution);

#endif /* TILESHIFT_FAST_H */
