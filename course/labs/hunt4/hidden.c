// SPDX-License-Identifier: GPL-2.0-only
/* A goal that cannot be read is an error, and changes nothing. */

#include "support.h"

TEST(your_fix)
{
	struct tileshift_board goal = puzzle_parse(BOARD_A);
	void *half = memcpy(before_unmapped_page(48), &goal, 48);
	int fd = device_with(BOARD_A);

	device_set_goal(fd, &goal);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, before_unmapped_page(0)),
		     EFAULT);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, half), EFAULT);
	EXPECT_EQ(device_check(fd).solvable, 1);
	expect_working_device();
}
