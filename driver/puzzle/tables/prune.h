/* SPDX-License-Identifier: GPL-2.0-only */
/* A state machine that keeps the search off paths that duplicate others. */
#ifndef TILESHIFT_TABLES_PRUNE_H
#define TILESHIFT_TABLES_PRUNE_H

#include "grid.h"

/* The state after a move that is off the board, or completes a duplicate. */
#define TS_PRUNED 0

/**
 * struct ts_prune - the state machine
 * @grid: the shape that it is for
 * @max_length: the longest duplicates that it spots, 2 to 32 moves
 * @states: how many it has
 * @next: by state and the direction that the gap moves in; NULL until it is
 *	built
 * @maker: how far building has come, while it is under way
 */
struct ts_prune {
	const struct ts_grid *grid;
	unsigned int max_length;
	unsigned int states;
	u16 (*next)[TS_DIRECTIONS];
	struct ts_maker *maker;
};

/* The state for a path that starts with the gap in cell @gap. */
static inline unsigned int ts_prune_start(unsigned int gap)
{
	return gap + 1;
}

int ts_prune_build(struct ts_prune *prune);
void ts_prune_free(struct ts_prune *prune);

#endif /* TILESHIFT_TABLES_PRUNE_H */
