// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 9: drop the readings that would leave numbers unused.
 *
 * The rows "1 2 3" and "4 5 0" are a board, but not if "6 7 8" comes next and
 * belongs to nothing else.  Yet a broken board further on must not spoil a good
 * one here.  The tiles tell the two apart: more rows of this board would hold
 * tiles that it lacks, while another board repeats the ones that it has.
 */

#include "choose.h"

/* How many rows ahead a reading is followed before it is believed. */
#define HORIZON 128

typedef bool test_fn(const struct context *context,
		     const struct reading *reading);

/* The row to go on from, past an empty line if such lines only part rows. */
static unsigned int row_after(struct window *window,
			      const struct reading *reading)
{
	return reading->end +
	       (reading->spaced &&
		window_row(window, reading->end)->kind == ROW_BLANK);
}

/* Do whole boards use all the rows from the end of @reading to some mark? */
static bool leaves_whole_boards(const struct context *context,
				const struct reading *reading)
{
	struct window *window = context->window;
	bool reached[HORIZON] = {};
	unsigned int at = reading->end, i;
	struct readings found;

	at += window_row(window, at)->kind == ROW_BLANK;
	reached[at] = true;
	for (; at < HORIZON; at++) {
		if (!reached[at])
			continue;
		if (window_row(window, at)->kind != ROW_CELLS)
			return true;
		readings_find(context, at, &found);
		for (i = 0; i < found.count; i++) {
			unsigned int next = row_after(window, &found.list[i]);

			if (next >= HORIZON)
				return true;
			reached[next] = true;
		}
	}
	return false;
}

static unsigned int count_from(const struct row *row, unsigned int tile)
{
	unsigned int count = 0, i;

	for (i = 0; i < row->count; i++)
		count += row->cells[i].value >= tile;
	return count;
}

/* Does the next row look like more of the same board? */
static bool seems_to_go_on(struct window *window, const struct reading *reading)
{
	const struct row *last = window_row(window, reading->end - 1);
	const struct ts_board *board = &reading->board;
	const struct row *next;
	bool apart;

	if (last->count > TILESHIFT_MAX_SIDE ||
	    (last->count <= board->width &&
	     board->height == TILESHIFT_MAX_SIDE))
		return false;

	apart = window_row(window, reading->end)->kind == ROW_BLANK;
	next = window_row(window, reading->end + apart);
	if (!next->count || next->count > last->count + 1 || next->lettered)
		return false;

	/* A number alone is a size or a count, unless it is half of a row. */
	if (next->count == 1 && (last->count > 2 || reading->gap_shown))
		return false;
	if (apart && next->count != last->count)
		return false;
	if (apart && reading->gap_shown && board->width == board->height)
		return false;
	return 2 * count_from(next, ts_board_size(board)) >= next->count;
}

/* "0,1,2,3" on top of a wider board's rows is as likely to number columns. */
static bool may_be_heading(struct window *window, const struct reading *reading)
{
	const struct row *row = window_row(window, reading->start);
	const struct row *next;

	if (row->count != 4 || reading->end != 1)
		return false;
	next = window_row(window, reading->end);
	return next->count == 4 && !next->fault[0] && !row->group &&
	       count_from(next, 4 + !!count_from(row, 4));
}

static bool stands(const struct context *context, const struct reading *reading)
{
	if (!context->size.width && may_be_heading(context->window, reading))
		return false;
	return !seems_to_go_on(context->window, reading) ||
	       leaves_whole_boards(context, reading);
}

/* Is it a paragraph of its own, with no empty line inside? */
static bool is_set_apart(const struct context *context,
			 const struct reading *reading)
{
	return !reading->spaced &&
	       window_row(context->window, reading->end)->kind != ROW_CELLS;
}

/* Move those that pass @test to the front, and return how many they are. */
static unsigned int sift(const struct context *context, struct readings *found,
			 test_fn *test)
{
	unsigned int kept = 0, i;

	for (i = 0; i < found->count; i++)
		if (test(context, &found->list[i]))
			found->list[kept++] = found->list[i];
	return kept;
}

/* Find the readings of the window's first rows that survive. */
void choose_readings(const struct context *context, struct readings *found)
{
	readings_find(context, 0, found);
	found->count = sift(context, found, stands);

	/* These settle a tie, but never refuse the last reading. */
	if (found->count > 1)
		found->count = sift(context, found, leaves_whole_boards) ?:
				       found->count;
	if (found->count > 1)
		found->count = sift(context, found, is_set_apart) ?:
								    found->count;
}
