// SPDX-License-Identifier: GPL-2.0-only
/* poll() says POLLPRI once the user's last board has changed. */

#include <poll.h>

#include "support.h"

static int events_of(int fd)
{
	struct pollfd watch = { fd, POLLIN | POLLOUT | POLLPRI, 0 };

	EXPECT_OK(poll(&watch, 1, 0));
	return watch.revents;
}

TEST(quiet_until_changed)
{
	int round, fd;

	for (round = 1; round <= 2; round++) {
		test_context("change number %d", round);
		fd = device_open(O_RDONLY);
		EXPECT_EQ(events_of(fd), POLLIN | POLLOUT);
		echo_board(round == 1 ? BOARD_B : BOARD_C);
		EXPECT_EQ(events_of(fd), POLLIN | POLLOUT | POLLPRI);
	}
}

TEST(sleeper_wakes)
{
	struct pollfd watch = { device_open(O_RDONLY), POLLPRI, 0 };
	bool *late = test_shared(sizeof(*late));

	if (!test_fork()) {
		pause_ms(100);
		echo_board(BOARD_C);
		pause_ms(1000);
		*late = true;
		_exit(0);
	}

	/* poll() looks once more when it times out, even if nothing woke it. */
	test_context("another process sends a board while poll() sleeps");
	EXPECT_EQ(poll(&watch, 1, 2000), 1);
	EXPECT_EQ(*late, false);
}
