// SPDX-License-Identifier: GPL-2.0-only
/*
 * Numbering the places of a group of tiles.
 *
 * Only the group's own slides are counted, so the gap roams for free among the
 * other cells, as far as the group does not wall it in.  Two numbers then say
 * all that matters:
 *
 * - The place: which cells the group covers, and which region of the other
 *   cells holds the gap.
 * - The order: in which sequence its tiles come; see order.c.
 *
 * Call the number of the group's tiles in each row its profile.  Places with
 * the same profile get neighbouring numbers.  A sideways slide keeps the
 * profile and the order, so the entry that it leads to is close by in memory.
 */

#include "index.h"

#define SETS_PER_STEP 512

/**
 * struct ts_numbering - an index being built, in two rounds over all sets
 * @second_round: the places are counted, and now get their final numbers
 * @cells: the next set, or zero at the end of a round
 * @position: its position among the sets
 * @total: the places counted
 * @profiles: entries in @by_profile
 * @by_profile: how many places each profile has; in the second round, the
 *	number of its first
 */
struct ts_numbering {
	bool second_round;
	u32 cells;
	unsigned int position;
	unsigned int total;
	unsigned int profiles;
	u32 by_profile[];
};

/* The profile of @cells, with a digit for each row. */
static unsigned int profile(const struct ts_grid *grid, u32 cells)
{
	unsigned int row, number = 0;

	for (row = 0; row < grid->height; row++, cells >>= grid->width)
		number = number * (grid->width + 1) +
			 hweight32(cells & (BIT(grid->width) - 1));
	return number;
}

/* Make the entry of @cells, counting its places on from *@places. */
static u64 make_entry(const struct ts_grid *grid, u32 cells, u32 *places)
{
	u64 entry = (u64)*places << TS_REGION_BITS, regions = 0;
	u32 left = grid->all & ~cells;

	/* No group in recipes.c leaves more than eight regions. */
	for (; left; regions++) {
		u32 region = ts_grid_region(grid, cells, __ffs(left));

		left &= ~region;
		for (; region; region &= region - 1)
			entry |= regions << grid->field[__ffs(region)];
	}
	*places += regions;
	return entry;
}

static void number_set(struct ts_index *index, struct ts_numbering *numbering)
{
	u32 cells = numbering->cells, position = numbering->position;
	u32 *count = &numbering->by_profile[profile(index->grid, cells)];
	u32 *first = &index->high[cells >> TS_LOW_CELLS];
	u32 low = cells % BIT(TS_LOW_CELLS);

	if (numbering->second_round) {
		index->entries[position] += (u64)*count << TS_REGION_BITS;
		return;
	}
	index->entries[position] = make_entry(index->grid, cells, count);

	/* The first set with each high part has its low cells at the bottom. */
	if (!(low & (low + 1)))
		*first = position;
	index->low[low] = position - *first;
}

static void begin_round(struct ts_index *index)
{
	index->numbering->cells = BIT(index->size) - 1;
	index->numbering->position = 0;
}

static void end_round(struct ts_index *index, struct ts_numbering *numbering)
{
	unsigned int i;

	if (numbering->second_round) {
		index->places = numbering->total;
		index->numbering = NULL;
		kvfree(numbering);
		return;
	}

	for (i = 0; i < numbering->profiles; i++) {
		u32 places = numbering->by_profile[i];

		numbering->by_profile[i] = numbering->total;
		numbering->total += places;
	}
	numbering->second_round = true;
	begin_round(index);
}

static int begin_numbering(struct ts_index *index)
{
	const struct ts_grid *grid = index->grid;
	size_t highs = (grid->all >> TS_LOW_CELLS) + 1;
	unsigned int i, sets = 1, profiles = 1;
	struct ts_numbering *numbering;

	for (i = 0; i < index->size; i++)
		sets = sets * (grid->size - i) / (i + 1);
	for (i = 0; i < grid->height; i++)
		profiles *= grid->width + 1;

	/* The three arrays share one allocation. */
	index->entries = kvzalloc(sets * sizeof(u64) + highs * sizeof(u32) +
					  BIT(TS_LOW_CELLS),
				  GFP_KERNEL);
	numbering = kvzalloc(struct_size(numbering, by_profile, profiles),
			     GFP_KERNEL);
	index->numbering = numbering;
	if (!index->entries || !numbering) {
		ts_index_free(index);
		return -ENOMEM;
	}

	index->high = (u32 *)(index->entries + sets);
	index->low = (u8 *)(index->high + highs);
	numbering->profiles = profiles;
	begin_round(index);
	return -EAGAIN;
}

/* Build a little more of @index, whose grid and size are set; see shape.c. */
int ts_index_build(struct ts_index *index)
{
	struct ts_numbering *numbering = index->numbering;
	unsigned int i;

	if (index->places)
		return 0;
	if (!numbering)
		return begin_numbering(index);

	for (i = 0; i < SETS_PER_STEP && numbering->cells; i++) {
		number_set(index, numbering);
		numbering->cells = ts_grid_next_set(index->grid,
						    numbering->cells);
		numbering->position++;
	}
	if (!numbering->cells)
		end_round(index, numbering);
	return -EAGAIN;
}

void ts_index_free(struct ts_index *index)
{
	kvfree(index->entries);
	kvfree(index->numbering);
	*index = (struct ts_index){ .grid = index->grid, .size = index->size };
}

/* List the slides into @region of a group on @cells, and return how many. */
unsigned int ts_index_shifts(const struct ts_index *index, u32 cells,
			     u32 region, struct ts_shift shifts[TS_MAX_SHIFTS])
{
	const struct ts_grid *grid = index->grid;
	enum ts_direction way;
	unsigned int count = 0;

	for (way = 0; way < TS_DIRECTIONS; way++) {
		u32 movers = ts_grid_step(grid, region, way) & cells;

		for (; movers; movers &= movers - 1) {
			struct ts_shift *shift = &shifts[count++];
			u32 old = movers & -movers;
			u32 new = ts_grid_step(grid, old, TS_DOWN - way);

			shift->cells = cells ^ old ^ new;
			shift->gap = __ffs(old);
			shift->place = ts_index_place(index, shift->cells,
						      grid->field[shift->gap]);
			shift->from = hweight32(cells & (old - 1));
			shift->to = hweight32(shift->cells & (new - 1));
		}
	}
	return count;
}
