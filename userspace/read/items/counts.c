// SPDX-License-Identifier: GPL-2.0-only
/* A count starts a batch, and a wrong one is reported. */

#include "counts.h"
#include "take.h"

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

/* At the top, a size may stand above the count.  If the boards have it, use up its row. */
bool counts_take_size(struct context *context)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, 0), *count;
	struct size size = readings_size_line(head);
	struct readings found;
	unsigned int at;

	if (context->boards || context->batch.line || !size_is_valid(size) ||
	    head->entry)
		return false;
	at = lines_skip_marks(lines, 1);
	count = lines_row(lines, at);

	/* "3" above "3" is the other way round: a count, and then each board's side. */
	if (count->number < 1 || count->number == head->number ||
	    !batch_may_start(count))
		return false;
	readings_find(context, 0, &found);
	if (found.count ||
	    !take_fits(context, lines_skip_marks(lines, at + 1), size))
		return false;
	context->usual = size;
	lines_drop(lines, at);
	return true;
}

/* Is the first row "A,B,C", or "0,1,2" above a grid of that width and no more? */
static bool names_columns(const struct context *context)
{
	const struct row *head = lines_row(context->lines, 0);
	struct readings found;
	unsigned int i;

	if (head->lettered && !head->fault[0] && !head->entry)
		return true;
	for (i = 0; i < head->count; i++)
		if (head->cells[i].value != i ||
		    head->cells[i].place[PLACE_FIELD] < i)
			return false;
	if (context->boards || head->group || !ts_side_valid(head->count))
		return false;
	readings_find(context, 1, &found);
	for (i = 0; i < found.count; i++)
		if (found.list[i].start == 1 && !found.list[i].flat &&
		    found.list[i].board.width == head->count &&
		    lines_row(context->lines, found.list[i].end)->kind !=
			    ROW_CELLS)
			return true;
	return false;
}

/*
 * Drop the first row and return true if it is a count, "0 0" or the names of columns.
 * If it ends a batch whose count was wrong, @item gets that error.
 */
bool counts_take(struct context *context, const struct piece *piece,
		 struct input_item *item)
{
	const struct row *head = lines_row(context->lines, 0);

	if (piece->kind == PIECE_COUNT) {
		if (!batch_may_go_on(&context->batch, head))
			counts_close(context, item);
		context->batch = batch_after(&context->batch, head);
	} else if (piece->kind == PIECE_BOARD || !names_columns(context)) {
		return false;
	}
	lines_drop(context->lines, 1);
	return true;
}
