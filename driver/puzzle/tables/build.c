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

/* The work in one step, counted in words of a bitmap. */
#define WORK_PER_STEP 4096

/* The width of the strips in which the marks are transposed. */
#define STRIP_WORDS 16

/**
 * struct row - one place
 * @cells: the group's cells
 * @region: where the gap may be
 */
struct row {
	u32 cells;
	u32 region;
};

/**
 * struct ts_build - a database being built
 * @phase: does the next piece of work.  Returns how much that was, or -ENOMEM.
 *	It is NULL when all is done.
 * @at: how far the phase has come: a word, a set of cells or a place
 * @distance: the distance of the entries that the search is expanding
 * @more: some rows have had entries at @distance
 * @strip: the first word of the strip that is being stored
 * @pattern: the database
 * @reorder: the orders
 * @words: words in a row
 * @done: the bitmap of finished entries
 * @mark: the bitmap of waiting entries, and of the finished ones' results
 * @rows: by place
 * @due: by place, one more than the distance of the entries waiting, if any are
 * @taken: the entries of one row that are being expanded
 */
struct ts_build {
	int (*phase)(struct ts_build *build);
	unsigned int at;
	unsigned int distance;
	bool more;
	unsigned int strip;
	struct ts_pattern *pattern;
	struct ts_reorder *reorder;
	unsigned int words;
	u32 *done;
	u32 *mark;
	struct row *rows;
	u8 *due;
	struct ts_word *taken;
};

/* The phases, in their order.  Each names the next when it is over. */
static int list_moves(struct ts_build *build);
static int list_rows(struct ts_build *build);
static int search(struct ts_build *build);
static int make_room(struct ts_build *build);
static int store(struct ts_build *build);

static int list_moves(struct ts_build *build)
{
	ts_reorder_fill(build->reorder, build->at++);
	if (build->at == build->words) {
		build->phase = list_rows;
		build->at = BIT(build->reorder->size) - 1;
	}
	return 128;
}

static int list_rows(struct ts_build *build)
{
	const struct ts_index *index = build->pattern->index;
	const struct ts_grid *grid = index->grid;
	u32 gaps, cells = build->at;
	unsigned int place;

	for (gaps = grid->all & ~cells; gaps; gaps &= gaps - 1) {
		place = ts_index_place(index, cells, grid->field[__ffs(gaps)]);
		build->rows[place].cells = cells;
		build->rows[place].region |= BIT(__ffs(gaps));
	}

	/* The goal: the members at home and in order 0, the gap in cell 0. */
	if (cells == build->pattern->home) {
		place = ts_index_place(index, cells, grid->field[0]);
		build->mark[place * build->words] = 1;
		build->due[place] = 1;
	}

	build->at = ts_grid_next_set(grid, cells);
	if (!build->at)
		build->phase = search;
	return 4;
}

/* Finish the entries waiting in a row.  Returns how many words they fill. */
static unsigned int take_waiting(struct ts_build *build, unsigned int place)
{
	unsigned int words = build->words, count = 0, i;
	u32 *done = build->done + place * words;
	u32 *mark = build->mark + place * words;
	struct ts_word *taken = build->taken;
	unsigned int distance = build->distance;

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

/* Mark the entries that @shift leads to from those just taken. */
static void reach(struct ts_build *build, unsigned int count,
		  const struct ts_shift *shift)
{
	const struct ts_reorder *reorder = build->reorder;
	const struct ts_word_move *moves = ts_reorder_moves(reorder, shift);
	const struct ts_word *taken = build->taken, *end = taken + count;
	const u32 *done = build->done + shift->place * build->words;
	u32 *mark = build->mark + shift->place * build->words;
	bool same_order = shift->from == shift->to;

	for (; taken < end; taken++) {
		struct ts_word word = *taken;

		if (!same_order)
			word = ts_reorder_word(reorder, moves, word);
		mark[word.at] |= word.bits & ~done[word.at];
	}
}

static void expand_row(struct ts_build *build, unsigned int place)
{
	unsigned int i, count = take_waiting(build, place);
	const struct row *row = &build->rows[place];
	struct ts_shift shifts[TS_MAX_SHIFTS];

	if (!count)
		return;

	i = ts_index_shifts(build->pattern->index, row->cells, row->region,
			    shifts);
	while (i--) {
		reach(build, count, &shifts[i]);
		build->due[shifts[i].place] = build->distance + 2;
	}
}

/* Go through all rows for each distance, until one has no entries. */
static int search(struct ts_build *build)
{
	unsigned int place = build->at++;

	if (place == build->pattern->index->places) {
		if (!build->more)
			build->phase = make_room;
		build->more = false;
		build->distance++;
		build->at = 0;
	} else if (build->due[place] == build->distance + 1) {
		build->more = true;
		expand_row(build, place);
		return build->words + 8;
	}
	return 1;
}

/*
 * Transpose a square of 32x32 bits: swap its top right and bottom left
 * quarters, then do the same within each quarter, and so on down to single
 * bits.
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
static void store_block(const struct ts_build *build, unsigned int place,
			unsigned int at)
{
	struct ts_pattern *pattern = build->pattern;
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

static int make_room(struct ts_build *build)
{
	struct ts_pattern *pattern = build->pattern;

	/* Free this first, so that there are never three bitmaps at once. */
	kvfree(build->done);
	build->done = NULL;

	pattern->bits = kvmalloc((size_t)pattern->stride / 8 * TS_WORD_ORDERS *
					 build->words,
				 GFP_KERNEL);
	if (!pattern->bits)
		return -ENOMEM;
	build->phase = store;
	return WORK_PER_STEP;
}

/*
 * Copy the next 32 rows of one strip of the marks into the database.  Strips
 * are narrow, so that both what is read and what is written stay cached.
 */
static int store(struct ts_build *build)
{
	unsigned int at, end = min(build->strip + STRIP_WORDS, build->words);

	for (at = build->strip; at < end; at++)
		store_block(build, build->at, at);

	build->at += 32;
	if (build->at == build->pattern->stride) {
		build->at = 0;
		build->strip = end;
		if (end == build->words)
			build->phase = NULL;
	}
	return 64 * STRIP_WORDS;
}

static void end_build(struct ts_pattern *pattern)
{
	struct ts_build *build = pattern->build;

	if (!build)
		return;
	kvfree(build->taken);
	kvfree(build->due);
	kvfree(build->rows);
	kvfree(build->mark);
	kvfree(build->done);
	kvfree(build->reorder);
	kvfree(build);
	pattern->build = NULL;
}

static int begin_build(struct ts_pattern *pattern)
{
	unsigned int places = pattern->index->places;
	unsigned int size = pattern->index->size;
	unsigned int words = DIV_ROUND_UP(ts_orders(size), TS_WORD_ORDERS);
	struct ts_build *build;
	size_t bitmap;

	/* Empty rows at the end make whole blocks for store(). */
	pattern->stride = DIV_ROUND_UP(places, 32) * 32;
	bitmap = (size_t)pattern->stride * words * sizeof(u32);
	if (!ts_can_spare(2 * bitmap))
		return -ENOMEM;

	build = kvzalloc(sizeof(*build), GFP_KERNEL);
	if (!build)
		return -ENOMEM;
	pattern->build = build;
	build->pattern = pattern;
	build->phase = list_moves;
	build->words = words;

	build->reorder = ts_reorder_create(size);
	build->done = kvzalloc(bitmap, GFP_KERNEL);
	build->mark = kvzalloc(bitmap, GFP_KERNEL);
	build->rows = kvcalloc(places, sizeof(*build->rows), GFP_KERNEL);
	build->due = kvcalloc(places, sizeof(*build->due), GFP_KERNEL);
	build->taken = kvcalloc(words, sizeof(*build->taken), GFP_KERNEL);
	if (!build->reorder || !build->done || !build->mark || !build->rows ||
	    !build->due || !build->taken) {
		end_build(pattern);
		return -ENOMEM;
	}
	return -EAGAIN;
}

/*
 * Build a little more of @pattern, whose home and index are set; see shape.c.
 */
int ts_pattern_build(struct ts_pattern *pattern)
{
	struct ts_build *build = pattern->build;
	int work = 0;

	if (!build && pattern->bits)
		return 0;
	if (!build)
		return ts_index_build(pattern->index) ?: begin_build(pattern);

	while (build->phase && work < WORK_PER_STEP) {
		int ret = build->phase(build);

		if (ret < 0)
			return ret;
		work += ret;
	}
	if (!build->phase)
		end_build(pattern);
	return -EAGAIN;
}

/* @pattern may be half built. */
void ts_pattern_free(struct ts_pattern *pattern)
{
	end_build(pattern);
	kvfree(pattern->bits);
}
