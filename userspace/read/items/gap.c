// SPDX-License-Identifier: GPL-2.0-only
/* Refuses a whole board if what it takes for the gap may be a bullet, or another column. */

#include "gap.h"

#define BULLET_AS_GAP \
	"the first mark can be the gap, or a bullet as in the lines around; then the gap is missing"
#define BESIDE_GRID \
	"the empty field can be the gap or a separator too many; take out that field, or the column beside the grid"

/* Is the gap that starts the flat @reading rather a bullet, as in the lines around? */
static bool starts_with_bullet(const struct context *context,
			       const struct reading *reading)
{
	unsigned int cells = ts_board_size(&reading->board);
	const struct row *next;

	if (!lines_row(context->lines, 0)->marked ||
	    reading->numbers != cells || context->has_unnumbered)
		return false;
	lines_hurry(context->lines);
	next = reading_next_row(context->lines, reading);
	if (context->boards)
		return context->had_bullet && next->count != cells;
	return next->marked && next->count == cells + 1 &&
	       readings_in_row(next) & BIT(1);
}

/*
 * Does the flat @reading pass over an empty field, and take a number at one end for its gap?  In
 * "P1,9,1,2,3,,4,5,6,8,7" the 9 may be another column, unless a line beside it has no such field.
 */
static bool passes_over_gap(const struct context *context,
			    const struct reading *reading)
{
	const struct row *row = lines_row(context->lines, reading->start),
			 *next;
	unsigned int cells = ts_board_size(&reading->board), hole = 0, i;
	const struct cell *cell = row->cells + reading->skipped;
	const struct reading *last = &context->last;

	if (reading->gap_written ||
	    (reading->board.cells[0] && reading->board.cells[cells - 1]) ||
	    reading->numbers != row->count ||
	    (last->numbers == row->count && !last->gap_left_out))
		return false;
	for (i = 1; i < cells; i++)
		if (cell[i].place[PLACE_FIELD] >
		    cell[i - 1].place[PLACE_FIELD] + 1)
			hole = hole ? cells : i;

	/* Right beside that gap, it would give the same board. */
	if (!hole || hole == cells || !reading->board.cells[hole] ||
	    !reading->board.cells[hole - 1])
		return false;
	lines_hurry(context->lines);
	next = reading_next_row(context->lines, reading);
	return next->count != row->count ||
	       layout_fields(next) >= layout_fields(row);
}

/*
 * Does @row have an empty field in the columns of @model, and its gap outside them?  Below
 * "4,5,6,ok", the last field of "7,,8,N/A" may be a note too.
 */
static bool has_gap_outside(const struct row *row, const struct row *model)
{
	unsigned int last = row->count - 1;
	unsigned int left = model->cells[0].place[PLACE_FIELD];
	unsigned int right = left + last;
	const struct cell *cells = row->cells;

	if (row->count != model->count || row->margin != model->margin ||
	    layout_fields(model) != model->count || row->noted)
		return false;

	/* A note at the end of @model is not counted among its fields. */
	if (row->fields != model->fields + model->noted)
		return false;
	if (!cells[0].value)
		return cells[0].place[PLACE_FIELD] < left &&
		       cells[1].place[PLACE_FIELD] == left;
	return !cells[last].value && cells[0].place[PLACE_FIELD] >= left &&
	       cells[last - 1].place[PLACE_FIELD] == right;
}

static void check_grid(struct lines *lines, const struct reading *reading,
		       struct input_item *item)
{
	const struct row *above = lines_row(lines, reading->end - 1);
	unsigned int at;

	/* The top row is compared with the bottom one. */
	for (at = reading->start; at < reading->end; at++) {
		const struct row *row = lines_row(lines, at);

		if (row->count < 2)
			continue;
		if (has_gap_outside(row, above)) {
			item->line = row->line;
			return cause_say(item, BESIDE_GRID);
		}
		above = row;
	}
}

/* Put an error in @item if the gap of @reading is in such doubt. */
void gap_check(const struct context *context, const struct reading *reading,
	       struct input_item *item)
{
	if (!reading->flat)
		check_grid(context->lines, reading, item);
	else if (starts_with_bullet(context, reading))
		cause_say(item, BULLET_AS_GAP);
	else if (passes_over_gap(context, reading))
		cause_say(item, EMPTY_FIELD);
}
