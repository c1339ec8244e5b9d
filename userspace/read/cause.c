// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds the rows of a broken board, and says what is wrong with them.
 *
 * Taking too few rows would report one mistake twice, or pass off the rest as a
 * smaller board; taking too many would hide the next board.  The checks then go
 * from the cells to the shape to the tiles.
 */

#include "cause.h"

#define NO_GAP "there is no gap (write it as 0 or _)"
#define HASH_HINT "# starts a comment; if it is the gap, use --gap '#'"

/* Add to the cause, as far as it has room. */
void cause_say(struct input_item *item, const char *fmt, ...)
{
	size_t used = strlen(item->error);
	va_list args;

	va_start(args, fmt);
	vsnprintf(item->error + used, sizeof(item->error) - used, fmt, args);
	va_end(args);
}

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

/*
 * Does a board start at row @at?  If the broken rows @above are given, it has to
 * be one that they cannot own a part of.
 */
static bool board_starts(const struct context *context, unsigned int at,
			 const struct block *above)
{
	const struct reading *best;
	unsigned int cells, more, shared = 0, i;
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
	    lines_row(context->lines, best->end)->count + 1 >=
		    best->board.width)
		return false;

	/* As its top rows, they would hold the tiles that come after its own. */
	for (i = 0; i < cells; i++)
		shared += above->tiles.seen[i];
	more = min(above->tiles.count, TILESHIFT_MAX_CELLS - cells);
	return ts_board_same_shape(&best->board, &context->last.board) ||
	       (!best->spaced &&
		!memchr(above->tiles.seen + cells, true, more) &&
		(reading_is_square(best) || above->rows[0]->noted ||
		 (2 * shared > above->tiles.count &&
		  !board_starts(context, at + 1, NULL))));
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

/* Is row @at more of @block, which should have @size if that is stated? */
static bool belongs(const struct context *context, const struct block *block,
		    unsigned int at, struct size size)
{
	const struct row *row = lines_row(context->lines, at);
	bool apart = stands_apart(context->lines, block, at);
	const struct ts_board *last = &context->last.board;
	const struct row *first = block->rows[0];
	bool same_width = has_width_of(block, row);
	struct tiles both = block->tiles;
	unsigned int fresh = 0, i;
	bool short_of_rows;

	if (row->kind != ROW_CELLS || row->heading.goal ||
	    heads_next_board(context, row) || readings_in_row(row))
		return false;
	if (first->group == GROUP_LINE ||
	    (first->group && row->group && first->count < FLAT_CELLS))
		return true;
	if (!row->count || row->count > 2 * first->count + 1 ||
	    (apart && !same_width))
		return false;

	for (i = 0; i < row->count; i++) {
		fresh += row->cells[i].value > TILESHIFT_MAX_CELLS ||
			 !block->tiles.seen[row->cells[i].value];
		tiles_add(&both, row->cells[i].value);
	}
	if (row->count == first->count && !apart && tiles_are_whole(&both))
		return true;
	fresh = 2 * fresh > row->count;

	/* A stray word is why it is broken, so it should have all its rows. */
	for (i = 0; i < block->count; i++)
		if (block->rows[i]->fault[0] && fresh && row->count > 2 &&
		    row->count == first->count && row->count == last->width &&
		    block->count < last->height && !row->packed)
			return !board_starts(context, at, block);
	if (fresh && same_width && !apart && !row_is_size(row))
		return !board_starts(context, at, block);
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
	return (fresh || (short_of_rows && !apart)) &&
	       !board_starts(context, at, NULL);
}

/* Collect the rows of the broken board at row @at.  Returns the row after. */
static unsigned int collect(const struct context *context, unsigned int at,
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

static void say_tile(struct input_item *item, unsigned int tile,
		     const char *what)
{
	if (tile == TILESHIFT_GAP)
		cause_say(item, "the gap %s", what);
	else if (tile == CELL_HUGE)
		cause_say(item, "a number %s", what);
	else
		cause_say(item, "tile %u %s", tile, what);
}

static void say_missing(struct input_item *item, const struct layout *layout,
			unsigned int cells)
{
	unsigned int tile = layout_has(layout->values, layout->count, cells);

	while (tile < cells && layout_has(layout->values, layout->count, tile))
		tile++;
	if (tile == TILESHIFT_GAP)
		cause_say(item, "; " NO_GAP);
	else if (tile < cells)
		cause_say(item, "; tile %u is missing", tile);
}

/* Returns the cell of the first tile that is too large or repeated, or -1. */
static int wrong_tile(struct input_item *item, const struct layout *layout,
		      unsigned int width)
{
	unsigned int cells = layout->count, i;
	unsigned int largest = cells -
			       layout_has(layout->values, cells, TILESHIFT_GAP);

	for (i = 0; i < cells; i++) {
		unsigned int tile = layout->values[i];

		if (tile <= largest && !layout_has(layout->values, i, tile))
			continue;
		cause_say(item, "read as %ux%u: ", width, cells / width);
		say_tile(item, tile,
			 tile > largest ? "is too large" : "appears twice");
		say_missing(item, layout, cells);
		if (cells == 9 && largest == cells && tile >= 0xa &&
		    tile <= 0xf)
			cause_say(item, "; if a letter is the gap, use --gap");
		return i;
	}
	return -1;
}

/* The cells are all there, but nothing says how they are cut into rows. */
static bool shape_unknown(struct input_item *item, const struct layout *layout,
			  unsigned int side)
{
	unsigned int count = layout->count, square = side * side, width;

	if (count == square || !layout_is_whole(layout->values, count) ||
	    (count + 1 == square &&
	     !layout_has(layout->values, count, TILESHIFT_GAP)))
		return false;

	for (width = TILESHIFT_MAX_SIDE; width >= TILESHIFT_MIN_SIDE; width--) {
		if (count % width || !ts_side_valid(count / width))
			continue;
		if (item->error[0])
			cause_say(item, " or ");
		else
			cause_say(item, "%u cells can be ", count);
		cause_say(item, "%ux%u", width, count / width);
	}
	if (!item->error[0])
		return false;
	if (count == square + 1 && layout->values[0] % square <= 1)
		cause_say(item, ", or a list number and %ux%u", side, side);
	if (count + 1 == square)
		cause_say(item, ", or %ux%u without tile %u", side, side,
			  count);
	cause_say(item, "; --size settles it");
	return true;
}

/* A board is among the row's numbers, but nothing says that the rest can go. */
static bool start_unknown(struct input_item *item, const struct layout *layout,
			  unsigned int cells)
{
	unsigned int starts = readings_starts(layout, cells);

	if (!starts || starts & WHOLE_ROW)
		return false;
	cause_say(item, "%u numbers, with a board of %u from column %u",
		  layout->count, cells, __ffs(starts) + 1);
	if (starts & (starts - 1))
		cause_say(item, " or %u", __ffs(starts & (starts - 1)) + 1);
	cause_say(item, " on; --column settles it");
	return true;
}

static void cause_in_flat(struct input_item *item, const struct row *row,
			  struct size size)
{
	unsigned int side = side_of_square(row->count),
		     holes = layout_holes(row);
	unsigned int floor = side * side, width, cells;
	struct layout layout;

	/* The nearest square is the likeliest to have been meant. */
	side += side < TILESHIFT_MAX_SIDE && row->count > side * (side + 1);
	width = size.width ?: side;
	cells = width * (size.height ?: side);
	layout_flat(&layout, row, row->count + holes == cells ? holes : 0);

	/* A 2x2 among other numbers is mere chance, unless it is there twice. */
	if (floor == 4 && readings_starts(&layout, 4) != (BIT(0) | BIT(1)))
		floor = 9;
	if ((!size.width && shape_unknown(item, &layout, side)) ||
	    (layout.count != cells && layout.count + 1 != cells &&
	     !row->packed &&
	     start_unknown(item, &layout, size.width ? cells : floor)))
		return;
	if (!size.width && layout.count < FLAT_CELLS && layout.count != cells)
		return cause_say(item, "only one row, of %u cell%s; " SIDES,
				 row->count, plural(row->count));

	if (layout.count != cells) {
		cause_say(item, "read as %ux%u: %u cell%s, not %u", width,
			  cells / width, row->count, plural(row->count), cells);
		say_missing(item, &layout, cells);
	} else if (wrong_tile(item, &layout, width) < 0) {
		cause_say(item,
			  "this can be a %ux%u board or the top of a larger one; --size or an empty line settles it",
			  width, cells / width);
	}
}

/* The width that the rows keep to if they have holes, or else that most have. */
static unsigned int usual_width(const struct block *block)
{
	unsigned int width = 0, widest = 0, most = 0, i, j;
	struct layout layout;

	for (i = 0; i < block->count; i++) {
		unsigned int same = 0;

		for (j = 0; j < block->count; j++)
			same += block->rows[j]->count == block->rows[i]->count;
		if (same > most) {
			most = same;
			width = block->rows[i]->count;
		}
		widest = max(widest, block->rows[i]->count);
	}
	if (ts_side_valid(widest) && !layout_grid(&layout, block, widest))
		return widest;
	return width;
}

/* Is the left half of @layout a board, as when its goal is drawn beside it? */
static bool is_two_abreast(const struct layout *layout, unsigned int width)
{
	struct tiles left = {};
	unsigned int i;

	for (i = 0; i < layout->count; i++)
		if (i % width < width / 2)
			tiles_add(&left, layout->values[i]);
	return width % 2 == 0 && left.count > FLAT_CELLS &&
	       tiles_are_whole(&left) && left.seen[TILESHIFT_GAP];
}

static void cause_in_grid(struct input_item *item, const struct block *block,
			  struct size size)
{
	unsigned int width = size.width ?: usual_width(block), i = 0;
	unsigned int height = block->count;
	const struct row *ragged;
	struct layout layout;
	int cell;

	if (!ts_side_valid(width))
		return cause_say(item, "the width is %u, but " SIDES, width);
	if (height > TILESHIFT_MAX_SIDE)
		return cause_say(item, "there are over 16 rows, but " SIDES);

	ragged = layout_grid(&layout, block, width);
	if (ragged) {
		while (block->rows[i] != ragged)
			i++;
		item->line = ragged->line;
		cause_say(item, "row %u has %u cell%s, not %u", i + 1,
			  ragged->count, plural(ragged->count), width);
		if (ragged->count + 1 == width &&
		    !block->tiles.seen[TILESHIFT_GAP])
			cause_say(item, "; " NO_GAP);
		return;
	}

	if (is_two_abreast(&layout, width))
		return cause_say(
			item,
			"two boards stand side by side; put one below the other");

	item->line = block->rows[height - 1]->line;
	if (size.width && height != size.height)
		return cause_say(item, "%u row%s %s the %u announced", height,
				 plural(height),
				 height < size.height ? "of" : "instead of",
				 size.height);

	cell = wrong_tile(item, &layout, width);
	if (cell >= 0)
		item->line = block->rows[cell / width]->line;
	else
		cause_say(item,
			  "this ends a %ux%u board, but the next row seems to go on with it",
			  width, height);
}

static void cause_in_block(struct input_item *item, const struct block *block,
			   struct size size)
{
	const struct row *first = block->rows[0];
	bool gap = block->tiles.seen[TILESHIFT_GAP], hash = false;
	unsigned int i;

	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];

		hash |= row->heading.hash;
		if (!row->fault[0] ||
		    (row->noted && gap && row->count >= usual_width(block)))
			continue;
		item->line = row->line;
		cause_say(item, "%s", row->fault);
		if (!gap && row->count && row->kind == ROW_CELLS &&
		    (row->noted || block->count > 1 || row->count > FLAT_CELLS))
			cause_say(item, "; if it is the gap, use --gap");
		return;
	}

	item->line = first->line;
	if (first->board_first)
		cause_say(item,
			  "the first number looks like a board; give each board its own line, or use --column");
	else if (first->count == 1 && first->number == HUGE_NUMBER)
		cause_say(item,
			  "a number is too large; if it is a board, save it as text");
	else if (!first->count)
		cause_say(item, "a list is empty");
	else if (block->count == 1 &&
		 (!size.width || first->count != size.width))
		cause_in_flat(item, first, size);
	else
		cause_in_grid(item, block, size);
	if (hash && !gap)
		cause_say(item, "; " HASH_HINT);
}

/* Does @heading mention the tiles that one more row would add to @tiles? */
static bool mentions_row(const struct heading *heading,
			 const struct tiles *tiles, unsigned int width,
			 bool packed)
{
	bool gap = tiles->seen[TILESHIFT_GAP] || tiles->count % width;
	unsigned int height = (tiles->count + width - 1) / width;
	unsigned int cells = min((height + 1) * width, TILESHIFT_MAX_CELLS);
	bool digits = packed && (width > 2 || !gap || heading->unnamed);
	u64 numbers = digits ? heading->digits : 0;
	unsigned int found = 0, tile;

	/* Titles have numbers of their own, so a board with a gap asks more. */
	if (!gap)
		numbers |= heading->numbers;
	else
		numbers = heading->hash ? 0 : numbers | heading->unnamed;
	for (tile = 1; numbers && tile < cells; tile++)
		found += !tiles->seen[tile] && numbers >> tile % 64 & 1;
	if (gap && (width == 2 || height == 1 || height >= width))
		return found >= width;
	return found >= width - 1;
}

/*
 * A short row among words is taken for a title, as in "hole 7 8", and one that
 * starts with # for a comment.  Say so, and return true, if such a row may belong
 * to the queue's rows up to @end.
 */
bool cause_in_words(struct lines *lines, struct input_item *item,
		    unsigned int end, unsigned int width)
{
	const struct row *first = lines_row(lines, 0);
	bool packed = first->packed && lines_row(lines, end - 1)->packed;
	const struct heading *words;
	struct tiles tiles = {};
	unsigned int at, i;

	lines_hurry(lines);
	words = lines_heading(lines, end);
	if (!(words->numbers | words->digits | first->heading.numbers |
	      first->heading.digits))
		return false;
	for (at = 0; at < end; at++) {
		const struct row *row = lines_row(lines, at);

		/* Among rows that are not packed, "15" is one tile. */
		if (row->number > 9 && width == 2 && !packed)
			tiles_add(&tiles, row->number);
		else
			for (i = 0; i < row->count; i++)
				tiles_add(&tiles, row->cells[i].value);
	}

	if (mentions_row(&first->heading, &tiles, width, packed)) {
		words = &first->heading;
		item->line = first->line;
	} else if (mentions_row(words, &tiles, width, packed)) {
		item->line = lines_row(lines, end - 1)->line;
	} else {
		return false;
	}
	if (words->hash)
		cause_say(item, HASH_HINT);
	else
		cause_say(item,
			  "the words %s this line may hold one more row; put only cells in a row, or use --size",
			  words == &first->heading ? "before" : "after");
	return true;
}

/* Is the first row meant as the size of a board that starts at row @body? */
bool size_line_announces(struct lines *lines, unsigned int body)
{
	const struct row *head = lines_row(lines, 0);
	const struct row *row = lines_row(lines, body);
	struct size size = readings_size_line(head);

	if (row->kind != ROW_CELLS || row->entry || !size_is_valid(size) ||
	    (head->packed && row->packed && head->count == row->count &&
	     row_is_sound(row) && !head->inline_size))
		return false;
	/* Above a row like itself, "10 x 4" is two tiles and the gap. */
	if (head->size.width && !row_is_size(head) && row->count == 3 &&
	    size.width != 3 && size.height != 3)
		return false;
	if (head->number < 0)
		return head->size.width || row->count > 3 ||
		       size.width == size.height;
	return row->count == size.width ||
	       row->count == size.width * size.height ||
	       (row->count < FLAT_CELLS &&
		lines_row(lines, body + 1)->count == size.width);
}

/* Returns zero unless the board is good, and only a stated size is against it. */
static unsigned int wrong_size(const struct context *context,
			       struct input_item *item)
{
	const struct context any_size = { .lines = context->lines,
					  .ignores_heading = true };
	struct size size = lines_row(context->lines, 0)->heading.size;
	struct readings found;
	const struct ts_board *board = &found.list[0].board;
	const char *who = "the text";

	if (context->stated.width)
		size = context->stated;
	if (!size_is_stated(size) && !context->option.width)
		return 0;
	readings_choose(&any_size, 0, &found);
	if (found.count != 1)
		return 0;
	if (!size_allows(context->option, board->width, board->height, false)) {
		size = context->option;
		who = "--size";
	} else if (size_allows(size, board->width, board->height,
			       found.list[0].flat)) {
		return 0;
	}

	cause_say(item, "the board is %ux%u, but %s says ", board->width,
		  board->height, who);
	if (size.width && size.height)
		cause_say(item, "%ux%u", size.width, size.height);
	else
		cause_say(item, "its %s is %u",
			  size.kind == SIZE_ONE ? "size" :
			  size.width		? "width" :
						  "height",
			  size.width ?: size.height);
	return found.list[0].end;
}

/* Say why the queue's first rows are no board, and return how many they are. */
unsigned int cause_find(const struct context *context, struct input_item *item)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, 0);
	struct size size = readings_size_line(head);
	unsigned int at = wrong_size(context, item);
	struct block block = {};

	if (at)
		return at;
	if (head->size.width && !size_is_valid(size) &&
	    (head->count > 3 || head->inline_size)) {
		cause_say(item, "%ux%u: " SIDES, size.width, size.height);
		return 1 + (head->inline_size &&
			    lines_row(lines, 1)->kind == ROW_CELLS);
	}
	if (size_is_valid(size))
		at = lines_skip_marks(lines, 1);
	if (at && head->size.width && !row_is_size(head) &&
	    size.width != size.height &&
	    (lines_row(lines, 1)->count != 3 || lines_between(lines, 1)) &&
	    board_starts(context, at, NULL)) {
		cause_say(item,
			  "this is a row alone, or a size that the board below does not have");
		return 1;
	}
	if (!at || !size_line_announces(lines, at)) {
		at = 0;
		size = context->option.width ? context->option :
					       context->stated;
		if (!size.width && size_is_valid(head->heading.size) &&
		    !head->heading.loose)
			size = head->heading.size;
	}
	if (size.kind != SIZE_EXACT && row_is_sound(lines_row(lines, at)) &&
	    lines_row(lines, at)->count == size.height)
		size = (struct size){ size.height, size.width, size.kind };

	at = collect(context, at, size, &block);
	if (size.width || block.count + 1 != head->count || head->count > 4 ||
	    !cause_in_words(lines, item, at, head->count))
		cause_in_block(item, &block, size);
	return at;
}
