// SPDX-License-Identifier: GPL-2.0-only
/*
 * Seeing any goal as the one that the tables were built for, which has the
 * gap first and tile t in cell t.
 *
 * Mirroring a board and renaming its tiles change no distance, and that is
 * enough for a goal with its gap in a corner.  Any other goal is a few slides
 * from such a goal.  The distance to that neighbour, less the detour, still
 * never overestimates.
 *
 * Mirroring a square board along its diagonal keeps the corner but regroups the
 * tiles, so it gives a second opinion from the same tables.
 */

#include "view.h"

/*
 * Mirror row or column @at, if the goal's gap, at @gap_at, is in the far half.
 */
static unsigned int mirror(unsigned int at, unsigned int gap_at,
			   unsigned int side)
{
	return 2 * gap_at < side ? at : side - 1 - at;
}

/* Only a square @goal can be @transposed. */
void ts_view_init(struct ts_view *view, const struct ts_board *goal,
		  bool transposed)
{
	unsigned int width = goal->width, height = goal->height;
	unsigned int gap = ts_board_find(goal, TILESHIFT_GAP);
	u8 seen[TS_MAX_CELLS];
	unsigned int cell;

	for (cell = 0; cell < width * height; cell++) {
		unsigned int row = mirror(cell / width, gap / width, height);
		unsigned int column = mirror(cell % width, gap % width, width);

		view->cell[cell] = transposed ? column * width + row :
						row * width + column;
		view->real_cell[view->cell[cell]] = cell;
		seen[view->cell[cell]] = goal->cells[cell];
	}

	/* Slide the goal's gap into the corner: left, then up. */
	view->detour = 0;
	for (gap = view->cell[gap]; gap; gap = cell) {
		cell = gap % width ? gap - 1 : gap - width;
		seen[gap] = seen[cell];
		seen[cell] = TILESHIFT_GAP;
		view->detour++;
	}

	/* Name each tile after the cell that it has there. */
	for (cell = 0; cell < width * height; cell++)
		view->tile[seen[cell]] = cell;
}

/* Fill @seen with the tile that appears in each cell. */
void ts_view_apply(const struct ts_view *view, const struct ts_board *board,
		   u8 seen[TS_MAX_CELLS])
{
	unsigned int cell;

	for (cell = 0; cell < ts_board_size(board); cell++)
		seen[view->cell[cell]] = view->tile[board->cells[cell]];
}
