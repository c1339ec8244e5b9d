// SPDX-License-Identifier: GPL-2.0-only
/* The 4x4 search with tables, for goals with the gap in each of the cells. */

#include "host.h"
#include "../../driver/puzzle/tables/tables.h"

static struct ts_tables *build(enum ts_tier tier)
{
	struct ts_tables *tables;

	test_time_limit(900);
	EXPECT_EQ(ts_tables_create(tier, &tables), 0);
	return tables;
}

static struct tileshift_board goal_with_gap(unsigned int cell, uint64_t *seed)
{
	struct tileshift_board goal;

	do {
		goal = puzzle_shuffled(4, 4, seed);
	} while (goal.cells[cell] != TILESHIFT_GAP);
	return goal;
}

/* Short walks matter most: an off-corner goal's estimate is poorest there. */
static void compare_with_plain(const struct ts_tables *tables, uint64_t seed)
{
	unsigned int gap, i;

	for (gap = 0; gap < 16; gap++) {
		for (i = 0; i < 140; i++) {
			struct tileshift_board goal = goal_with_gap(gap, &seed);
			struct tileshift_board board =
				puzzle_walk(&goal, i < 40 ? i : i % 10, &seed);

			host_input(&board, &goal);
			EXPECT_EQ(host_solve(&board, &goal,
					     TILESHIFT_HEURISTIC_TABLES,
					     tables),
				  host_solve(&board, &goal,
					     TILESHIFT_HEURISTIC_LINEAR_CONFLICT,
					     NULL));
		}
	}
}

/* Random boards are too slow for the plain search, but two tiers must agree. */
static void compare_tiers(const struct ts_tables *one,
			  const struct ts_tables *other, uint64_t seed)
{
	unsigned int gap;

	for (gap = 0; gap < 16; gap++) {
		struct tileshift_board goal = goal_with_gap(gap, &seed);
		struct tileshift_board board =
			puzzle_walk(&goal, 1000 + gap / 3, &seed);

		host_input(&board, &goal);
		EXPECT_EQ(host_solve(&board, &goal, TILESHIFT_HEURISTIC_TABLES,
				     one),
			  host_solve(&board, &goal, TILESHIFT_HEURISTIC_TABLES,
				     other));
	}
}

TEST(tuned_small_agrees_with_the_plain_search)
{
	compare_with_plain(build(TS_TIER_SMALL), 1);
}

TEST(tuned_medium_agrees_with_the_plain_search_and_with_small)
{
	const struct ts_tables *medium = build(TS_TIER_MEDIUM);

	compare_with_plain(medium, 2);
	compare_tiers(medium, build(TS_TIER_SMALL), 3);
}

TEST(long_tuned_large_agrees_with_the_plain_search_and_with_small)
{
	const struct ts_tables *large = build(TS_TIER_LARGE);

	compare_with_plain(large, 4);
	compare_tiers(large, build(TS_TIER_SMALL), 5);
}
