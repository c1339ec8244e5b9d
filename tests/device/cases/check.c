// SPDX-License-Identifier: GPL-2.0-only
/* TILESHIFT_IOC_CHECK: the parity verdict. */

#include "device.h"

static void expect_check(const char *board, unsigned int inversions,
			 unsigned int gap_row, bool solvable)
{
	struct tileshift_check check = device_check(device_with(board));

	EXPECT_EQ(check.inversions, inversions);
	EXPECT_EQ(check.gap_row, gap_row);
	EXPECT_EQ(check.solvable, solvable);
}

TEST(check_boards_a_to_d)
{
	expect_check(BOARD_A, 1, 1, false);
	expect_check(BOARD_B, 3, 2, true);
	expect_check(BOARD_C, 3, 2, true);
	expect_check(BOARD_D, 4, 2, false);
}

/* Counted from the top, the solved board would have 0 + 4 and be refused. */
TEST(check_counts_the_gap_row_from_the_bottom)
{
	expect_check("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0", 0, 1, true);
}

TEST(check_sees_no_change_in_a_sideways_slide)
{
	expect_check("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", 3, 2, true);
	expect_check("1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12", 3, 2, true);
	expect_check("1 2 3 4/5 6 7 8/9 0 10 11/13 14 15 12", 3, 2, true);
	expect_check("1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12", 3, 2, true);
}

TEST(check_allows_odd_inversions_on_an_even_width)
{
	int fd = device_with(BOARD_B);

	EXPECT_EQ(device_check(fd).inversions % 2, 1);
	EXPECT_EQ(device_check(fd).solvable, 1);
	EXPECT_EQ(device_solve(fd).length, 1);
}

static void check_size(int fd, unsigned int width, unsigned int height,
		       uint64_t *seed)
{
	struct tileshift_board board = puzzle_shuffled(width, height, seed);
	struct tileshift_board goal = puzzle_goal("last", width, height);
	struct tileshift_check check;

	device_set_goal(fd, &(struct tileshift_board){});
	device_send(fd, &board);
	test_context("the default goal");
	check = device_check(fd);
	EXPECT_EQ(check.inversions, puzzle_inversions(&board));
	EXPECT_EQ(check.gap_row, height - puzzle_find(&board, 0) / width);
	EXPECT_EQ(check.solvable, puzzle_solvable(&board, &goal));

	goal = puzzle_shuffled(width, height, seed);
	device_set_goal(fd, &goal);
	test_context("goal %s", puzzle_text(&goal).text);
	EXPECT_EQ(device_check(fd).solvable, puzzle_solvable(&board, &goal));
}

TEST(check_every_size_against_any_goal)
{
	int fd = device_open(O_RDWR);
	unsigned int width, height;
	uint64_t seed = 2;

	for (width = 2; width <= 16; width++)
		for (height = 2; height <= 16; height++)
			check_size(fd, width, height, &seed);
}
