// SPDX-License-Identifier: GPL-2.0-only
/* Each allocation and user copy of each system call, failed in turn. */

#include "guest.h"
#include "inject.h"

#define TEXT BOARD_C "\n"

static long call_open(int fd)
{
	fd = open(DEVICE, O_RDWR);
	return fd < 0 ? fd : close(fd);
}

static long call_write(int fd)
{
	return write(fd, TEXT, strlen(TEXT));
}

static long call_read(int fd)
{
	char report[256] = "";
	long ret = read(fd, report, sizeof(report) - 1);

	if (ret >= 0)
		EXPECT_HAS(report, "\nslides: 11L 12U\n");
	return ret;
}

static long solve_with(int fd, enum tileshift_heuristic heuristic)
{
	struct tileshift_solve solve = { .heuristic = heuristic };
	long ret = ioctl(fd, TILESHIFT_IOC_SOLVE, &solve);

	if (!ret)
		EXPECT_BYTES(solve.slides, "\x0b\x0c", 3);
	return ret;
}

static long call_solve(int fd)
{
	return solve_with(fd, TILESHIFT_HEURISTIC_AUTO);
}

/* The second search takes the place of the first. */
static long call_solve_twice(int fd)
{
	return solve_with(fd, TILESHIFT_HEURISTIC_MANHATTAN) ?: call_solve(fd);
}

static long call_set_goal(int fd)
{
	static const struct tileshift_board default_goal;

	return ioctl(fd, TILESHIFT_IOC_SET_GOAL, &default_goal);
}

/*
 * The call fails cleanly or not at all, and the same call then succeeds.
 * Returns how often it failed.
 */
static unsigned int fail_each(long (*call)(int fd), int error)
{
	unsigned int nth, failures = 0;
	bool came = true;

	for (nth = 1; came; nth++) {
		int fd = device_with(TEXT);
		long ret;

		inject_at(nth);
		ret = call(fd);
		came = inject_stop();
		if (ret < 0) {
			EXPECT_EQ(errno, error);
			EXPECT(came);
			EXPECT_OK(call(fd));
			failures++;
		}
		EXPECT_OK(call_solve(fd));
		close(fd);
	}
	return failures;
}

static void fail_each_allocation(enum injection kind)
{
	inject_choose(kind);
	EXPECT_GE(fail_each(call_open, ENOMEM), 1);
	EXPECT_EQ(fail_each(call_write, ENOMEM), 0);
	EXPECT_EQ(fail_each(call_set_goal, ENOMEM), 0);
	EXPECT_GE(fail_each(call_read, ENOMEM), 1);
	if (kind != ALL_LATER_ALLOCATIONS)
		fail_each(call_solve_twice, ENOMEM);
	else
		EXPECT_GE(fail_each(call_solve_twice, ENOMEM), 2);
}

TEST(faults_each_allocation_of_a_call_fails_cleanly)
{
	module_use("small");
	fail_each_allocation(ONE_ALLOCATION);
	fail_each_allocation(ALL_LATER_ALLOCATIONS);
}

TEST(faults_each_user_copy_fails_cleanly)
{
	module_use("none");
	inject_choose(ONE_USER_COPY);
	EXPECT_EQ(fail_each(call_write, EFAULT), 1);
	EXPECT_EQ(fail_each(call_read, EFAULT), 1);
	EXPECT_EQ(fail_each(call_solve, EFAULT), 2);
	EXPECT_EQ(fail_each(call_set_goal, EFAULT), 1);
}
