// SPDX-License-Identifier: GPL-2.0-only
/*
 * Takes away a few stray numbers above a goal, such as "dx = [-1, 0, 1, 0]".  If they
 * counted as a broken board, the goal would be theirs, and the real start would lose it.
 */

#include "aside.h"

/* Rows with more different tiles may be what is left of a board. */
#define MAX_TILES 2
#define MAX_ROWS 16

/* May @row be a count or a size?  Right @after_board, one with a name, as in "h = 8", is neither. */
static bool may_head_batch(const struct row *row, bool after_board)
{
	return !(after_board && row->heading.has_name) &&
	       (batch_may_start(row) || row_closes_batch(row) ||
		size_is_valid(readings_size_line(row)));
}

/* The row of the goal below such numbers, or zero. */
static unsigned int find_goal(struct lines *lines, bool after_board)
{
	unsigned int at = lines_skip_marks(lines, 0), i;
	const struct row *row;
	u64 tiles = 0;

	for (; at < MAX_ROWS; at = lines_skip_marks(lines, at + 1)) {
		row = lines_row(lines, at);
		if (row->heading.goal && !row->entry)
			return tiles ? at : 0;
		if (!row->count || row->entry || row->heading.start ||
		    row->heading.claim)
			break;
		for (i = 0; i < row->count; i++)
			if (row->cells[i].value &&
			    row->cells[i].value != CELL_BAD)
				tiles |= 1ULL << min(row->cells[i].value, 63);
		if (__builtin_popcountll(tiles) > MAX_TILES ||
		    row->number == HUGE_NUMBER ||
		    may_head_batch(row, after_board))
			break;

		/* The sender may be waiting for an answer. */
		lines_hurry(lines);
	}
	return 0;
}

/* If the queue starts with such numbers, drop them, put the error in @item and return true. */
bool aside_take(struct lines *lines, bool after_board, struct input_item *item)
{
	int patience = lines->patience_ms;
	unsigned int goal = find_goal(lines, after_board), last = goal;

	if (goal) {
		while (lines_row(lines, --last)->kind != ROW_CELLS)
			;
		item->line = lines_row(lines, lines_skip_marks(lines, 0))->line;
		cause_say(item, FITS_NO_BOARD);
		if (lines_row(lines, last)->line > item->line)
			cause_say(item, " (up to line %lu)",
				  lines_row(lines, last)->line);
		lines_drop(lines, goal);
	}
	lines->patience_ms = patience;
	lines->paused &= patience >= 0;
	return goal;
}
