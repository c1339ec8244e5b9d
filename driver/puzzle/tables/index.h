/* SPDX-License-Identifier: GPL-2.0-only */
/* Numbering the ways in which a group of tiles can lie on a 4x4 board. */
#ifndef TILESHIFT_TABLES_INDEX_H
#define TILESHIFT_TABLES_INDEX_H

#include "../board.h"

#define TS_SIDE 4
#define TS_CELLS 16
#define TS_MAX_GROUP 8

/* Each of the 24 pairs of neighbouring cells allows one slide at most. */
#define TS_MAX_SHIFTS 24

/**
 * struct ts_index - the number of each place; index.c says what a place is
 * @by_cells: an entry for each set of cells that a group can cover.  Such a set
 *	has one place for each region of free cells.  The top 16 bits number the
 *	first.  Below, three bits for each cell say which region it is in.
 * @places: how many there are, by the group's size; zero until it is added
 */
struct ts_index {
	u64 by_cells[1 << TS_CELLS];
	unsigned int places[TS_MAX_GROUP + 1];
};

static inline unsigned int ts_index_place(const struct ts_index *index,
					  u16 cells, unsigned int gap)
{
	u64 entry = index->by_cells[cells];

	return (entry >> 48) + (entry >> 3 * gap & 7);
}

/**
 * struct ts_shift - a slide of one of the group's tiles
 * @cells: the group's cells afterwards
 * @gap: the gap's cell afterwards
 * @from: how many of the group come before the tile, in reading order
 * @to: the same afterwards
 */
struct ts_shift {
	u16 cells;
	u8 gap;
	u8 from;
	u8 to;
};

int ts_index_add(struct ts_index *index, unsigned int size);
u16 ts_index_region(u16 cells, unsigned int gap);
unsigned int ts_index_shifts(u16 cells, u16 region,
			     struct ts_shift shifts[TS_MAX_SHIFTS]);

unsigned int ts_orders(unsigned int size);
unsigned int ts_order_of(const u8 *members, unsigned int size);
void ts_order_decode(unsigned int order, u8 *members, unsigned int size);
int ts_order_pass(unsigned int mover, unsigned int other);
int ts_order_shift(const u8 *members, unsigned int from, unsigned int to);

#endif /* TILESHIFT_TABLES_INDEX_H */
