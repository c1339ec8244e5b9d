// SPDX-License-Identifier: GPL-2.0-only
/*
 * How many slips would turn a board's rows into the ones that were read?
 *
 * Below "1 2 3" and "4 5 0", a third row would hold 6, 7 and 8.  "6 17 8" is one
 * slip away from that.  "20 19" is several: it is short, and both tiles are wrong.
 */

#include "slips.h"

/* Among rows that are not packed, a larger number is likelier to lack a space. */
#define LARGE_TILE 25

static void add_tile(struct slips *slips, unsigned int tile)
{
	slips->repeats += tile <= TILESHIFT_MAX_CELLS &&
			  slips->tiles.seen[tile];
	slips->letters += tile == CELL_BAD;
	slips->may_be_cut |= tile == 1 || tile == 2 || tile > 9;
	tiles_add(&slips->tiles, tile);
}

/* Add the digits of a packed row that spaces have cut, as in "67 8" or "678 678". */
static unsigned int add_cut_row(struct slips *slips, const struct row *row)
{
	unsigned int cells = 0, i;

	slips->count += row->count - 1 + row->noted;
	for (i = 0; i < row->count; i++) {
		const struct cell *cell = &row->cells[i];
		u16 digits = cell->place[PLACE_RIGHT] - cell->place[PLACE_LEFT];
		unsigned int value = cell->value;

		if (i && value == cell[-1].value)
			continue;
		cells += digits;
		for (; digits && value < CELL_HUGE; digits--, value /= 10)
			add_tile(slips, value % 10);
	}
	return cells;
}

/* Add the digits of a row that has lost its spaces, as in "678" or "6.7.8". */
static unsigned int add_joined_row(struct slips *slips, const struct row *row)
{
	bool has_dots = row->count > slips->width && row->number < 0;
	bool after_digit = false, has_marks = false;
	unsigned int cells = 0, i;

	if (row->count < 4 && row->number > 9 && row->number <= LARGE_TILE) {
		add_tile(slips, row->number);
		return 1;
	}
	for (i = 0; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		if (tile == CELL_BAD || (tile == TILESHIFT_GAP && has_dots)) {
			has_marks = true;
			after_digit = false;
			continue;
		}
		slips->count += after_digit;
		after_digit = true;
		add_tile(slips, tile);
		cells++;
	}
	slips->count += has_marks;
	return cells;
}

/* Add the cells of @row, which may be a part of a line.  Returns how many they are. */
unsigned int slips_add_cells(struct slips *slips, const struct row *row)
{
	unsigned int skip = slips->numbered && !slips->tiles.count &&
			    row->count > 1 && !row->packed;
	unsigned int letters = slips->letters, cells = row->count - skip, i;

	if (slips->packed && !row->packed && row->count > 1)
		return add_cut_row(slips, row);
	if (!slips->packed && row->packed)
		return add_joined_row(slips, row);
	for (i = skip; i < row->count; i++) {
		unsigned int tile = row->cells[i].value;

		/* In a row that is one short, 68 has lost its space. */
		if (cells + 1 == slips->width && tile > LARGE_TILE &&
		    tile < 100 && slips->width < 5) {
			add_tile(slips, tile / 10);
			tile %= 10;
			cells++;
			slips->count++;
			slips->cost += COST_NUMBER;
		}
		add_tile(slips, tile);
	}

	/* Some faults, such as a bracket too many, spoil no cell. */
	slips->count += !row_is_sound(row) && letters == slips->letters;
	return cells;
}

/* How much of a short row is missing says something, but only up to a point. */
static unsigned int cost_of_lack(unsigned int cells)
{
	return min(cells, 4U) * COST_LACK;
}

/* Judge the length of a line, whose @cells in @fields have been added. */
void slips_end_line(struct slips *slips, unsigned int cells,
		    unsigned int fields)
{
	unsigned int width = slips->width, lacking = slips->lacking;
	bool cut = slips->may_be_cut;

	slips->lacking = 0;
	slips->may_be_cut = false;

	/* It may be the rest of a row that was broken, perhaps inside a number. */
	if (lacking && cells < width &&
	    (cells == lacking || (cells == lacking + 1 && !slips->packed))) {
		slips->surplus += cells - lacking;
		slips->cuts -= slips->cuts && cells == lacking;
		slips->cost -= cost_of_lack(lacking);
		slips->cost += COST_SECOND_SLIP;
		return;
	}
	slips->rows++;
	if (cells == width)
		return;
	if (cells + 1 == width && fields == width && !slips->has_hole) {
		slips->has_hole = true;
		slips->cost += COST_ODD;
		return;
	}
	slips->count++;
	if (cells < width) {
		slips->lacking = width - cells;
		slips->cuts += cut;
		slips->cost += cost_of_lack(slips->lacking);
	} else if (!slips->flat && (cells == 2 * width ||
				    (cells + 1 == 2 * width && width > 2))) {
		/* Two rows have lost the line end between them. */
		slips->rows++;
		slips->cuts += cut && cells < 2 * width;
		slips->cost += COST_ODD;
	} else {
		slips->surplus += cells - width;
		slips->cuts += cut && cells == width + 1;
		slips->cost += (cells - width) * COST_ODD;
	}
}

/* The cost of it all, and of @more slips, if the board has @height rows. */
unsigned int slips_cost(const struct slips *slips, unsigned int height,
			unsigned int more)
{
	const struct tiles *tiles = &slips->tiles;
	unsigned int cells = slips->width * height, right = 0, near = 0, tile;
	unsigned int wrong, huge, cut, count;

	for (tile = 0;
	     tile <= min(max(cells + slips->width, 16U), TILESHIFT_MAX_CELLS);
	     tile++) {
		right += tiles->seen[tile] && tile <= cells;
		near += tiles->seen[tile];
	}
	right -= tiles->seen[TILESHIFT_GAP] && tiles->seen[cells];
	huge = tiles->count - near - slips->repeats - slips->letters;
	wrong = tiles->count - right;
	wrong -= min(wrong, slips->surplus);
	cut = min(wrong, slips->cuts);
	count = max(slips->count + more + wrong - cut, 1U);

	return slips->cost + cut * COST_ODD + huge * COST_DIGIT + COST_SLIP +
	       (count > 1 ? COST_SECOND_SLIP + (count - 2) * COST_FURTHER_SLIP :
			    0);
}
