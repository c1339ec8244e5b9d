// SPDX-License-Identifier: GPL-2.0-only
/* Lab 0: the report. */

#include "lab.h"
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

	lab_rule(
		"a search that ran has its nodes; one that gave up, its bound");
	EXPECT_HAS(report_for(BOARD_C), "\nnodes: ");
	EXPECT_HAS(report_for(BOARD_DEEP), "\nlower_bound: 21\nnodes: ");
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
	EXPECT_STR(report_value(report_for("1 2/3 0"), "slides"), "");
	expect_report_replays(report_for(puzzle_text(&board).text), &board,
			      &goal);
}

TEST(fault)
{
	char byte;

	EXPECT_STR(report_for("1 2/2 0"),
		   "status: invalid\nerror: line 1: tile 2 appears twice\n");
	EXPECT_STR(report_for("# no board"), "status: empty\n");

	lab_rule("any other error goes to the caller");
	EXPECT_ERRNO(read(device_with(BOARD_HOPELESS), &byte, 1), EOPNOTSUPP);
}
