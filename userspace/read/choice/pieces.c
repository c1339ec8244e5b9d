// SPDX-License-Identifier: GPL-2.0-only
/* The pieces that a text can be cut into, and what each costs. */

#include "pieces.h"
#include "spacing.h"

/* More than any one board has, with an empty line below each. */
#define MANY_ROWS (2 * TILESHIFT_MAX_SIDE + 2)

/* How many tiles of @row, a row of four or so, are too large for the 2x2 @reading? */
static unsigned int large_tiles(const struct row *row,
				const struct reading *reading)
{
	unsigned int large = 0, i;

	if (row->count < 4 || row->count > 6)
		return 0;
	for (i = 0; i < row->count; i++)
		large += row->cells[i].value > 4U - reading->gap_written &&
			 row->cells[i].value != CELL_BAD;
	return large;
}

/* Is each cell of @row one more than the last? */
static bool counts_up(const struct row *row)
{
	unsigned int i;

	for (i = 0; i < row->count; i++)
		if (row->cells[i].value != row->cells[0].value + i)
			return false;
	return true;
}

/* Do two whole boards start at row @at, or at least many rows? */
static bool starts_batch(const struct context *context, unsigned int at)
{
	struct readings found;

	if (lines_row(context->lines, at + MANY_ROWS)->kind < ROW_PAUSE)
		return true;
	readings_find(context, lines_skip_marks(context->lines, at), &found);
	if (found.count)
		readings_find(context,
			      lines_skip_marks(context->lines,
					       found.list[found.count - 1].end),
			      &found);
	return found.count;
}

/* Does a whole grid with four columns, and not a flat 2x2, start at row @at? */
static bool starts_wide_grid(const struct context *context, unsigned int at)
{
	const struct reading *largest;
	struct readings found;

	readings_find(context, at, &found);
	if (!found.count)
		return false;
	largest = &found.list[found.count - 1];
	return largest->start == at && !largest->flat &&
	       largest->board.width == 4;
}

/*
 * Is the 2x2 on row @at rather the "0,1,2,3" or the "3x12" above a grid, that
 * grid's first row pasted twice, or the count 1023 above boards that are not packed?
 */
static bool is_heading(const struct context *context, unsigned int at,
		       const struct reading *reading)
{
	struct lines *lines = context->lines;
	const struct row *row = lines_row(lines, at), *next;

	if (reading->end != at + 1 || row->count != 4 || row->group ||
	    row->unnumbered || row->table || context->option.width)
		return false;
	next = lines_row(lines, at + 1);
	if (size_is_valid(row->size))
		return next->count > 1 && !next->packed;
	if (row->number >= 1000 && !context->boards && !context->batch.line &&
	    !at && !reading_next_row(lines, reading)->packed &&
	    starts_batch(context, at + 1))
		return true;
	if (!counts_up(row) && !row_repeats(next, row))
		return false;
	return large_tiles(next, reading) ||
	       starts_wide_grid(context, at + 1) ||
	       (next->count == 4 &&
		large_tiles(lines_row(lines, at + 2), reading) > 2);
}

static struct piece whole_board(struct lines *lines,
				const struct reading *reading)
{
	struct spacing spacing = spacing_of(lines, reading->start,
					    reading->end);
	struct piece board = {
		.kind = PIECE_BOARD,
		.start = reading->start,
		.end = reading->end,
		.cost = spacing_cost(&spacing, lines_row(lines, reading->end)),
		.style = style_of(reading),
		.gapless = !reading->gap_written,
		.uneven = spacing.uneven,
	};

	/* An empty field may be a lost number, and "1 2 3/4 5 6" may be a 3x3 that lost a row. */
	if (reading->gap_left_out)
		board.cost += COST_ODD;
	if (!reading->gap_shown && !reading->sized &&
	    reading->board.height < reading->board.width)
		board.cost += COST_ODD;
	return board;
}

/* Row @at as a count.  Right above "456", the number 123 is rather a packed row. */
static struct piece count_line(struct lines *lines, unsigned int at)
{
	const struct row *row = lines_row(lines, at),
			 *next = lines_row(lines, at + 1);
	bool like_next = row->packed && next->packed &&
			 row->count == next->count;

	return (struct piece){ PIECE_COUNT, at, at + 1,
			       .cost = like_next * COST_SLIP };
}

/* Is row @at the same as the line above it or the line below? */
static bool is_pasted_twice(struct lines *lines, unsigned int at)
{
	const struct row *row = lines_row(lines, at);
	const struct row *above = queue_row(&lines->queue, at - 1);

	if (above->kind == ROW_BREAK)
		above = queue_row(&lines->queue, at - 2);
	return row_repeats(row, above) ||
	       row_repeats(lines_row(lines, at + 1), row);
}

/* The line at row @at as a stray one.  The more it holds, the less likely that is. */
static struct piece stray_line(struct lines *lines, unsigned int at)
{
	const struct row *row = lines_row(lines, at);
	struct piece stray = { PIECE_STRAY, at, lines_end_of_line(lines, at),
			       .cost = COST_SLIP };

	if (is_pasted_twice(lines, at)) {
		stray.cause = PASTED_TWICE;
		stray.line = row->line;
		return stray;
	}
	if (row->group || row->entry || row->labelled)
		stray.cost += COST_ODD;
	for (; at < stray.end; at++) {
		row = lines_row(lines, at);
		stray.cost += row->packed ?
				      COST_NUMBER + row->count * COST_DIGIT :
				      row->count * COST_NUMBER;
	}
	return stray;
}

/* A size and a stray line are one error, if a grid of that size comes right below them. */
static void add_stray_below_size(const struct context *context, unsigned int at,
				 struct pieces *pieces)
{
	const struct row *head = lines_row(context->lines, at), *row;
	struct readings below;
	struct piece stray;
	struct style style;

	if (!row_is_size(head) || head->inline_size)
		return;
	row = lines_row(context->lines, at + 1);
	if (!row->count || row->count >= FLAT_CELLS ||
	    row->count == lines_row(context->lines, at + 2)->count)
		return;
	stray = stray_line(context->lines, at + 1);
	readings_find(context, stray.end, &below);
	if (!below.count)
		return;
	style = style_of(&below.list[below.count - 1]);
	stray.cause = "this line stands between a size and its board";
	stray.line = row->line;
	if (!style.flat && style_fits(style, head->size))
		pieces_add(pieces, stray);
}

/* List the pieces that can start at row @at, whose readings are @found. */
void pieces_find(const struct context *context, unsigned int at,
		 const struct readings *found, struct pieces *pieces)
{
	struct lines *lines = context->lines;
	const struct row *row = lines_row(lines, at);
	unsigned int i;

	pieces->count = 0;
	for (i = 0; i < found->count; i++) {
		const struct reading *reading = &found->list[i];
		struct piece board = whole_board(lines, reading);

		board.reading = i;
		if (!is_heading(context, at, reading))
			pieces_add(pieces, board);
	}
	if (batch_may_start(row) || row_closes_batch(row))
		pieces_add(pieces, count_line(lines, at));
	add_stray_below_size(context, at, pieces);
	broken_find(context, at, pieces);
	pieces_add(pieces, stray_line(lines, at));
}
