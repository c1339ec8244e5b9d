// SPDX-License-Identifier: GPL-2.0-only
/*
 * Filling a pattern database, by breadth-first search from the goal.
 *
 * There are up to 1.4 billion entries, too many for a queue, so the search runs
 * over two bitmaps with a row for each place and a bit for each order:
 *
 *	done	mark
 *	0	0	not reached
 *	0	1	reached, and waiting for its turn
 *	1	b	finished; b is bit 1 of its distance
 *
 * All entries of a row have the same slides, so they are expanded together, a
 * word at a time.  Every slide also takes a tile to the other colour of a
 * chessboard.  So no row holds two consecutive distances, and the entries
 * waiting in a row all have the same one.
 *
 * At the end the marks are the database.  It is stored transposed, with a row
 * for each order, which is what suits the search.
 */

#include "pattern.h"
#include "reorder.h"

/* Words to handle between preemption points. */
#define WORK_PER_YIELD 4096

/* The width of the strips in which the marks are transposed. */
#define STRIP_WORDS 16

/**
 * struct row - one place
 * @cells: the group's cells
 * @region: where the gap may be
 * @due: the distance of the entries waiting, if any are
 */
struct row {
	u16 cells;
	u16 region;
	u16 due;
};

/**
 * struct build - a breadth-first search in progress
 * @index: the places
 * @reorder: the orders
 * @places: rows in each bitmap
 * @words: words in a row
 * @done: the bitmap of finished entries
 * @mark: the bitmap of waiting entries, and of the finished ones' results
 * @rows: by place
 * @taken: the entries of one row that are being expanded
 * @work: words handled since the last preemption point
 */
struct build {
	const struct ts_index *index;
	struct ts_reorder *reorder;
	unsigned int places;
	unsigned int words;
	u32 *done;
	u32 *mark;
	struct row *rows;
	struct ts_word *taken;
	unsigned int work;
};

/* Count @work, and offer the processor to others once there has been enough. */
static int account_work(struct build *build, unsigned int work)
{
	build->work += work;
	if (build->work < WORK_PER_YIELD)
		return 0;
	build->work = 0;
	return ts_yield();
}

static int fill_rows(struct build *build)
{
	unsigned int cells;

	for (cells = 0; cells <= U16_MAX; cells++) {
		bool fits = hweight16(cells) == build->reorder->size;
		u16 gaps;

		for (gaps = fits ? ~cells : 0; gaps; gaps &= gaps - 1) {
			unsigned int gap = __ffs(gaps);
			unsigned int place;

			place = ts_index_place(build->index, cells, gap);
			build->rows[place].cells = cells;
			build->rows[place].region |= BIT(gap);
			build->rows[place].due = U16_MAX;
		}
		if (account_work(build, 1))
			return -EINTR;
	}
	return 0;
}

/* Finish the entries waiting in a row.  Returns how many words they fill. */
static unsigned int take_waiting(struct build *build, unsigned int place,
				 unsigned int distance)
{
	unsigned int words = build->words, count = 0, i;
	u32 *done = build->done + place * words;
	u32 *mark = build->mark + place * words;
	struct ts_word *taken = build->taken;

	/*
	 * List the words that have waiting entries.  The CPU could not predict
	 * an "if" here, so write every word, and count only those to keep.
	 */
	for (i = 0; i < words; i++) {
		u32 bits = mark[i] & ~done[i];

		taken[count] = (struct ts_word){ .bits = bits, .at = i };
		count += bits != 0;
	}

	for (i = 0; i < count; i++) {
		struct ts_word word = taken[i];

		done[word.at] |= word.bits;
		if (!(distance & 2))
			mark[word.at] &= ~word.bits;
	}
	return count;
}

/* Mark the entries of @place that @shift leads to from those just taken. */
static void reach(struct build *build, unsigned int count,
		  const struct ts_shift *shift, unsigned int place)
{
	const struct ts_reorder *reorder = build->reorder;
	const struct ts_word_move *moves = ts_reorder_moves(reorder, shift);
	const struct ts_word *taken = build->taken, *end = taken + count;
	const u32 *done = build->done + place * build->words;
	u32 *mark = build->mark + place * build->words;
	bool same_order = shift->from == shift->to;

	for (; taken < end; taken++) {
		struct ts_word word = *taken;

		if (!same_order)
			word = ts_reorder_word(reorder, moves, word);
		mark[word.at] |= word.bits & ~done[word.at];
	}
}

static void expand_row(struct build *build, unsigned int place,
		       unsigned int distance)
{
	unsigned int count = take_waiting(build, place, distance);
	const struct row *row = &build->rows[place];
	struct ts_shift shifts[TS_MAX_SHIFTS];
	unsigned int i;

	if (!count)
		return;

	for (i = ts_index_shifts(row->cells, row->region, shifts); i--;) {
		const struct ts_shift *shift = &shifts[i];

		place = ts_index_place(build->index, shift->cells, shift->gap);
		reach(build, count, shift, place);
		build->rows[place].due = distance + 1;
	}
}

static int search(struct build *build, u16 home)
{
	unsigned int place = ts_index_place(build->index, home, 0);
	unsigned int distance;
	bool more = true;

	/* The goal: the members at home and in order 0, the gap in cell 0. */
	build->mark[place * build->words] = 1;
	build->rows[place].due = 0;

	for (distance = 0; more; distance++) {
		more = false;
		for (place = 0; place < build->places; place++) {
			if (build->rows[place].due != distance)
				continue;
			more = true;
			expand_row(build, place, distance);
			if (account_work(build, build->words))
				return -EINTR;
		}
	}
	return 0;
}

/*
 * Transpose a square of 32x32 bits: swap its top right and bottom left quarters,
 * then do the same within each quarter, and so on down to single bits.
 */
static void transpose_block(u32 block[32])
{
	u32 low = 0xffff;
	unsigned int half, i;

	for (half = 16; half; half /= 2, low ^= low << half) {
		for (i = 0; i < 32; i = (i + half + 1) & ~half) {
			u32 differ = (block[i] >> half ^ block[i + half]) & low;

			block[i] ^= differ << half;
			block[i + half] ^= differ;
		}
	}
}

/* Copy word @at of the 32 rows from @place on into the database. */
static void store_block(const struct build *build, struct ts_pattern *pattern,
			unsigned int place, unsigned int at)
{
	u32 block[32];
	unsigned int i;

	for (i = 0; i < 32; i++)
		block[i] = build->mark[(place + i) * build->words + at];
	transpose_block(block);
	for (i = 0; i < TS_WORD_ORDERS; i++) {
		unsigned int order = at * TS_WORD_ORDERS + i;

		pattern->bits[ts_pattern_entry(pattern, order, place) / 32] =
			block[i];
	}
}

static int store(struct build *build, struct ts_pattern *pattern)
{
	unsigned int first, place, at;

	/* Free this first, so that there are never three bitmaps at once. */
	kvfree(build->done);
	build->done = NULL;

	pattern->bytes = pattern->stride / 8 * TS_WORD_ORDERS * build->words;
	pattern->bits = kvmalloc(pattern->bytes, GFP_KERNEL);
	if (!pattern->bits)
		return -ENOMEM;

	/* In narrow strips, both what is read and what is written stay cached. */
	for (first = 0; first < build->words; first += STRIP_WORDS) {
		unsigned int end = min(first + STRIP_WORDS, build->words);

		for (place = 0; place < pattern->stride; place += 32) {
			for (at = first; at < end; at++)
				store_block(build, pattern, place, at);
			if (account_work(build, 64 * STRIP_WORDS))
				return -EINTR;
		}
	}
	return 0;
}

static int fill(struct build *build, struct ts_pattern *pattern)
{
	/* Empty rows at the end make whole blocks for store(). */
	size_t words = pattern->stride * build->words;

	build->done = kvcalloc(words, sizeof(*build->done), GFP_KERNEL);
	build->mark = kvcalloc(words, sizeof(*build->mark), GFP_KERNEL);
	build->rows = kvcalloc(build->places, sizeof(*build->rows), GFP_KERNEL);
	build->taken = kvcalloc(build->words, sizeof(*build->taken),
				GFP_KERNEL);
	if (!build->done || !build->mark || !build->rows || !build->taken)
		return -ENOMEM;

	if (fill_rows(build) || search(build, pattern->home))
		return -EINTR;
	return store(build, pattern);
}

/**
 * ts_pattern_build() - make the database for one group
 * @pattern: filled in; even after a failure, free its bits with kvfree()
 * @index: gains the places of the group's size
 * @home: the group's tiles, a bit each; 1 to %TS_MAX_GROUP of tiles 1 to 15
 *
 * Return: 0, -ENOMEM or -EINTR.
 */
int ts_pattern_build(struct ts_pattern *pattern, struct ts_index *index,
		     u16 home)
{
	struct build build = { .index = index };
	int err;

	*pattern = (struct ts_pattern){ .home = home, .size = hweight16(home) };
	err = ts_index_add(index, pattern->size);
	if (err)
		return err;
	build.places = index->places[pattern->size];
	pattern->stride = DIV_ROUND_UP(build.places, 32) * 32;

	err = ts_reorder_create(pattern->size, &build.reorder);
	if (!err) {
		build.words = build.reorder->words;
		err = fill(&build, pattern);
	}

	kvfree(build.taken);
	kvfree(build.rows);
	kvfree(build.mark);
	kvfree(build.done);
	kvfree(build.reorder);
	return err;
}
