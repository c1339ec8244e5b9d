// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds where a broken board ends, so that the next one can be read.
 *
 * Taking too few rows would report one mistake twice, or pass off the rest as a
 * smaller board; taking too many would hide the next board.
 */

#include "extent.h"

/* Does a whole board of any size start at row @at? */
bool extent_board_starts(const struct context *context, unsigned int at)
{
	const struct context any_size = { .window = context->window };
	struct readings found;

	readings_find(&any_size, at, &found);
	if (!found.count && context->size.width)
		readings_find(context, at, &found);
	return found.count;
}

static bool has_tile(const struct block *block, unsigned int tile)
{
	unsigned int i, cell;

	for (i = 0; i < block->count; i++)
		for (cell = 0; cell < block->rows[i]->count; cell++)
			if (block->rows[i]->cells[cell].value == tile)
				return true;
	return false;
}

static bool is_mostly_new(const struct block *block, const struct row *row)
{
	unsigned int fresh = 0, i;

	for (i = 0; i < row->count; i++)
		fresh += !has_tile(block, row->cells[i].value);
	return 2 * fresh > row->count;
}

/* Is row @at more of @block, which should have the shape @size if known? */
static bool belongs(const struct context *context, const struct block *block,
		    unsigned int at, struct shape size)
{
	const struct row *row = window_row(context->window, at);
	bool apart = window_row(context->window, at - 1)->kind == ROW_BLANK;
	const struct row *first = block->rows[0];
	bool same_width = row->count == block->rows[block->count - 1]->count;
	bool fresh, short_of_rows;

	if (row->kind != ROW_CELLS)
		return false;
	if (first->group == GROUP_LINE ||
	    (first->group && row->group && first->count < FLAT_CELLS))
		return true;
	if (!row->count || row->count > 2 * first->count + 1 ||
	    (apart && !same_width))
		return false;

	fresh = is_mostly_new(block, row);
	if (fresh && same_width && !apart && !row->size.width)
		return true;
	if (size.width)
		short_of_rows = block->count < size.height &&
				first->count <= size.width + 1;
	else
		short_of_rows = block->count < first->count &&
				first->count < FLAT_CELLS;
	return (fresh || (short_of_rows && !apart)) &&
	       !extent_board_starts(context, at);
}

/* A damaged size line, such as "I3", takes the square below it along. */
static unsigned int past_square(const struct context *context, unsigned int at)
{
	struct readings found;

	readings_find(context, at, &found);
	while (found.count--) {
		const struct reading *reading = &found.list[found.count];

		if (reading->start == at && reading->end > at + 1 &&
		    reading->board.width == reading->board.height)
			return reading->end;
	}
	return at;
}

/* Collect the rows of the broken board at row @at.  Returns the row after. */
unsigned int extent_of_broken(const struct context *context, unsigned int at,
			      struct shape size, struct block *block)
{
	struct window *window = context->window;
	const struct row *first = window_row(window, at++);

	block->rows[0] = first;
	block->count = 1;
	if (first->group != GROUP_LINE && first->count > TILESHIFT_MAX_SIDE + 1)
		return at;

	if (first->count == 1 && first->fault[0] && !first->group) {
		window->hurry = true;
		return past_square(context, at);
	}

	/* The answer is known to be no, so wait only for rows that are due. */
	if (first->count >= FLAT_CELLS && first->count != size.width)
		window->hurry = true;

	while (block->count < ARRAY_SIZE(block->rows)) {
		unsigned int next = at;

		if (block->count == size.height)
			window->hurry = true;
		if (window_row(window, next)->kind == ROW_BLANK) {
			window->hurry = true;
			next++;
		}
		if (!belongs(context, block, next, size))
			break;
		block->rows[block->count++] = window_row(window, next);
		at = next + 1;
	}
	return at;
}
