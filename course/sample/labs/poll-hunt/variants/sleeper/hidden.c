// SPDX-License-Identifier: GPL-2.0-only
/* A watcher that is already waiting must be woken. */

#include <sys/epoll.h>

#include "support.h"

TEST(your_fix)
{
	struct epoll_event event = { .events = EPOLLPRI };
	int epoll = epoll_create1(0), fd = device_open(O_RDONLY);

	EXPECT_OK(epoll_ctl(epoll, EPOLL_CTL_ADD, fd, &event));
	EXPECT_EQ(epoll_wait(epoll, &event, 1, 0), 0);
	echo_board(BOARD_C);
	EXPECT_EQ(epoll_wait(epoll, &event, 1, 0), 1);
	expect_working_device();
}
