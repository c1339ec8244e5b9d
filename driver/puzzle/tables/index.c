// SPDX-License-Identifier: GPL-2.0-only
/*
 * Numbering the ways in which a group of tiles can lie on a 4x4 board.
 *
 * Only the group's own slides are counted, so the gap roams for free among the
 * other cells, as far as the group does not wall it in.  Two numbers then say
 * all that matters:
 *
 * - The place: which cells the group covers, and which region of the other
 *   cells holds the gap.
 * - The order: in which sequence its members, numbered from 0, come when the
 *   board is read row by row.
 *
 * A sideways slide changes the place alone.  A vertical one also carries a tile
 * past three cells, and so past up to three members.
 */

#include "index.h"

#define LEFT_COLUMN 0x1111
#define RIGHT_COLUMN 0x8888

/* A row holds 0 to 4 members, so four rows have 5^4 profiles. */
#define PROFILES 625

/* Every cell of @cells moved one step; those that leave the board are lost. */
static u16 step(u16 cells, enum ts_direction direction)
{
	switch (direction) {
	case TS_UP:
		return cells >> TS_SIDE;
	case TS_LEFT:
		return (cells & ~LEFT_COLUMN) >> 1;
	case TS_RIGHT:
		return (cells & ~RIGHT_COLUMN) << 1;
	default:
		return cells << TS_SIDE;
	}
}

/* The cells that the gap can reach without moving any of @cells. */
u16 ts_index_region(u16 cells, unsigned int gap)
{
	u16 region = 0, grown = BIT(gap);

	while (grown != region) {
		region = grown;
		grown |= step(region, TS_UP) | step(region, TS_LEFT) |
			 step(region, TS_RIGHT) | step(region, TS_DOWN);
		grown &= ~cells;
	}
	return region;
}

/* The profile of @cells: how many of them each row has, packed in a number. */
static unsigned int profile(u16 cells)
{
	unsigned int row, number = 0;

	for (row = 0; row < TS_SIDE; row++)
		number = number * 5 + hweight16(cells & (0xf << TS_SIDE * row));
	return number;
}

/* Make a place of each region that @cells leave free, numbered from *@next. */
static void number_regions(struct ts_index *index, u16 cells, u16 *next)
{
	u64 entry = (u64)*next << 48, regions = 0;
	u16 left = ~cells;

	/* There are eight regions at most, as on a chessboard. */
	for (; left; regions++) {
		u16 region = ts_index_region(cells, __ffs(left));

		left &= ~region;
		for (; region; region &= region - 1)
			entry |= regions << 3 * __ffs(region);
	}
	index->by_cells[cells] = entry;
	*next += regions;
}

static int number_places(struct ts_index *index, unsigned int size, u16 *next)
{
	unsigned int cells;

	for (cells = 0; cells <= U16_MAX; cells++) {
		if (hweight16(cells) == size)
			number_regions(index, cells, &next[profile(cells)]);
		if (cells % 512 == 0 && ts_yield())
			return -EINTR;
	}
	return 0;
}

/**
 * ts_index_add() - number the places of groups of one size
 * @index: where to record them
 * @size: tiles in a group, at most %TS_MAX_GROUP
 *
 * Places with the same profile get neighbouring numbers.  A sideways slide
 * keeps the profile, so the entry that it leads to is close by in memory.
 *
 * Return: 0, -ENOMEM or -EINTR.
 */
int ts_index_add(struct ts_index *index, unsigned int size)
{
	unsigned int i, places = 0;
	u16 *next;
	int err;

	if (index->places[size])
		return 0;

	next = kvcalloc(PROFILES, sizeof(*next), GFP_KERNEL);
	if (!next)
		return -ENOMEM;

	/* The first round only counts, to learn where each profile starts. */
	err = number_places(index, size, next);
	for (i = 0; i < PROFILES; i++) {
		places += next[i];
		next[i] = places - next[i];
	}
	if (!err)
		err = number_places(index, size, next);
	if (!err)
		index->places[size] = places;

	kvfree(next);
	return err;
}

/* List the slides from a place, and return how many there are. */
unsigned int ts_index_shifts(u16 cells, u16 region,
			     struct ts_shift shifts[TS_MAX_SHIFTS])
{
	enum ts_direction way;
	unsigned int count = 0;

	for (way = 0; way < TS_DIRECTIONS; way++) {
		u16 movers = step(region, way) & cells;

		for (; movers; movers &= movers - 1) {
			struct ts_shift *shift = &shifts[count++];
			u16 old = movers & -movers;
			u16 new = step(old, TS_DOWN - way);

			shift->cells = cells ^ old ^ new;
			shift->gap = __ffs(old);
			shift->from = hweight16(cells & (old - 1));
			shift->to = hweight16(shift->cells & (new - 1));
		}
	}
	return count;
}

/* How many orders @size members have: its factorial. */
unsigned int ts_orders(unsigned int size)
{
	static const u16 factorial[TS_MAX_GROUP + 1] = {
		1, 1, 2, 6, 24, 120, 720, 5040, 40320,
	};

	return factorial[size];
}

/*
 * The order is a weighted count of inversions: member m adds m! for each
 * smaller one after it.  There are at most m of those, so every sequence gets a
 * number of its own, and the sorted one gets 0.
 */
unsigned int ts_order_of(const u8 *members, unsigned int size)
{
	unsigned int first, second, order = 0;

	for (first = 0; first < size; first++)
		for (second = first + 1; second < size; second++)
			if (members[second] < members[first])
				order += ts_orders(members[first]);
	return order;
}

/* List the members in the sequence that has the number @order. */
void ts_order_decode(unsigned int order, u8 *members, unsigned int size)
{
	unsigned int member;

	for (member = 0; member < size; member++) {
		unsigned int after = order % (member + 1);
		u8 *slot = members + member - after;

		order /= member + 1;
		memmove(slot + 1, slot, after);
		*slot = member;
	}
}

/*
 * The change in the order when member @mover goes from just before @other to
 * just after it.  One inversion comes or goes, whatever the rest are doing.
 */
int ts_order_pass(unsigned int mover, unsigned int other)
{
	return mover < other ? (int)ts_orders(other) : -(int)ts_orders(mover);
}

/* The change in the order when members[@from] moves to position @to. */
int ts_order_shift(const u8 *members, unsigned int from, unsigned int to)
{
	unsigned int i;
	int change = 0;

	for (i = from + 1; i <= to; i++)
		change += ts_order_pass(members[from], members[i]);
	for (i = to; i < from; i++)
		change -= ts_order_pass(members[from], members[i]);
	return change;
}
