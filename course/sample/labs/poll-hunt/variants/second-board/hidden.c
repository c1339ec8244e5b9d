// SPDX-License-Identifier: GPL-2.0-only
/* A board that replaces another is a change too. */

#include <poll.h>

#include "support.h"

TEST(your_fix)
{
	struct pollfd watch = { .events = POLLPRI };

	echo_board(BOARD_B);
	watch.fd = device_open(O_RDONLY);
	EXPECT_EQ(poll(&watch, 1, 0), 0);
	echo_board(BOARD_C);
	EXPECT_EQ(poll(&watch, 1, 0), 1);
	expect_working_device();
}
