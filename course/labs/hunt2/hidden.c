// SPDX-License-Identifier: GPL-2.0-only
/* A write must wait for a search on the same file. */

#include "lab.h"
#include "support.h"
#include "task.h"

TEST(your_fix)
{
	int fd = device_open(O_RDWR);
	pthread_t searcher = start_search(&fd);
	pid_t holder;

	device_write(fd, BOARD_C "\n");
	EXPECT_EQ(pthread_join(searcher, NULL), 0);
	EXPECT_EQ(device_solve(fd).length, 2);
	expect_working_device();

	lab_rule("wait for the lock interruptibly, as state.h says");
	holder = task_hold_lock(fd);
	EXPECT_INTERRUPTIBLE(write(fd, "\n", 1));
	task_stop(holder);
}
