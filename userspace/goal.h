/* SPDX-License-Identifier: GPL-2.0-only */
/* Goals: the named ones, which fit any size, and one given as a board. */
#ifndef TILESHIFT_GOAL_H
#define TILESHIFT_GOAL_H

#include "puzzle/board.h"

/* The kinds before GOAL_BOARD are the named ones. */
enum goal_kind {
	GOAL_LAST,
	GOAL_FIRST,
	GOAL_SNAIL,
	GOAL_BOARD
};

/**
 * struct goal - what --goal asked for
 * @kind: which goal
 * @board: the arrangement, for %GOAL_BOARD
 */
struct goal {
	enum goal_kind kind;
	struct ts_board board;
};

extern const char *const goal_names[GOAL_BOARD + 1];

void goal_named(enum goal_kind kind, unsigned int width, unsigned int height,
		struct ts_board *board);
bool goal_resolve(const struct goal *goal, unsigned int width,
		  unsigned int height, struct ts_board *board);
void goal_print(FILE *out, enum goal_kind kind, const struct ts_board *board);

#endif /* TILESHIFT_GOAL_H */
