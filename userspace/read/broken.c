// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds the rows of a broken board.
 *
 * Taking too few would report one mistake twice, or pass off the rest as a
 * smaller board; taking too many would hide the next board.
 */

#include "broken.h"
#include "stray.h"

/* Does row @at stand closer to the row above than to the rest of @grid? */
static bool is_drawn_upward(struct lines *lines, const struct reading *grid,
			    unsigned int at)
{
	const struct row *above = lines_row(lines, at - 1);

	if (grid->flat || grid->start != at || above->kind != ROW_CELLS ||
	    row_repeats(lines_row(lines, at), above))
		return false;
	return grid->spaced ||
	       lines_between(lines, at + 1) > lines_between(lines, at);
}

/* Do more comments or borders part row @at from the row above than from the next? */
static bool is_drawn_downward(struct lines *lines, unsigned int at)
{
	return lines_between(lines, at) &&
	       lines_row(lines, at + 1)->kind == ROW_CELLS &&
	       lines_between(lines, at) > lines_between(lines, at + 1);
}

/*
 * May the rows @above, which have @shared tiles in common with @board, be the top
 * of one larger board?  Then they hold tiles that come after those of @board.
 */
static bool may_be_its_top(const struct block *above,
			   const struct ts_board *board, unsigned int shared)
{
	unsigned int cells = ts_board_size(board);
	unsigned int more = min(above->tiles.count,
				TILESHIFT_MAX_CELLS - cells);

	/* One slip does not both repeat two tiles and change a row's width. */
	if (shared > 1 && above->rows[0]->count != board->width)
		return false;
	return memchr(above->tiles.seen + cells, true, more);
}

/*
 * Does a board start at row @at?  If the broken rows @above are given, it has to
 * be one that they cannot own a part of.
 */
bool board_starts(const struct context *context, unsigned int at,
		  const struct block *above)
{
	const struct reading *best;
	unsigned int cells, shared = 0, i;
	struct readings found;

	readings_choose(context, at, &found);
	if (!found.count)
		return false;
	best = &found.list[found.count - 1];

	if (is_drawn_upward(context->lines, best, at))
		return false;
	if (!above)
		return true;
	cells = ts_board_size(&best->board);
	if (best->flat && cells > FLAT_CELLS)
		return best->gap_shown;
	if (!best->gap_shown ||
	    (lines_row(context->lines, best->end)->count + 1 >=
		     best->board.width &&
	     !leaves_whole_boards(context, best)))
		return false;
	if (ts_board_same_shape(&best->board, &context->last.board))
		return true;
	for (i = 0; i < cells; i++)
		shared += above->tiles.seen[i];
	if (best->spaced || may_be_its_top(above, &best->board, shared))
		return false;
	return reading_is_square(best) || above->rows[0]->noted ||
	       (2 * shared > above->tiles.count &&
		!board_starts(context, at + 1, NULL));
}

/* Is @row as wide as the last of @block, or as that was before a slip? */
static bool has_width_of(const struct block *block, const struct row *row)
{
	const struct row *last = block->rows[block->count - 1];

	if (row->count == last->count)
		return true;
	if (block->count > 1)
		return (!row_is_sound(last) || row->count == 4) &&
		       row->count == block->rows[0]->count;

	/* A slip may hide one cell, or join two rows. */
	if (last->noted ? row->count == last->count + 1 :
			  last->fault[0] && 2 * row->count == last->count)
		return true;

	/* Four cells may be a 2x2, but seldom right below a lone broken row. */
	if (row->count == 4 && (last->count == 3 || last->count == 5) &&
	    block->tiles.largest > 4)
		return true;

	/* A stray character makes a packed row one cell too long. */
	return !row_is_sound(last) && last->packed && row->packed &&
	       row->count + 1 == last->count;
}

/* Does an empty line, or a comment such as @block has none of, come before @at? */
static bool stands_apart(struct lines *lines, const struct block *block,
			 unsigned int at)
{
	return lines_row(lines, at - 1)->kind == ROW_BLANK ||
	       (block->count > 1 &&
		lines_between(lines, at) > lines_between(lines, at - 1));
}

/* May @block be the top rows of the grid at row @at, but for a slip? */
static bool is_broken_top(const struct context *context,
			  const struct block *block, unsigned int at)
{
	const struct reading *grid;
	struct readings found;
	unsigned int cells;

	readings_find(context, at, &found);
	if (!found.count)
		return false;
	grid = &found.list[found.count - 1];
	cells = ts_board_size(&grid->board);
	return !grid->flat && !grid->sized && !reading_is_square(grid) &&
	       !ts_board_same_shape(&grid->board, &context->last.board) &&
	       !memchr(block->tiles.seen, true, cells) &&
	       block->tiles.count + 1 >= grid->board.width &&
	       may_be_its_top(block, &grid->board, 0);
}

/* Does a board start at row @at, of which the @row above it can be no part? */
static bool is_stray_above(const struct context *context, const struct row *row,
			   unsigned int at)
{
	const struct reading *best;
	struct readings found;

	readings_choose(context, at, &found);
	if (!found.count)
		return false;
	best = &found.list[found.count - 1];
	return row_is_stray(row, best, context) &&
	       leaves_whole_boards(context, best);
}

/* Is row @at more of @block, which should have @size if that is stated? */
static bool belongs(const struct context *context, const struct block *block,
		    unsigned int at, struct size size)
{
	const struct row *row = lines_row(context->lines, at);
	bool apart = stands_apart(context->lines, block, at);
	const struct row *first = block->rows[0];
	bool same_width = has_width_of(block, row);
	struct tiles both = block->tiles;
	unsigned int fresh = 0, i;
	bool short_of_rows;

	if (row->kind != ROW_CELLS || block_ends_before(block, row) ||
	    heads_next_board(context, row) || readings_in_row(row))
		return false;
	if (first->group == GROUP_LINE ||
	    (first->group && row->group && first->count < FLAT_CELLS))
		return true;
	if (!row->count || row->count > 2 * first->count + 1 ||
	    (apart && !same_width))
		return false;

	if (block->count == 1 && is_stray_above(context, first, at))
		return false;
	if (!row->packed && is_drawn_downward(context->lines, at) &&
	    board_starts(context, at, NULL))
		return false;

	for (i = 0; i < row->count; i++) {
		fresh += row->cells[i].value > TILESHIFT_MAX_CELLS ||
			 !block->tiles.seen[row->cells[i].value];
		tiles_add(&both, row->cells[i].value);
	}
	if (row->count == first->count && !apart && tiles_are_whole(&both))
		return true;
	if (!apart && is_broken_top(context, block, at))
		return true;
	fresh = 2 * fresh > row->count;

	if (size.width)
		short_of_rows = block->count < size.height &&
				first->count <= size.width + 1;
	else
		short_of_rows = block->count < first->count &&
				first->count < FLAT_CELLS;

	/* Below its own "2x3", a board has that many rows. */
	if (short_of_rows && !apart && row->count == size.width &&
	    !row_is_size(row) && !row_repeats(row, first) &&
	    row_is_size(lines_row(context->lines, 0)))
		return true;
	if (fresh && same_width && !apart && !row_is_size(row))
		return !board_starts(context, at, block);
	return (fresh || (short_of_rows && !apart)) &&
	       !board_starts(context, at, NULL);
}

/* Collect the rows of the broken board at row @at.  Returns the row after. */
unsigned int broken_collect(const struct context *context, unsigned int at,
			    struct size size, struct block *block)
{
	struct lines *lines = context->lines;
	const struct row *first = lines_row(lines, at++);

	block_add(block, first);
	if (first->group != GROUP_LINE &&
	    (first->count > TILESHIFT_MAX_SIDE + 1 ||
	     (first->count <= 1 && first->fault[0] && !first->group)))
		return at;

	/* The answer is known to be no, so wait only for rows that are due. */
	if (first->count >= FLAT_CELLS && first->count != size.width)
		lines_hurry(lines);

	while (block->count < ARRAY_SIZE(block->rows)) {
		unsigned int next = at;
		const struct row *row;

		if (block->count == size.height)
			lines_hurry(lines);
		if (lines_row(lines, next)->kind == ROW_BLANK) {
			lines_hurry(lines);
			next++;
		}
		if (!belongs(context, block, next, size))
			break;
		row = lines_row(lines, next);

		/* A row that was pasted twice leaves the same tiles missing. */
		if (block->count > 1 &&
		    row_repeats(row, lines_row(lines, at - 1)))
			block->rows[block->count++] = row;
		else
			block_add(block, row);
		at = next + 1;
	}
	return at;
}

/*
 * Are the numbers of the first row rather what is left of a board?  They are if
 * they have a label, or if the board at row @body has its own label or title.
 */
static bool is_remnant(struct lines *lines, unsigned int body)
{
	const struct row *head = lines_row(lines, 0);
	const struct row *row = lines_row(lines, body);
	bool titled = lines_row(lines, body - 1)->kind == ROW_BREAK &&
		      row->line > head->line + 1;

	if (head->labelled || head->noted || lines->table.header.cells.count)
		return true;
	if (titled && (head->number < 0 || row->group))
		return true;
	if (row->group)
		return row->labelled;
	return row->count > 3 &&
	       (row->labelled || row->unnumbered || row->table);
}

/* Is the first row meant as the size of a board that starts at row @body? */
bool size_line_announces(struct lines *lines, unsigned int body)
{
	const struct row *head = lines_row(lines, 0);
	const struct row *row = lines_row(lines, body);
	struct size size = readings_size_line(head);

	if (row->kind != ROW_CELLS || row->inline_size ||
	    (row->entry && !head->inline_size &&
	     (head->entry || !row_is_size(head))) ||
	    !size_is_valid(size) || row_lacks_start(head, row) ||
	    (head->packed && row->packed && head->count == row->count &&
	     row_is_sound(row) && !head->inline_size))
		return false;
	/* Above a row like itself, "10 x 4" is two tiles and the gap. */
	if (head->size.width && !row_is_size(head) && row->count == 3 &&
	    size.width != 3 && size.height != 3)
		return false;
	if (head->size.width)
		return true;

	if (is_remnant(lines, body))
		return false;
	if (head->number < 0 && row->count <= FLAT_CELLS)
		return row->count > 3 || size.width == size.height;
	if (head->number < 0)
		return row->count == size.width || row->count == size.height ||
		       abs((int)(row->count - size.width * size.height)) <= 1;
	return row->count == size.width ||
	       (row->count == size.width * size.height &&
		lines_row(lines, body + 1)->count != row->count) ||
	       (row->count < FLAT_CELLS &&
		lines_row(lines, body + 1)->count == size.width);
}
