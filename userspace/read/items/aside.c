// SPDX-License-Identifier: GPL-2.0-only
/*
 * Takes away a few stray numbers above a goal, such as "dx = [-1, 0, 1, 0]".  If they
 * counted as a broken board, the goal would be theirs, and the real start would lose it.
 */

#include "aside.h"
#include "take.h"

/* How far below such numbers a goal is looked for. */
#define MAX_ROWS 16

/*
 * May @row be a count or a size?  Right after a board, whose words are @above, one with a name is
 * neither, as in "h = 8".  Nor is any number after "Start:" and its board, unless they are @in_batch.
 */
static bool may_head_batch(const struct row *row, const struct heading *above,
			   bool in_batch)
{
	if (above && (row->heading.has_name ||
		      (above->says_start && !in_batch && row->number >= 0)))
		return false;
	return (batch_may_start(row) || row_closes_batch(row) ||
		size_is_valid(readings_size_line(row)));
}

/*
 * Add the tiles of @row to @tiles.  Are they too few, and too small, to be what is left of a board?
 * A program that has named its start may go on with other values (@are_values), such as "x, y = 1, 2".
 */
static bool are_few(const struct row *row, u64 *tiles, bool are_values)
{
	unsigned int i;

	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		/* A number such as 413 may be a packed row. */
		if (tile > 99 && tile != CELL_BAD)
			return false;
		if (tile && tile != CELL_BAD)
			*tiles |= 1ULL << min(tile, 63U);
	}

	if (are_values)
		return __builtin_popcountll(*tiles) <= 4;

	/* Two of 1, 2 and 3 may be a 2x2 with a slip. */
	return __builtin_popcountll(*tiles) <= 2 && hweight16(*tiles & 0xe) < 2;
}

/* The row of the goal below such numbers, or zero. */
static unsigned int find_goal(const struct context *context,
			      const struct heading *above)
{
	struct lines *lines = context->lines;
	unsigned int at = lines_skip_marks(lines, 0);
	bool in_program = lines->has_assignment && above && above->start;
	const struct row *row;
	u64 tiles = 0;

	for (; at < MAX_ROWS; at = lines_skip_marks(lines, at + 1)) {
		row = lines_row(lines, at);
		if (row->heading.goal && !row->entry)
			return tiles ? at : 0;
		if (!row->count || row->entry || row->heading.start ||
		    row->heading.claim || row->heading.gap_tile ||
		    !are_few(row, &tiles,
			     in_program && row->heading.has_text) ||
		    may_head_batch(row, above, context->batch.line))
			break;

		/* The sender may be waiting for an answer. */
		lines_hurry(lines);
	}
	return 0;
}

/* If the queue starts with such numbers, drop them, put the error in @item and return true. */
bool aside_take(struct context *context, const struct heading *above,
		struct input_item *item)
{
	struct lines *lines = context->lines;
	int patience = lines->patience_ms;
	unsigned int goal = find_goal(context, above), at;
	unsigned long last = 0;

	if (goal) {
		item->line = lines_row(lines, lines_skip_marks(lines, 0))->line;
		for (at = lines_skip_marks(lines, 0); at < goal;
		     at = lines_skip_marks(lines, at + 1)) {
			take_heading(context, lines_row(lines, at));
			last = lines_row(lines, at)->line;
		}
		cause_say(item, FITS_NO_BOARD);
		if (last > item->line)
			cause_say(item, " (up to line %lu)", last);
		lines_drop(lines, goal);
	}
	lines->patience_ms = patience;
	lines->paused &= patience >= 0;
	return goal;
}
