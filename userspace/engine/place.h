/* SPDX-License-Identifier: GPL-2.0-only */
/* Bringing one row or column of tiles home, for the fast solver. */
#ifndef TILESHIFT_PLACE_H
#define TILESHIFT_PLACE_H

#include "fast.h"

/* The most states that one search may have; it sets the size of a group. */
#define PLACE_MAX_STATES (1 << 19)

/**
 * struct placer - a board that is being solved from the edges in
 * @board: the board as it is now
 * @goal: where the tiles belong
 * @solution: the slides so far
 * @locked: the cells whose tiles are home for good
 * @reached_by: room for a search: how each state was first reached
 * @queue: room for a search: the states in order of distance
 */
struct placer {
	struct ts_board board;
	const struct ts_board *goal;
	struct fast_solution *solution;
	bool locked[TILESHIFT_MAX_CELLS];
	u8 reached_by[PLACE_MAX_STATES];
	u32 queue[PLACE_MAX_STATES];
};

/**
 * struct edge - a side of the unlocked rectangle, which is at least three deep
 * @first: the cell at one end
 * @length: its cells, none of which holds the goal's gap
 * @along: from one of them to the next
 * @inward: from one of them to its neighbour in the rectangle
 */
struct edge {
	int first;
	int length;
	int along;
	int inward;
};

void place_slide(struct placer *placer, unsigned int tile);
void place_edge(struct placer *placer, const struct edge *edge);

#endif /* TILESHIFT_PLACE_H */
