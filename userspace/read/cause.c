// SPDX-License-Identifier: GPL-2.0-only
/*
 * Says why some rows are not a board.
 *
 * The checks go from the cells to the shape to the tiles, and return true once
 * they have named a cause.
 */

#include "cause.h"
#include "output.h"
#include "readings.h"

#define SIDES "each side must be 2 to 16"
#define NO_GAP "there is no gap (write it as 0 or _)"

/* Add to the cause, as far as it has room. */
void finding_say(struct finding *finding, const char *fmt, ...)
{
	size_t used = strlen(finding->cause);
	va_list args;

	va_start(args, fmt);
	vsnprintf(finding->cause + used, sizeof(finding->cause) - used, fmt,
		  args);
	va_end(args);
}

static void say_tile(struct finding *finding, unsigned int tile,
		     const char *what)
{
	if (tile == TILESHIFT_GAP)
		finding_say(finding, "the gap %s", what);
	else if (tile == CELL_HUGE)
		finding_say(finding, "a number %s", what);
	else
		finding_say(finding, "tile %u %s", tile, what);
}

static void say_missing(struct finding *finding, const struct layout *layout,
			unsigned int size)
{
	unsigned int tile = layout_has(layout, size);

	while (tile < size && layout_has(layout, tile))
		tile++;
	if (tile == size)
		return;
	finding_say(finding, "; ");
	if (tile == TILESHIFT_GAP)
		finding_say(finding, NO_GAP);
	else
		say_tile(finding, tile, "is missing");
}

/* Returns the cell of the first tile that is too large or repeated, or -1. */
static int wrong_tile(struct finding *finding, const struct layout *layout,
		      struct shape shape)
{
	unsigned int size = shape.width * shape.height;
	unsigned int largest = size - layout_has(layout, TILESHIFT_GAP);
	bool seen[TILESHIFT_MAX_CELLS + 1] = {};
	unsigned int i;

	for (i = 0; i < layout->count; i++) {
		unsigned int tile = layout->values[i];

		if (tile <= largest && !seen[tile]) {
			seen[tile] = true;
			continue;
		}
		finding_say(finding, "read as %ux%u: ", shape.width,
			    shape.height);
		say_tile(finding, tile,
			 tile > largest ? "is too large" : "appears twice");
		say_missing(finding, layout, size);
		return i;
	}
	return -1;
}

/* The cells are all there, but nothing says how they are cut into rows. */
static bool shape_unknown(struct finding *finding, const struct layout *layout)
{
	struct shape square = shape_nearest_square(layout->count);
	unsigned int cells = square.width * square.height;
	struct shape shape = shape_widest(layout->count);
	const char *joint = "";

	if (!shape.width || layout->count == cells || !layout_is_whole(layout))
		return false;
	if (layout->count + 1 == cells && !layout_has(layout, TILESHIFT_GAP))
		return false;

	finding_say(finding, "%u cells can be ", layout->count);
	for (; shape.width; shape = shape_below(layout->count, shape.width)) {
		finding_say(finding, "%s%ux%u", joint, shape.width,
			    shape.height);
		joint = " or ";
	}
	if (layout->count == cells + 1 && layout->values[0] % cells <= 1)
		finding_say(finding, ", or a list number and %ux%u",
			    square.width, square.height);
	finding_say(finding, "; --size settles it");
	return true;
}

static void cause_in_flat(struct finding *finding, const struct row *row,
			  struct shape size)
{
	struct shape shape = size.width ? size :
					  shape_nearest_square(row->count);
	unsigned int cells = shape.width * shape.height;
	struct layout layout;

	layout_flat(&layout, row, row->count, 0);
	if (!size.width && shape_unknown(finding, &layout))
		return;
	if (!size.width && row->count < FLAT_CELLS && row->count != cells) {
		finding_say(finding, "only one row, of %u cell%s; " SIDES,
			    row->count, plural(row->count));
		return;
	}

	/* A list number is no tile, and would be blamed as a repeat. */
	if (row->count == cells + 1 && row->cells[0].place[PLACE_RIGHT] + 1 <
					       row->cells[1].place[PLACE_LEFT])
		layout_flat(&layout, row, cells, 1);

	if (layout.count != cells) {
		finding_say(finding, "read as %ux%u: %u cell%s, not %u",
			    shape.width, shape.height, row->count,
			    plural(row->count), cells);
		say_missing(finding, &layout, cells);
	} else if (wrong_tile(finding, &layout, shape) < 0) {
		finding_say(finding,
			    "this can be a %ux%u board or the top of a larger one; --size or an empty line settles it",
			    shape.width, shape.height);
	}
}

/* The width that most rows have; the earliest, in a tie. */
static unsigned int usual_width(const struct block *block)
{
	unsigned int width = 0, most = 0, i, j;

	for (i = 0; i < block->count; i++) {
		unsigned int same = 0;

		for (j = 0; j < block->count; j++)
			same += block->rows[j]->count == block->rows[i]->count;
		if (same > most) {
			most = same;
			width = block->rows[i]->count;
		}
	}
	return width;
}

static bool wrong_sides(struct finding *finding, struct shape shape)
{
	if (!ts_side_valid(shape.width))
		finding_say(finding, "the width is %u, but " SIDES,
			    shape.width);
	else if (shape.height > TILESHIFT_MAX_SIDE)
		finding_say(finding, "there are over 16 rows, but " SIDES);
	return finding->cause[0];
}

static bool shows_gap(const struct block *block)
{
	unsigned int i, cell;

	for (i = 0; i < block->count; i++)
		for (cell = 0; cell < block->rows[i]->count; cell++)
			if (block->rows[i]->cells[cell].value == TILESHIFT_GAP)
				return true;
	return false;
}

static void say_ragged(struct finding *finding, const struct block *block,
		       const struct row *row, unsigned int width)
{
	unsigned int i = 0;

	while (block->rows[i] != row)
		i++;
	finding->line = row->line;
	finding_say(finding, "row %u has %u cell%s, not %u", i + 1, row->count,
		    plural(row->count), width);
	if (row->count + 1 == width && !shows_gap(block))
		finding_say(finding, "; " NO_GAP);
}

static void cause_in_grid(struct finding *finding, const struct block *block,
			  struct shape size)
{
	struct shape shape = { size.width ?: usual_width(block), block->count };
	const struct row *ragged;
	struct layout layout;
	int cell;

	if (wrong_sides(finding, shape))
		return;
	ragged = layout_rows(&layout, block, shape.width, 0);
	if (ragged) {
		say_ragged(finding, block, ragged, shape.width);
		return;
	}

	finding->line = block->rows[block->count - 1]->line;
	if (size.width && shape.height != size.height) {
		finding_say(finding, "%u row%s %s the %u announced",
			    shape.height, plural(shape.height),
			    shape.height < size.height ? "of" : "instead of",
			    size.height);
		return;
	}

	cell = wrong_tile(finding, &layout, shape);
	if (cell >= 0)
		finding->line = block->rows[cell / shape.width]->line;
	else
		finding_say(finding,
			    "this ends a %ux%u board, but the next row seems to go on with it",
			    shape.width, shape.height);
}

static bool wrong_label(struct finding *finding, const struct row *row)
{
	if (row->leading != LEADING_CELL)
		finding_say(
			finding,
			"the first number looks like a board; give each board its own line");
	else if (row->packed && row_starts_apart(row) &&
		 row->cells[0].value > 1)
		finding_say(
			finding,
			"a number stands before the board; if it is a label, put ':' after it");
	return finding->cause[0];
}

/* @size is what a size line or --size announced, if either did. */
void cause_in_block(struct finding *finding, const struct block *block,
		    struct shape size)
{
	const struct row *first = block->rows[0];
	unsigned int i;

	for (i = 0; i < block->count; i++) {
		if (block->rows[i]->fault[0]) {
			finding->line = block->rows[i]->line;
			finding_say(finding, "%s", block->rows[i]->fault);
			return;
		}
	}

	finding->line = first->line;
	if (wrong_label(finding, first))
		return;
	if (block->count == 1 && (!size.width || first->count != size.width))
		cause_in_flat(finding, first, size);
	else
		cause_in_grid(finding, block, size);
}
