// SPDX-License-Identifier: GPL-2.0-only
/* The lines above a batch: its count, its size and the names of its columns. */

#include "counts.h"
#include "take.h"

/* The tile that the letter A stands for. */
#define TILE_A 10

/* Returns false, with the cause in @item, if the count was wrong. */
bool counts_close(struct context *context, struct input_item *item)
{
	const struct batch *batch = &context->batch;

	if (batch_is_complete(batch))
		return true;
	item->line = batch->line;
	cause_say(item, "%lu is %s the number of boards below it, which is %lu",
		  batch->count,
		  batch->size.width ? "not" :
				      "neither the next board's side nor",
		  batch->boards);
	if (batch->count > 99999 && batch->count % 1000)
		cause_say(item,
			  "; as a packed board, it lacks cells or needs --size");
	context->batch.line = 0;
	return false;
}

/* Are @sides, which two lines give, those of the board at row @at? */
static bool are_sides(const struct context *context, struct size sides,
		      unsigned int at)
{
	struct readings found;
	const struct row *next;

	if (!size_is_valid(sides) || !take_fits(context, at, sides))
		return false;
	if (sides.width != sides.height)
		return true;

	/* "3" above "3" may also be a count and a side, so this board must be the only one. */
	choose_piece(context, at, &found);
	next = found.count ? reading_next_row(context->lines, found.list) :
			     NULL;
	return next && (next->kind == ROW_END || next->heading.goal);
}

/*
 * At the top, a size may stand above the count, or each side on a line of its own.  If the first
 * board has that size, use up its rows and return true.
 */
static bool take_size(struct context *context)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, 0), *second;
	struct size size = readings_size_line(head), sides;
	unsigned int at, board;
	struct readings found;

	if (context->boards || context->batch.line || !size_is_valid(size) ||
	    head->entry || head->inline_size)
		return false;
	at = lines_skip_marks(lines, 1);
	second = lines_row(lines, at);
	if (second->number < 1 || !batch_may_start(second))
		return false;

	/* In "2" above "3" above a 3x3, the count comes first. */
	choose_piece(context, at, &found);
	if (found.count && head->number >= 0 && head->number != second->number)
		return false;

	board = lines_skip_marks(lines, at + 1);
	sides = (struct size){ max(head->number, 0), second->number,
			       SIZE_PAIR };
	if (are_sides(context, sides, board)) {
		size = sides;
		at = board;
	} else if (second->number == head->number ||
		   !take_fits(context, board, size)) {
		return false;
	}
	context->usual = size;
	lines_drop(lines, at);
	return true;
}

/* Is @row, below a grid, none of its rows?  It may be the same @header again. */
static bool ends_grid(const struct row *row, const struct row *header)
{
	return row->kind != ROW_CELLS || rows_match(row, header);
}

/* Is @row like "A,B,C" or "0,1,2"? */
static bool counts_columns(const struct row *row)
{
	unsigned int i;

	for (i = 0; i < row->count; i++)
		if (row->cells[i].value != i + (row->lettered ? TILE_A : 0) ||
		    (row->cells[i].place[PLACE_FIELD] < i &&
		     (row->count < 3 || row->packed)))
			return false;
	return !row->group && ts_side_valid(row->count);
}

/*
 * Is the first row "A,B,C" or "0,1,2", above a grid of that width with over @least cells or no 0?  That
 * grid then gets its size, so that the next such line cannot be taken for one of its rows.
 */
static bool take_column_names(struct context *context, unsigned int least)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, 0);
	struct readings found;
	unsigned int i;

	/* Later grids have such numbers only if the first had. */
	if (!counts_columns(head) ||
	    (context->boards && !context->headed && !head->lettered))
		return false;
	readings_find(context, 1, &found);
	for (i = found.count; i--;) {
		const struct reading *grid = &found.list[i];
		struct heading own = {
			.size = { head->count, grid->board.height, SIZE_EXACT }
		};

		if (grid->start != 1 || grid->flat ||
		    grid->board.width != head->count ||
		    (ts_board_size(&grid->board) <= least &&
		     grid->gap_written) ||
		    !ends_grid(lines_row(lines, grid->end), head))
			continue;
		heading_own_size(lines_heading(lines, 1), &own);
		context->headed |= !head->lettered;
		return true;
	}
	return false;
}

/* Is the first row, which is taken for @piece, rather the names of columns? */
static bool names_columns(struct context *context, const struct piece *piece)
{
	const struct row *head = lines_row(context->lines, 0);
	bool has_letters = head->lettered && !head->fault[0] && !head->entry;

	/* "A,B,C,D,E" and two rows may be a board, but not if the grid below has a tile 10 too. */
	if (piece->kind == PIECE_BOARD)
		return has_letters && take_column_names(context, TILE_A);
	return piece->kind != PIECE_COUNT &&
	       (take_column_names(context, 0) || has_letters);
}

/* If @piece is a line that gives the sides or names the columns, drop it and return true. */
bool counts_take_top(struct context *context, const struct piece *piece)
{
	if (piece->kind != PIECE_BOARD && take_size(context))
		return true;
	if (!names_columns(context, piece))
		return false;
	lines_drop(context->lines, 1);
	return true;
}

/*
 * Drop the first row and return true if it is a count, a size above one, "0 0" or the names of columns.
 * If it ends a batch whose count was wrong, @item gets that error.
 */
bool counts_take(struct context *context, const struct piece *piece,
		 struct input_item *item)
{
	const struct row *head = lines_row(context->lines, 0);

	if (counts_take_top(context, piece))
		return true;
	if (piece->kind != PIECE_COUNT)
		return false;
	if (!batch_may_go_on(&context->batch, head))
		counts_close(context, item);
	context->batch = batch_after(&context->batch, head);
	lines_drop(context->lines, 1);
	return true;
}
