/* SPDX-License-Identifier: GPL-2.0-only */
/* A shortest way out of a sliding-block level, or proof that there is none. */
#ifndef TILESHIFT_GAME_BLOCKS_H
#define TILESHIFT_GAME_BLOCKS_H

#include "output.h"
#include "read/level.h"

/* Piece number @piece slides @by cells: right or down, unless negative. */
struct block_move {
	int piece;
	int by;
};

/**
 * struct escape - what blocks_search() found
 * @status: %EXIT_OK, %EXIT_UNSOLVABLE or %EXIT_LIMIT
 * @length: the number of @moves; at the limit, no way out is shorter than this
 * @moves: the way out, or NULL if none was found; the caller frees it
 * @nodes: the positions seen
 */
struct escape {
	enum exit_status status;
	unsigned int length;
	struct block_move *moves;
	u64 nodes;
};

void blocks_search(const struct level *level, u64 max_nodes,
		   struct escape *escape);

#endif /* TILESHIFT_GAME_BLOCKS_H */
