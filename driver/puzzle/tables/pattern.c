// SPDX-License-Identifier: GPL-2.0-only
/*
 * A pattern database: how many slides one group of tiles needs to get home.
 *
 * Each slide moves a tile of one group only, so the groups' distances can be
 * added and still never overestimate.
 *
 * One bit an entry is enough (Clausecker and Reinefeld, 2019).  A slide changes
 * the distance d by exactly one, and d - 1 and d + 1 always differ in bit 1.
 * Whoever knows d can therefore follow it from slide to slide.  This file finds
 * the d to begin with.
 */

#include "pattern.h"

/* Find the group's cells and order, given the tile in each cell. */
struct ts_group ts_pattern_find(const struct ts_pattern *pattern,
				const u8 *tiles)
{
	struct ts_group group = {};
	unsigned int cell, size = 0;
	u8 members[TS_MAX_GROUP];

	for (cell = 0; cell < pattern->index->grid->size; cell++) {
		if (!(pattern->home & BIT(tiles[cell])))
			continue;
		group.cells |= BIT(cell);
		members[size++] = ts_pattern_member(pattern, tiles[cell]);
	}
	group.order = ts_order_of(members, size);
	return group;
}

static unsigned int bit_of(const struct ts_pattern *pattern, unsigned int order,
			   unsigned int place)
{
	return ts_pattern_bit(pattern, ts_pattern_entry(pattern, order, place));
}

/*
 * Make a slide that brings the group nearer home, knowing the last two bits of
 * its @distance.  Returns false if there is none, which happens only at home.
 */
static bool step_downhill(const struct ts_pattern *pattern,
			  struct ts_group *group, unsigned int *gap,
			  unsigned int distance)
{
	const struct ts_index *index = pattern->index;
	u32 region = ts_grid_region(index->grid, group->cells, *gap);
	struct ts_shift shifts[TS_MAX_SHIFTS];
	u8 members[TS_MAX_GROUP];
	unsigned int i, count;

	ts_order_decode(group->order, members, index->size);
	count = ts_index_shifts(index, group->cells, region, shifts);

	for (i = 0; i < count; i++) {
		const struct ts_shift *shift = &shifts[i];
		unsigned int order = group->order;

		order += ts_order_shift(members, shift->from, shift->to);
		if (ts_pattern_further(distance,
				       bit_of(pattern, order, shift->place)))
			continue;
		group->cells = shift->cells;
		group->order = order;
		*gap = shift->gap;
		return true;
	}
	return false;
}

/* The whole distance, found by walking home and counting. */
unsigned int ts_pattern_distance(const struct ts_pattern *pattern,
				 struct ts_group group, unsigned int gap)
{
	const struct ts_grid *grid = pattern->index->grid;
	unsigned int place, low_bits, steps = 0;

	/*
	 * Bit 0 of the distance needs no table.  Colour the cells like a
	 * chessboard: each slide adds a tile to the black ones, or takes one.
	 */
	low_bits = hweight32((group.cells ^ pattern->home) & grid->black) % 2;
	place = ts_index_place(pattern->index, group.cells, grid->field[gap]);
	low_bits += 2 * bit_of(pattern, group.order, place);

	while (step_downhill(pattern, &group, &gap, low_bits - steps))
		steps++;
	return steps;
}
