// SPDX-License-Identifier: GPL-2.0-only
/* read(): the report. */

#include "device.h"
#include "task.h"

static const char report_c[] = "board: " BOARD_C "\n"
			       "size: 4x4\n"
			       "inversions: 3\n"
			       "gap_row: 2\n"
			       "verdict: solvable\n"
			       "status: solved\n"
			       "length: 2\n"
			       "slides: 11L 12U\n"
			       "nodes: 2\n";

TEST(report_of_a_solved_board)
{
	EXPECT_STR(device_report(device_with(BOARD_C)), report_c);
}

TEST(report_of_an_unsolvable_board)
{
	EXPECT_STR(device_report(device_with("1 2 3/5 4 0")),
		   "board: 1 2 3/5 4 0\nsize: 3x2\ninversions: 1\ngap_row: 1\n"
		   "verdict: unsolvable\nstatus: unsolvable\n");
}

TEST(report_of_no_board)
{
	task_become_user(0);
	EXPECT_STR(device_report(device_open(O_RDONLY)), "status: empty\n");
	EXPECT_STR(device_report(device_with(" ,\n# none")), "status: empty\n");
}

TEST(report_of_the_goal_has_no_slides)
{
	const char *report = device_report(device_with("1 2/3 0"));

	EXPECT_HAS(report, "status: solved\nlength: 0\n");
	EXPECT_STR(report_value(report, "slides"), "");
}

/* The gap winds through every cell, so each tile has one slide to make. */
TEST(report_of_the_largest_board_names_every_tile_and_way)
{
	struct tileshift_board goal = puzzle_goal("last", 16, 16), board = goal;
	int fd = device_open(O_RDWR);
	const char *report;
	int i;

	for (i = 254; i >= 0; i--)
		EXPECT(puzzle_slide(&board, goal.cells[i & 16 ? i : i ^ 15]));
	device_send(fd, &board);
	report = device_report(fd);
	EXPECT_STR(report_value(report, "board"), puzzle_text(&board).text);
	EXPECT_STR(report_value(report, "length"), "255");
	expect_report_replays(report, &board, &goal);
}

TEST(report_is_the_same_at_any_read_size)
{
	int fd = device_open(O_RDWR);
	size_t size;

	for (size = 1; size <= sizeof(report_c); size++) {
		char report[2 * sizeof(report_c) + 1] = "";
		ssize_t count, used = 0;

		test_context("reads of %zu bytes", size);
		device_write(fd, BOARD_C);
		do {
			EXPECT_OK(count = read(fd, report + used, size));
			EXPECT_LE(count, size);
			used += count;
			EXPECT_LE(used, strlen(report_c));
		} while (count);
		EXPECT_STR(report, report_c);
		EXPECT_EQ(read(fd, report, size), 0);
	}
}

static int read_part_way(void)
{
	int fd = device_with(BOARD_C);
	char start[10];

	EXPECT_EQ(read(fd, start, sizeof(start)), sizeof(start));
	return fd;
}

TEST(report_outlasts_questions)
{
	int fd = read_part_way();

	device_check(fd);
	device_board(fd);
	device_fault(fd);
	EXPECT_EQ(read(fd, &fd, 0), 0);
	EXPECT_STR(device_report(fd), report_c + 10);
}

TEST(report_is_discarded_by_a_write_a_goal_or_a_solve)
{
	struct tileshift_board goal = puzzle_parse(BOARD_B);
	int fd = read_part_way();

	device_write(fd, BOARD_A);
	EXPECT_HAS(device_report(fd), "board: " BOARD_A "\n");

	fd = read_part_way();
	device_set_goal(fd, &goal);
	EXPECT_STR(report_value(device_report(fd), "slides"), "11L");

	fd = read_part_way();
	device_solve(fd);
	EXPECT_STR(device_report(fd), report_c);
}

TEST(report_loses_nothing_to_a_bad_or_half_mapped_buffer)
{
	char *half = before_unmapped_page(20);
	int fd = device_with(BOARD_C);
	ssize_t count;

	EXPECT_ERRNO(read(fd, half + 20, 100), EFAULT);
	count = read(fd, half, 100);
	if (count < 0) {
		EXPECT_EQ(errno, EFAULT);
		count = 0;
	}
	EXPECT_LE(count, 20);
	EXPECT_BYTES(half, report_c, count);
	EXPECT_STR(device_report(fd), report_c + count);
}
