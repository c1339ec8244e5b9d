// SPDX-License-Identifier: GPL-2.0-only
/* What the next rows are.  Most are plainly a board; search.c settles the rest. */

#include "choose.h"
#include "search.h"
#include "spacing.h"

/* How many cells of @row hold a tile that @reading lacks? */
static unsigned int new_tiles(const struct row *row,
			      const struct reading *reading)
{
	unsigned int cells = ts_board_size(&reading->board), fresh = 0, i;

	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		fresh += tile ? tile >= cells + !reading->gap_written :
				!reading->gap_written;
	}
	return fresh;
}

/*
 * Is the last and largest of the readings @found at row @at plainly right?  It is if the
 * next row starts another board, or has few of the tiles that one more row would have.
 */
static bool is_plain_board(const struct context *context, unsigned int at,
			   const struct readings *found)
{
	const struct reading *reading = &found->list[found->count - 1];
	struct lines *lines = context->lines;
	const struct row *last, *next;
	struct readings below;
	unsigned int end;
	bool as_before;

	as_before = ts_board_same_shape(&reading->board,
					&context->last.board) &&
		    reading->end - reading->start ==
			    context->last.end - context->last.start;

	/* The row may be a list's next number, or a size such as "13x2". */
	if (batch_goes_on(&context->batch, lines_row(lines, at)) ||
	    (reading->end == at + 1 && lines_row(lines, at)->size.width))
		return false;

	/* At the top, "3 2 1" may be a contest's line. */
	if (!context->boards && !context->batch.line &&
	    reading->board.height == 2 && reading->start == at &&
	    batch_may_start(lines_row(lines, at)))
		return false;

	/* With no 0, it may be the top of a board that has lost a row. */
	if (!reading->gap_written && !as_before)
		return false;

	/* A board that is the whole text has no rival, as on the device. */
	if (reading->spaced && reading->gap_written && !context->boards &&
	    !at && !reading->start &&
	    reading_next_row(lines, reading)->kind == ROW_END)
		return true;

	/* With empty lines in it, or top rows that are a board, it must be like the last. */
	if ((reading->spaced || found->count > 1) &&
	    (!as_before ||
	     spacing_of(lines, reading->start, reading->end).uneven))
		return false;
	if (found->count > 1 && (reading[-1].end >= reading->end ||
				 reading->start != found->list[0].start))
		return false;

	/* A board that its line or its brackets close waits for nothing. */
	last = lines_row(lines, reading->end - 1);
	if ((last->group || last->entry || last->count > TILESHIFT_MAX_SIDE ||
	     (reading->flat && reading->sized)) &&
	    !lines_have_come(lines, reading->end))
		return true;
	end = lines_skip_marks(lines, reading->end);
	next = lines_row(lines, end);
	if (next->kind != ROW_CELLS || (next->lettered && reading->sized))
		return true;
	if (last->count <= FLAT_CELLS && row_repeats(next, last))
		return false;
	if (found->count == 1 &&
	    (as_before || ts_board_size(&reading->board) > 4) &&
	    (3 * new_tiles(next, reading) < next->count ||
	     (next->number == context->batch.next_number && next->number)))
		return true;

	/* At the top, four numbers may be a header or a count. */
	if (reading->flat && reading->board.width == 2 &&
	    (!context->boards || context->headed))
		return false;
	readings_find(context, end, &below);
	return below.count &&
	       below.list[below.count - 1].spaced == reading->spaced;
}

/* Is row @at a 1 that stands alone at the top, right above a flat board? */
static bool starts_list(const struct context *context, unsigned int at)
{
	const struct row *row = lines_row(context->lines, at);
	struct readings below;

	if (context->boards || context->batch.line || row->number != 1 ||
	    !batch_may_start(row))
		return false;
	readings_find(context, lines_skip_marks(context->lines, at + 1),
		      &below);
	return below.count == 1 && below.list[0].flat &&
	       below.list[0].board.width > 2;
}

/*
 * Wait for the rows of the board at @at: as many as its size says, or else 3 below "1 2 3".
 * After that wait only briefly, since the sender may be waiting for its answer.
 */
static void await_board(const struct context *context, unsigned int at)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, at), *row;
	struct size sizes[] = { context->option, context->batch.size,
				head->heading.size, readings_size_line(head) };
	unsigned int due, i;

	if (batch_may_start(head) && head->number < 0)
		sizes[1] = batch_after(&context->batch, head).size;
	if (batch_may_start(head) || row_is_size(head))
		at = lines_skip_marks(lines, at + 1);
	row = lines_row(lines, at);
	due = row->count < FLAT_CELLS ? row->count : 1;
	for (i = 0; i < ARRAY_SIZE(sizes); i++)
		if (size_is_valid(sizes[i]) && sizes[i].width == row->count)
			due = sizes[i].height;
	if (row->group || row->entry || head->inline_size)
		due = 1;
	for (; due && lines_row(lines, at)->kind == ROW_CELLS; due--)
		if (lines_row(lines, at++)->count > row->count + 1)
			break;
	lines_hurry(lines);
}

/* Keep the readings whose bit is in @wanted. */
static void keep_readings(struct readings *found, u64 wanted)
{
	unsigned int kept = 0, i;

	for (i = 0; i < found->count; i++)
		if (wanted >> i & 1)
			found->list[kept++] = found->list[i];
	found->count = kept;
}

/* If a line has two readings, the line before may show which numbers are cells. */
static void keep_like_last(const struct reading *last, struct readings *found)
{
	unsigned int i;

	if (found->count != 2 ||
	    found->list[0].numbers == found->list[1].numbers)
		return;

	/* In "1,2,3,,0" both are the same board. */
	if (ts_board_equal(&found->list[0].board, &found->list[1].board))
		keep_readings(found, BIT(0));
	for (i = 0; i < found->count; i++)
		if (found->list[i].gap_shown && last->flat &&
		    found->list[i].numbers == last->numbers &&
		    ts_board_same_shape(&found->list[i].board, &last->board))
			keep_readings(found, BIT(i));
}

/*
 * Return the piece that starts at row @at.  If it is a whole board, @found gets its
 * reading, and any that are as likely.  Otherwise @found gets none.
 */
struct piece choose_piece(const struct context *context, unsigned int at,
			  struct readings *found)
{
	const struct row *head = lines_row(context->lines, at);
	struct piece piece;
	u64 wanted;

	readings_find(context, at, found);
	if (found->count && is_plain_board(context, at, found)) {
		keep_readings(found, 1ULL << (found->count - 1));
		return (struct piece){ .kind = PIECE_BOARD };
	}
	if (!found->count &&
	    (batch_goes_on(&context->batch, head) || starts_list(context, at)))
		return (struct piece){ PIECE_COUNT, at, .end = at + 1 };

	if (!found->count)
		await_board(context, at);
	piece = search_piece(context, at, found, &wanted);
	keep_readings(found, piece.kind == PIECE_BOARD ? wanted : 0);
	keep_like_last(&context->last, found);
	return piece;
}
