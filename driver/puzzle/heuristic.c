// SPDX-License-Identifier: GPL-2.0-only
/*
 * Estimates of the slides that a board still needs, never too high.
 *
 * Manhattan distance: a slide moves one tile one cell, so it takes at least the
 * sum of the tiles' distances from home.
 *
 * Linear conflict: tiles cannot pass each other within a row.  If those in
 * their home row are out of order, some must step out and back, two slides that
 * the distance did not count.  The same goes for columns.
 */

#include "heuristic.h"

void ts_heuristic_init(struct ts_heuristic *heuristic,
		       const struct ts_board *goal, bool conflicts)
{
	unsigned int cell;

	heuristic->conflicts = conflicts;
	for (cell = 0; cell < ts_board_size(goal); cell++) {
		heuristic->spot[cell].row = cell / goal->width;
		heuristic->spot[cell].column = cell % goal->width;
		heuristic->home[goal->cells[cell]] = heuristic->spot[cell];
	}
}

static int distance(struct ts_spot a, struct ts_spot b)
{
	return abs(a.row - b.row) + abs(a.column - b.column);
}

/*
 * The tiles that may stay in a line are the longest run, not necessarily of
 * neighbours, whose homes rise.  All others must leave.  Counting the pairs
 * that are out of order would overestimate: one tile stepping out can let
 * several pass.
 *
 * @homes is overwritten: homes[n] becomes the lowest home at which a rising run
 * of n + 1 tiles can end.
 */
static int detours(u8 *homes, unsigned int count)
{
	unsigned int i, longest = 0;

	for (i = 0; i < count; i++) {
		unsigned int run = longest;

		while (run && homes[run - 1] > homes[i])
			run--;
		homes[run] = homes[i];
		if (run == longest)
			longest++;
	}
	return 2 * (count - longest);
}

static int row_conflicts(const struct ts_heuristic *heuristic,
			 const struct ts_board *board, unsigned int row)
{
	unsigned int column, count = 0;
	u8 homes[TILESHIFT_MAX_SIDE];

	for (column = 0; column < board->width; column++) {
		u8 tile = board->cells[row * board->width + column];

		if (tile != TILESHIFT_GAP && heuristic->home[tile].row == row)
			homes[count++] = heuristic->home[tile].column;
	}
	return detours(homes, count);
}

static int column_conflicts(const struct ts_heuristic *heuristic,
			    const struct ts_board *board, unsigned int column)
{
	unsigned int row, count = 0;
	u8 homes[TILESHIFT_MAX_SIDE];

	for (row = 0; row < board->height; row++) {
		u8 tile = board->cells[row * board->width + column];

		if (tile != TILESHIFT_GAP &&
		    heuristic->home[tile].column == column)
			homes[count++] = heuristic->home[tile].row;
	}
	return detours(homes, count);
}

/* The estimate for a whole board.  It is zero only for the goal. */
unsigned int ts_heuristic_estimate(const struct ts_heuristic *heuristic,
				   const struct ts_board *board)
{
	unsigned int i, estimate = 0;

	for (i = 0; i < ts_board_size(board); i++)
		if (board->cells[i] != TILESHIFT_GAP)
			estimate += distance(heuristic->spot[i],
					     heuristic->home[board->cells[i]]);
	if (!heuristic->conflicts)
		return estimate;

	for (i = 0; i < board->height; i++)
		estimate += row_conflicts(heuristic, board, i);
	for (i = 0; i < board->width; i++)
		estimate += column_conflicts(heuristic, board, i);
	return estimate;
}

/*
 * A slide keeps the order within every line, so conflicts change only where the
 * tile enters or leaves its home row or column.  Count them there.
 */
static int conflicts_at_stake(const struct ts_heuristic *heuristic,
			      const struct ts_board *board, struct ts_spot from,
			      struct ts_spot to, struct ts_spot home)
{
	if (!heuristic->conflicts)
		return 0;
	if ((from.row == home.row) != (to.row == home.row))
		return row_conflicts(heuristic, board, home.row);
	if ((from.column == home.column) != (to.column == home.column))
		return column_conflicts(heuristic, board, home.column);
	return 0;
}

/**
 * ts_heuristic_move() - make a slide, and follow the estimate
 * @heuristic: the goal
 * @board: the board to change
 * @from: the cell of the tile
 * @to: the cell of the gap, next to it
 *
 * Return: the change in ts_heuristic_estimate(), at a fraction of its cost.
 */
int ts_heuristic_move(const struct ts_heuristic *heuristic,
		      struct ts_board *board, unsigned int from,
		      unsigned int to)
{
	struct ts_spot home = heuristic->home[board->cells[from]];
	struct ts_spot old = heuristic->spot[from];
	struct ts_spot new = heuristic->spot[to];
	int change = distance(new, home) - distance(old, home);

	change -= conflicts_at_stake(heuristic, board, old, new, home);
	ts_board_move(board, from, to);
	change += conflicts_at_stake(heuristic, board, old, new, home);
	return change;
}
