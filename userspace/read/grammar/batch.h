/* SPDX-License-Identifier: GPL-2.0-only */
/* What a line such as "5" or "3 3 2" says about the boards below it. */
#ifndef TILESHIFT_READ_BATCH_H
#define TILESHIFT_READ_BATCH_H

#include "read/rows/row.h"

/**
 * struct batch - the boards below such a line; all zeros if there is none
 * @line: where it stands
 * @count: how many boards it announces, unless it only numbers one
 * @boards: how many have come since, broken ones included
 * @size: their size, if it is a contest's line
 * @closed: "0 0" has ended the last batch, so a contest's line may come again
 * @next_number: in a list with a number above each board, the next; or zero
 * @margin: the empty fields before the last such number
 */
struct batch {
	unsigned long line;
	unsigned long count;
	unsigned long boards;
	struct size size;
	bool closed;
	long next_number;
	unsigned int margin;
};

/* Is @row one number alone, or like a contest's "3 3 2"? */
static inline bool batch_may_start(const struct row *row)
{
	const struct cell *cells = row->cells;

	if (row->group || row->entry || row->fault[0])
		return false;
	if (row->number >= 0)
		return row->number < HUGE_NUMBER && !row->table;
	return row->count == 3 && !row->packed && !row->labelled &&
	       !cells[0].place[PLACE_FIELD] &&
	       cells[2].place[PLACE_FIELD] <= 2 &&
	       ts_side_valid(cells[0].value) && ts_side_valid(cells[1].value) &&
	       cells[2].value;
}

/* Does @row number the next board of a list: 1, 2, 3 and so on? */
static inline bool batch_goes_on(const struct batch *batch,
				 const struct row *row)
{
	return batch->boards && batch->next_number &&
	       row->number == batch->next_number && !row->group &&
	       row->cells[0].place[PLACE_FIELD] <= batch->margin;
}

/* May @row show that the count, such as 11, was rather the number of one board? */
static inline bool batch_may_go_on(const struct batch *batch,
				   const struct row *row)
{
	return batch->boards == 1 && !batch->size.width && batch->line &&
	       row->number == (long)batch->count + 1;
}

/* Would it be right to end the batch here? */
static inline bool batch_is_complete(const struct batch *batch)
{
	/* A contest's count is read as a cell, which stops growing there. */
	if (batch->line && batch->size.width && batch->count == CELL_HUGE)
		return batch->boards >= CELL_HUGE;
	return !batch->line || batch->boards == batch->count ||
	       (batch->next_number && batch->boards == 1);
}

/* The batch after @row: one number, a contest's three, or the closing "0 0". */
static inline struct batch batch_after(const struct batch *batch,
				       const struct row *row)
{
	const struct cell *cells = row->cells;

	if (row->number < 0 && !cells[0].value)
		return (struct batch){ .closed = true };
	if (row->number < 0)
		return (struct batch){ row->line, cells[2].value,
				       .size = { cells[0].value, cells[1].value,
						 SIZE_TIMES } };
	if (row->number > 1 && !batch_goes_on(batch, row) &&
	    !batch_may_go_on(batch, row))
		return (struct batch){ row->line, .count = row->number };
	return (struct batch){ row->line, row->number,
			       .next_number = row->number + 1,
			       .margin = cells[0].place[PLACE_FIELD] };
}

#endif /* TILESHIFT_READ_BATCH_H */
