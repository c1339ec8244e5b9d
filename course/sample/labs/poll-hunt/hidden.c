// SPDX-License-Identifier: GPL-2.0-only
/* A fault is a change too. */

#include <poll.h>

#include "support.h"

TEST(your_fix)
{
	struct pollfd watch = { device_open(O_RDONLY), POLLPRI, 0 };

	EXPECT_EQ(poll(&watch, 1, 0), 0);
	echo_board("1 2/2 0");
	EXPECT_EQ(poll(&watch, 1, 0), 1);
	expect_working_device();
}
