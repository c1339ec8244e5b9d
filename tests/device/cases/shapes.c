// SPDX-License-Identifier: GPL-2.0-only
/* The tables of other shapes than 4x4.  These need tables=small. */

#include "device.h"
#include "task.h"

/* No other case needs the tables of this shape. */
#define BOARD_7X2 "3 12 1 9 6 4 11/8 2 0 13 5 10 7"

TEST(tables_serve_every_shape_up_to_16_cells)
{
	struct tileshift_solve solve = { .heuristic =
						 TILESHIFT_HEURISTIC_TABLES };
	int fd = device_open(O_RDWR);
	unsigned int width, height;
	uint64_t seed = 3;

	for (width = 2; width <= 9; width++) {
		for (height = 2; height <= 9; height++) {
			struct tileshift_board goal = puzzle_goal("last", width,
								  height);
			struct tileshift_board board = puzzle_walk(&goal, 8,
								   &seed);

			device_send(fd, &board);
			if (width * height > 16) {
				EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE,
						   &solve),
					     EOPNOTSUPP);
				continue;
			}
			solve = device_solve_with(fd, solve);
			expect_solution(&solve, &board, &goal);
			EXPECT_EQ(device_solve(fd).heuristic_used,
				  TILESHIFT_HEURISTIC_TABLES);
		}
	}
}

/* The board is one on which the tables save nodes, so they were used. */
static void compare_with_plain(unsigned int width, unsigned int height,
			       uint64_t *seed)
{
	struct tileshift_board goal = puzzle_shuffled(width, height, seed);
	struct tileshift_solve tuned, plain;
	struct tileshift_board board;
	int fd = device_open(O_RDWR);

	device_set_goal(fd, &goal);
	test_context("goal %s", puzzle_text(&goal).text);
	do {
		board = puzzle_walk(&goal, 40, seed);
		device_send(fd, &board);
		plain = device_solve(fd, .max_nodes = 50000,
				     .heuristic =
					     TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	} while (plain.nodes < 5000 || plain.status != TILESHIFT_STATUS_SOLVED);

	tuned = device_solve(fd);
	expect_solution(&tuned, &board, &goal);
	EXPECT_EQ(tuned.length, plain.length);
	EXPECT(tuned.nodes != plain.nodes);
}

TEST(tables_of_other_shapes_are_optimal_either_way_up)
{
	static const unsigned int sides[][2] = { { 3, 3 }, { 2, 5 }, { 3, 4 } };
	uint64_t seed = 4;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(sides); i++) {
		compare_with_plain(sides[i][0], sides[i][1], &seed);
		compare_with_plain(sides[i][1], sides[i][0], &seed);
	}
}

/* Search a millisecond at a time, until one passes without a node. */
static struct tileshift_solve search_until_building(int fd)
{
	struct tileshift_solve last, next = {};

	do {
		last = next;
		next = device_solve(fd, .timeout_ns = last.elapsed_ns +
						      MILLISECOND);
		EXPECT_EQ(next.status, TILESHIFT_STATUS_TIMEOUT);
	} while (!last.nodes || next.nodes > last.nodes);
	return next;
}

TEST(tables_being_built_obey_limits_and_signals_and_block_nobody)
{
	int fd = device_with(BOARD_7X2);
	struct tileshift_solve again, solve = {};
	unsigned int stops = 0;

	EXPECT_GE(search_until_building(fd).lower_bound, 1);
	close(fd);

	/* Neither another shape nor an easy board waits for these tables. */
	EXPECT_EQ(device_solve(device_with(BOARD_C)).length, 2);
	fd = device_with("1 2 3 4 5 6 7/8 9 10 11 12 0 13");
	EXPECT_EQ(device_solve(fd).length, 1);
	search_until_building(device_with(BOARD_7X2));

	/* If a signal lost what was built, this would never end. */
	fd = device_with(BOARD_7X2);
	task_rain_signals(0);
	for (; ioctl(fd, TILESHIFT_IOC_SOLVE, &solve); stops++)
		EXPECT_EQ(errno, EINTR);
	EXPECT_GE(stops, 2);
	EXPECT_EQ(solve.status, TILESHIFT_STATUS_SOLVED);

	task_rain_signals(SA_RESTART);
	again = device_solve(device_with(BOARD_7X2));
	again.elapsed_ns = solve.elapsed_ns;
	EXPECT_BYTES(&again, &solve, sizeof(solve));
}
