// SPDX-License-Identifier: GPL-2.0-only
/* Manhattan distance and linear conflict. */

#include <linux/prandom.h>

#include "common.h"
#include "../../driver/puzzle/heuristic.h"

static int heuristic_init(struct kunit *test)
{
	test->priv = kunit_kzalloc(test, sizeof(struct ts_heuristic),
				   GFP_KERNEL);
	return test->priv ? 0 : -ENOMEM;
}

static void expect_estimates(struct kunit *test, const char *text,
			     const char *goal_text, unsigned int manhattan,
			     unsigned int with_conflicts)
{
	struct ts_board *board = test_board(test, text);
	struct ts_board *goal = test_goal(test, board, goal_text);

	ts_heuristic_init(test->priv, goal, false);
	KUNIT_EXPECT_EQ_MSG(test, ts_heuristic_estimate(test->priv, board),
			    manhattan, "%s", text);
	ts_heuristic_init(test->priv, goal, true);
	KUNIT_EXPECT_EQ_MSG(test, ts_heuristic_estimate(test->priv, board),
			    with_conflicts, "%s", text);
}

static void the_gap_is_no_tile(struct kunit *test)
{
	expect_estimates(test, "1 2 3/4 5 6/7 8 0", NULL, 0, 0);
	expect_estimates(test, "1 2 3/4 5 6/0 7 8", NULL, 2, 2);
}

static void rows_and_columns_have_conflicts(struct kunit *test)
{
	expect_estimates(test, "2 1 3/4 5 6/7 8 0", NULL, 2, 4);
	expect_estimates(test, "4 2 3/1 5 6/7 8 0", NULL, 2, 4);
	expect_estimates(test, "1 4/3 2/5 0", NULL, 2, 4);
}

static void conflicts_count_tiles_not_pairs(struct kunit *test)
{
	expect_estimates(test, "3 2 1/4 5 6/7 8 0", NULL, 4, 8);
	expect_estimates(test, "4 1 2 3/5 6 7 0", NULL, 6, 8);
	expect_estimates(test, "3 4 1 2/5 6 7 0", NULL, 8, 12);
}

static void homes_come_from_the_goal(struct kunit *test)
{
	expect_estimates(test, "1 2 3/8 0 4/7 6 5", "1 2 3/8 0 4/7 6 5", 0, 0);
	expect_estimates(test, "1 2 3/4 0 8/7 6 5", "1 2 3/8 0 4/7 6 5", 4, 6);
}

static void follow_a_walk(struct kunit *test, unsigned int width,
			  unsigned int height)
{
	unsigned int i, estimate = 0, gap = width * height - 1;
	struct rnd_state random;
	struct ts_board board;

	prandom_seed_state(&random, 1);
	ts_board_default_goal(&board, width, height);
	ts_heuristic_init(test->priv, &board, true);
	for (i = 0; i < 500; i++) {
		int from = ts_neighbour(width, height, gap,
					prandom_u32_state(&random) % 4);

		if (from < 0)
			continue;
		estimate += ts_heuristic_move(test->priv, &board, from, gap);
		gap = from;
		KUNIT_ASSERT_EQ_MSG(test, estimate,
				    ts_heuristic_estimate(test->priv, &board),
				    "%ux%u, step %u", width, height, i);
	}
}

static void following_slides_equals_counting_afresh(struct kunit *test)
{
	follow_a_walk(test, 4, 4);
	follow_a_walk(test, 2, 16);
	follow_a_walk(test, 16, 2);
	follow_a_walk(test, 16, 16);
}

static struct kunit_case heuristic_cases[] = {
	KUNIT_CASE(the_gap_is_no_tile),
	KUNIT_CASE(rows_and_columns_have_conflicts),
	KUNIT_CASE(conflicts_count_tiles_not_pairs),
	KUNIT_CASE(homes_come_from_the_goal),
	KUNIT_CASE(following_slides_equals_counting_afresh),
	{}
};

static struct kunit_suite heuristic_suite = {
	.name = "tileshift_heuristic",
	.init = heuristic_init,
	.test_cases = heuristic_cases,
};
kunit_test_suite(heuristic_suite);
