// SPDX-License-Identifier: GPL-2.0-only
/* Step 9, for counts: a first row that is no board may count or number them. */

#include "counts.h"

/* Returns false, with the cause in @item, if the count was wrong. */
bool counts_close(struct tally *tally, struct context *context,
		  struct input_item *item)
{
	struct tally closed = *tally;
	bool numbering = context->next_heading, contest = context->stated.width;

	*tally = (struct tally){};
	context->next_heading = 0;
	context->stated = (struct size){};
	if (!closed.line || closed.boards == closed.number ||
	    (numbering && closed.boards == 1))
		return true;
	item->line = closed.line;
	cause_say(item, "%lu is %s the number of boards below it, which is %lu",
		  closed.number,
		  contest ? "not" : "neither the next board's side nor",
		  closed.boards);
	return false;
}

/* Is @row the next number of a list, 1, 2, 3... above one board each? */
static bool numbering_goes_on(const struct tally *tally,
			      const struct context *context,
			      const struct readings *found,
			      const struct row *row)
{
	/* A broken board's last cell may have been taken for this number. */
	if (row->number + 1 == context->next_heading)
		return !found->count && context->broken;

	/* Several boards on, "01" is rather the first row of one more. */
	if (tally->boards > 1 && row->packed && found->count &&
	    !found->list[0].start)
		return false;
	return tally->boards && heads_next_board(context, row);
}

/* Does a whole board start at row @at, with more cells after it? */
static bool starts_batch(const struct context *context, unsigned int at)
{
	const struct reading *first;
	struct readings found;
	unsigned int end;
	bool closed, has_side;

	readings_choose(context, at, &found);
	if (!found.count)
		return false;
	first = &found.list[found.count - 1];
	closed = reading_is_square(first) ||
		 first->board.height > first->board.width ||
		 (first->gap_written &&
		  lines_row(context->lines, 1)->kind == ROW_BREAK &&
		  lines_row(context->lines, first->end)->kind != ROW_CELLS) ||
		 (first->gap_shown &&
		  lines_row(context->lines, first->start)->group);
	end = first->end;
	has_side = first->start > at;
	lines_hurry(context->lines);
	at = lines_skip_marks(context->lines, end);
	readings_find(context, at, &found);

	/* If the next board has its side above it, so has this one. */
	if (found.count && !has_side && found.list[0].start > at &&
	    lines_row(context->lines, at)->number >= 0)
		return false;
	if (found.count || !closed ||
	    lines_row(context->lines, at)->kind != ROW_CELLS)
		return found.count;

	/* Above broken rows, its last row may be the first of the next board. */
	readings_find(context, end - 1, &found);
	return !found.count || found.list[found.count - 1].end <= end;
}

/* Is the first row a count of boards, or a number with which a list @goes_on? */
static bool is_count(const struct tally *tally, const struct context *context,
		     const struct readings *found, bool goes_on)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, 0), *row;
	unsigned int body;

	if (head->number < 0 || head->number == HUGE_NUMBER || head->group ||
	    head->entry || head->table || head->fault[0])
		return false;
	if (goes_on)
		return true;

	/* While a contest's boards are due, a number alone is a row cut short. */
	if (context->stated.width && tally->boards < tally->number)
		return false;

	/* At the top of a batch, 1023 is a count rather than a packed 2x2. */
	if (found->count &&
	    (context->boards || tally->line || found->list[0].end > 1))
		return false;

	body = lines_skip_marks(lines, 1);
	row = lines_row(lines, body);
	if (row_lacks_start(head, row) && row->count < FLAT_CELLS)
		return starts_batch(context, body);
	if (head->packed &&
	    (row->packed || row->board_first || row->kind != ROW_CELLS))
		return row->count >= FLAT_CELLS &&
		       (head->count < 4 ||
			(!context->boards && !found->count && head->count < 7));
	if (found->count)
		return starts_batch(context, body);
	if (head->packed && head->count > 2 && row->count + 1 == head->count)
		return starts_batch(context, body);
	return !size_line_announces(lines, body) || starts_batch(context, body);
}

/* Does the batch end one row short of a board of @size that starts at @body? */
static bool lacks_row(struct lines *lines, struct size size, unsigned int body)
{
	const struct row *end = lines_row(lines, body + size.height - 1);
	struct block block = {};

	while (block.count + 1 < size.height)
		block_add(&block, lines_row(lines, body++));
	return row_closes_batch(end) ||
	       (end->kind == ROW_END && tiles_are_whole(&block.tiles) &&
		block.tiles.count == size.width * block.count);
}

/* Do the rows from @body on bear out that @count boards of @size follow? */
static bool has_board_below(const struct context *context, struct size size,
			    unsigned int count, unsigned int body)
{
	struct lines *lines = context->lines;
	struct context sized = *context;
	struct readings found;

	sized.stated = size;

	/* Above rows of three, the three numbers may be a grid's top row. */
	if (lines_row(lines, body)->count != 3)
		readings_find(&sized, body, &found);
	else if (size.width == 3 || size.height == 3 ||
		 lines_row(lines, body + 1)->count == size.width)
		readings_choose(&sized, body, &found);
	else
		return false;

	/* The first board may be the broken one, and may have lost a row. */
	if (!found.count) {
		lines_hurry(lines);
		if (count == 1)
			return size.height > 2 && lacks_row(lines, size, body);
		body += size.height;
		readings_choose(&sized, body, &found);
		if (found.count && found.list[0].board.width != size.width)
			return false;
	}
	return found.count &&
	       ts_board_size(&found.list[0].board) == size.width * size.height;
}

/* Is the first row a contest's "3 3 2": width, height and number of boards? */
static bool is_contest_line(const struct tally *tally,
			    const struct context *context, struct size *size)
{
	const struct row *head = lines_row(context->lines, 0);
	unsigned int body;

	if (head->count != 3 || head->group || head->packed || head->fault[0] ||
	    head->labelled || head->entry || head->cells[0].place[PLACE_FIELD])
		return false;
	*size = (struct size){ head->cells[0].value, head->cells[1].value,
			       SIZE_TIMES };
	if (!size_is_valid(*size) || !head->cells[2].value ||
	    (context->stated.width ? tally->boards < tally->number :
				     context->boards))
		return false;

	/* "4 4 2" is no row of the four cells below, even if they are broken. */
	body = lines_skip_marks(context->lines, 1);
	if (size->width == size->height && size->width > 3 &&
	    lines_row(context->lines, body)->count == size->width)
		return true;
	return has_board_below(context, *size, head->cells[2].value, body);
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
 * Use up the first row if it is a count or the like.  A count that it shows to
 * have been wrong is left in @item.
 */
bool counts_take(struct tally *tally, struct context *context,
		 const struct readings *found, struct input_item *item)
{
	const struct row *head = lines_row(context->lines, 0);
	bool goes_on = numbering_goes_on(tally, context, found, head);
	struct size size;

	if (is_count(tally, context, found, goes_on)) {
		/* A stray number does not end the numbering of a list. */
		if (!goes_on &&
		    tally->number + 1 == (unsigned long)context->next_heading &&
		    heads_next_board(context, lines_row(context->lines, 1)))
			return false;
		if (!goes_on || tally->boards > 1)
			counts_close(tally, context, item);
		*tally = (struct tally){ head->line, head->number, 0 };
		if (head->number <= 1 || goes_on)
			context->next_heading = head->number + 1;
		context->heading_field = head->cells[0].place[PLACE_FIELD];
	} else if (found->count) {
		return false;
	} else if (context->boards && row_closes_batch(head)) {
		counts_close(tally, context, item);
	} else if (is_contest_line(tally, context, &size)) {
		counts_close(tally, context, item);
		*tally = (struct tally){ head->line, head->cells[2].value, 0 };
		context->stated = size;
	} else if (!names_columns(context)) {
		return false;
	}
	lines_drop(context->lines, 1);
	return true;
}
