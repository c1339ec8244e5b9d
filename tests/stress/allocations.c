// SPDX-License-Identifier: GPL-2.0-only
/*
 * The memory of the tables, in a program whose allocator counts and can fail.
 * The linker's --wrap sends driver/puzzle's calls to the functions here.
 */

#include <malloc.h>

#include "allocations.h"
#include "../host/host.h"
#include "../../driver/puzzle/tables/shape.h"

#define MIB (1 << 20)

static size_t held, peak, largest = SIZE_MAX;
static unsigned int until_failure;

void *__wrap_malloc(size_t size)
{
	void *memory;

	if (size > largest || (until_failure && !--until_failure))
		return NULL;
	memory = __real_malloc(size);
	held += malloc_usable_size(memory);
	peak = max(peak, held);
	return memory;
}

void *__wrap_calloc(size_t count, size_t size)
{
	void *memory = __wrap_malloc(count * size);

	return memory ? memset(memory, 0, count * size) : NULL;
}

void __wrap_free(void *memory)
{
	held -= malloc_usable_size(memory);
	__real_free(memory);
}

/* Solve a 5x2 board from nothing, trying each failed call again. */
static u64 solve_despite_failure(void)
{
	const struct ts_limits limits = { .timeout_ns = UINT64_MAX };
	const struct ts_board board = { 5,
					2,
					{ 0, 9, 3, 7, 1, 5, 4, 8, 2, 6 } };
	struct ts_tables *tables;
	struct ts_search *search;
	struct ts_board goal;
	int status;
	u64 nodes;

	ts_board_default_goal(&goal, 5, 2);
	while (ts_tables_create(TS_TIER_SMALL, &tables))
		EXPECT(!tables);
	do {
		search = ts_search_create(&board, &goal,
					  TILESHIFT_HEURISTIC_TABLES, tables);
	} while (!search);

	ts_search_resume(search);
	do {
		status = ts_search_step(search, &limits);
	} while (!status || status == -ENOMEM);
	EXPECT_EQ(status, TILESHIFT_STATUS_SOLVED);
	EXPECT_EQ(search->bound, 55);

	nodes = search->nodes;
	ts_search_destroy(search);
	ts_tables_destroy(tables);
	return nodes;
}

TEST(each_failed_allocation_loses_and_leaks_nothing)
{
	u64 nodes = solve_despite_failure();
	unsigned int nth;

	for (nth = 1; !until_failure; nth++) {
		size_t before;

		test_context("allocation %u", nth);
		before = held;
		until_failure = nth;
		EXPECT_EQ(solve_despite_failure(), nodes);
		EXPECT_EQ(held, before);
	}
	until_failure = 0;
	EXPECT_GE(nth, 40);
}

TEST(a_hard_board_is_solved_without_memory_for_stronger_tables)
{
	const struct ts_limits limits = { .timeout_ns = UINT64_MAX };
	const struct ts_board board = {
		4, 4, { 5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 14, 12, 10 }
	};
	struct ts_tables *tables;
	struct ts_search *search;
	struct ts_recipe recipe;
	struct ts_shape *shape;
	struct ts_board goal;
	int status = 0;

	EXPECT_EQ(ts_tables_create(TS_TIER_SMALL, &tables), 0);
	EXPECT_EQ(ts_tables_build_4x4(tables), 0);
	shape = ts_tables_find(tables, 4, 4);
	recipe = *shape->recipe;
	recipe.hard_nodes = 1;
	shape->recipe = &recipe;

	ts_board_default_goal(&goal, 4, 4);
	search = ts_search_create(&board, &goal, TILESHIFT_HEURISTIC_TABLES,
				  tables);
	largest = 4 * MIB;
	while (!status)
		status = ts_search_step(search, &limits);
	EXPECT_EQ(status, TILESHIFT_STATUS_SOLVED);
	EXPECT(shape->stronger->prune.next);
	EXPECT(!shape->stronger->patterns[0].bits);
}

TEST(tables_are_freed_however_far_they_were_built)
{
	size_t before = held;
	unsigned int steps, i;
	int ret = -EAGAIN;

	for (steps = 0; ret; steps++) {
		struct ts_tables *tables;

		EXPECT_EQ(ts_tables_create(TS_TIER_SMALL, &tables), 0);
		for (i = 0; i < steps; i++)
			ret = ts_shape_build(ts_tables_find(tables, 2, 4));
		ts_tables_destroy(tables);
		EXPECT_EQ(held, before);
	}
}

/*
 * The caps are those of docs/tables.md, for all that is built after loading.
 * The most that users can cause is to leave each shape's building at its peak.
 */
static void expect_caps(enum ts_tier tier, size_t built_mib, size_t most_mib)
{
	size_t built = 0, most = 0;
	struct ts_tables *tables;
	unsigned int i;

	EXPECT_EQ(ts_tables_create(tier, &tables), 0);
	for (i = 0; i < tables->count; i++) {
		struct ts_shape *shape = &tables->shapes[i];
		size_t before = held;

		peak = held;
		HOST_BUILD(ts_shape_build(shape));
		printf("# %ux%u: %.1f MiB, and %.1f at the peak\n",
		       shape->grid.width, shape->grid.height,
		       (double)(held - before) / MIB,
		       (double)(peak - before) / MIB);

		if (shape == ts_tables_find(tables, 4, 4)) {
			EXPECT_LE(peak - before, ts_tables_peak_bytes(tier));
		} else {
			built += held - before;
			most += peak - before;
		}
	}
	EXPECT_LE(built, built_mib * MIB);
	EXPECT_LE(most, most_mib * MIB);
}

TEST(small_tables_stay_under_their_caps)
{
	expect_caps(TS_TIER_SMALL, 47, 91);
}

TEST(long_larger_tables_stay_under_their_caps)
{
	test_time_limit(1800);
	expect_caps(TS_TIER_MEDIUM, 13, 28);
	expect_caps(TS_TIER_LARGE, 200, 290);
}
