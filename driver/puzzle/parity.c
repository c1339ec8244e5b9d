// SPDX-License-Identifier: GPL-2.0-only
/*
 * Whether a board can reach a goal, decided by counting.
 *
 * Read the tiles in order, leaving the gap out, and let I be the number of
 * pairs in which the larger comes first.  A sideways slide keeps that order.  A
 * vertical one carries a tile past width - 1 others, changing I by one for
 * each, and moves the gap by one row.  So no slide changes whether I is odd on
 * a board of odd width, or whether I plus the gap's row is odd on one of even
 * width.  Boards that agree in this can always reach each other.
 */

#include "parity.h"

/* The pairs of tiles in which the larger comes first. */
unsigned int ts_parity_inversions(const struct ts_board *board)
{
	unsigned int size = ts_board_size(board);
	unsigned int first, second, inversions = 0;

	for (first = 0; first < size; first++)
		for (second = first + 1; second < size; second++)
			if (board->cells[second] != TILESHIFT_GAP &&
			    board->cells[second] < board->cells[first])
				inversions++;
	return inversions;
}

/* The gap's row, counting from 1 at the bottom. */
unsigned int ts_parity_gap_row(const struct ts_board *board)
{
	unsigned int gap = ts_board_find(board, TILESHIFT_GAP);

	return board->height - gap / board->width;
}

/* The one bit that no slide changes. */
static unsigned int invariant(const struct ts_board *board)
{
	unsigned int count = ts_parity_inversions(board);

	if (board->width % 2 == 0)
		count += ts_parity_gap_row(board);
	return count % 2;
}

/* @board and @goal must be valid and of the same shape. */
bool ts_parity_solvable(const struct ts_board *board,
			const struct ts_board *goal)
{
	return invariant(board) == invariant(goal);
}
