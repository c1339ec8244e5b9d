/* SPDX-License-Identifier: GPL-2.0-only */
/* A state machine that keeps the search off paths that duplicate others. */
#ifndef TILESHIFT_TABLES_PRUNE_H
#define TILESHIFT_TABLES_PRUNE_H

#include "index.h"

/* The state after a move that is off the board, or completes a duplicate. */
#define TS_PRUNED 0

/* With longer duplicates, the states would outgrow a u16. */
#define TS_PRUNE_MAX_LENGTH 14

/**
 * struct ts_prune - the state machine
 * @states: how many it has
 * @next: by state and the direction that the gap moves in
 */
struct ts_prune {
	unsigned int states;
	u16 (*next)[TS_DIRECTIONS];
};

/* The state for a path that starts with the gap in cell @gap. */
static inline unsigned int ts_prune_start(unsigned int gap)
{
	return gap + 1;
}

int ts_prune_build(struct ts_prune *prune, unsigned int max_length);

#endif /* TILESHIFT_TABLES_PRUNE_H */
