// SPDX-License-Identifier: GPL-2.0-only
/* A request that is refused must leave nothing allocated. */

#include "support.h"

TEST(your_fix)
{
	struct tileshift_solve solve = { .reserved[3] = 1 };
	int fd = device_with(BOARD_C);

	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
	expect_working_device();
}
