/* SPDX-License-Identifier: GPL-2.0-only */
/* Random solvable boards that a seed repeats on every machine. */
#ifndef TILESHIFT_SCRAMBLE_H
#define TILESHIFT_SCRAMBLE_H

#include "puzzle/board.h"

/* Enough to mix the largest board, and few enough to take a moment. */
#define SCRAMBLE_MAX_SLIDES 10000000

/* A random number generator; any value of @state is a seed. */
struct rng {
	u64 state;
};

u64 scramble_fresh_seed(void);
void scramble_uniformly(struct rng *rng, const struct ts_board *goal,
			struct ts_board *board);
void scramble_by_slides(struct rng *rng, const struct ts_board *goal,
			unsigned int slides, struct ts_board *board);

#endif /* TILESHIFT_SCRAMBLE_H */
