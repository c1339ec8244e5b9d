// SPDX-License-Identifier: GPL-2.0-only
/*
 * Says what is wrong with a broken board.  The checks go from the cells to the
 * shape to the tiles.
 */

#include "cause.h"
#include "read/words/mentions.h"

#define NO_GAP "there is no gap (write it as 0 or _)"

/* Add to the cause, as far as it has room. */
void cause_say(struct input_item *item, const char *fmt, ...)
{
	size_t used = strlen(item->error);
	va_list args;

	va_start(args, fmt);
	vsnprintf(item->error + used, sizeof(item->error) - used, fmt, args);
	va_end(args);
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
	if (row->fields == cells && row->count + 2 == cells &&
	    cells > FLAT_CELLS)
		holes = 2;
	layout_flat(&layout, row, row->count + holes == cells ? holes : 0);

	/* A 2x2 among other numbers is mere chance, unless it is there twice. */
	if (floor == 4 && readings_starts(&layout, 4) != (BIT(0) | BIT(1)))
		floor = 9;
	if ((!size.width && shape_unknown(item, &layout, side)) ||
	    (layout.count != cells && layout.count + 1 != cells &&
	     !row->packed && !row->entry &&
	     start_unknown(item, &layout, size.width ? cells : floor)))
		return;
	if (!size.width && layout.count < FLAT_CELLS && layout.count != cells &&
	    !(row->entry && cells == 9))
		return cause_say(
			item, "only one row, of %u cell%s; %s", row->count,
			plural(row->count),
			row->entry && row->record == row->entry ?
				"if the start and the goal stand side by side, put one below the other" :
				SIDES);

	if (layout.count != cells) {
		cause_say(item, "read as %ux%u: %u cell%s, not %u", width,
			  cells / width, row->count, plural(row->count), cells);
		say_missing(item, &layout, cells);
		if (row->number > 0 && row->count == 8 &&
		    layout_is_whole(layout.values, row->count))
			cause_say(item,
				  "; if a first 0 was dropped, save it as text");
	} else if (wrong_tile(item, &layout, width) < 0) {
		cause_say(item,
			  "this can be a %ux%u board or the top of a larger one; --size or an empty line settles it",
			  width, cells / width);
	}
}

/* Has @row that many cells, with or without its empty fields? */
static bool has_width(const struct row *row, unsigned int width)
{
	return row->count == width || (row->count && row->count < width &&
				       layout_fields(row) == width);
}

/* How far cell @i of @row stands from the one before.  A delimiter counts as two more spaces. */
static int distance(const struct row *row, unsigned int i)
{
	const u16 *left = row->cells[i - 1].place, *right = row->cells[i].place;

	return right[PLACE_LEFT] - left[PLACE_RIGHT] +
	       2 * (right[PLACE_FIELD] - left[PLACE_FIELD]);
}

/* Do wider spaces or empty fields cut @row into equal parts, as in "1 2 3   4 1 3"? */
static bool is_abreast(const struct row *row)
{
	unsigned int width = 0, cuts = 0, i;

	if (!row_is_sound(row) || row->group)
		return false;
	for (i = 2; i < row->count; i++) {
		if (distance(row, i) < distance(row, 1) + 2)
			continue;
		width = width ?: i;
		if (i != ++cuts * width)
			return false;
	}
	/* As many parts as each has cells may be the rows of one board. */
	return width > 2 && row->count == (cuts + 1) * width &&
	       cuts + 1 != width;
}

/* Does the first column of @block repeat a name, and is the rest a board? */
static bool has_name_column(const struct block *block)
{
	const struct row *top = block->rows[0];
	struct tiles rest = {};
	unsigned int i, at;

	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];

		if (row->count != top->count || row->count <= 3 ||
		    row->cells[0].value != top->cells[0].value)
			return false;
		for (at = 1; at < row->count; at++)
			tiles_add(&rest, row->cells[at].value);
	}
	return block->count > 1 && tiles_are_whole(&rest) &&
	       rest.seen[TILESHIFT_GAP];
}

/* Blame the first row that lacks @width even with its empty fields, or @ragged. */
static void say_ragged(struct input_item *item, const struct block *block,
		       const struct row *ragged, unsigned int width)
{
	bool gap = block->tiles.seen[TILESHIFT_GAP];
	unsigned int i;

	for (i = 0; i < block->count && has_width(block->rows[i], width); i++)
		gap |= block->rows[i] == ragged;
	if (i == block->count)
		for (i = 0; block->rows[i] != ragged;)
			i++;
	ragged = block->rows[i];
	item->line = ragged->line;
	if (ragged->count && layout_fields(ragged) > max(width, ragged->count))
		return cause_say(item, "row %u has %u fields, not %u", i + 1,
				 layout_fields(ragged), width);
	cause_say(item, "row %u has %u cell%s, not %u", i + 1, ragged->count,
		  plural(ragged->count), width);
	if (ragged->count + 1 == width && !gap)
		cause_say(item, "; " NO_GAP);
}

static void cause_in_grid(struct input_item *item, const struct block *block,
			  struct size size, unsigned int width)
{
	unsigned int height = block->count;
	const struct row *ragged;
	struct layout layout;
	int cell;

	if (!ts_side_valid(width))
		return cause_say(item, "the width is %u, but " SIDES, width);
	if (height > TILESHIFT_MAX_SIDE)
		return cause_say(item, "there are over 16 rows, but " SIDES);

	ragged = layout_grid(&layout, block, width);
	if (ragged)
		return say_ragged(item, block, ragged, width);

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

/* Is @piece a short stray line that is plainly one: beside boards, or like none? */
static bool fits_no_board(const struct context *context,
			  const struct piece *piece, const struct block *block)
{
	struct lines *lines = context->lines;
	const struct row *row = block->rows[0];

	/* Below a grid, "Solution: 1 2 5 6" is more likely a note than a mistyped 2x2. */
	bool is_note = block->count == 1 && row->heading.has_name &&
		       !row->heading.start && !row->heading.goal &&
		       !block->tiles.seen[TILESHIFT_GAP] &&
		       !context->last.flat &&
		       ts_board_size(&context->last.board) > 4;

	if ((piece->kind != PIECE_STRAY && !is_note) || row->fault[0] ||
	    row->count >= FLAT_CELLS || row->group || row->entry ||
	    row->labelled || row->unnumbered || row->board_first ||
	    row->number == HUGE_NUMBER || (row->heading.goal && row->count > 4))
		return false;
	return context->boards || block->tiles.largest > 25 ||
	       lines_row(lines, lines_skip_marks(lines, piece->end))->kind ==
		       ROW_CELLS;
}

static void cause_in_block(struct input_item *item, const struct block *block,
			   struct size size, struct style style)
{
	const struct row *first = block->rows[0];
	unsigned int width = style.height > 1 && block->count > 1 ?
				     style.width :
				     first->count;
	bool gap = block->tiles.seen[TILESHIFT_GAP], hash = false;
	unsigned int i;

	/* A word is no lost gap if a square has all its cells, as "state 1b2345678" has. */
	bool is_full = block->tiles.count > FLAT_CELLS &&
		       size_is_square(block->tiles.count) &&
		       !tiles_are_whole(&block->tiles);

	if (is_abreast(first) && !tiles_are_whole(&block->tiles) &&
	    (block->count > 1 || layout_fields(first) == 1)) {
		item->line = first->line;
		return cause_say(
			item,
			"boards stand side by side; put one below the other");
	}
	if (has_name_column(block)) {
		item->line = first->line;
		return cause_say(
			item,
			"the rows seem to be numbered or named; give the first column of cells with --column");
	}
	for (i = 0; i < block->count; i++)
		gap |= block->rows[i]->count + 1 == width &&
		       has_width(block->rows[i], width);
	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];

		hash |= row->heading.hash;
		if (!row->fault[0] ||
		    (row->noted && (gap || is_full) &&
		     (row->count >= width || row->group == GROUP_LINE)))
			continue;
		item->line = row->line;
		cause_say(item, "%s", row->fault);
		if (!gap && row->count && !row->board_first &&
		    row->kind == ROW_CELLS &&
		    (block->count > 1 ||
		     row->count > (row->noted ? 2 : FLAT_CELLS)))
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
		cause_in_grid(item, block, size, size.width ?: width);
	if (hash && !gap)
		cause_say(item, "; " HASH_HINT);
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
	unsigned int at;

	lines_hurry(lines);
	words = lines_heading(lines, end);

	/* A board on one line with a label such as "b5 =" has no other rows. */
	if (first->labelled && (first->group || end == 1) && !packed)
		return false;
	if (!(words->numbers | words->digits | first->heading.numbers |
	      first->heading.digits))
		return false;
	for (at = 0; at < end; at++) {
		const struct row *row = lines_row(lines, at);

		/* Among rows that are not packed, "15" is one tile. */
		if (row->number > 9 && width == 2 && !packed)
			tiles_add(&tiles, row->number);
		else
			row_add_tiles(&tiles, row);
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

/* If @row has other numbers around its broken board, as the last board had, @copy only its cells. */
static const struct row *without_columns(const struct context *context,
					 const struct row *row,
					 struct row *copy)
{
	const struct reading *last = &context->last;
	unsigned int cells = ts_board_size(&last->board);
	struct layout layout;

	if (last->numbers <= cells || cells <= FLAT_CELLS || row->entry ||
	    row->packed || row->group)
		return row;

	/* With a number more or less, only the next number of a list shows where it starts. */
	if (row->count != last->numbers &&
	    (abs((int)row->count - (int)last->numbers) > 1 ||
	     row->cells[0].value != context->next_number))
		return row;
	*copy = *row;
	copy->count -= last->numbers - cells;
	copy->fields = copy->count;
	memcpy(copy->cells, row->cells + last->skipped,
	       copy->count * sizeof(*row->cells));

	/* If a whole board is left, the other numbers are what is unclear. */
	layout_flat(&layout, copy,
		    copy->count < cells && layout_holes(copy) == 1);
	if (readings_starts(&layout, cells) ||
	    (layout.count >= cells && layout_is_whole(layout.values, cells)))
		return row;
	return copy;
}

/* Returns zero unless the board is good, and only a stated size is against it. */
static unsigned int wrong_size(const struct context *context,
			       struct input_item *item)
{
	struct context any_size = { .lines = context->lines,
				    .ignores_heading = true };
	struct size size = lines_row(context->lines, 0)->heading.size;
	struct readings found;
	const struct ts_board *board = &found.list[0].board;
	const char *who = "the text";

	if (context->batch.size.width)
		size = context->batch.size;
	if (!size_is_stated(size) && !context->option.width)
		return 0;
	choose_piece(&any_size, 0, &found);

	/* A flat oblong is a board only with --size. */
	if (!found.count && context->option.width && size_is_stated(size)) {
		any_size.option = context->option;
		choose_piece(&any_size, 0, &found);
	}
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

/*
 * Returns the rows of a grid that is too wide, or zero.  Two flat boards would have the same
 * tiles, but its rows have not.
 */
static unsigned int too_wide(const struct context *context,
			     struct input_item *item)
{
	struct lines *lines = context->lines;
	unsigned int width = lines_row(lines, 0)->count, shared = 0, end, i;
	struct readings found;
	struct layout first;

	if (width <= TILESHIFT_MAX_SIDE || !row_is_sound(lines_row(lines, 0)) ||
	    lines_row(lines, 1)->count != width)
		return 0;
	layout_flat(&first, lines_row(lines, 0), 0);
	for (i = 0; i < width; i++)
		shared += layout_has(first.values, width,
				     lines_row(lines, 1)->cells[i].value);
	for (end = 1; shared < 2 && lines_row(lines, end)->count == width;
	     end++) {
		readings_find(context, end, &found);

		/* The last row of a grid that counts down is a whole board by chance. */
		if (found.count && end + 1 != width)
			break;
	}
	if (end == 1)
		return 0;
	cause_say(item, "the width is %u, but " SIDES, width);
	return end;
}

/* Say why the queue's first rows are no board, and return how many they are. */
unsigned int cause_find(const struct context *context,
			const struct piece *piece, struct input_item *item)
{
	struct lines *lines = context->lines;
	const struct row *head = lines_row(lines, 0);
	struct size size = readings_size_line(head);
	unsigned int at = too_wide(context, item) ?: wrong_size(context, item);
	struct block block = {};
	struct row cells;

	if (at)
		return at;
	if (piece->cause) {
		item->line = piece->line;
		cause_say(item, "%s", piece->cause);
		return piece->end;
	}
	if (head->size.width && !size_is_valid(size) &&
	    (head->count > 3 || head->inline_size)) {
		cause_say(item, "%ux%u: " SIDES, size.width, size.height);
		return 1 + (head->inline_size &&
			    lines_row(lines, 1)->kind == ROW_CELLS);
	}
	at = piece->start;
	if (!at) {
		size = context->option.width ? context->option :
					       context->batch.size;
		if (!size.width && size_is_valid(head->heading.size) &&
		    !head->heading.loose)
			size = head->heading.size;
		if (!size.width && piece->end == 1 &&
		    head->count == size_cells(context->usual))
			size = context->usual;

		/* Among flat 3x3s, seven cells are one that is cut short. */
		if (!size.width && piece->end == 1 && context->last.flat &&
		    context->last.board.width == 3 &&
		    context->last.board.height == 3 &&
		    head->count == FLAT_CELLS - 1)
			size = (struct size){ 3, 3, SIZE_EXACT };
	}
	if (size.kind != SIZE_EXACT && row_is_sound(lines_row(lines, at)) &&
	    lines_row(lines, at)->count == size.height &&
	    lines_row(lines, at + 1)->count != size.width)
		size = (struct size){ size.height, size.width, size.kind };

	for (; at < piece->end; at++) {
		const struct row *row = lines_row(lines, at);

		if (row->kind == ROW_CELLS &&
		    block.count < ARRAY_SIZE(block.rows))
			block_add(&block, row);
	}
	if (!size.width && block.count + 1 == head->count && head->count <= 4 &&
	    cause_in_words(lines, item, at, head->count))
		return at;
	if (block.count == 1)
		block.rows[0] = without_columns(context, block.rows[0], &cells);
	if (!fits_no_board(context, piece, &block))
		cause_in_block(item, &block, size, piece->style);
	else if (head->number >= 0 && head->count < 3)
		cause_say(item,
			  "%ld is neither the next board's side nor the number of boards below it",
			  head->number);
	else
		cause_say(item, FITS_NO_BOARD);
	return at;
}
