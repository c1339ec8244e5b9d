// SPDX-License-Identifier: GPL-2.0-only
/* A new goal must not leave a pointer to the old search. */

#include "support.h"

TEST(your_fix)
{
	struct tileshift_board goal = puzzle_parse(BOARD_B);
	int fd = device_with(BOARD_C);

	EXPECT_EQ(device_solve(fd).length, 2);
	device_set_goal(fd, &goal);
	EXPECT_EQ(device_solve(fd).length, 1);
	EXPECT_OK(close(fd));
	expect_working_device();
}
