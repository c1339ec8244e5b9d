// SPDX-License-Identifier: GPL-2.0-only
/*
 * Tells a stray line beside a whole board from a damaged row of a larger board.
 *
 * Below "1 2 3" and "4 5 0", one more row would hold 6, 7 and 8.  "6 17 8" is one
 * slip away from that, so the board may not be whole after all.  No one slip
 * turns that row into "31 97".
 */

#include "stray.h"

/**
 * struct likeness - how a row's cells compare with those of further rows
 * @own: different tiles that such rows would hold
 * @large: numbers beyond those
 * @slips: tiles that come twice, and one more if anything is no number
 */
struct likeness {
	unsigned int own;
	unsigned int large;
	unsigned int slips;
};

/* Compare @row with the @more cells that would come after those of @reading. */
static struct likeness compare(const struct row *row,
			       const struct reading *reading, unsigned int more)
{
	struct likeness like = { .slips = row->fault[0] && !row->noted };
	unsigned int cells = ts_board_size(&reading->board), i;
	unsigned int largest = cells + more - reading->gap_written;
	struct tiles seen = {};

	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		if (tile > min(largest, TILESHIFT_MAX_CELLS))
			like.large += tile != CELL_BAD;
		else if (seen.seen[tile] ||
			 (tile ? tile < cells : reading->gap_written))
			like.slips++;
		else
			like.own++;
		tiles_add(&seen, tile);
	}
	return like;
}

/* Would one more row of @reading need more than one slip to become @row? */
bool row_is_stray(const struct row *row, const struct reading *reading,
		  const struct context *context)
{
	bool packed = lines_row(context->lines, reading->end - 1)->packed;
	unsigned int cells = ts_board_size(&reading->board);
	unsigned int width = reading->flat ? cells : reading->board.width;
	bool would_be_square = !reading->sized &&
			       reading->board.height + 1U == width;

	/* If @row is whole, or an error came before, a row between may be lost. */
	unsigned int rows = 1 + (row->count % width == 0 || context->broken);
	struct likeness like = compare(row, reading, rows * width);
	unsigned int wrong = like.slips + like.large;

	/* "67%" would have lost a space and also gained a character. */
	if (row->packed && !packed && (width > 2 || reading->gap_shown) &&
	    row->cells[row->count - 1].value == CELL_BAD)
		return true;

	/* A board whose gap does not show may itself be what a slip has left. */
	if (reading->gap_left_out ||
	    (!reading->gap_shown && !reading_is_square(reading) &&
	     (like.own || !like.large)))
		return false;

	/* More numbers may stand beside a row, as in "6 7 8 25". */
	if (like.own >= width)
		return false;

	/* One space cuts a packed row in two, and a lost one packs two tiles. */
	if (packed && !row->packed)
		return row->count > 2 &&
		       lines_row(context->lines, reading->start)->packed;
	if (row->packed && !packed && width == 2)
		return row->fault[0];
	if (row->packed && !packed)
		return row->number < 0 || (row->number > cells + 2 * width &&
					   like.own + 1 < width);

	/* Squares are so usual that even two slips are likelier. */
	if (would_be_square && like.own >= max(width - 2, 1U) && wrong <= 2)
		return false;

	/* A row that was cut short has had its one slip. */
	if (row->count + 1 < width &&
	    (like.large || (!row_is_sound(row) && !like.own)))
		return true;

	/* A space inside a tile, as in "1 0", leaves two small ones. */
	if (row->count == width + 1 && like.slips == 2 && !like.large)
		return false;
	return wrong > 1 || (!like.own && row->count > 2);
}
