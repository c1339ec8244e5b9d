/* SPDX-License-Identifier: GPL-2.0-only */
/* Making somebody's moves on a board, to see where they lead. */
#ifndef TILESHIFT_REPLAY_H
#define TILESHIFT_REPLAY_H

#include "read/moves.h"

/**
 * struct replay - how far the moves got
 * @board: the board after the legal slides
 * @length: how many those were
 * @illegal: the slide after those, and why it cannot be made; empty if none
 */
struct replay {
	struct ts_board board;
	unsigned int length;
	char illegal[128];
};

void replay_moves(struct replay *replay, const struct ts_board *board,
		  const struct moves *moves, bool gap_moves);
unsigned int replay_tile_for(const struct ts_board *board, char way);

#endif /* TILESHIFT_REPLAY_H */
