// SPDX-License-Identifier: GPL-2.0-only
/*
 * Applying one slide to 24 orders at once, for building the databases.
 *
 * Call members 0 to 3 the low ones.  An order's remainder by 24 says in which
 * of their 24 sequences they come, and its quotient says where all other
 * members are.  One word of a bitmap holds the 24 orders with the same
 * quotient.  A slide moves the other members alike in all of them, so it takes
 * the whole word to one other word.  If a low member passes another low one,
 * the word's bits are also shuffled.  There are few such shuffles, so each has
 * a table.
 */

#include "reorder.h"

/* The shuffle in which the low member at position @from moves to @to. */
static unsigned int shuffle_number(unsigned int from, unsigned int to)
{
	return from * TS_LOW_MEMBERS + to;
}

static void fill_shuffle(struct ts_reorder *reorder, unsigned int low,
			 unsigned int from, unsigned int to)
{
	u32(*shuffle)[256] = reorder->shuffles[shuffle_number(from, to)];
	unsigned int order, byte;
	u8 members[TS_LOW_MEMBERS];

	for (order = 0; order < ts_orders(low); order++) {
		u32 after;

		ts_order_decode(order, members, low);
		after = BIT(order + ts_order_shift(members, from, to));
		for (byte = 0; byte < 256; byte++)
			if (byte & BIT(order % 8))
				shuffle[order / 8][byte] |= after;
	}
}

/* The low members in the positions before @position. */
static unsigned int low_before(const u8 *members, unsigned int position)
{
	unsigned int count = 0;

	while (position--)
		count += members[position] < TS_LOW_MEMBERS;
	return count;
}

static struct ts_word_move word_move(const u8 *members, unsigned int at,
				     unsigned int from, unsigned int to)
{
	unsigned int order = at * TS_WORD_ORDERS;
	struct ts_word_move move = {};

	move.at = (order + ts_order_shift(members, from, to)) / TS_WORD_ORDERS;

	/* Shuffle 0 leaves the bits as they are. */
	if (members[from] >= TS_LOW_MEMBERS)
		return move;

	/* Moving forward, it ends up after the member now at @to. */
	move.shuffle = shuffle_number(low_before(members, from),
				      to > from ?
					      low_before(members, to + 1) - 1 :
					      low_before(members, to));
	return move;
}

/* Work out what every shift does to word @at. */
void ts_reorder_fill(struct ts_reorder *reorder, unsigned int at)
{
	struct ts_word_move *move = &reorder->moves[at];
	u8 members[TS_MAX_GROUP];
	unsigned int from, to;

	ts_order_decode(at * TS_WORD_ORDERS, members, reorder->size);
	for (from = 0; from < reorder->size; from++) {
		for (to = 0; to < reorder->size; to++) {
			*move = word_move(members, at, from, to);
			move += reorder->words;
		}
	}
}

/*
 * Allocate the tables for a group of @size; NULL if memory is short.  The
 * caller runs ts_reorder_fill() on each word, and in the end calls kvfree().
 */
struct ts_reorder *ts_reorder_create(unsigned int size)
{
	unsigned int words = DIV_ROUND_UP(ts_orders(size), TS_WORD_ORDERS);
	unsigned int low = size < TS_LOW_MEMBERS ? size : TS_LOW_MEMBERS;
	unsigned int from, to;
	struct ts_reorder *new;

	new = kvzalloc(struct_size(new, moves, size * size * words),
		       GFP_KERNEL);
	if (!new)
		return NULL;
	new->size = size;
	new->words = words;

	for (from = 0; from < low; from++)
		for (to = 0; to < low; to++)
			fill_shuffle(new, low, from, to);
	return new;
}
