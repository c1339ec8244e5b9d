// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lays rows out as a rectangle, finding a gap that was left empty.
 *
 * A short row has such a hole only if all the rows keep to the same columns.
 * Rows typed without care line up too, as far as they go, so a hole at the end
 * takes more: spaces that cover it, or columns that were padded on purpose.
 */

#include "readings.h"

void block_add(struct block *block, const struct row *row)
{
	row_add_tiles(&block->tiles, row);
	block->rows[block->count++] = row;
}

/* Were narrow cells padded to stand under wide ones? */
static bool is_padded(const struct block *block)
{
	bool wide = false, padding = false;
	unsigned int i, at;

	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];
		unsigned int edge = 0;

		for (at = 0; at < row->count; at++) {
			const u16 *place = row->cells[at].place;
			bool narrow = place[PLACE_LEFT] + 1 ==
				      place[PLACE_RIGHT];

			wide |= !narrow;
			padding |= narrow && place[PLACE_LEFT] > edge;
			edge = place[PLACE_RIGHT] + 1;
		}
	}
	return wide && padding;
}

/* Does @cell start under the cell @above, as "1.0" does under "2 4"? */
static bool covers(const struct cell *cell, const u16 *above)
{
	return cell->place[PLACE_LEFT] <= above[PLACE_LEFT];
}

/* Lay out each row under the cells of @model, which has no hole. */
static bool line_up(struct layout *layout, const struct block *block,
		    const struct row *model, enum place place)
{
	unsigned int i, column, at;

	layout->count = 0;
	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];
		unsigned int start = model->cells[0].place[PLACE_FIELD];

		/* Above "3,4,5", the cells of "Start,1,,2" stand one field further right. */
		unsigned int shift = place == PLACE_FIELD &&
						     row->margin > start ?
					     row->margin - start :
					     0;

		/* In "[2,3],[4]" the comma before "[4]" is not an empty field. */
		if (row->count == 1 && row->group != model->group)
			return false;
		for (column = 0, at = 0; column < model->count; column++) {
			const u16 *above = model->cells[column].place;
			u16 *value = &layout->values[layout->count++];

			*value = TILESHIFT_GAP;
			if (at < row->count) {
				if (row->cells[at].place[place] ==
				    above[place] + shift)
					*value = row->cells[at++].value;
				else if (place != PLACE_FIELD &&
					 covers(&row->cells[at], above))
					return false;
			} else if (place == PLACE_FIELD) {
				/* An empty field is written, even at the end. */
				if (above[place] + shift >= row->fields)
					return false;
			} else if (row->reach < above[PLACE_RIGHT] &&
				   (place == PLACE_LEFT || !is_padded(block))) {
				return false;
			}
		}
		if (at < row->count)
			return false;
	}
	return true;
}

static bool fill_holes(struct layout *layout, const struct block *block,
		       const struct row *model)
{
	if (layout_fields(model) > 1)
		return layout_fields(model) >= model->count &&
		       line_up(layout, block, model, PLACE_FIELD);

	/* Within a line there are no columns to keep to. */
	return model->group != GROUP_LINE &&
	       (line_up(layout, block, model, PLACE_RIGHT) ||
		line_up(layout, block, model, PLACE_LEFT));
}

/*
 * Lay out at most 16 rows of at most 16 cells.  Returns NULL, or the first row
 * that does not fit @width.
 */
const struct row *layout_grid(struct layout *layout, const struct block *block,
			      unsigned int width)
{
	const struct row *model = NULL, *ragged = NULL;
	unsigned int i, at;

	layout->count = 0;
	for (i = 0; i < block->count; i++) {
		const struct row *row = block->rows[i];

		if (row->count != width) {
			ragged = ragged ?: row;
			continue;
		}
		model = row;
		for (at = 0; at < width; at++)
			layout->values[layout->count++] = row->cells[at].value;
	}
	return ragged && model && fill_holes(layout, block, model) ? NULL :
								     ragged;
}

/* The fields from the first cell of @row to its last. */
unsigned int layout_fields(const struct row *row)
{
	return row->cells[row->count - 1].place[PLACE_FIELD] -
	       row->cells[0].place[PLACE_FIELD] + 1;
}

/* The empty fields between the cells of @row or, if none, one at either end. */
unsigned int layout_holes(const struct row *row)
{
	unsigned int fields = layout_fields(row);

	if (fields != row->count)
		return fields > row->count ? fields - row->count : 0;
	return row->fields == row->margin + row->count + 1;
}

/* Lay out one row, with a gap in each of its first @holes empty fields. */
void layout_flat(struct layout *layout, const struct row *row,
		 unsigned int holes)
{
	unsigned int field = row->cells[0].place[PLACE_FIELD], at;

	if (layout_fields(row) <= row->count)
		field = row->margin;
	layout->count = 0;
	for (at = 0; at < row->count; at++, field++) {
		for (; holes && field < row->cells[at].place[PLACE_FIELD];
		     field++, holes--)
			layout->values[layout->count++] = TILESHIFT_GAP;
		layout->values[layout->count++] = row->cells[at].value;
	}
	while (holes--)
		layout->values[layout->count++] = TILESHIFT_GAP;
}

bool layout_has(const u16 *values, unsigned int count, unsigned int value)
{
	while (count--)
		if (values[count] == value)
			return true;
	return false;
}

bool layout_is_whole(const u16 *values, unsigned int count)
{
	struct tiles tiles = {};

	while (count-- && !tiles.spoilt)
		tiles_add(&tiles, values[count]);
	return tiles_are_whole(&tiles);
}
