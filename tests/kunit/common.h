/* SPDX-License-Identifier: GPL-2.0-only */
/* Boards and searches for KUnit cases.  All is freed when the case ends. */
#ifndef TILESHIFT_KUNIT_COMMON_H
#define TILESHIFT_KUNIT_COMMON_H

#include <kunit/test.h>

#include "../../driver/puzzle/search.h"

/* @text is in the form "1 2/3 0". */
struct ts_board *test_board(struct kunit *test, const char *text);
/* @text, or the default goal for @board if that is NULL. */
struct ts_board *test_goal(struct kunit *test, const struct ts_board *board,
			   const char *text);

/**
 * struct test_puzzle - a board with a known answer
 * @board: its text
 * @goal: its text, or NULL for the default
 * @length: of a shortest solution
 */
struct test_puzzle {
	const char *board;
	const char *goal;
	unsigned int length;
};

struct ts_search *test_search(struct kunit *test,
			      const struct test_puzzle *puzzle,
			      enum tileshift_heuristic heuristic,
			      const struct ts_tables *tables);
/* Step until there is a status.  A timeout of zero means none. */
int test_run(struct ts_search *search, struct ts_limits limits);
/* It finds a shortest solution, and the same one when stopped on the way. */
void test_solves(struct kunit *test, const struct test_puzzle *puzzle,
		 enum tileshift_heuristic heuristic,
		 const struct ts_tables *tables);

#endif /* TILESHIFT_KUNIT_COMMON_H */
