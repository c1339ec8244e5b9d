// SPDX-License-Identifier: GPL-2.0-only
/* Lab 0: the report. */

#include "support.h"

static const char *report_for(const char *text)
{
	return device_report(device_with(text));
}

TEST(first_crash)
{
	const char *report = report_for(BOARD_A);

	EXPECT_HAS(report, "status: unsolvable\n");
	EXPECT_LACKS(report, "lower_bound");
	EXPECT_LACKS(report, "nodes");
}

TEST(board_lines)
{
	EXPECT_HAS(report_for(BOARD_B),
		   "board: " BOARD_B
		   "\nsize: 4x4\ninversions: 3\ngap_row: 2\n");
	EXPECT_HAS(report_for("1 2 3/4 0 5"),
		   "board: 1 2 3/4 0 5\nsize: 3x2\ninversions: 0\ngap_row: 1\n");
}

TEST(slides)
{
	struct tileshift_board goal = puzzle_goal("last", 3, 3);
	uint64_t seed = lab_seed();
	struct tileshift_board board = puzzle_walk(&goal, 12, &seed);

	EXPECT_HAS(report_for(BOARD_C), "length: 2\nslides: 11L 12U\n");
	expect_report_replays(report_for(puzzle_text(&board).text), &board,
			      &goal);
}

TEST(fault)
{
	int fd = device_with("1 2/2 0");
	char expected[256];

	snprintf(expected, sizeof(expected), "status: invalid\nerror: %s\n",
		 device_fault(fd).message);
	EXPECT_STR(device_report(fd), expected);
	EXPECT_STR(report_for("# no board"), "status: empty\n");
}
