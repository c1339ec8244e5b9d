// SPDX-License-Identifier: GPL-2.0-only
/*
 * Filling a pattern database, by breadth-first search from the goal.
 *
 * There are up to 1.4 billion entries, too many for a queue, so the search runs
 * over two bitmaps with a row for each place and a column for each order:
 *
 *	done	mark
 *	0	0	not reached
 *	0	1	reached, and waiting for its turn
 *	1	b	finished; b is bit 1 of its distance
 *
 * All entries of a row have the same slides, so a row is expanded as a whole.
 * Every slide also takes a tile to the other colour of a chessboard.  No row
 * therefore holds entries of two consecutive distances, and those waiting in
 * one row all belong to the same round.
 *
 * At the end the marks are the database.  It is stored transposed, a row for
 * each order, which is what suits the search.
 */

#include "pattern.h"

/* Words and entries to handle between preemption points. */
#define WORK_PER_YIELD 2048

/**
 * struct row - one place
 * @cells: the group's cells
 * @region: where the gap may be
 * @unfinished: entries that are not done
 * @due: the distance of those waiting
 */
struct row {
	u16 cells;
	u16 region;
	u16 unfinished;
	u16 due;
};

/* Some entries of a row: bits of its word number @at. */
struct word {
	u64 bits;
	unsigned int at;
};

/**
 * struct build - a breadth-first search in progress
 * @index: the places
 * @size: tiles in the group
 * @places: rows in each bitmap
 * @orders: entries in a row
 * @row_words: words in a row
 * @done: see above
 * @mark: see above
 * @rows: by place
 * @reorder: the order after a shift, by its from, its to and the order before
 * @words: the entries being expanded, as words
 * @word_count: how many of those
 * @list: the same entries, as orders
 * @list_count: how many of those
 * @work: what has been done since the last preemption point
 */
struct build {
	const struct ts_index *index;
	unsigned int size;
	unsigned int places;
	unsigned int orders;
	unsigned int row_words;
	u64 *done;
	u64 *mark;
	struct row *rows;
	u16 *reorder;
	struct word *words;
	unsigned int word_count;
	u16 *list;
	unsigned int list_count;
	unsigned int work;
};

/* The size of a database, which is also that of each bitmap. */
size_t ts_pattern_bytes(unsigned int size, unsigned int places)
{
	return (size_t)DIV_ROUND_UP(ts_orders(size), 64) *
	       DIV_ROUND_UP(places, 64) * 64 * sizeof(u64);
}

static int account_work(struct build *build, unsigned int work)
{
	build->work += work;
	if (build->work < WORK_PER_YIELD)
		return 0;
	build->work = 0;
	return ts_yield();
}

static u16 *reorder_table(const struct build *build, unsigned int from,
			  unsigned int to)
{
	return build->reorder + (from * build->size + to) * build->orders;
}

static int fill_reorder(struct build *build)
{
	unsigned int order, from, to;
	u8 members[TS_MAX_GROUP];

	for (order = 0; order < build->orders; order++) {
		ts_order_decode(order, members, build->size);
		for (from = 0; from < build->size; from++)
			for (to = 0; to < build->size; to++)
				reorder_table(build, from, to)[order] =
					order +
					ts_order_shift(members, from, to);
		if (account_work(build, build->size * build->size))
			return -EINTR;
	}
	return 0;
}

static int fill_rows(struct build *build)
{
	unsigned int cells;

	for (cells = 0; cells <= U16_MAX; cells++) {
		u16 gaps = hweight16(cells) == build->size ? ~cells : 0;

		for (; gaps; gaps &= gaps - 1) {
			unsigned int gap = __ffs(gaps);
			struct row *row;

			row = &build->rows[build->index->place[cells][gap]];
			row->cells = cells;
			row->region |= BIT(gap);
			row->unfinished = build->orders;
			row->due = U16_MAX;
		}
		if (account_work(build, 1))
			return -EINTR;
	}
	return 0;
}

/* Finish the entries waiting in a row, and note them in @words and @list. */
static void take_waiting(struct build *build, unsigned int place,
			 unsigned int distance)
{
	u64 *done = build->done + place * build->row_words;
	u64 *mark = build->mark + place * build->row_words;
	unsigned int row_words = build->row_words;
	struct word *end = build->words, *word;
	u16 *order = build->list;
	unsigned int at;

	for (at = 0; at < row_words; at++) {
		u64 bits = mark[at] & ~done[at];

		*end = (struct word){ bits, at };
		end += bits != 0;
	}

	for (word = build->words; word < end; word++) {
		u64 bits = word->bits;

		done[word->at] |= bits;
		if (!(distance & 2))
			mark[word->at] &= ~bits;
		for (; bits; bits &= bits - 1)
			*order++ = word->at * 64 + __ffs64(bits);
	}

	build->word_count = end - build->words;
	build->list_count = order - build->list;
	build->rows[place].unfinished -= build->list_count;
}

/* Make one slide from all the entries just taken, which leads to @place. */
static void reach(struct build *build, const struct ts_shift *shift,
		  unsigned int place)
{
	const u64 *done = build->done + place * build->row_words;
	u64 *mark = build->mark + place * build->row_words;
	const u16 *reorder = reorder_table(build, shift->from, shift->to);
	const struct word *word = build->words;
	const u16 *order = build->list;
	unsigned int n;

	/* If the order stays, 64 entries can go at a time. */
	if (shift->from == shift->to) {
		for (n = build->word_count; n; n--, word++)
			mark[word->at] |= word->bits & ~done[word->at];
		return;
	}

	for (n = build->list_count; n; n--) {
		unsigned int new = reorder[*order++];

		mark[new / 64] |= 1ULL << new % 64 & ~done[new / 64];
	}
}

static void expand_row(struct build *build, unsigned int place,
		       unsigned int distance)
{
	const struct row *row = &build->rows[place];
	struct ts_shift shifts[TS_MAX_SHIFTS];
	unsigned int i, count;

	take_waiting(build, place, distance);
	if (!build->list_count)
		return;

	count = ts_index_shifts(row->cells, row->region, shifts);
	for (i = 0; i < count; i++) {
		const struct ts_shift *shift = &shifts[i];
		unsigned int next =
			build->index->place[shift->cells][shift->gap];

		if (!build->rows[next].unfinished)
			continue;
		reach(build, shift, next);
		build->rows[next].due = distance + 1;
	}
}

static int search(struct build *build, unsigned int goal_place)
{
	unsigned int distance, place;
	bool more = true;

	build->mark[goal_place * build->row_words] = 1;
	build->rows[goal_place].due = 0;

	for (distance = 0; more; distance++) {
		more = false;
		for (place = 0; place < build->places; place++) {
			if (build->rows[place].due != distance)
				continue;
			more = true;
			expand_row(build, place, distance);
			if (account_work(build,
					 build->row_words + build->list_count))
				return -EINTR;
		}
	}
	return 0;
}

/* Transpose 64x64 bits: swap two quarters, then two of each quarter's, ... */
static void transpose_block(u64 block[64])
{
	u64 low = 0xffffffff;
	unsigned int half, i;

	for (half = 32; half; half /= 2, low ^= low << half) {
		for (i = 0; i < 64; i = (i + half + 1) & ~half) {
			u64 differ = (block[i] >> half ^ block[i + half]) & low;

			block[i] ^= differ << half;
			block[i + half] ^= differ;
		}
	}
}

/* Write the marks, transposed, over @done, which is no longer needed. */
static int transpose(struct build *build)
{
	unsigned int out_words = DIV_ROUND_UP(build->places, 64);
	unsigned int in_words = build->row_words;
	unsigned int in, out, i;
	u64 block[64];

	for (out = 0; out < out_words; out++) {
		for (in = 0; in < in_words; in++) {
			for (i = 0; i < 64; i++)
				block[i] =
					build->mark[(out * 64 + i) * in_words +
						    in];
			transpose_block(block);
			for (i = 0; i < 64; i++)
				build->done[(in * 64 + i) * out_words + out] =
					block[i];
			if (account_work(build, 256))
				return -EINTR;
		}
	}
	return 0;
}

static int allocate(struct build *build)
{
	size_t bytes = ts_pattern_bytes(build->size, build->places);

	build->done = kvzalloc(bytes, GFP_KERNEL);
	build->mark = kvzalloc(bytes, GFP_KERNEL);
	build->rows = kvcalloc(build->places, sizeof(struct row), GFP_KERNEL);
	build->reorder = kvcalloc(build->size * build->size * build->orders,
				  sizeof(u16), GFP_KERNEL);
	build->words = kvcalloc(build->row_words, sizeof(struct word),
				GFP_KERNEL);
	build->list = kvcalloc(build->orders, sizeof(u16), GFP_KERNEL);

	if (!build->done || !build->mark || !build->rows || !build->reorder ||
	    !build->words || !build->list)
		return -ENOMEM;
	return 0;
}

/**
 * ts_pattern_build() - make the database for one group
 * @pattern: filled in on success; free its bits with kvfree()
 * @index: gains the places of the group's size
 * @home: the group's tiles, a bit each; 1 to %TS_MAX_GROUP of tiles 1 to 15
 *
 * Return: 0, -ENOMEM or -EINTR.
 */
int ts_pattern_build(struct ts_pattern *pattern, struct ts_index *index,
		     u16 home)
{
	struct build build = { .index = index, .size = hweight16(home) };
	int err;

	err = ts_index_add(index, build.size);
	if (err)
		return err;

	build.places = index->places[build.size];
	build.orders = ts_orders(build.size);
	build.row_words = DIV_ROUND_UP(build.orders, 64);

	err = allocate(&build);
	if (err)
		goto out;
	err = fill_reorder(&build);
	if (err)
		goto out;
	err = fill_rows(&build);
	if (err)
		goto out;
	err = search(&build, index->place[home][0]);
	if (err)
		goto out;
	err = transpose(&build);
	if (err)
		goto out;

	pattern->home = home;
	pattern->size = build.size;
	pattern->stride = DIV_ROUND_UP(build.places, 64) * 64;
	pattern->bits = build.done;
	build.done = NULL;
out:
	kvfree(build.list);
	kvfree(build.words);
	kvfree(build.reorder);
	kvfree(build.rows);
	kvfree(build.mark);
	kvfree(build.done);
	return err;
}
