/* SPDX-License-Identifier: GPL-2.0-only */
/* A short solution for a board of any size, that need not be shortest. */
#ifndef TILESHIFT_FAST_H
#define TILESHIFT_FAST_H

#include "puzzle/board.h"

struct engine;

#define FAST_DEFAULT_EFFORT 1
/* Each effort takes twice the memory of the last; this one, hundreds of MiB. */
#define FAST_MAX_EFFORT 8

/*
 * No tile of the largest board takes as many as 256 slides to place, and a beam
 * search may have made as many again before that.
 */
#define FAST_MAX_SLIDES (2 * 256 * TILESHIFT_MAX_CELLS)

/**
 * struct fast_solution - what fast_solve() found
 * @length: the number of @slides
 * @lower_bound: no solution is shorter than this
 * @nodes: boards expanded, over all of the searches
 * @effort: less than was asked for, if the watcher or a lack of memory stopped it
 * @slides: the tile that moves at each step
 */
struct fast_solution {
	unsigned int length;
	unsigned int lower_bound;
	u64 nodes;
	unsigned int effort;
	u8 slides[FAST_MAX_SLIDES];
};

/**
 * struct fast_watcher - who is shown the best solution so far
 * @tell: called often; returns false to settle for that solution
 */
struct fast_watcher {
	bool (*tell)(struct fast_watcher *watcher,
		     const struct fast_solution *best);
};

int fast_solve(struct engine *engine, const struct ts_board *board,
	       const struct ts_board *goal, unsigned int effort,
	       struct fast_watcher *watcher, struct fast_solution *best);

#endif /* TILESHIFT_FAST_H */
