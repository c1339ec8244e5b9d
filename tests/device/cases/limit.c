// SPDX-License-Identifier: GPL-2.0-only
/* TILESHIFT_IOC_SOLVE: limits, which apply to totals, and lower bounds. */

#include "device.h"
#include "task.h"

TEST(limit_on_length_is_exact)
{
	int fd = device_with(BOARD_DEEP);
	struct tileshift_solve result = device_solve(fd, .max_length = 30);

	EXPECT_EQ(result.status, TILESHIFT_STATUS_LENGTH_LIMIT);
	EXPECT_EQ(result.lower_bound, 31);
	EXPECT_EQ(result.length, 0);
	EXPECT_EQ(device_solve(fd, .max_length = 31).length, 31);

	/* A solution that is already known is still too long. */
	result = device_solve(fd, .max_length = 30);
	EXPECT_EQ(result.status, TILESHIFT_STATUS_LENGTH_LIMIT);
	EXPECT_EQ(result.length, 0);
}

TEST(limit_on_length_is_512_by_default)
{
	struct tileshift_board goal = puzzle_goal("last", 16, 16);
	uint64_t seed = 4;
	struct tileshift_board board = puzzle_walk(&goal, 20000, &seed);
	int fd = device_open(O_RDWR);
	const char *report;

	EXPECT_GE(puzzle_manhattan(&board, &goal), 513);
	device_send(fd, &board);
	EXPECT_EQ(device_solve(fd).status, TILESHIFT_STATUS_LENGTH_LIMIT);

	report = device_report(fd);
	EXPECT_STR(report_value(report, "status"), "length_limit");
	EXPECT_GE(atoi(report_value(report, "lower_bound")), 513);
	EXPECT_HAS(report, "\nnodes: ");
	EXPECT_LACKS(report, "slides");
}

TEST(limit_on_nodes_applies_to_the_total)
{
	static const unsigned int limits[] = { 1, 1500, 1500, 1501, 5000 };
	int fd = device_with(BOARD_HOPELESS);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(limits); i++) {
		struct tileshift_solve result =
			device_solve(fd, .max_nodes = limits[i]);

		EXPECT_EQ(result.status, TILESHIFT_STATUS_NODE_LIMIT);
		EXPECT_GE(result.nodes, limits[i]);
		EXPECT_LE(result.nodes, limits[i] + 1024);
		EXPECT_EQ(result.length, 0);
	}
}

TEST(limit_on_time_applies_to_the_total)
{
	const uint64_t limit = 30 * MILLISECOND;
	int fd = device_with(BOARD_HOPELESS);
	struct tileshift_solve first, again, more;

	first = device_solve(fd, .timeout_ns = limit);
	EXPECT_EQ(first.status, TILESHIFT_STATUS_TIMEOUT);
	EXPECT_GE(first.elapsed_ns, limit);
	EXPECT_GE(first.lower_bound, 112);

	again = device_solve(fd, .timeout_ns = limit);
	EXPECT_EQ(again.status, TILESHIFT_STATUS_TIMEOUT);
	EXPECT_EQ(again.nodes, first.nodes);

	more = device_solve(fd, .timeout_ns = again.elapsed_ns + limit);
	EXPECT_GE(more.nodes, first.nodes + 1);
	EXPECT_GE(more.elapsed_ns, first.elapsed_ns + limit);
}

TEST(limit_on_time_counts_only_time_inside_calls)
{
	int fd = device_with(BOARD_HOPELESS);
	uint64_t before = device_solve(fd, .max_nodes = 1).elapsed_ns;
	uint64_t start, after;

	usleep(100000);
	start = task_now_ns();
	after = device_solve(fd, .max_nodes = 2000).elapsed_ns;
	EXPECT_LE(after - before, task_now_ns() - start);
}

TEST(limit_fields_keep_all_their_bits)
{
	static const uint64_t huge[] = { (1ULL << 40) + 1, 1ULL << 63,
					 UINT64_MAX };
	size_t i;

	for (i = 0; i < ARRAY_SIZE(huge); i++) {
		struct tileshift_solve result =
			device_solve(device_with("2 1 3/4 5 6/8 7 0"),
				     .max_length = 512, .max_nodes = huge[i],
				     .timeout_ns = huge[i]);

		EXPECT_EQ(result.length, 22);
	}
}
