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
 * @slips: all other cells, and a word or a bracket among them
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
	unsigned int first = ts_board_size(&reading->board);
	bool has_fault = row->fault[0] && !row->noted;
	struct likeness like = {};
	struct tiles seen = {};
	unsigned int i;

	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		if (tile == CELL_BAD)
			has_fault = false;
		if (tile >= first + more + !reading->gap_written &&
		    tile != CELL_BAD)
			like.large++;
		else if (tile > TILESHIFT_MAX_CELLS || seen.seen[tile] ||
			 (tile ? tile < first : reading->gap_written))
			like.slips++;
		else
			like.own++;
		tiles_add(&seen, tile);
	}
	like.slips += has_fault;
	return like;
}

/* Would one more row of @reading need more than one slip to become @row? */
bool row_is_stray(const struct row *row, const struct reading *reading,
		  const struct context *context)
{
	bool packed = lines_row(context->lines, reading->end - 1)->packed;
	unsigned int cells = ts_board_size(&reading->board);
	unsigned int width = reading->flat ? cells : reading->board.width;

	/* A row may have been lost in between, or have gone with the last error. */
	unsigned int rows = 1 + (context->broken || row->count % width == 0);
	struct likeness like = compare(row, reading, rows * width);
	unsigned int wrong = like.slips + like.large;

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
		return row->count > 2 || wrong > 2;
	if (row->packed && !packed)
		return row->number < 0 && (width > 2 || row->fault[0]);

	/* If one more row would make a square, even two slips are likelier. */
	if (like.own + 2 >= width && like.own && wrong <= 2 &&
	    !reading->sized && reading->board.height + 1U == width)
		return false;

	/* Joining two tiles makes one large one; cutting one makes two small ones. */
	if (row->count + 1 < width && (like.large || !row_is_sound(row)))
		return true;
	return wrong > (row->count == width + 1 && like.slips > 1 ? 2 : 1);
}
