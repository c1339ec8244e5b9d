// SPDX-License-Identifier: GPL-2.0-only
/* TILESHIFT_IOC_SET_GOAL. */

#include "device.h"

#define SNAIL_BOARD "1 3 4/8 0 2/7 6 5"

static struct tileshift_board set_snail(int fd)
{
	struct tileshift_board snail = puzzle_goal("snail", 3, 3);

	device_set_goal(fd, &snail);
	return snail;
}

TEST(goal_decides_the_verdict_and_the_slides)
{
	struct tileshift_board board = puzzle_parse(SNAIL_BOARD), snail;
	int fd = device_with(SNAIL_BOARD);
	struct tileshift_solve result;

	EXPECT_EQ(device_check(fd).solvable, 0);
	snail = set_snail(fd);
	EXPECT_EQ(device_check(fd).solvable, 1);
	result = device_solve(fd);
	expect_solution(&result, &board, &snail);
	EXPECT_EQ(result.length, 4);
	expect_report_replays(device_report(fd), &board, &snail);
}

TEST(goal_outlasts_new_boards_until_it_is_reset)
{
	int fd = device_open(O_RDWR);

	set_snail(fd);
	device_write(fd, SNAIL_BOARD);
	EXPECT_EQ(device_solve(fd).length, 4);
	EXPECT_ERRNO(device_try_write(fd, "oops\n"), EINVAL);
	device_write(fd, "3 6 0/2 1 7/5 8 4");
	EXPECT_EQ(device_solve(fd).length, 18);

	device_set_goal(fd, &(struct tileshift_board){});
	EXPECT_EQ(device_solve(fd).status, TILESHIFT_STATUS_UNSOLVABLE);
	device_write(fd, BOARD_C);
	EXPECT_EQ(device_solve(fd).length, 2);
}

TEST(goal_belongs_to_one_file)
{
	int fd = device_open(O_WRONLY);

	set_snail(fd);
	device_write(fd, SNAIL_BOARD);
	EXPECT_EQ(device_check(fd).solvable, 1);
	EXPECT_EQ(device_check(device_open(O_RDONLY)).solvable, 0);
}

TEST(goal_of_another_size_fails_the_questions)
{
	struct tileshift_board goal = puzzle_goal("last", 2, 3);
	int fd = device_with("1 2 3/4 5 0");
	struct tileshift_solve solve = {};
	struct tileshift_check check;

	device_set_goal(fd, &goal);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), EINVAL);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_GOAL_SIZE);
	EXPECT_HAS(device_report(fd), "status: invalid\nerror: ");
	EXPECT_EQ(device_board(fd).width, 3);

	device_write(fd, "1 2/3 4/0 5");
	EXPECT_EQ(device_solve(fd).length, 1);
}

/* A refused goal must leave the one before it in place. */
static void expect_refused(int fd, struct tileshift_board goal)
{
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, &goal), EINVAL);
	EXPECT_EQ(device_check(fd).solvable, 1);
}

TEST(goal_refuses_any_one_wrong_byte)
{
	const struct tileshift_board goals[] = { puzzle_goal("last", 3, 3),
						 {} };
	int fd = device_with(SNAIL_BOARD);
	size_t i, byte;

	set_snail(fd);
	for (i = 0; i < ARRAY_SIZE(goals); i++) {
		for (byte = 0; byte < sizeof(*goals); byte++) {
			struct tileshift_board goal = goals[i];

			test_context("byte %zu changed in goal %zu", byte, i);
			((uint8_t *)&goal)[byte] ^= 1;
			expect_refused(fd, goal);
		}
	}
}

TEST(goal_refuses_sides_out_of_range)
{
	static const uint32_t sides[][2] = {
		{ 1, 4 }, { 4, 1 }, { 17, 2 }, { 2, 17 }, { 0x80000002, 2 },
	};
	int fd = device_with(BOARD_B);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(sides); i++) {
		test_context("%ux%u", sides[i][0], sides[i][1]);
		expect_refused(fd,
			       puzzle_goal("last", sides[i][0], sides[i][1]));
	}
}
