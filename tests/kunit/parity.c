// SPDX-License-Identifier: GPL-2.0-only
/* The parity rule, and the three wrong statements of it. */

#include "common.h"
#include "../../driver/puzzle/parity.h"

static void expect_parity(struct kunit *test, const char *text,
			  unsigned int inversions, unsigned int gap_row,
			  bool solvable)
{
	struct ts_board *board = test_board(test, text);
	struct ts_board *goal = test_goal(test, board, NULL);

	KUNIT_EXPECT_EQ_MSG(test, ts_parity_inversions(board), inversions, "%s",
			    text);
	KUNIT_EXPECT_EQ_MSG(test, ts_parity_gap_row(board), gap_row, "%s",
			    text);
	KUNIT_EXPECT_EQ_MSG(test, ts_parity_solvable(board, goal), solvable,
			    "%s", text);
}

static void boards_a_and_d_are_unsolvable(struct kunit *test)
{
	expect_parity(test, "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", 1, 1,
		      false);
	expect_parity(test, "1 2 3 4/5 6 7 8/9 10 12 0/13 14 15 11", 4, 2,
		      false);
}

static void board_b_is_solvable_with_odd_inversions(struct kunit *test)
{
	expect_parity(test, "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", 3, 2,
		      true);
}

static void board_c_a_sideways_slide_on_counts_the_same(struct kunit *test)
{
	expect_parity(test, "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", 3, 2,
		      true);
}

static void the_gap_row_counts_from_the_bottom(struct kunit *test)
{
	expect_parity(test, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", 0, 1,
		      true);
}

static void the_width_picks_the_rule(struct kunit *test)
{
	expect_parity(test, "1 2 0/4 5 3", 2, 2, true);
	expect_parity(test, "1 2/0 4/5 3", 2, 2, false);
}

static void another_goal_must_get_the_same_answer(struct kunit *test)
{
	struct ts_board *snail = test_board(test, "1 2 3/8 0 4/7 6 5");
	struct ts_board *near = test_board(test, "1 3 4/8 0 2/7 6 5");
	struct ts_board *last = test_goal(test, snail, NULL);

	KUNIT_EXPECT_TRUE(test, ts_parity_solvable(near, snail));
	KUNIT_EXPECT_FALSE(test, ts_parity_solvable(near, last));
	KUNIT_EXPECT_FALSE(test, ts_parity_solvable(last, snail));
}

static void the_largest_count_does_not_wrap(struct kunit *test)
{
	struct ts_board board = { .width = 16, .height = 16 };
	unsigned int cell;

	for (cell = 0; cell < 256; cell++)
		board.cells[cell] = 255 - cell;
	KUNIT_EXPECT_EQ(test, ts_parity_inversions(&board), 255 * 254 / 2);
}

static struct kunit_case parity_cases[] = {
	KUNIT_CASE(boards_a_and_d_are_unsolvable),
	KUNIT_CASE(board_b_is_solvable_with_odd_inversions),
	KUNIT_CASE(board_c_a_sideways_slide_on_counts_the_same),
	KUNIT_CASE(the_gap_row_counts_from_the_bottom),
	KUNIT_CASE(the_width_picks_the_rule),
	KUNIT_CASE(another_goal_must_get_the_same_answer),
	KUNIT_CASE(the_largest_count_does_not_wrap),
	{}
};

static struct kunit_suite parity_suite = {
	.name = "tileshift_parity",
	.test_cases = parity_cases,
};
kunit_test_suite(parity_suite);
