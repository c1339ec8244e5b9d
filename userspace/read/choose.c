// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 7: drop the readings that would leave numbers unused.
 *
 * The rows "1 2 3" and "4 5 0" are a board, but not if "6 7 8" comes next and
 * belongs to nothing else.  Yet a broken board further on must not spoil a good
 * one here.  The tiles tell the two apart: more rows of this board would hold
 * tiles that it lacks, while another board repeats the ones that it has.
 */

#include "stray.h"

/* How many rows ahead a reading is followed before it is believed. */
#define HORIZON 128

typedef bool test_fn(const struct context *context,
		     const struct reading *reading);

/* Do whole boards use all the rows from the end of @reading to some mark? */
bool leaves_whole_boards(const struct context *context,
			 const struct reading *reading)
{
	struct lines *lines = context->lines;
	unsigned int first = reading->end, at, i;
	bool reached[HORIZON] = {};
	struct readings found;

	first += lines_row(lines, first)->kind == ROW_BLANK;
	if (!reading->gap_shown || !reading->spaced)
		first += lines_row(lines, first)->kind == ROW_BREAK;
	if (first >= HORIZON)
		return true;
	reached[first] = true;
	for (at = first; at < HORIZON; at++) {
		if (!reached[at])
			continue;
		if (lines_row(lines, at)->kind != ROW_CELLS ||
		    row_closes_batch(lines_row(lines, at)) ||
		    heads_next_board(context, lines_row(lines, at)))
			return true;
		readings_find(context, at, &found);
		for (i = 0; i < found.count; i++) {
			unsigned int next = found.list[i].end;

			/* Go past an empty line, if such lines only part rows. */
			next += found.list[i].spaced &&
				lines_row(lines, next)->kind == ROW_BLANK;
			if (next >= HORIZON)
				return true;
			reached[next] = true;
		}
	}
	return false;
}

/* How many of the cells of @row does @reading lack? */
static unsigned int new_tiles(const struct row *row,
			      const struct reading *reading)
{
	unsigned int cells = ts_board_size(&reading->board), fresh = 0, i;

	/* A flat 2x2 that writes its gap as 4 has that tile already. */
	if (reading->flat && !reading->gap_written && !row->packed)
		cells++;
	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		/* What is no tile at all is no reason to doubt a whole square. */
		if (tile > TILESHIFT_MAX_CELLS && reading->gap_shown &&
		    (reading->flat || reading->sized ||
		     reading_is_square(reading)))
			continue;
		fresh += tile ? tile >= cells : !reading->gap_written;
	}
	return fresh;
}

/* Past an empty line or a title, only a row of the same @width can be more. */
static bool fits_from_afar(const struct reading *reading,
			   const struct row *next, unsigned int width)
{
	if (reading->gap_shown &&
	    (reading->board.width == reading->board.height ||
	     (!reading->spaced && !row_is_sound(next))))
		return false;

	/* A word or a slip in a row may hide some of its cells, or cut one. */
	return next->count == width ||
	       (next->count > width && !row_is_sound(next)) ||
	       (next->count < width &&
		(next->noted || (next->fault[0] && reading->spaced)));
}

/* Is @next one tile of a further row of @reading, as in a file cut short? */
static bool is_stub(const struct reading *reading, const struct row *next)
{
	long cells = ts_board_size(&reading->board);
	long width = reading->board.width;

	return !reading->flat && !reading->sized &&
	       !reading_is_square(reading) &&
	       next->number >= cells + !reading->gap_written &&
	       next->number < max(width * width, cells + width) &&
	       (next->count == 1 || width > 2);
}

/* Has @next about the @width of the rows of @reading, which end with @last? */
static bool fits(const struct reading *reading, const struct row *last,
		 const struct row *next, unsigned int width)
{
	/* A number alone is a size or a count, unless it is half of a row. */
	if ((next->count == 1 && reading->gap_shown &&
	     !(next->group && next->fault[0])) ||
	    (reading->sized && next->number == (long)width))
		return false;

	/* In a batch with size lines, "x3" or the like is what is left of the next. */
	if (reading->sized && reading->start &&
	    (2 * next->count <= width || (next->packed && !last->packed)))
		return false;
	if (!reading->flat ||
	    (width == 4 &&
	     (!last->packed || !next->packed || next->count == 2 * width)) ||
	    (!reading->gap_shown && !row_is_sound(next)))
		return next->count <= 2 * width + !row_is_sound(next);

	/* Below a whole flat board, a much shorter line of junk is only that. */
	if (reading->gap_shown && width == ts_board_size(&reading->board) &&
	    width > 4 && next->count + 1 < width)
		return !next->fault[0] && (next->packed || !last->packed);
	return next->count <= width + 1;
}

/*
 * Is @next another flat board, whole or not?  It is if it has its own label or
 * brackets, and cannot be the second row of a grid of that @width.
 */
static bool is_next_flat(const struct row *next, unsigned int width)
{
	if (!next->labelled && !next->unnumbered)
		return false;
	if (width <= 4)
		return !next->group && next->count > 5;
	return next->count != width || !row_is_sound(next);
}

/* The lines between two of its rows, such as the borders of a box. */
static unsigned long spacing(struct lines *lines, const struct reading *reading)
{
	return reading->flat ? 0 : lines_between(lines, reading->end - 1);
}

/* Does the next row look like more of the same board? */
static bool seems_to_go_on(struct lines *lines, const struct reading *reading)
{
	const struct row *last = lines_row(lines, reading->end - 1), *next;
	const struct ts_board *board = &reading->board;
	unsigned int width = reading->flat ? last->count : board->width;
	bool shown = reading->gap_shown, apart;
	unsigned int fresh;

	if (last->count > TILESHIFT_MAX_SIDE || last->group == GROUP_LINE ||
	    (reading->start && reading->flat &&
	     lines_row(lines, reading->start - 1)->inline_size) ||
	    (!reading->flat && board->height == TILESHIFT_MAX_SIDE))
		return false;

	/* Look past an empty line, a title, or a row that was pasted twice. */
	next = lines_row(lines, reading->end);
	if (next->kind == ROW_BREAK)
		apart = !last->group && !last->entry && !reading->sized;
	else
		apart = next->kind == ROW_BLANK ||
			(!reading->flat && row_repeats(next, last) &&
			 2 * new_tiles(next, reading) < width);
	next = lines_row(lines, reading->end + apart);

	/* A slash in the very next line may be a slip, or a part of a note. */
	apart &= next->group != GROUP_LINE || next->line > last->line + 1;
	apart |= next->count > width && !reading->flat &&
		 lines_between(lines, reading->end) > spacing(lines, reading);
	if (!apart && is_stub(reading, next))
		return true;
	if (!next->count || next->heading.goal ||
	    (next->board_first && next->count != width) ||
	    (reading->flat && is_next_flat(next, width)) ||
	    (apart && !fits_from_afar(reading, next, width)) ||
	    !fits(reading, last, next, width))
		return false;

	/* Two cells wide, "11" is a tile beside a hole, and not a packed row. */
	if (width == 2 && !shown && next->number > (long)ts_board_size(board))
		return true;

	/* Two rows that were joined have new tiles; a flat board repeats some. */
	fresh = new_tiles(next, reading);
	if (next->count > width + 1 && next->count - fresh > 2)
		return false;
	return 2 * fresh >=
	       next->count + (apart && (shown || next->count == 2) &&
			      !reading->spaced);
}

/* Does its table have more rows, which may be more of it? */
static bool stops_in_table(struct lines *lines, const struct reading *reading)
{
	unsigned long table = lines_row(lines, reading->end - 1)->table;
	const struct row *next;

	if (!table || reading->flat ||
	    (reading->gap_shown && reading_is_square(reading)))
		return false;
	next = lines_row(lines, reading->end);
	if (next->kind == ROW_BREAK)
		next = lines_row(lines, reading->end + 1);
	return next->kind == ROW_CELLS && next->table == table;
}

/* Does it span a stray empty line, and then stop inside a paragraph? */
static bool straddles(struct lines *lines, const struct reading *reading)
{
	return reading->spaced &&
	       (reading->board.height == 2 ||
		reading->end - reading->start <
			2U * reading->board.height - 1) &&
	       lines_row(lines, reading->end)->kind == ROW_CELLS &&
	       !row_repeats(lines_row(lines, reading->end),
			    lines_row(lines, reading->end - 1));
}

/* Is it shaped like the board before it, and whole beyond doubt? */
static bool is_like_last(const struct context *context,
			 const struct reading *reading)
{
	return reading->gap_shown &&
	       reading->numbers == context->last.numbers &&
	       ts_board_same_shape(&reading->board, &context->last.board);
}

/* How many tiles of the four in @row are too large for the 2x2 @reading? */
static unsigned int large_tiles(const struct row *row,
				const struct reading *reading)
{
	unsigned int large = 0, i;

	for (i = 0; i < 4 && row->count == 4; i++)
		large += row->cells[i].value > 4U - reading->gap_written &&
			 row->cells[i].value != CELL_BAD;
	return large;
}

/*
 * Is it a 2x2 on one line that is as likely to be "0,1,2,3" above a grid, or that
 * grid's first row pasted twice?
 */
static bool may_head_grid(const struct context *context,
			  const struct reading *reading)
{
	const struct row *row = lines_row(context->lines, 0), *next;
	unsigned int in_order = 0, i;

	if (reading->end != 1 || row->count != 4 || row->group ||
	    row->unnumbered || context->option.width)
		return false;
	next = lines_row(context->lines, 1);
	for (i = 0; i < 4 && !row->table; i++)
		in_order += row->cells[i].value == row->cells[0].value + i;
	if (large_tiles(next, reading) >= (in_order == 4 ? 1 : 2))
		return true;
	return next->count == 4 && (in_order == 4 || row_repeats(next, row)) &&
	       large_tiles(lines_row(context->lines, 2), reading) > 2;
}

/*
 * In a batch that writes no gaps, does the next list number follow it?  If it is
 * shaped like the board before, any number or title will do, and a flat board
 * needs none.
 */
static bool ends_like_last(const struct context *context,
			   const struct reading *reading)
{
	struct lines *lines = context->lines;
	long number;

	if (reading->gap_written || context->last.gap_written ||
	    !context->boards)
		return false;
	number = reading_next_row(lines, reading)->number;
	if (!ts_board_same_shape(&reading->board, &context->last.board))
		return context->next_heading && number == context->next_heading;
	return reading->flat || number >= 0 ||
	       lines_row(lines, reading->end)->kind == ROW_BREAK;
}

/* Is it in one piece, above an empty line, a title, a comment or a number? */
static bool is_set_apart(const struct context *context,
			 const struct reading *reading)
{
	struct lines *lines = context->lines;
	const struct row *next = lines_row(lines, reading->end);

	return !reading->spaced &&
	       (next->kind != ROW_CELLS || row_is_size(next) ||
		(next->count == 1 && reading->board.width > 2) ||
		lines_between(lines, reading->end) > spacing(lines, reading));
}

/*
 * Add to @below the rows under @reading, up to the next mark.  If they are set
 * @apart from it, a number alone ends them too; if not, a whole board does.
 */
static void collect_below(const struct context *context,
			  const struct reading *reading, bool apart,
			  struct block *below)
{
	struct lines *lines = context->lines;
	unsigned int at = lines_skip_marks(lines, reading->end);
	unsigned int least_cells = apart ? 2 : 1;
	struct readings found = {};

	do {
		const struct row *row = lines_row(lines, at);

		if (!row_repeats(row, lines_row(lines, at - 1)))
			block_add(below, row);
		at++;
		if (!apart)
			readings_find(context, at, &found);
	} while (below->count < TILESHIFT_MAX_SIDE && !found.count &&
		 lines_row(lines, at)->count >= least_cells &&
		 lines_between(lines, at) <= spacing(lines, reading));
}

/* Are the two rows from @at on wider than @width?  One slip does not do that. */
static bool are_wider(struct lines *lines, unsigned int at, unsigned int width)
{
	const struct row *first = lines_row(lines, at);
	const struct row *second = lines_row(lines, at + 1);

	return second->count > width && !row_is_size(second) &&
	       (first->count == second->count || first->count > width + 1);
}

/*
 * Do the rows below it start a board of their own, whole or not?  They do if they
 * are set apart or of another width, and repeat its tiles more than a slip would.
 */
static bool precedes_board(const struct context *context,
			   const struct reading *reading)
{
	struct lines *lines = context->lines;
	unsigned int at = lines_skip_marks(lines, reading->end), i;
	unsigned int cells = ts_board_size(&reading->board), again = 0;
	unsigned int width = reading->flat ? cells : reading->board.width;
	bool apart = is_set_apart(context, reading);
	struct block below = {};

	if (reading->flat && (cells == 4 || !reading->gap_shown))
		return false;
	if (!apart && (reading->spaced || reading->gap_left_out ||
		       lines_row(lines, at)->count == width))
		return false;

	collect_below(context, reading, apart, &below);
	if (!apart && reading->gap_written && below.count > 1 &&
	    are_wider(lines, at, width))
		return true;
	for (i = !reading->gap_written; i < cells; i++)
		again += below.tiles.seen[i];
	if (apart)
		return 2 * again >= cells;
	return again > 2 && 3 * again >= 2 * min(cells, below.tiles.count);
}

/* Is the next row only a stray line? */
static bool precedes_stray(const struct context *context,
			   const struct reading *reading)
{
	unsigned int at = lines_skip_marks(context->lines, reading->end);
	const struct row *next = lines_row(context->lines, at);
	struct reading with_it = *reading;

	if (next->kind != ROW_CELLS || reading->spaced ||
	    !row_is_stray(next, reading, context))
		return false;
	if (reading->sized ||
	    (reading_is_square(reading) && reading->gap_written) ||
	    lines_row(context->lines, at + 1)->kind == ROW_BLANK)
		return true;

	/* It may yet be the top of a larger board, unless whole boards follow. */
	with_it.end = at + 1;
	return leaves_whole_boards(context, &with_it);
}

/* Is it a flat 2x2 that the next row, of another width, makes a larger board? */
static bool is_cut_line(struct lines *lines, const struct reading *reading)
{
	struct block both = {};

	if (!reading->flat || reading->sized || reading->board.width > 2)
		return false;
	lines_hurry(lines);
	block_add(&both, lines_row(lines, reading->start));
	block_add(&both, reading_next_row(lines, reading));
	return both.rows[1]->count > 4 && tiles_are_whole(&both.tiles);
}

static bool stands(const struct context *context, const struct reading *reading)
{
	if (may_head_grid(context, reading) ||
	    is_cut_line(context->lines, reading))
		return false;
	if (!reading->sized && !is_like_last(context, reading) &&
	    stops_in_table(context->lines, reading))
		return leaves_whole_boards(context, reading);
	if (!seems_to_go_on(context->lines, reading) &&
	    !straddles(context->lines, reading))
		return true;
	if (leaves_whole_boards(context, reading) ||
	    ends_like_last(context, reading) ||
	    precedes_stray(context, reading))
		return true;

	/* The next rows are broken, so only the board before can vouch for it. */
	return is_like_last(context, reading) &&
	       (reading->gap_written || !context->last.gap_written) &&
	       (reading->flat || reading->sized ||
		reading_is_square(reading)) &&
	       !straddles(context->lines, reading) &&
	       lines_row(context->lines, reading->end)->kind == ROW_CELLS;
}

/* Move those that pass @test to the front, and return how many they are. */
static unsigned int keep_if(const struct context *context,
			    struct readings *found, test_fn *test)
{
	unsigned int kept = 0, i;

	for (i = 0; i < found->count; i++)
		if (test(context, &found->list[i]))
			found->list[kept++] = found->list[i];
	return kept;
}

/* If none stands, the longest may still end where a broken board starts. */
static unsigned int keep_longest(const struct context *context,
				 struct readings *found)
{
	unsigned int kept = 0, end = 0, i;

	for (i = 0; i < found->count; i++)
		end = max(end, found->list[i].end);
	for (i = 0; i < found->count; i++)
		if (found->list[i].end == end &&
		    precedes_board(context, &found->list[i]))
			found->list[kept++] = found->list[i];
	return kept;
}

/* Find the readings that start at row @at and survive. */
void readings_choose(const struct context *context, unsigned int at,
		     struct readings *found)
{
	/* These settle a tie, but never refuse the last reading. */
	static test_fn *const tie_breaks[] = { leaves_whole_boards,
					       is_set_apart };
	unsigned int most = 0;
	size_t i;

	readings_find(context, at, found);
	found->count = keep_if(context, found, stands) ?:
			       keep_longest(context, found);
	for (i = 0; i < ARRAY_SIZE(tie_breaks) && found->count > 1; i++)
		found->count = keep_if(context, found, tie_breaks[i]) ?:
				       found->count;
	if (found->count < 2)
		return;

	/* So does the board before, unless that would cut a larger one short. */
	for (i = 0; i < found->count; i++)
		most = max(most, ts_board_size(&found->list[i].board));
	if (most == ts_board_size(&context->last.board))
		found->count = keep_if(context, found, is_like_last) ?:
				       found->count;
}
