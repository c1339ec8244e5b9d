// SPDX-License-Identifier: GPL-2.0-only
/* The search with tables, for each shape and the goal's gap in each cell. */

#include "host.h"
#include "../../driver/puzzle/tables/shape.h"

static struct ts_tables *build(enum ts_tier tier)
{
	test_time_limit(1800);
	return host_tables(tier);
}

static struct tileshift_board goal_with_gap(unsigned int width,
					    unsigned int height,
					    unsigned int cell, uint64_t *seed)
{
	struct tileshift_board goal;

	do {
		goal = puzzle_shuffled(width, height, seed);
	} while (goal.cells[cell] != TILESHIFT_GAP);
	return goal;
}

/* Short walks matter most: an off-corner goal's estimate is poorest there. */
static void compare_with_plain(const struct ts_tables *tables,
			       unsigned int width, unsigned int height,
			       uint64_t seed)
{
	unsigned int gap, i, walks = width == 4 && height == 4 ? 140 : 30;

	for (gap = 0; gap < width * height; gap++) {
		for (i = 0; i < walks; i++) {
			struct tileshift_board goal =
				goal_with_gap(width, height, gap, &seed);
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

/* Each shape whose tables are new in @tier, either way up. */
static void compare_shapes(const struct ts_tables *tables, enum ts_tier tier)
{
	const struct ts_recipe *recipe;

	for (recipe = ts_recipes; recipe->width; recipe++) {
		if (recipe->tier != tier)
			continue;
		compare_with_plain(tables, recipe->width, recipe->height, tier);
		if (recipe->width != recipe->height)
			compare_with_plain(tables, recipe->height,
					   recipe->width, tier);
	}
}

/* Random boards are too slow for the plain search, but two tiers must agree. */
static void compare_tiers(const struct ts_tables *one,
			  const struct ts_tables *other, uint64_t seed)
{
	unsigned int gap;

	for (gap = 0; gap < 16; gap++) {
		struct tileshift_board goal = goal_with_gap(4, 4, gap, &seed);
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
	compare_shapes(build(TS_TIER_SMALL), TS_TIER_SMALL);
}

TEST(tuned_medium_agrees_with_the_plain_search_and_with_small)
{
	const struct ts_tables *medium = build(TS_TIER_MEDIUM);

	compare_shapes(medium, TS_TIER_MEDIUM);
	compare_tiers(medium, build(TS_TIER_SMALL), 3);
}

TEST(long_tuned_large_agrees_with_the_plain_search_and_with_small)
{
	const struct ts_tables *large = build(TS_TIER_LARGE);

	compare_shapes(large, TS_TIER_LARGE);
	compare_tiers(large, build(TS_TIER_SMALL), 5);
}
