// SPDX-License-Identifier: GPL-2.0-only
/*
 * What the module's parameters decide.  The first word of a case's name says
 * how the module must have been loaded: no_tables with tables=none, tables with
 * any other, and timeout with timeout_ms=50.
 */

#include "device.h"

TEST(no_tables_means_linear_conflict)
{
	struct tileshift_solve solve = { .heuristic =
						 TILESHIFT_HEURISTIC_TABLES };
	int fd = device_with(BOARD_C);

	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EOPNOTSUPP);
	EXPECT_EQ(device_solve(fd).heuristic_used,
		  TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
}

TEST(tables_are_chosen_and_optimal_for_a_gap_in_any_cell)
{
	int fd = device_open(O_RDWR);
	unsigned int gap = 0;
	uint64_t seed = 6;

	while (gap < 16) {
		struct tileshift_board goal = puzzle_shuffled(4, 4, &seed);
		struct tileshift_board board = puzzle_walk(&goal, 22, &seed);
		struct tileshift_solve tuned, plain;

		if (goal.cells[gap] != TILESHIFT_GAP)
			continue;
		gap++;
		device_set_goal(fd, &goal);
		device_send(fd, &board);
		test_context("goal %s", puzzle_text(&goal).text);

		tuned = device_solve(fd);
		plain = device_solve(fd,
				     .heuristic =
					     TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
		EXPECT_EQ(tuned.heuristic_used, TILESHIFT_HEURISTIC_TABLES);
		EXPECT_EQ(plain.heuristic_used, plain.heuristic);
		expect_solution(&tuned, &board, &goal);
		EXPECT_EQ(tuned.length, plain.length);
	}
}

TEST(tables_pass_the_node_limit_by_at_most_1024)
{
	int fd = device_with("0 12 9 13/15 11 10 14/3 7 5 6/4 8 2 1");
	unsigned int limit;

	for (limit = 1; limit < 20000; limit = 3 * limit + 1) {
		struct tileshift_solve result =
			device_solve(fd, .max_nodes = limit);

		EXPECT_EQ(result.status, TILESHIFT_STATUS_NODE_LIMIT);
		EXPECT_GE(result.nodes, limit);
		EXPECT_LE(result.nodes, limit + 1024);
		EXPECT_LE(result.lower_bound, 80);
	}
}

TEST(timeout_of_zero_means_the_parameter)
{
	int fd = device_with(BOARD_HOPELESS);
	struct tileshift_solve result = device_solve(fd);

	EXPECT_EQ(result.status, TILESHIFT_STATUS_TIMEOUT);
	EXPECT_GE(result.elapsed_ns, 50 * MILLISECOND);
	EXPECT_LE(result.elapsed_ns, 10000 * MILLISECOND - 1);

	/* A caller may ask for more. */
	result = device_solve(fd, .timeout_ns = 200 * MILLISECOND);
	EXPECT_GE(result.elapsed_ns, 200 * MILLISECOND);
}

TEST(timeout_is_reported_with_a_lower_bound)
{
	int fd = device_with(BOARD_HOPELESS);
	const char *report = device_report(fd);
	struct tileshift_solve result = device_solve(fd);
	char expected[128];

	sprintf(expected,
		"verdict: solvable\nstatus: timeout\nlower_bound: %u\nnodes: %llu\n",
		result.lower_bound, result.nodes);
	EXPECT_HAS(report, expected);
}
