// SPDX-License-Identifier: GPL-2.0-only
/* A test that students do not get. */

#include <poll.h>
#include <sys/stat.h>

#include "support.h"

TEST(users_are_apart)
{
	struct pollfd watch = { .events = POLLPRI };

	EXPECT_OK(chmod(DEVICE, 0666));
	EXPECT_OK(seteuid(1000));
	watch.fd = device_open(O_RDONLY);

	EXPECT_OK(seteuid(0));
	test_context("a board from another user");
	echo_board(BOARD_B);
	EXPECT_EQ(poll(&watch, 1, 0), 0);

	EXPECT_OK(seteuid(1000));
	test_context("a board from the same user");
	echo_board(BOARD_C);
	EXPECT_EQ(poll(&watch, 1, 0), 1);
}
