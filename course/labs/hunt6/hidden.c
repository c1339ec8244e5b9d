// SPDX-License-Identifier: GPL-2.0-only
/* A request that is refused must leave nothing allocated. */

#include "support.h"

TEST(your_fix)
{
	struct tileshift_solve solve = { .reserved[3] = 1 };
	int fd = device_with(BOARD_C);

	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
	solve = (struct tileshift_solve){ .flags = 1 };
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
	solve.flags = 0;
	EXPECT_ERRNO(ioctl(device_open(O_RDWR), TILESHIFT_IOC_SOLVE, &solve),
		     ENODATA);
	expect_working_device();
}
