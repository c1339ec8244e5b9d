// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lab 2: the parity verdict.  These tests need no formula: a board made by
 * slides is solvable, and swapping two of its tiles makes it unsolvable.
 */

#include "support.h"

static struct tileshift_check check_of(const char *text)
{
	return device_check(device_with(text));
}

TEST(inversions)
{
	struct tileshift_board reversed = { .width = 16, .height = 16 };
	unsigned int cell;

	EXPECT_EQ(check_of(BOARD_A).inversions, 1);
	EXPECT_EQ(check_of(BOARD_B).inversions, 3);
	EXPECT_EQ(check_of(BOARD_D).inversions, 4);
	EXPECT_EQ(check_of("0 1/2 3").inversions, 0);
	EXPECT_EQ(check_of("0 3/2 1").inversions, 3);

	for (cell = 0; cell < 256; cell++)
		reversed.cells[cell] = 255 - cell;
	EXPECT_EQ(check_of(puzzle_text(&reversed).text).inversions, 32385);
}

TEST(gap_row)
{
	struct tileshift_board largest = puzzle_goal("last", 16, 16);

	EXPECT_EQ(check_of(BOARD_A).gap_row, 1);
	EXPECT_EQ(check_of(BOARD_B).gap_row, 2);
	EXPECT_EQ(check_of("1 2 0/3 4 5").gap_row, 2);
	EXPECT_EQ(check_of("1 0/2 3/4 5/6 7").gap_row, 4);
	EXPECT_EQ(check_of("1 2/3 4/0 5/6 7").gap_row, 2);
	EXPECT_EQ(check_of(puzzle_text(&largest).text).gap_row, 1);
}

static void expect_verdicts(const struct tileshift_board *goal)
{
	uint64_t seed = lab_seed();
	int fd = device_open(O_RDWR);
	/* Large boards are slow to check here, so they get fewer walks. */
	unsigned int slides, step = goal->width * goal->height > 100 ? 11 : 1;

	device_set_goal(fd, goal);
	test_context("the goal %s", puzzle_text(goal).text);
	for (slides = 0; slides < 24; slides += step) {
		struct tileshift_board board = puzzle_walk(goal, slides, &seed);
		unsigned int one = puzzle_find(&board, 1);
		unsigned int two = puzzle_find(&board, 2);

		device_send(fd, &board);
		EXPECT_EQ(device_check(fd).solvable, 1);
		board.cells[one] = 2;
		board.cells[two] = 1;
		device_send(fd, &board);
		EXPECT_EQ(device_check(fd).solvable, 0);
	}
}

static void expect_named(const char *name, int width, int height)
{
	struct tileshift_board goal = puzzle_goal(name, width, height);

	expect_verdicts(&goal);
}

TEST(odd_width)
{
	expect_named("last", 3, 3);
	expect_named("last", 3, 2);
	expect_named("last", 5, 4);
	expect_named("last", 15, 16);
}

TEST(even_width)
{
	expect_named("last", 4, 4);
	expect_named("last", 2, 3);
	expect_named("last", 6, 5);
	expect_named("last", 16, 16);
}

TEST(other_goals)
{
	uint64_t seed = lab_seed();
	struct tileshift_board any = puzzle_shuffled(4, 3, &seed);

	expect_verdicts(&any);
	expect_named("first", 4, 4);
	expect_named("snail", 3, 3);
	expect_named("snail", 4, 4);
}

/* KUnit's results with this mutant.  For 0 the module is already loaded. */
static const char *kunit_results(int mutant)
{
	static char text[16384];
	ssize_t count;
	int fd;

	test_input("your KUnit cases, with mutant=%d", mutant);
	sprintf(text, "rmmod tileshift; insmod $MODULE mutant=%d", mutant);
	if (mutant)
		EXPECT_EQ(system(text), 0);
	EXPECT_OK(
		fd = open("/sys/kernel/debug/kunit/parity/results", O_RDONLY));
	EXPECT_OK(count = read(fd, text, sizeof(text) - 1));
	text[count] = '\0';
	close(fd);
	return text;
}

static void expect_noticed(int mutant)
{
	const char *results = kunit_results(0);

	if (strstr(results, "not ok"))
		FAIL("expected: every case passes\ngot:\n%s", results);
	if (!strstr(kunit_results(mutant), "not ok"))
		FAIL("expected: a case fails\ngot:      every case passes");
}

TEST(kunit_gap_counted)
{
	expect_noticed(1);
}

TEST(kunit_row_from_top)
{
	expect_noticed(2);
}

TEST(kunit_inversions_only)
{
	expect_noticed(3);
}

TEST(kunit_goal_ignored)
{
	expect_noticed(4);
}
