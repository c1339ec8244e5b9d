// SPDX-License-Identifier: GPL-2.0-only
/*
 * A small solver, for lab 0 only: boards of up to 16 cells, the usual goal, and
 * short solutions.  You write the real one, by other methods, in labs 2 and 4.
 */

#include "puzzle/heuristic.h"
#include "puzzle/parity.h"
#include "solve.h"
#include "state.h"

/* A set of tiles, or of cells, is the bits of a u16. */
#define MAX_CELLS 16
/* This bounds the recursion, and so the stack, and the time too. */
#define MAX_LENGTH 20

/* Guarded by the lock of the one state. */
static struct ts_search search;
static struct ts_heuristic heuristic;

unsigned int ts_parity_inversions(const struct ts_board *board)
{
	unsigned int cell, count = 0;
	u16 seen = 0;

	for (cell = 0; cell < ts_board_size(board); cell++) {
		unsigned int tile = board->cells[cell];

		count += tile ? hweight16(seen >> tile) : 0;
		seen |= BIT(tile);
	}
	return count;
}

unsigned int ts_parity_gap_row(const struct ts_board *board)
{
	unsigned int cell = ts_board_size(board), behind = 0;

	while (board->cells[--cell])
		behind++;
	return behind / board->width + 1;
}

/*
 * A slide is one swap, and takes the gap to the other colour of a chessboard.
 * So the swaps that sort the board, plus the gap's steps home, must be even.
 */
bool ts_parity_solvable(const struct ts_board *board,
			const struct ts_board *goal)
{
	unsigned int size = ts_board_size(board), start, cell, count = size;
	unsigned int behind = size - 1 - ts_board_find(board, TILESHIFT_GAP);
	u16 done = 0;

	/* A cycle of n cells takes n - 1 swaps. */
	for (start = 0; start < size; start++) {
		count -= !(done & BIT(start));
		for (cell = start; !(done & BIT(cell));
		     cell = (board->cells[cell] + size - 1) % size)
			done |= BIT(cell);
	}
	return (count + behind / board->width + behind % board->width) % 2 == 0;
}

/* Can @board, after @made slides, reach the goal within the bound? */
static bool reach_goal(struct ts_board *board, unsigned int made)
{
	unsigned int tile, needed = ts_heuristic_estimate(&heuristic, board);

	if (!needed || made + needed > search.bound)
		return !needed;

	search.nodes++;
	cond_resched();
	for (tile = 1; tile < ts_board_size(board); tile++) {
		if ((made && tile == search.slides[made - 1]) ||
		    !ts_board_slide(board, tile))
			continue;
		search.slides[made] = tile;
		if (reach_goal(board, made + 1))
			return true;
		ts_board_slide(board, tile);
	}
	return false;
}

/* The search is static, so there is nothing to free. */
static void forget(struct ts_search *unused)
{
}

/*
 * Return: a negative errno, or an &enum tileshift_status.  Unless that is
 * %TILESHIFT_STATUS_UNSOLVABLE, @state->search has the rest of the result.
 */
int ts_solve(struct ts_state *state, enum tileshift_heuristic wanted,
	     struct ts_limits limits)
{
	struct ts_board goal, board = state->reading.board;
	int err = ts_state_check_puzzle(state);

	if (err)
		return err;
	if (ts_board_size(&board) > MAX_CELLS)
		return -EOPNOTSUPP;
	if (!ts_state_solvable(state))
		return TILESHIFT_STATUS_UNSOLVABLE;

	ts_state_get_goal(state, &goal);
	ts_heuristic_init(&heuristic, &goal, true);
	search = (struct ts_search){ .destroy = forget };
	state->search = &search;
	for (; search.bound <= MAX_LENGTH; search.bound++) {
		search.solved = reach_goal(&board, 0);
		if (search.solved)
			return TILESHIFT_STATUS_SOLVED;
	}
	return TILESHIFT_STATUS_LENGTH_LIMIT;
}
