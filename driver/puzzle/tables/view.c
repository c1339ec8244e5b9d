// SPDX-License-Identifier: GPL-2.0-only
/*
 * Seeing any 4x4 goal as the one that the tables were built for, which has the
 * gap first and tile t in cell t.
 *
 * Mirroring a board and renaming its tiles change no distance, and that is
 * enough for a goal with its gap in a corner.  Any other goal is one or two
 * slides from such a goal.  The distance to that neighbour, less the detour,
 * still never overestimates.
 *
 * Mirroring along the diagonal keeps the corner but regroups the tiles, so it
 * gives a second opinion from the same tables.
 */

#include "view.h"

/* Mirror row or column @at, if the goal's gap, at @gap_at, is in the far half. */
static unsigned int mirror(unsigned int at, unsigned int gap_at)
{
	return gap_at < TS_SIDE / 2 ? at : TS_SIDE - 1 - at;
}

void ts_view_init(struct ts_view *view, const struct ts_board *goal,
		  bool transposed)
{
	unsigned int gap = ts_board_find(goal, TILESHIFT_GAP);
	unsigned int cell;
	u8 seen[TS_CELLS];

	for (cell = 0; cell < TS_CELLS; cell++) {
		unsigned int row = mirror(cell / TS_SIDE, gap / TS_SIDE);
		unsigned int column = mirror(cell % TS_SIDE, gap % TS_SIDE);

		view->cell[cell] = transposed ? column * TS_SIDE + row :
						row * TS_SIDE + column;
		seen[view->cell[cell]] = goal->cells[cell];
	}

	/* Slide the goal's gap into the corner: left, then up. */
	view->detour = 0;
	for (gap = view->cell[gap]; gap; gap = cell) {
		cell = gap % TS_SIDE ? gap - 1 : gap - TS_SIDE;
		seen[gap] = seen[cell];
		seen[cell] = TILESHIFT_GAP;
		view->detour++;
	}

	/* Name each tile after the cell that it has there. */
	for (cell = 0; cell < TS_CELLS; cell++)
		view->tile[seen[cell]] = cell;
}

/* Fill @seen with the tile that appears in each cell. */
void ts_view_apply(const struct ts_view *view, const struct ts_board *board,
		   u8 seen[TS_CELLS])
{
	unsigned int cell;

	for (cell = 0; cell < TS_CELLS; cell++)
		seen[view->cell[cell]] = view->tile[board->cells[cell]];
}
