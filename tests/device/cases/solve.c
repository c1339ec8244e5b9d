// SPDX-License-Identifier: GPL-2.0-only
/* TILESHIFT_IOC_SOLVE: its results, and the fields that it refuses. */

#include "device.h"

TEST(solve_boards_b_and_c)
{
	struct tileshift_solve result = device_solve(device_with(BOARD_B));

	EXPECT_EQ(result.status, TILESHIFT_STATUS_SOLVED);
	EXPECT_STR((char *)result.slides, "\x0c");

	result = device_solve(device_with(BOARD_C));
	EXPECT_EQ(result.status, TILESHIFT_STATUS_SOLVED);
	EXPECT_STR((char *)result.slides, "\x0b\x0c");
	EXPECT_EQ(result.length, 2);
	EXPECT_EQ(result.lower_bound, 2);
}

TEST(solve_runs_no_search_for_boards_a_and_d)
{
	static const char *const boards[] = { BOARD_A, BOARD_D };
	size_t i;

	for (i = 0; i < ARRAY_SIZE(boards); i++) {
		struct tileshift_solve expected = {
			.status = TILESHIFT_STATUS_UNSOLVABLE
		};
		struct tileshift_solve got =
			device_solve(device_with(boards[i]));

		EXPECT_BYTES(&got, &expected, sizeof(got));
	}
}

TEST(solve_needs_no_slides_for_the_goal)
{
	struct tileshift_solve result = device_solve(device_with("1 2/3 0"));

	EXPECT_EQ(result.status, TILESHIFT_STATUS_SOLVED);
	EXPECT_EQ(result.length, 0);
}

static void solve_size(int fd, unsigned int width, unsigned int height,
		       uint64_t *seed)
{
	struct tileshift_board goal = puzzle_shuffled(width, height, seed);
	struct tileshift_board board = puzzle_walk(&goal, 12, seed);
	struct tileshift_solve plain, best;

	device_set_goal(fd, &goal);
	device_send(fd, &board);
	test_context("goal %s", puzzle_text(&goal).text);
	plain = device_solve(fd, .heuristic = TILESHIFT_HEURISTIC_MANHATTAN);
	best = device_solve(fd);

	expect_solution(&plain, &board, &goal);
	expect_solution(&best, &board, &goal);
	EXPECT_EQ(plain.heuristic_used, TILESHIFT_HEURISTIC_MANHATTAN);
	EXPECT_EQ(best.length, plain.length);
	EXPECT_LE(best.length, 12);
}

TEST(solve_every_size_for_any_goal)
{
	int fd = device_open(O_RDWR);
	unsigned int width, height;
	uint64_t seed = 3;

	for (width = 2; width <= 16; width++)
		for (height = 2; height <= 16; height++)
			solve_size(fd, width, height, &seed);
}

static void expect_refused(int fd, const struct tileshift_solve *request)
{
	struct tileshift_solve solve = *request;

	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
	EXPECT_BYTES(&solve, request, sizeof(solve));
}

static void refuse_each_bit(size_t offset, size_t size)
{
	int fd = device_with(BOARD_B);
	size_t bit;

	for (bit = 0; bit < 8 * size; bit++) {
		struct tileshift_solve solve = {};

		test_context("only bit %zu set", bit);
		((uint8_t *)&solve)[offset + bit / 8] = 1 << bit % 8;
		expect_refused(fd, &solve);
	}
}

#define REFUSE_EACH_BIT(field)                                   \
	refuse_each_bit(offsetof(struct tileshift_solve, field), \
			sizeof(((struct tileshift_solve *)NULL)->field))

TEST(solve_refuses_each_unknown_flag)
{
	REFUSE_EACH_BIT(flags);
}

TEST(solve_refuses_each_bit_of_padding)
{
	REFUSE_EACH_BIT(padding);
}

TEST(solve_refuses_each_reserved_bit)
{
	REFUSE_EACH_BIT(reserved);
}

TEST(solve_refuses_values_out_of_range)
{
	static const struct tileshift_solve requests[] = {
		{ .heuristic = TILESHIFT_HEURISTIC_TABLES + 1 },
		{ .heuristic = 0x101 },
		{ .heuristic = UINT32_MAX },
		{ .max_length = TILESHIFT_MAX_SLIDES + 1 },
		{ .max_length = 0x10001 },
		{ .max_length = UINT32_MAX },
	};
	int fd = device_with(BOARD_B);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(requests); i++) {
		test_context("heuristic %u, max_length %u",
			     requests[i].heuristic, requests[i].max_length);
		expect_refused(fd, &requests[i]);
	}
}
