/* SPDX-License-Identifier: GPL-2.0-only */
/* Whether a board can reach a goal, decided by counting. */
#ifndef TILESHIFT_PUZZLE_PARITY_H
#define TILESHIFT_PUZZLE_PARITY_H

#include "board.h"

unsigned int ts_parity_inversions(const struct ts_board *board);
unsigned int ts_parity_gap_row(const struct ts_board *board);
bool ts_parity_solvable(const struct ts_board *board,
			const struct ts_board *goal);

#endif /* TILESHIFT_PUZZLE_PARITY_H */
