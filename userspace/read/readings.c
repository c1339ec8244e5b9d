// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 8: every way to read a whole board from a given row on.
 *
 * A board is flat (all in one row) or a grid, and may have a size line above
 * it or a list number before it.  Nothing is preferred here; that is left to
 * choose.c.
 */

#include "readings.h"

/* One attempt: where to start, and the size that is known, if any. */
struct attempt {
	const struct context *context;
	struct readings *found;
	unsigned int at;
	struct shape size;
};

/* Note @layout as a reading if it is a board.  Returns it, or NULL. */
static struct reading *offer(const struct attempt *attempt,
			     const struct layout *layout, struct shape shape,
			     unsigned int end)
{
	struct readings *found = attempt->found;
	struct reading *reading = &found->list[found->count];

	if (!shape_allows(attempt->size, shape) ||
	    !shape_allows(attempt->context->size, shape) ||
	    !layout_is_whole(layout) || found->count == MAX_READINGS)
		return NULL;

	layout_to_board(layout, shape, &reading->board);
	reading->start = attempt->at;
	reading->end = end;
	reading->spaced = end - attempt->at > shape.height;
	reading->numbered = false;
	reading->gap_shown = layout->values[layout->count - 1] != layout->count;
	found->count++;
	if (attempt->size.width)
		attempt->context->window->hurry = true;
	return reading;
}

/* A list number is dropped, so it must be neither a board nor part of one. */
static bool may_be_label(const struct context *context, const struct row *row)
{
	if (!row_starts_apart(row) || row->leading == LEADING_BOARD)
		return false;
	if (context->in_list)
		return true;

	/* Beside a packed board, any other number may be a broken one. */
	return row->leading == LEADING_CELL &&
	       (!row->packed || row->cells[0].value <= 1);
}

/* Is it safe to take the first cell of a flat board for a list number? */
static bool may_be_numbered(const struct attempt *attempt,
			    const struct row *row)
{
	struct layout layout;

	if (!may_be_label(attempt->context, row))
		return false;
	if (attempt->context->in_list || attempt->size.width)
		return true;
	if (row->count < FLAT_CELLS)
		return row->cells[0].value <= 1;

	/* "9" and a 3x3 are also the ten cells of a 5x2. */
	layout_flat(&layout, row, row->count, 0);
	return !layout_is_whole(&layout) || !shape_widest(row->count).width;
}

static void try_flat(const struct attempt *attempt, unsigned int skip)
{
	struct window *window = attempt->context->window;
	const struct row *row = window_row(window, attempt->at);
	struct shape shape = attempt->size;
	struct reading *reading;
	struct layout layout;

	if (!shape.width)
		shape = shape_nearest_square(row->count);
	if (row->group == GROUP_LINE ||
	    !layout_flat(&layout, row, shape.width * shape.height, skip) ||
	    (skip && !may_be_numbered(attempt, row)))
		return;

	reading = offer(attempt, &layout, shape, attempt->at + 1);
	if (!reading)
		return;
	reading->numbered = skip;
	if (row->count >= FLAT_CELLS && reading->gap_shown)
		window->hurry = true;
}

/* The tiles of a grid so far.  It can only be whole if none is repeated. */
struct tiles {
	bool seen[TILESHIFT_MAX_CELLS + 1];
	unsigned int largest;
};

static bool add_tile(struct tiles *tiles, unsigned int tile)
{
	if (tile > TILESHIFT_MAX_CELLS || tiles->seen[tile])
		return false;
	tiles->seen[tile] = true;
	tiles->largest = max(tiles->largest, tile);
	return true;
}

static bool add_tiles(struct tiles *tiles, const struct row *row,
		      unsigned int width, unsigned int skip)
{
	unsigned int i;

	if (row->kind != ROW_CELLS || row->fault[0])
		return false;
	if (row->count != width + skip &&
	    (row->count + 1 != width || !add_tile(tiles, TILESHIFT_GAP)))
		return false;
	for (i = skip; i < row->count; i++)
		if (!add_tile(tiles, row->cells[i].value))
			return false;
	return true;
}

static void offer_grid(const struct attempt *attempt, const struct block *block,
		       unsigned int width, unsigned int skip, unsigned int end)
{
	struct window *window = attempt->context->window;
	struct shape shape = { width, block->count };
	struct reading *reading;
	struct layout layout;

	if (block->rows[0]->group && window_row(window, end)->kind != ROW_BREAK)
		return;
	if (layout_rows(&layout, block, width, skip))
		return;
	reading = offer(attempt, &layout, shape, end);
	if (!reading)
		return;
	reading->numbered = skip;
	if (reading->gap_shown && block->count < TILESHIFT_MAX_SIDE &&
	    window_row(window, end)->kind == ROW_BLANK)
		window->hurry = true;
}

/* In a grid two wide, is "10" a tile beside a hole, and not two cells? */
static bool is_lone_tile(const struct block *block, const struct row *row,
			 struct window *window, unsigned int next)
{
	const struct row *other = block->rows[0];

	if (!row->packed || row->number == TOKEN_BAD)
		return false;
	if (!other)
		other = window_row(window, next);
	return other->count == 2 && !other->packed;
}

/* The first rows of a board can be a board too, so try every height. */
static void try_grid(const struct attempt *attempt, unsigned int width,
		     unsigned int skip)
{
	unsigned int height = attempt->size.height ?: TILESHIFT_MAX_SIDE;
	struct window *window = attempt->context->window;
	unsigned int at = attempt->at;
	struct tiles tiles = {};
	struct block block = {};
	struct row lone;

	if (!ts_side_valid(width) ||
	    (attempt->size.width && attempt->size.width != width))
		return;

	while (block.count < height) {
		const struct row *row = window_row(window, at++);

		if (row->kind == ROW_BLANK)
			continue;
		if (width == 2 && is_lone_tile(&block, row, window, at))
			row = row_as_number(row, &lone);
		if (!add_tiles(&tiles, row, width, block.count ? 0 : skip))
			return;
		block.rows[block.count++] = row;
		if (block.count > 1 && tiles.largest <= width * block.count)
			offer_grid(attempt, &block, width, skip, at);
	}
}

static void try_forms(const struct attempt *attempt, bool flat)
{
	const struct row *row = window_row(attempt->context->window,
					   attempt->at);

	if (row->kind != ROW_CELLS || row->fault[0] || !row->count)
		return;
	if (flat) {
		try_flat(attempt, 0);
		try_flat(attempt, 1);
	}
	try_grid(attempt, row->count, 0);

	/* The first row may have the hole, or a list number. */
	try_grid(attempt, row->count + 1, 0);
	if (row->group == GROUP_LINE && may_be_label(attempt->context, row))
		try_grid(attempt, row->count - 1, 1);
}

/* The size that @row gives if it is taken as "4", "4 3" or "4x3". */
struct shape readings_size_line(const struct row *row)
{
	if (row->group || row->fault[0])
		return (struct shape){};
	if (row->size.width)
		return row->size;
	if (row->number != TOKEN_BAD)
		return (struct shape){ row->number, row->number };
	if (row->count == 2 && !row->packed)
		return (struct shape){ row->cells[0].value,
				       row->cells[1].value };
	return (struct shape){};
}

void readings_find(const struct context *context, unsigned int at,
		   struct readings *found)
{
	struct attempt attempt = { context, found, at, context->size };
	const struct row *row = window_row(context->window, at);
	struct shape size = readings_size_line(row);

	found->count = 0;
	try_forms(&attempt, true);
	if (!shape_is_valid(size))
		return;

	attempt.at = window_skip_marks(context->window, at + 1);
	attempt.size = size;
	try_forms(&attempt, true);

	/* Many put the rows first.  Only "4x3" is known to mean width first. */
	attempt.size = (struct shape){ size.height, size.width };
	if (size.width != size.height)
		try_forms(&attempt, !row->size.width);
}
