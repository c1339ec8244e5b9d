/* SPDX-License-Identifier: GPL-2.0-only */
/* Numbering the places of a group: its cells, and the gap's region. */
#ifndef TILESHIFT_TABLES_INDEX_H
#define TILESHIFT_TABLES_INDEX_H

#include "grid.h"
#include "order.h"

/* Each tile of a group can slide four ways at most. */
#define TS_MAX_SHIFTS (TS_DIRECTIONS * TS_MAX_GROUP)

/* A set of cells is looked up in two parts: this many cells, and the rest. */
#define TS_LOW_CELLS 10

/* An entry has this many bits for regions, and the first place above them. */
#define TS_REGION_BITS 45

/**
 * struct ts_index - the places of all groups of one size, on one grid
 * @entries: one for each set of cells that a group can cover, in ascending
 *	order.  Such a set has a place for each region of free cells.  The entry
 *	numbers the first, and its fields of three bits say which region each
 *	free cell is in.
 * @high: by a set's high part, the position of the first set with that part
 * @low: by a set's low part, how far after that first one it comes
 * @grid: the shape
 * @size: the tiles in a group, 1 to %TS_MAX_GROUP
 * @places: how many there are; zero until the index is built
 * @numbering: how far building has come, while it is under way
 */
struct ts_index {
	u64 *entries;
	u32 *high;
	u8 *low;
	const struct ts_grid *grid;
	unsigned int size;
	unsigned int places;
	struct ts_numbering *numbering;
};

/* The place of a group on @cells.  @field is the grid's for the gap's cell. */
static inline unsigned int ts_index_place(const struct ts_index *index,
					  u32 cells, unsigned int field)
{
	u64 entry = index->entries[index->high[cells >> TS_LOW_CELLS] +
				   index->low[cells % BIT(TS_LOW_CELLS)]];

	return (entry >> TS_REGION_BITS) + (entry >> field & 7);
}

/**
 * struct ts_shift - a slide of one of the group's tiles
 * @cells: the group's cells afterwards
 * @place: its place afterwards
 * @gap: the gap's cell afterwards
 * @from: how many of the group come before the tile, in reading order
 * @to: the same afterwards
 */
struct ts_shift {
	u32 cells;
	u32 place;
	u8 gap;
	u8 from;
	u8 to;
};

int ts_index_build(struct ts_index *index);
void ts_index_free(struct ts_index *index);
unsigned int ts_index_shifts(const struct ts_index *index, u32 cells,
			     u32 region, struct ts_shift shifts[TS_MAX_SHIFTS]);

#endif /* TILESHIFT_TABLES_INDEX_H */
