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

static bool is_own_mirror_image(const struct tileshift_board *board)
{
	unsigned int cell;

	for (cell = 0; cell < 9; cell++) {
		unsigned int tile = board->cells[cell];

		if (board->cells[cell % 3 * 3 + cell / 3] !=
		    tile % 3 * 3 + tile / 3)
			return false;
	}
	return true;
}

/* Under 300 boards are such, so this meets most of them. */
TEST(tuned_finds_the_shortest_for_boards_that_are_their_own_mirror_image)
{
	const struct ts_tables *tables = build(TS_TIER_SMALL);
	struct tileshift_board board, goal = puzzle_goal("first", 3, 3);
	unsigned int found = 0;
	uint64_t seed = 1;

	while (found < 500) {
		board = puzzle_shuffled(3, 3, &seed);
		if (!is_own_mirror_image(&board) ||
		    !puzzle_solvable(&board, &goal))
			continue;
		found++;
		host_input(&board, &goal);
		EXPECT_EQ(host_solve(&board, &goal, TILESHIFT_HEURISTIC_TABLES,
				     tables),
			  host_solve(&board, &goal,
				     TILESHIFT_HEURISTIC_LINEAR_CONFLICT,
				     NULL));
	}
}

/* The nodes that prove that the transposed 4x4 needs over @length slides. */
static u64 nodes_for_transposed(const struct ts_tables *tables,
				unsigned int length)
{
	const struct ts_limits limits = { length, 0, UINT64_MAX };
	struct ts_board board, goal;
	struct ts_search *search;
	unsigned int cell;
	int status;
	u64 nodes;

	ts_board_default_goal(&goal, 4, 4);
	board = goal;
	for (cell = 0; cell < 16; cell++)
		board.cells[cell] = goal.cells[cell % 4 * 4 + cell / 4];
	search = ts_search_create(&board, &goal, TILESHIFT_HEURISTIC_TABLES,
				  tables);
	do
		status = ts_search_step(search, &limits);
	while (!status);
	EXPECT_EQ(status, TILESHIFT_STATUS_LENGTH_LIMIT);
	nodes = search->nodes;
	ts_search_destroy(search);
	return nodes;
}

TEST(tuned_small_changes_to_stronger_tables_for_a_hard_board)
{
	struct ts_tables *eager = build(TS_TIER_SMALL);
	struct ts_shape *shape = ts_tables_find(eager, 4, 4);
	struct ts_recipe recipe = *shape->recipe;
	const struct ts_tables *usual = build(TS_TIER_SMALL);
	u64 nodes = nodes_for_transposed(usual, 62);

	/* Both first slides together would take 1.2 million. */
	EXPECT_LE(nodes, 700000);
	EXPECT(!ts_tables_find(usual, 4, 4)->stronger->prune.next);

	recipe.hard_nodes = 100;
	shape->recipe = &recipe;
	nodes /= 8;
	EXPECT_LE(nodes_for_transposed(eager, 62), nodes);
	compare_tiers(eager, usual, 7);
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
