// SPDX-License-Identifier: GPL-2.0-only
/* Storing a fault must not sleep under the store's spinlock. */

#include "support.h"

TEST(your_fix)
{
	EXPECT_ERRNO(device_try_write(device_open(O_WRONLY), "1 2/2 0\n"),
		     EINVAL);
	EXPECT_HAS(device_report(device_open(O_RDONLY)), "status: invalid");
	expect_working_device();
}
