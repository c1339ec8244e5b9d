// SPDX-License-Identifier: GPL-2.0-only
/*
 * One way to cut a text into pieces, and its cost.  A text keeps one
 * layout, so each board pays for how it differs from the one before.
 */

#include "path.h"

/* Few boards are wider than this. */
#define USUAL_WIDTH 5

/* The path that has no piece yet, and goes on from the boards already read. */
struct path path_start(const struct context *context, unsigned int at)
{
	const struct reading *last = &context->last;
	struct path path = { .at = at,
			     .has_board = context->boards,
			     .batch = context->batch };

	if (last->board.width) {
		path.style = style_of(last);
		path.gap = last->gap_written ? HABIT_WRITTEN : HABIT_GAPLESS;
	}
	return path;
}

static void add_slip(struct path *path, unsigned int cost)
{
	path->cost += cost;
	path->has_slip = true;
}

/* Most boards are squares of 3x3 or more. */
static unsigned int cost_of_shape(struct style style)
{
	unsigned int cells = style.width * style.height;
	unsigned int cost = COST_ODD;

	if (cells > 4 &&
	    (style.flat ? size_is_square(cells) : style.width == style.height))
		return 0;
	if (style.width > USUAL_WIDTH || style.height > style.width + 1)
		cost += COST_ODD;
	if (style.width > FLAT_CELLS && !style.flat)
		cost += COST_CHANGE;
	return cost;
}

static unsigned int cost_of_style(struct style style, struct style last)
{
	unsigned int cost = 0;

	if (!last.width)
		return style.sized ? 0 : cost_of_shape(style);
	if (style.flat != last.flat)
		cost += COST_CHANGE;
	if (style.sized != last.sized)
		cost += COST_CHANGE;
	if (!style.sized && !style_same_shape(style, last))
		cost += cost_of_shape(style);
	return cost;
}

/* Add the board @piece, whose first row, or size line, is @head. */
static void add_board(struct path *path, const struct piece *piece,
		      const struct row *head)
{
	enum gap_habit gap = piece->gapless ? HABIT_GAPLESS : HABIT_WRITTEN;
	struct batch *batch = &path->batch;
	bool own_size = piece->start > path->at;

	/* If even the first board has another size, the line above was no contest's. */
	if (!batch->size.width || (own_size && batch->boards))
		path->cost += cost_of_style(piece->style, path->style);
	else if (!style_fits(piece->style, batch->size))
		add_slip(path, COST_SLIP + !batch->boards * COST_CHANGE);

	/* This board has a size line, so the earlier count was probably one too. */
	if (own_size && head->number >= 0 && batch->boards &&
	    !path->style.sized)
		path->has_slip = true;

	if (piece->kind == PIECE_BOARD && gap != path->gap) {
		path->cost += path->gap ? COST_CHANGE :
					  piece->gapless * COST_ODD;
		path->gap = gap;
	}
	path->style = piece->style;
	path->has_board = true;
	batch->boards += batch->line && !head->heading.goal;
}

static void end_batch(struct path *path)
{
	const struct batch *batch = &path->batch;

	/* A line such as "3 3 2" with no board below it is likelier to be a row. */
	if (!batch_is_complete(batch))
		add_slip(path, batch->size.width && !batch->boards ?
				       2 * COST_SLIP :
				       COST_CHANGE);
}

/* Can @row start or end a batch at this point of @path? */
static bool may_add_count(const struct path *path, const struct row *row)
{
	if (row->number < 0 && row_closes_batch(row))
		return path->has_board;

	/* A contest's line comes first, or after another contest. */
	if (row->number < 0)
		return !path->has_board || path->batch.size.width ||
		       path->batch.closed;

	/* Below a grid that has no 0, a 0 is rather what is left of its last row. */
	return row->number || path->gap != HABIT_GAPLESS || path->style.sized ||
	       path->style.flat;
}

/* Add that @row.  Its @cost is not paid if a list goes on with it. */
static void add_count(struct path *path, const struct row *row,
		      unsigned int cost)
{
	if (!batch_may_go_on(&path->batch, row)) {
		end_batch(path);
		if (row->number >= 0 && !batch_goes_on(&path->batch, row))
			path->cost += cost + (path->has_board ? COST_CHANGE :
								COST_ODD);
	}
	path->batch = batch_after(&path->batch, row);
}

/* Add @piece, which starts at @path->at.  Returns false if it cannot be there. */
bool path_extend(struct path *path, struct lines *lines,
		 const struct piece *piece)
{
	const struct row *head = lines_row(lines, path->at);

	if (piece->kind == PIECE_COUNT) {
		if (!may_add_count(path, head))
			return false;
		add_count(path, head, piece->cost);
	} else {
		path->cost += piece->cost;
		path->has_slip |= piece->kind != PIECE_BOARD || piece->uneven;

		/* The row was due as the next number of a list. */
		if (batch_goes_on(&path->batch, head))
			add_slip(path, COST_SLIP);
		if (piece->kind != PIECE_STRAY)
			add_board(path, piece, head);
	}
	path->at = lines_skip_marks(lines, piece->end);
	if (lines_row(lines, path->at)->kind == ROW_END)
		end_batch(path);
	return true;
}
