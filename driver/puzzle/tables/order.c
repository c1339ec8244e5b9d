// SPDX-License-Identifier: GPL-2.0-only
/*
 * Numbering the sequences that a group's tiles can come in, when the board is
 * read row by row.  The tiles are the group's members, numbered from 0, and the
 * number of their sequence is the group's order.
 *
 * A sideways slide keeps the order.  A vertical one carries a tile past the
 * rest of one row and the start of the next, and so past the members that are
 * there.
 */

#include "order.h"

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
