/* SPDX-License-Identifier: GPL-2.0-only */
/* Making somebody's moves on a board, to see where they lead. */
#ifndef TILESHIFT_REPLAY_H
#define TILESHIFT_REPLAY_H

#include "engine/answer.h"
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

/**
 * struct review - moves, judged
 * @answer: the board and the goal; and, if the moves solve it and @unknown is
 *	empty, the search for a shortest solution
 * @notation: how the moves were read
 * @replay: where they led
 * @solved: they are all legal, and end at the goal
 * @opposite_works: they do not, but would with every letter reversed
 * @unknown: why no search could be run, or empty
 */
struct review {
	struct answer answer;
	enum notation notation;
	struct replay replay;
	bool solved;
	bool opposite_works;
	char unknown[256];
};

void replay_review(struct review *review, const struct moves *moves);
bool replay_ends_at(const struct replay *replay, const struct ts_board *goal);
unsigned int replay_tile_for(const struct ts_board *board, char way);

#endif /* TILESHIFT_REPLAY_H */
