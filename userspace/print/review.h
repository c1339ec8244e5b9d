/* SPDX-License-Identifier: GPL-2.0-only */
/* What verify found out about some moves on one board, and how it says so. */
#ifndef TILESHIFT_REVIEW_H
#define TILESHIFT_REVIEW_H

#include "engine/answer.h"
#include "game/replay.h"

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

void review_replay(struct review *review, const struct moves *moves);
void review_print_replay(const struct review *review, enum goal_kind goal);
void review_print_distance(const struct review *review);
void review_print_json(const struct review *review);

#endif /* TILESHIFT_REVIEW_H */
