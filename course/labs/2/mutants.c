// SPDX-License-Identifier: GPL-2.0-only
/*
 * This file tests your tests.  Kbuild sends the calls in parity_test.c here,
 * and the parameter "mutant" makes one of four common mistakes in the answers.
 * Good cases pass with mutant=0, and fail with each of the others.
 */

#include <linux/moduleparam.h>

#include "parity.h"

enum {
	NO_MUTANT,
	GAP_COUNTED,
	ROW_FROM_TOP,
	INVERSIONS_ONLY,
	GOAL_IGNORED
};

static unsigned int mutant;
module_param(mutant, uint, 0444);

typeof(ts_parity_inversions) mutant_inversions;
typeof(ts_parity_gap_row) mutant_gap_row;
typeof(ts_parity_solvable) mutant_solvable;

unsigned int mutant_inversions(const struct ts_board *board)
{
	unsigned int count = ts_parity_inversions(board);

	/* As if the gap were the smallest tile. */
	if (mutant == GAP_COUNTED)
		count += ts_board_find(board, TILESHIFT_GAP);
	return count;
}

unsigned int mutant_gap_row(const struct ts_board *board)
{
	unsigned int row = ts_parity_gap_row(board);

	return mutant == ROW_FROM_TOP ? board->height + 1 - row : row;
}

bool mutant_solvable(const struct ts_board *board, const struct ts_board *goal)
{
	struct ts_board usual;

	if (mutant == INVERSIONS_ONLY)
		return ts_parity_inversions(board) % 2 ==
		       ts_parity_inversions(goal) % 2;

	ts_board_default_goal(&usual, board->width, board->height);
	return ts_parity_solvable(board,
				  mutant == GOAL_IGNORED ? &usual : goal);
}
