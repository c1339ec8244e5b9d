// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lays rows out as a rectangle, finding a gap that was left empty.
 *
 * A row that is one cell short has a hole only if the other rows show where:
 * they must all keep to the same columns, and it must fill all those but one.
 * Rows typed without care line up too, as far as they go, so a hole at the end
 * takes more: spaces that cover it, or columns that were padded on purpose.
 */

#include "layout.h"

#define NO_HOLE UINT_MAX

static bool is_delimited(const struct row *row)
{
	return row->cells[0].place[PLACE_FIELD] !=
	       row->cells[row->count - 1].place[PLACE_FIELD];
}

static bool lines_up(const struct row *row, const struct row *model,
		     enum place place, unsigned int hole)
{
	unsigned int i;

	for (i = 0; i < row->count; i++)
		if (row->cells[i].place[place] !=
		    model->cells[i + (i >= hole)].place[place])
			return false;
	return true;
}

static unsigned int cell_width(const struct cell *cell)
{
	return cell->place[PLACE_RIGHT] - cell->place[PLACE_LEFT];
}

/* Is there more space before some cell than it takes to part two? */
static bool has_padding(const struct row *row)
{
	unsigned int edge = 0, i;

	for (i = 0; i < row->count; i++) {
		const struct cell *cell = &row->cells[i];

		if (cell_width(cell) == 1 && cell->place[PLACE_LEFT] > edge)
			return true;
		edge = cell->place[PLACE_RIGHT] + 1;
	}
	return false;
}

/* Were narrow cells padded to stand under wide ones? */
static bool is_padded(const struct block *block)
{
	bool wide = false, padding = false;
	unsigned int i, cell;

	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];

		padding |= has_padding(row);
		for (cell = 0; cell < row->count; cell++)
			wide |= cell_width(&row->cells[cell]) > 1;
	}
	return wide && padding;
}

static bool may_end_in_hole(const struct block *block, const struct row *row,
			    const struct row *model, enum place place)
{
	const struct cell *last = &model->cells[row->count];

	/* Between delimiters an empty field is written, even at the end. */
	if (place == PLACE_FIELD)
		return last->place[PLACE_FIELD] < row->fields;
	return row->reach >= last->place[PLACE_RIGHT] ||
	       (place == PLACE_RIGHT && is_padded(block));
}

static unsigned int hole_by(const struct block *block, const struct row *row,
			    const struct row *model, enum place place)
{
	unsigned int hole = 0, i;

	while (hole < row->count &&
	       row->cells[hole].place[place] == model->cells[hole].place[place])
		hole++;

	if (hole == row->count && !may_end_in_hole(block, row, model, place))
		return NO_HOLE;

	for (i = 0; i < block->count; i++) {
		const struct row *other = block->rows[i];

		if (other != row && other->count != model->count)
			continue;
		if (!lines_up(other, model, place,
			      other == row ? hole : NO_HOLE))
			return NO_HOLE;
	}
	return hole;
}

static unsigned int find_hole(const struct block *block, const struct row *row)
{
	const struct row *model = NULL;
	unsigned int hole, i;

	for (i = 0; i < block->count; i++)
		if (block->rows[i]->count == row->count + 1)
			model = block->rows[i];
	if (!model || !row->count)
		return NO_HOLE;
	if (is_delimited(model))
		return hole_by(block, row, model, PLACE_FIELD);

	/* Within a line there are no columns to keep to. */
	if (row->group == GROUP_LINE)
		return NO_HOLE;
	hole = hole_by(block, row, model, PLACE_RIGHT);
	return hole == NO_HOLE ? hole_by(block, row, model, PLACE_LEFT) : hole;
}

static void add_cells(struct layout *layout, const struct row *row,
		      unsigned int skip, unsigned int hole)
{
	unsigned int i;

	for (i = skip; i <= row->count; i++) {
		if (i == hole)
			layout->values[layout->count++] = TILESHIFT_GAP;
		if (i < row->count)
			layout->values[layout->count++] = row->cells[i].value;
	}
}

/*
 * Lay out at most 16 rows of at most 16 cells, but for the first @skip cells.
 * Returns NULL, or the first row that does not fit @width.
 */
const struct row *layout_rows(struct layout *layout, const struct block *block,
			      unsigned int width, unsigned int skip)
{
	unsigned int i;

	layout->count = 0;
	for (i = 0; i < block->count; i++, skip = 0) {
		const struct row *row = block->rows[i];
		unsigned int hole = NO_HOLE;

		if (row->count + 1 == width && !skip)
			hole = find_hole(block, row);
		if (row->count + (hole != NO_HOLE) != width + skip)
			return row;
		add_cells(layout, row, skip, hole);
	}
	return NULL;
}

/* The only empty field between cells or, failing that, at either end. */
static unsigned int empty_field(const struct row *row)
{
	unsigned int first = row->cells[0].place[PLACE_FIELD];
	unsigned int last = row->cells[row->count - 1].place[PLACE_FIELD];
	unsigned int hole = 0;

	if (last - first + 1 == row->count && row->fields == row->count + 1)
		return first ? 0 : row->count;
	if (last - first != row->count)
		return NO_HOLE;
	while (row->cells[hole].place[PLACE_FIELD] == first + hole)
		hole++;
	return hole;
}

/* Lay out one row, but for its first @skip cells, if it has @size cells. */
bool layout_flat(struct layout *layout, const struct row *row,
		 unsigned int size, unsigned int skip)
{
	unsigned int hole = NO_HOLE;

	if (row->count && row->count + 1 == size + skip)
		hole = empty_field(row);
	if (row->count + (hole != NO_HOLE) != size + skip || hole < skip)
		return false;
	layout->count = 0;
	add_cells(layout, row, skip, hole);
	return true;
}

bool layout_has(const struct layout *layout, unsigned int value)
{
	unsigned int i;

	for (i = 0; i < layout->count; i++)
		if (layout->values[i] == value)
			return true;
	return false;
}

/* Is each tile there once?  The gap may be written as the number of cells. */
bool layout_is_whole(const struct layout *layout)
{
	bool seen[ARRAY_SIZE(layout->values)] = {};
	unsigned int i;

	for (i = 0; i < layout->count; i++) {
		unsigned int value = layout->values[i];

		if (value > layout->count || seen[value % layout->count])
			return false;
		seen[value % layout->count] = true;
	}
	return true;
}

void layout_to_board(const struct layout *layout, struct shape shape,
		     struct ts_board *board)
{
	unsigned int i;

	memset(board, 0, sizeof(*board));
	board->width = shape.width;
	board->height = shape.height;
	for (i = 0; i < layout->count; i++)
		board->cells[i] = layout->values[i] % layout->count;
}
