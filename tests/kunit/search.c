// SPDX-License-Identifier: GPL-2.0-only
/* The plain search and its limits. */

#include "common.h"

static const struct test_puzzle deepest = { "8 6 7/2 5 4/3 0 1", NULL, 31 };

static const struct test_puzzle puzzles[] = {
	{ "1 2/3 0", NULL, 0 },
	{ "0 3/2 1", NULL, 6 },
	{ "4 1 2/5 0 3", NULL, 5 },
	{ "2 1 3/4 5 6/8 7 0", NULL, 22 },
	{ "3 8 1/6 5 4/0 2 7", NULL, 26 },
	{ "3 6 0/2 1 7/5 8 4", "1 2 3/8 0 4/7 6 5", 18 },
	{ "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", NULL, 2 },
};

static void solve_all(struct kunit *test, enum tileshift_heuristic heuristic)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(puzzles); i++)
		test_solves(test, &puzzles[i], heuristic, NULL);
}

static void manhattan_finds_shortest_solutions(struct kunit *test)
{
	solve_all(test, TILESHIFT_HEURISTIC_MANHATTAN);
}

static void linear_conflict_finds_shortest_solutions(struct kunit *test)
{
	solve_all(test, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
}

static struct ts_search *stop(struct kunit *test, struct ts_limits limits,
			      int status)
{
	struct ts_search *search = test_search(test, &deepest,
					       TILESHIFT_HEURISTIC_MANHATTAN,
					       NULL);

	KUNIT_EXPECT_EQ(test, test_run(search, limits), status);
	KUNIT_EXPECT_FALSE(test, search->solved);
	KUNIT_EXPECT_LE(test, search->bound, deepest.length);
	return search;
}

static void a_length_limit_leaves_a_bound_above_it(struct kunit *test)
{
	struct ts_search *search = stop(test,
					(struct ts_limits){ .max_length = 26 },
					TILESHIFT_STATUS_LENGTH_LIMIT);

	KUNIT_EXPECT_EQ(test, search->bound, 27);
}

static void a_node_limit_is_passed_by_at_most_1024(struct kunit *test)
{
	struct ts_search *search = stop(test,
					(struct ts_limits){ .max_nodes = 100 },
					TILESHIFT_STATUS_NODE_LIMIT);

	KUNIT_EXPECT_GE(test, search->nodes, 100);
	KUNIT_EXPECT_LE(test, search->nodes, 100 + 1024);
}

static void a_timeout_counts_the_time(struct kunit *test)
{
	struct ts_search *search = stop(test,
					(struct ts_limits){ .timeout_ns = 1 },
					TILESHIFT_STATUS_TIMEOUT);

	KUNIT_EXPECT_GE(test, search->elapsed_ns, 1);
}

static void a_step_takes_at_most_1024_nodes(struct kunit *test)
{
	const struct ts_limits limits = { .timeout_ns = U64_MAX };
	struct ts_search *search = test_search(test, &deepest,
					       TILESHIFT_HEURISTIC_MANHATTAN,
					       NULL);
	int status;

	ts_search_resume(search);
	do {
		u64 before = search->nodes;

		status = ts_search_step(search, &limits);
		KUNIT_ASSERT_LE(test, search->nodes - before, 1024);
	} while (!status);
	KUNIT_EXPECT_EQ(test, status, TILESHIFT_STATUS_SOLVED);
}

static struct kunit_case search_cases[] = {
	KUNIT_CASE(manhattan_finds_shortest_solutions),
	KUNIT_CASE(linear_conflict_finds_shortest_solutions),
	KUNIT_CASE(a_length_limit_leaves_a_bound_above_it),
	KUNIT_CASE(a_node_limit_is_passed_by_at_most_1024),
	KUNIT_CASE(a_timeout_counts_the_time),
	KUNIT_CASE(a_step_takes_at_most_1024_nodes),
	{}
};

static struct kunit_suite search_suite = {
	.name = "tileshift_search",
	.test_cases = search_cases,
};
kunit_test_suite(search_suite);
