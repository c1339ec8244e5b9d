// SPDX-License-Identifier: GPL-2.0-only
/* Boards and searches for KUnit cases. */

#include <kunit/resource.h>
#include <linux/ctype.h>
#include <linux/module.h>

#include "common.h"

static struct ts_board *new_board(struct kunit *test)
{
	struct ts_board *board = kunit_kzalloc(test, sizeof(*board),
					       GFP_KERNEL);

	KUNIT_ASSERT_NOT_NULL(test, board);
	return board;
}

struct ts_board *test_board(struct kunit *test, const char *text)
{
	struct ts_board *board = new_board(test);
	u8 *cell = board->cells;

	for (board->height = 1; *text; text++) {
		if (isdigit(*text))
			*cell = *cell * 10 + *text - '0';
		else
			cell++;
		board->height += *text == '/';
	}
	board->width = (int)(cell + 1 - board->cells) / board->height;
	KUNIT_ASSERT_TRUE(test, ts_board_valid(board));
	return board;
}

struct ts_board *test_goal(struct kunit *test, const struct ts_board *board,
			   const char *text)
{
	struct ts_board *goal;

	if (text)
		return test_board(test, text);
	goal = new_board(test);
	ts_board_default_goal(goal, board->width, board->height);
	return goal;
}

KUNIT_DEFINE_ACTION_WRAPPER(destroy_search, ts_search_destroy,
			    struct ts_search *);

struct ts_search *test_search(struct kunit *test,
			      const struct test_puzzle *puzzle,
			      enum tileshift_heuristic heuristic,
			      const struct ts_tables *tables)
{
	struct ts_board *board = test_board(test, puzzle->board);
	struct ts_board *goal = test_goal(test, board, puzzle->goal);
	struct ts_search *search;
	int err;

	search = ts_search_create(board, goal, heuristic, tables);
	KUNIT_ASSERT_NOT_NULL(test, search);
	err = kunit_add_action_or_reset(test, destroy_search, search);
	KUNIT_ASSERT_EQ(test, err, 0);
	return search;
}

int test_run(struct ts_search *search, struct ts_limits limits)
{
	int status;

	limits.timeout_ns = limits.timeout_ns ?: U64_MAX;
	ts_search_resume(search);
	while (!(status = ts_search_step(search, &limits)))
		cond_resched();
	return status;
}

static void expect_replay(struct kunit *test, const struct test_puzzle *puzzle,
			  const u8 *slides)
{
	struct ts_board *board = test_board(test, puzzle->board);
	struct ts_board *goal = test_goal(test, board, puzzle->goal);
	unsigned int i;

	for (i = 0; i < puzzle->length; i++)
		KUNIT_ASSERT_NE_MSG(test, ts_board_slide(board, slides[i]), 0,
				    "%s: slide %u", puzzle->board, i + 1);
	KUNIT_EXPECT_TRUE_MSG(test, ts_board_equal(board, goal), "%s",
			      puzzle->board);
}

void test_solves(struct kunit *test, const struct test_puzzle *puzzle,
		 enum tileshift_heuristic heuristic,
		 const struct ts_tables *tables)
{
	struct ts_search *alone = test_search(test, puzzle, heuristic, tables);
	struct ts_search *stopped = test_search(test, puzzle, heuristic,
						tables);
	struct ts_limits limits = {};

	KUNIT_ASSERT_EQ(test, test_run(alone, limits), TILESHIFT_STATUS_SOLVED);
	KUNIT_ASSERT_EQ_MSG(test, alone->bound, puzzle->length, "%s",
			    puzzle->board);
	expect_replay(test, puzzle, alone->slides);

	do {
		limits.max_nodes = stopped->nodes + 7;
	} while (test_run(stopped, limits) == TILESHIFT_STATUS_NODE_LIMIT);
	KUNIT_EXPECT_EQ_MSG(test, stopped->nodes, alone->nodes, "%s",
			    puzzle->board);
	KUNIT_EXPECT_MEMEQ(test, stopped->slides, alone->slides,
			   puzzle->length);
}

MODULE_DESCRIPTION("KUnit tests for the tileshift puzzle code");
MODULE_LICENSE("GPL");
