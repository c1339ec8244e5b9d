// SPDX-License-Identifier: GPL-2.0-only
/*
 * The grammar, which gives every way to read a board from some rows.
 *
 *	board = [size line] (flat | grid)
 *	flat  = [numbers] all the cells [numbers], in one row
 *	grid  = [list number] rows of one width, which may be numbered
 *
 * Nothing is preferred here; that is left to choose.c.
 */

#include "readings.h"

/* How many lines are asked where the board stands among their numbers. */
#define WITNESSES 32

/* One attempt: where to start, and the sizes that the board must keep to. */
struct attempt {
	const struct context *context;
	struct readings *found;
	unsigned int at;
	struct size sizes[4];
};

static bool allows(const struct attempt *attempt, unsigned int width,
		   unsigned int height, bool flat)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(attempt->sizes); i++)
		if (!size_allows(attempt->sizes[i], width, height, flat))
			return false;
	return ts_side_valid(width) && ts_side_valid(height);
}

/* The number of cells that some stated size gives, or zero. */
static unsigned int stated_cells(const struct attempt *attempt)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(attempt->sizes); i++)
		if (size_is_valid(attempt->sizes[i]))
			return attempt->sizes[i].width *
			       attempt->sizes[i].height;
	return 0;
}

/* Note a reading of the whole board @values.  Returns it, or NULL. */
static struct reading *offer(const struct attempt *attempt, const u16 *values,
			     unsigned int width, unsigned int height,
			     unsigned int end)
{
	struct lines *lines = attempt->context->lines;
	unsigned int cells = width * height, written = 0, i;
	struct readings *found = attempt->found;
	struct reading *reading = &found->list[found->count];
	bool gap_written = layout_has(values, cells, TILESHIFT_GAP);
	unsigned int noted = 0;

	if (found->count == MAX_READINGS)
		return NULL;

	for (i = attempt->at; i < end; i++) {
		written += lines_row(lines, i)->count;
		noted += lines_row(lines, i)->noted;
	}

	/* With no 0, a word beside a row may be the gap: refuse, unless two rows have no word. */
	if (!gap_written && noted && noted + 2 > height)
		return NULL;

	*reading = (struct reading){
		.board = { .width = width, .height = height },
		.start = attempt->at,
		.end = end,
		.spaced = end - attempt->at > height,
		.sized = stated_cells(attempt),
		.gap_written = gap_written,
		.gap_left_out = written < cells,
		.gap_shown = values[cells - 1] != cells,
	};
	for (i = 0; i < cells; i++)
		reading->board.cells[i] = values[i] == cells ? 0 : values[i];
	found->count++;
	if (reading->sized)
		lines_hurry(lines);
	return reading;
}

/* Are @count @values a board of some shape? */
static bool is_oblong(const u16 *values, unsigned int count)
{
	return size_exists(count) && layout_is_whole(values, count);
}

/* Do @values start with an oblong board of @least to @most cells?  A 4x3 has a 3x3 and three more. */
static bool starts_oblong(const u16 *values, unsigned int least,
			  unsigned int most)
{
	for (; least <= most; least++)
		if (is_oblong(values, least))
			return true;
	return false;
}

/*
 * Where can a board of @cells cells start among the numbers of @layout?  Returns
 * a bit for each place.  Its gap has to show, unless it follows a list number.
 */
unsigned int readings_starts(const struct layout *layout, unsigned int cells)
{
	unsigned int extra = layout->count - cells, starts = 0, skip;
	const u16 *values = layout->values;

	for (skip = 0; extra <= (cells > 4 ? 8 : 1) && skip <= extra; skip++) {
		if (!layout_is_whole(values + skip, cells) ||
		    !((skip == 1 && extra == 1) ||
		      layout_has(values + skip, cells, TILESHIFT_GAP)))
			continue;
		starts |= BIT(skip);
		if (starts_oblong(values + skip, cells + 3,
				  layout->count - skip))
			starts |= WHOLE_ROW;
	}

	/* With no 0, a line that starts and ends alike may have its number at either end. */
	if (starts == BIT(1) && extra == 1 && cells > 4 &&
	    values[0] == values[cells])
		starts |= BIT(0);
	if (starts && (is_oblong(values, layout->count) ||
		       (extra > 1 && is_oblong(values + 1, layout->count - 1))))
		starts |= WHOLE_ROW;
	return starts;
}

/* Like readings_starts(), for another @row: where is its board, if it has @extra other numbers? */
static unsigned int witness(const struct row *row, unsigned int cells,
			    unsigned int extra)
{
	struct layout layout;
	unsigned int side;

	if (!row_is_sound(row) || row->entry)
		return 0;
	layout_flat(&layout, row,
		    row->count + 1 == cells + extra && layout_holes(row) == 1);
	if (layout.count == cells + extra)
		return readings_starts(&layout, cells);
	side = side_of_square(layout.count);
	if (layout.count != side * side + extra)
		return 0;

	/* Many a grid's first row starts with a 2x2, as "1 2 0 3 4" does. */
	return readings_starts(&layout, side * side) & (side > 2 ? ~0U : ~1U);
}

/* The starts in @row of a square of 3x3 or more, beside one other number. */
unsigned int readings_in_row(const struct row *row)
{
	return row->count > FLAT_CELLS ? witness(row, row->count - 1, 1) : 0;
}

/* Is @number the board's place in a list, which the line above or below keeps? */
static bool counts_on(const struct attempt *attempt, unsigned int number)
{
	const struct context *context = attempt->context;
	struct lines *lines = context->lines;
	unsigned int at = lines_skip_marks(lines, attempt->at + 1);
	const struct row *next = lines_row(lines, at);

	if (number != context->boards && number != context->boards + 1)
		return false;
	if (next->count == 1)
		next = lines_row(lines, lines_skip_marks(lines, at + 1));
	return (context->boards && number == context->next_number) ||
	       (next->count > 1 && next->cells[0].value == number + 1);
}

/* Do the first four cells of @row have a field to themselves, as in "0 1 3 2,0"? */
static bool has_own_field(const struct row *row)
{
	return layout_fields(row) > 1 &&
	       row->cells[3].place[PLACE_FIELD] ==
		       row->cells[0].place[PLACE_FIELD];
}

/*
 * May the @number that starts @row stand before a board of @cells, with no other line to show it?
 * Below a board that has none, or after "Case 2:", it is rather a cell too many.
 */
static bool may_lead(const struct context *context, const struct row *row,
		     unsigned int number, unsigned int cells)
{
	const struct reading *last = &context->last;
	unsigned int above = last->numbers;

	if (last->flat && !above)
		above = ts_board_size(&last->board);
	if (number == context->boards + 1)
		return true;
	return above != cells &&
	       (!row->labelled || number == side_of_square(cells));
}

/*
 * Where does the board start among the other numbers of its row?  A file keeps
 * one layout, so the lines around have to agree.  Only a list number needs no
 * such witness.  Returns -1 unless exactly one start remains.
 */
static int settle_start(const struct attempt *attempt,
			const struct layout *layout, unsigned int cells)
{
	const struct context *context = attempt->context;
	const struct row *row = lines_row(context->lines, attempt->at);
	const struct table *table = &context->lines->table;
	const struct reading *last = &context->last;
	unsigned int starts = readings_starts(layout, cells), at = attempt->at;
	unsigned int extra = layout->count - cells, i;
	bool listed = extra == 1 && !row->unnumbered && starts & BIT(1) &&
		      !(cells == 4 && has_own_field(row));
	bool as_before = last->numbers == ts_board_size(&last->board) + extra;
	bool in_first_column = listed && !row->cells[0].place[PLACE_FIELD];
	bool by_chance;

	if (as_before && starts & BIT(last->skipped))
		return last->skipped;

	/* One line may lack the numbers that the others have after their board. */
	if (starts == BIT(0) && context->beside == layout->count)
		return 0;

	/* In an aligned list, only the short numbers stand apart as a column. */
	if (in_first_column && table->column)
		return 1;

	/* In "1 2,3,0,1" only the commas part cells. */
	if (listed && layout_fields(row) == cells &&
	    !row->cells[1].place[PLACE_FIELD])
		return 1;
	/* In "0;1 2 3 0" the cells have a field to themselves. */
	if (listed && layout_fields(row) == 2 &&
	    row->cells[1].place[PLACE_FIELD] >
		    row->cells[0].place[PLACE_FIELD] &&
	    layout_has(layout->values + 1, cells, TILESHIFT_GAP))
		return 1;
	if (listed && stated_cells(attempt))
		starts &= ~WHOLE_ROW;
	if (!starts || row->board_first || (as_before && !listed))
		return -1;
	if (listed && !as_before && starts == BIT(1) &&
	    may_lead(context, row, layout->values[0], cells) &&
	    (cells > 4 || layout->values[0] <= 1 || last->skipped ||
	     stated_cells(attempt)))
		return 1;

	/* "1 2 0 3 4" may be a grid's row, but "1 2 3 0 1" repeats a number, so it holds a 2x2. */
	by_chance = cells == 4 && starts != (BIT(0) | BIT(1));
	if (by_chance && (!listed || layout->values[0] > 3))
		return -1;
	lines_hurry(context->lines);
	for (i = 0; !by_chance && i < WITNESSES; i++) {
		unsigned int theirs, common;

		at = lines_skip_marks(context->lines, at + 1);

		/* The line just read may be the first to show the columns. */
		if (in_first_column && table->count &&
		    starts & BIT(!!table->column))
			return !!table->column;
		theirs = witness(lines_row(context->lines, at), cells, extra);
		common = starts & theirs;

		/* A line that goes on with a list says nothing against that list. */
		if (!(common & ~WHOLE_ROW) ||
		    (theirs & BIT(1) && !listed && extra == 1 && !i &&
		     counts_on(attempt, layout->values[0])))
			continue;
		starts = common;
		if (!(starts & (starts - 1)))
			return __ffs(starts);
	}

	/* In "- 1 2 3 0" the bullet could be the gap, but then 0 would be a second one. */
	if (listed && row->bulleted && starts == (BIT(0) | BIT(1)))
		return 1;
	if (listed && starts & BIT(1) && !(starts & WHOLE_ROW) &&
	    counts_on(attempt, layout->values[0]))
		return 1;
	return -1;
}

/* Offer the board in each shape that a stated size allows, or else as a square. */
static void offer_flat(const struct attempt *attempt,
		       const struct layout *layout, unsigned int cells,
		       unsigned int skipped)
{
	struct size usual = attempt->context->usual;
	unsigned int width, side = side_of_square(cells);
	bool in_column = lines_row(attempt->context->lines, attempt->at)->entry;
	bool stated = false, fits_usual = false;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(attempt->sizes); i++)
		stated |= size_is_stated(attempt->sizes[i]);
	for (width = TILESHIFT_MAX_SIDE; size_is_stated(usual) && width;
	     width--)
		fits_usual |= cells % width == 0 &&
			      size_allows(usual, width, cells / width, true);

	for (width = TILESHIFT_MAX_SIDE; width; width--) {
		struct reading *reading;

		if (!stated &&
		    (fits_usual ?
			     !size_allows(usual, width, cells / width, true) :
			     width != side || side * side != cells))
			continue;
		if (cells % width ||
		    !allows(attempt, width, cells / width, true))
			continue;
		reading = offer(attempt, layout->values + skipped, width,
				cells / width, attempt->at + 1);
		if (!reading)
			return;
		reading->flat = true;
		reading->sized = stated || fits_usual;
		reading->numbers = in_column ? 0 : layout->count;
		reading->skipped = skipped;
		if (cells > FLAT_CELLS && reading->gap_shown)
			lines_hurry(attempt->context->lines);
	}
}

/* If the row is a board @already, only a list number gives another reading. */
static void try_flat(const struct attempt *attempt, const struct row *row,
		     unsigned int holes, bool already)
{
	struct size usual = attempt->context->usual;
	unsigned int before = attempt->found->count, cells;
	struct layout layout;
	int start;

	layout_flat(&layout, row, holes);
	if (layout.count < 4)
		return;
	if (!already && layout_is_whole(layout.values, layout.count))
		offer_flat(attempt, &layout, layout.count, 0);
	if (attempt->found->count > before || row->packed || row->entry)
		return;

	cells = side_of_square(layout.count) * side_of_square(layout.count);
	if (size_cells(usual) <= layout.count)
		cells = max(cells, size_cells(usual));
	cells = stated_cells(attempt) ?: cells;
	start = cells < layout.count ? settle_start(attempt, &layout, cells) :
				       -1;

	/* What looked like the gap at the row's end may be another column. */
	if (already && start < 0 && !row->unnumbered && !row->labelled &&
	    cells + 1 == layout.count && layout_is_whole(layout.values, cells))
		start = 0;

	/* An empty last field that was filled in as the gap must not be skipped as a number. */
	if (start == 1 || (start >= 0 && (already || !holes ||
					  layout.values[layout.count - 1])))
		offer_flat(attempt, &layout, cells, start);
}

/* In a grid two wide, "10" beside a hole is one tile and not two cells. */
static const struct row *as_lone_tile(const struct row *row,
				      const struct row *other, struct row *copy)
{
	if (!row->packed || row->number < 0 || other->count != 2 ||
	    other->packed)
		return row;
	*copy = *row;
	copy->count = 1;
	copy->cells[0].value = min(row->number, CELL_HUGE);
	copy->cells[0].place[PLACE_RIGHT] =
		row->cells[row->count - 1].place[PLACE_RIGHT];
	return copy;
}

/* Does @row start a goal, or the next board of those with a label or a size each? */
static bool block_ends_before(const struct block *block, const struct row *row)
{
	return block->count &&
	       (row->inline_size ||
		(row->heading.goal &&
		 !block->rows[block->count - 1]->heading.goal) ||
		(row->labelled && block->rows[0]->labelled &&
		 !block->rows[block->count - 1]->labelled));
}

/* The first rows of a board can be a board too, so try every height. */
static void try_grid(const struct attempt *attempt, const struct row *first,
		     unsigned int width)
{
	struct lines *lines = attempt->context->lines;
	unsigned int at = attempt->at, cells = stated_cells(attempt);
	struct block block = {};
	struct row lone;

	if (!ts_side_valid(width) ||
	    (cells && !allows(attempt, width, cells / width, false)))
		return;

	while (block.count < (cells ? cells / width : TILESHIFT_MAX_SIDE)) {
		const struct row *row = block.count ? lines_row(lines, at) :
						      first;
		struct reading *reading;
		struct layout layout;

		at++;

		/* A look at later rows does not wait past an empty line. */
		if (row->kind == ROW_BLANK && attempt->at && !cells)
			lines_hurry(lines);
		if (row->kind == ROW_BLANK)
			continue;
		if (width == 2 && row->packed)
			row = as_lone_tile(row,
					   block.count ? block.rows[0] :
							 lines_row(lines, at),
					   &lone);
		if (!row_is_sound(row) || block_ends_before(&block, row) ||
		    row->count > width || row->count + 1 < width)
			return;

		/* Above rows that are not packed, "3x4" is a size and no row. */
		if (first->packed && first->size.width && !row->packed)
			return;
		if (row->count < width)
			tiles_add(&block.tiles, TILESHIFT_GAP);
		block_add(&block, row);
		if (block.tiles.spoilt)
			return;
		if (!tiles_are_whole(&block.tiles) ||
		    !allows(attempt, width, block.count, false) ||
		    (block.rows[0]->group &&
		     lines_row(lines, at)->kind != ROW_BREAK) ||
		    layout_grid(&layout, &block, width))
			continue;

		reading = offer(attempt, layout.values, width, block.count, at);
		if (!reading)
			continue;
		reading->skipped = first != lines_row(lines, attempt->at);
		if (reading->gap_shown && block.count < TILESHIFT_MAX_SIDE &&
		    lines_row(lines, at)->kind == ROW_BLANK)
			lines_hurry(lines);
	}
}

/* Try "7 1 2/3 0" without its first number, which may be its place in a list. */
static void try_numbered_grid(const struct attempt *attempt,
			      const struct row *row)
{
	unsigned int field = row->cells[1].place[PLACE_FIELD], i;
	const struct context *context = attempt->context;
	const struct reading *last = &context->last;
	unsigned int number = row->cells[0].value;
	struct row rest;

	/* Below a board with no such number, one that could be a tile is a cell too many. */
	if (last->board.width + 1U == row->count && !last->flat &&
	    !last->skipped && !row->dotted && !row->marked &&
	    number < ts_board_size(&last->board) && number != context->boards &&
	    number != context->boards + 1)
		return;
	if (row->count < 3 ||
	    row->count - 1 != lines_row(context->lines, attempt->at + 1)->count)
		return;
	rest = *row;
	rest.count--;
	for (i = 0; i < rest.count; i++) {
		rest.cells[i] = row->cells[i + 1];
		rest.cells[i].place[PLACE_FIELD] -= field;
	}
	try_grid(attempt, &rest, rest.count);
}

/* Put in @block the rows that count on from @row, or have a bullet as it has.  Returns the most cells in one. */
static unsigned int find_indexed_rows(const struct attempt *attempt,
				      const struct row *row,
				      struct block *block)
{
	unsigned int first = row->cells[0].value, most = 0;
	bool bulleted = row->bulleted;

	block->count = 0;
	while (block->count < TILESHIFT_MAX_SIDE && row_is_sound(row) &&
	       (bulleted ? row->bulleted :
			   row->cells[0].value == first + block->count) &&
	       row->count <= FLAT_CELLS && !row->group && !row->packed) {
		most = max(most, row->count);
		block->rows[block->count++] = row;
		row = lines_row(attempt->context->lines,
				attempt->at + block->count);
	}
	return most;
}

/* Try a grid whose rows have bullets, or numbers from 0 or 1 as in pandas' index. */
static void try_indexed_grid(const struct attempt *attempt,
			     const struct row *row)
{
	unsigned int stated = stated_cells(attempt), cells = 0, fields, i;
	struct layout layout;
	struct block block;

	/* Do not wait for more rows if the stated size rules them out. */
	if (row->cells[0].value > 1 || row->count < 3 ||
	    (stated && !allows(attempt, row->count - 1,
			       stated / (row->count - 1), false)))
		return;
	fields = find_indexed_rows(attempt, row, &block);
	if (fields < 4 || block.count < 3 ||
	    !allows(attempt, fields - 1, block.count, false) ||
	    layout_grid(&layout, &block, fields))
		return;
	for (i = 0; i < layout.count; i++)
		if (i % fields)
			layout.values[cells++] = layout.values[i];
	if (layout_is_whole(layout.values, cells) &&
	    layout_has(layout.values, cells, TILESHIFT_GAP))
		offer(attempt, layout.values, fields - 1, block.count,
		      attempt->at + block.count);
}

/*
 * @row is a board without its empty field.  May that be the gap all the same?
 * Not if the gap has a mark, or if the next row has as many cells and no such field.
 */
static bool may_have_hole(const struct attempt *attempt, const struct row *row)
{
	struct lines *lines = attempt->context->lines;
	const struct row *next;
	bool at_end = layout_fields(row) <= row->count;

	if ((at_end && row->cells[0].value) ||
	    (row->gap_marked && !row->marked))
		return false;
	lines_hurry(lines);
	next = lines_row(lines, lines_skip_marks(lines, attempt->at + 1));

	/* A separator often ends a line.  The 0 is an index only if the next line has 1 there, and an empty gap. */
	if (at_end)
		return next->count == row->count && next->cells[0].value == 1 &&
		       layout_fields(next) > next->count;
	return next->count != row->count || layout_holes(next);
}

static void try_forms(const struct attempt *attempt)
{
	const struct row *row = lines_row(attempt->context->lines, attempt->at);

	if (!row->count)
		return;

	if (row_is_sound(row) && row->group != GROUP_LINE) {
		unsigned int before = attempt->found->count;
		bool already;

		/* An empty field may be the gap, or just a doubled separator. */
		try_flat(attempt, row, 0, false);
		already = attempt->found->count > before;
		if (layout_holes(row) == 1 &&
		    (!already || may_have_hole(attempt, row)))
			try_flat(attempt, row, 1, already);
	}

	/* The first row may have the hole. */
	try_grid(attempt, row, row->count);
	try_grid(attempt, row, row->count + 1);
	try_indexed_grid(attempt, row);
	if ((row->group == GROUP_LINE || row->dotted) && !row->packed &&
	    !row->entry && !row->table && !row->unnumbered &&
	    (!row->board_first || (attempt->context->last.skipped &&
				   row->cells[0].value < CELL_HUGE)))
		try_numbered_grid(attempt, row);
}

/* The size that @row gives if it is taken as "4", "4 3" or "4x3". */
struct size readings_size_line(const struct row *row)
{
	if (row->size.width)
		return row->size;
	if (!row_is_sound(row) || row->group)
		return (struct size){};
	if (row->number >= 0)
		return (struct size){ row->number, row->number, SIZE_EXACT };
	if (row->count == 2 && !row->packed)
		return (struct size){ row->cells[0].value, row->cells[1].value,
				      SIZE_PAIR };
	return (struct size){};
}

/* Find every reading of a board that starts at row @at. */
void readings_find(const struct context *context, unsigned int at,
		   struct readings *found)
{
	const struct row *row = lines_row(context->lines, at);
	struct attempt attempt = {
		context, found, at, { context->option, context->batch.size }
	};
	struct size size = readings_size_line(row);

	found->count = 0;
	if (!context->ignores_heading &&
	    (!row->heading.loose ||
	     (row->heading.own_size &&
	      row->count == size_cells(row->heading.size))))
		attempt.sizes[2] = row->heading.size;

	/* One number that is called a size may be about something else, so --size wins. */
	if (context->option.width && !size_is_valid(row->heading.size))
		attempt.sizes[2] = (struct size){};

	/* --size also says whether a title's "2x3" has the rows first. */
	if (context->option.width && !row->heading.size_is_key &&
	    !row->heading.own_size && attempt.sizes[2].kind == SIZE_TIMES)
		attempt.sizes[2].kind = SIZE_PAIR;

	/* "3x2" may be a packed row, but not if the last size line was the same. */
	if (!row->inline_size &&
	    (!row->size.width || row->size.width != context->usual.width ||
	     row->size.height != context->usual.height))
		try_forms(&attempt);

	/* A record's board or goal is no size for the next, even if it is "3 3". */
	if (!size_is_valid(size) || (row->entry && !row_is_size(row)) ||
	    (row->heading.own && !row->inline_size))
		return;

	attempt.at = lines_skip_marks(context->lines, at + 1);
	attempt.sizes[3] = size;

	/* A board's own size wins over that of its batch. */
	if (row->count > 1 && row->count != context->batch.size.width &&
	    row->count != context->batch.size.height)
		attempt.sizes[1] = size;
	row = lines_row(context->lines, attempt.at);
	if (row->heading.goal)
		return;
	if (row->entry)
		attempt.sizes[2] = row->heading.size;
	try_forms(&attempt);
}
