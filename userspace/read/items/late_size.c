// SPDX-License-Identifier: GPL-2.0-only
/* Deals with a size that is stated below its board. */

#include "late_size.h"

/* How many rows of a record are read ahead for its size. */
#define RECORD_ROWS 16

/* If only its goal and a size come after the flat board on the first row, give it that size. */
static void take_last_size(struct lines *lines)
{
	const struct heading *below = &lines->queue.next.heading;
	struct row *head = queue_row(&lines->queue, 0);
	unsigned int at = lines_skip_marks(lines, 1);
	unsigned int side; /* the only one that is stated, or zero */
	bool has_goal = lines_row(lines, at)->heading.goal;
	struct size size;

	if (has_goal)
		at = lines_skip_marks(lines, at + 1);
	if (lines_row(lines, at)->kind != ROW_END ||
	    !(below->size_touches ||
	      (size_is_valid(below->size) && has_goal)) ||
	    below->loose || below->own_size)
		return;
	size = below->size;
	side = size.width && size.height ? 0 : size.width + size.height;
	if (size_cells(size) == head->count) {
		heading_own_size(&head->heading, below);
	} else if (side && size.kind == SIZE_EXACT && head->count % side == 0 &&
		   head->count > side) {
		/* One side alone may be that of a search, so a square remains possible. */
		heading_own_size(&head->heading, below);
		head->heading.size.kind = SIZE_MAYBE;
	}
}

/* A size may come after its board, in a record or below a text's only board.  Read that far. */
void late_size_find(struct context *context, const struct row *head)
{
	struct lines *lines = context->lines;
	bool in_block = head->record && head->record != head->entry;
	bool is_first = !context->boards && !head->entry && head->count > 4 &&
			!head->heading.goal &&
			!size_is_stated(head->heading.size);
	int patience = lines->patience_ms;
	unsigned int at = 1;

	if (!in_block && !is_first)
		return;
	lines_hurry(lines);
	while (in_block && at < RECORD_ROWS &&
	       lines_row(lines, at)->record == head->record)
		at++;
	if (is_first)
		take_last_size(lines);

	/* After a pause, more rows of this board may still come. */
	lines->patience_ms = patience;
	lines->paused = false;
}

/*
 * In YAML, TOML or a call, a size may come after its board, which has a name such as "tiles".
 * If it fits that board, the next need not obey it.  Returns false if it gives another shape.
 */
bool late_size_check(struct context *context, const struct reading *reading)
{
	const struct heading *own = &lines_row(context->lines, 0)->heading;
	const struct ts_board *board = &reading->board;
	struct heading *below;
	bool agrees, reshapes;

	context->sizes_lead |= size_is_valid(own->size) && !own->loose &&
			       !ts_board_same_shape(board,
						    &context->last.board);
	if (!(own->start || own->goal) || context->sizes_lead)
		return true;
	context->lines->patience_ms = 0;
	below = lines_heading(context->lines, reading->end);
	if (!below->size_touches || below->loose ||
	    (below->own_size &&
	     reading_next_row(context->lines, reading)->count))
		return true;
	agrees = size_allows(below->size, board->width, board->height,
			     reading->flat);
	reshapes = !agrees && reading->flat &&
		   size_cells(below->size) == ts_board_size(board);
	below->loose = agrees || reshapes;
	return !reshapes;
}
