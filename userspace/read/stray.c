// SPDX-License-Identifier: GPL-2.0-only
/*
 * Tells a stray line beside a whole board from a damaged row of a larger board.
 *
 * Below "1 2 3" and "4 5 0", the row "6 17 8" is one slip away from "6 7 8", so
 * the board may not be whole after all.  No one slip turns that row into "31 97".
 */

#include "stray.h"

/* Would one more row of @reading need more than one slip to become @row? */
bool row_is_stray(const struct row *row, const struct reading *reading,
		  struct lines *lines)
{
	bool packed = lines_row(lines, reading->end - 1)->packed;
	unsigned int cells = ts_board_size(&reading->board), i;
	unsigned int width = reading->flat ? cells : reading->board.width;
	unsigned int slips = row->fault[0] && !row->noted, large = 0, fit = 0;

	/* A board whose gap does not show may itself be what a slip has left. */
	if (reading->gap_left_out ||
	    (!reading->gap_shown && !reading_is_square(reading)))
		return false;

	/* One space turns a packed row into two numbers. */
	if (packed && !row->packed && row->count == 2)
		return false;

	/* The tiles of two more rows fit, since the first may have been lost. */
	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		if (tile ? tile < cells : reading->gap_written)
			slips++;
		else if (tile <= cells + 2 * width)
			fit++;
		else
			large += tile != CELL_BAD;
	}

	/* More numbers may stand beside a row, as in "6 7 8 25". */
	if (fit >= width)
		return false;
	if (row->packed && !packed)
		return row->number < 0 && width > 2;

	/* If one more row would make a square, even two slips are likelier. */
	if (fit && !reading->sized && reading->board.height + 1U == width &&
	    abs((int)(row->count - width)) <= 1)
		return false;

	/* Joining two tiles makes one large one; cutting one makes two small ones. */
	if (large && (row->count > width || row->count + 1 < width))
		return true;
	return slips + large > (row->count == width + 1 ? 2 : 1);
}
