// SPDX-License-Identifier: GPL-2.0-only
/* Lab 5: threads that share one open file. */

#include "lab.h"
#include "support.h"
#include "task.h"

static const struct {
	unsigned long number;
	const char *name;
} requests[] = {
	{ TILESHIFT_IOC_CHECK, "CHECK" },
	{ TILESHIFT_IOC_SOLVE, "SOLVE" },
	{ TILESHIFT_IOC_GET_BOARD, "GET_BOARD" },
	{ TILESHIFT_IOC_GET_FAULT, "GET_FAULT" },
	{ TILESHIFT_IOC_SET_GOAL, "SET_GOAL" },
};

static void join(pthread_t thread)
{
	EXPECT_EQ(pthread_join(thread, NULL), 0);
}

static void *read_report(void *fd)
{
	char byte;

	EXPECT_ERRNO(read(*(int *)fd, &byte, 1), EINTR);
	return NULL;
}

static void *interrupt_later(void *thread)
{
	pause_ms(100);
	pthread_kill(*(pthread_t *)thread, SIGUSR1);
	return NULL;
}

/* A write frees the search, so it must wait for a read that is using it. */
TEST(text_waits)
{
	int fd = device_with(BOARD_HOPELESS "\n");
	pthread_t reader, interrupter;

	interrupt_on(SIGUSR1);
	reader = start_thread(read_report, &fd);
	pause_ms(50);
	interrupter = start_thread(interrupt_later, &reader);
	outrank_others();
	test_context("another thread is in read(), searching");
	device_write(fd, BOARD_C "\n");
	join(interrupter);
	join(reader);
	EXPECT_STR(report_value(device_report(fd), "slides"), "11L 12U");

	lab_rule("ts_state_publish() needs the lock too");
	echo_board(BOARD_C "\n");
}

TEST(ioctls_wait)
{
	struct tileshift_board goal = puzzle_goal("last", 5, 5);
	int fd = device_open(O_RDWR);
	pthread_t searcher = start_search(&fd);

	outrank_others();
	test_context("another thread is searching on the first file");
	EXPECT_EQ(device_solve(device_with(BOARD_C)).length, 2);
	EXPECT_EQ(pthread_tryjoin_np(searcher, NULL), EBUSY);
	device_set_goal(fd, &goal);
	join(searcher);
	EXPECT_EQ(device_check(fd).solvable, 1);
	EXPECT_EQ(device_board(fd).width, 5);
	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_NONE);
}

/* The board is the one before the refused text, or else that text's error. */
static void *get_board(void *fd)
{
	struct tileshift_board board;

	test_context(
		"a refused text, just as another thread's request unlocks");
	if (ioctl(*(int *)fd, TILESHIFT_IOC_GET_BOARD, &board) == 0)
		EXPECT_STR(puzzle_text(&board).text, BOARD_HOPELESS);
	return NULL;
}

/* Three tasks have the lock in turn: the holder, the asker, and this one. */
static void expect_whole_board(int fd)
{
	pid_t holder = task_hold_lock(fd);
	pthread_t asker = start_thread(get_board, &fd);

	pause_ms(30);
	kill(holder, SIGKILL);
	device_write(fd, "1 2/2 0");
	device_fault(fd);
	join(asker);
}

TEST(answer_is_whole)
{
	int fd = device_open(O_RDWR);
	pthread_t searcher = start_search(&fd);

	outrank_others();
	test_context("a new board, just as another thread's search ends");
	device_write(fd, BOARD_C "\n");
	join(searcher);
	EXPECT_EQ(device_solve(fd).length, 2);

	lab_rule("fill in your copy of the answer before you unlock");
	expect_whole_board(fd);
}

TEST(errors_unlock)
{
	void *unmapped = before_unmapped_page(0);
	struct tileshift_solve any = {};
	int fd = device_open(O_RDWR);
	size_t i;

	test_input("no board");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &any), ENODATA);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &any), ENODATA);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_FAULT, &any), ENODATA);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &any), ENODATA);
	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_ERRNO(write(fd, unmapped, 16), EFAULT);
	EXPECT_ERRNO(read(fd, unmapped, 16), EFAULT);
	EXPECT_EQ(write(fd, "", 0), 0);
	EXPECT_EQ(read(fd, &any, 0), 0);

	test_input("a bad goal, and a bad request to solve");
	any.flags = 1;
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, &any), EINVAL);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &any), EINVAL);

	device_write(fd, BOARD_C "\n");
	lab_fail_allocation(1);
	EXPECT_ERRNO(read(fd, &any, 1), ENOMEM);
	lab_allocation_failed();
	test_context("a bad pointer for each request");
	for (i = 0; i < ARRAY_SIZE(requests); i++)
		EXPECT_ERRNO(ioctl(fd, requests[i].number, unmapped), EFAULT);
	EXPECT_EQ(device_solve(fd).length, 2);
}

TEST(interruptible)
{
	struct tileshift_solve zeros = {};
	int fd = device_open(O_RDWR);
	pid_t holder = task_hold_lock(fd);
	size_t i;

	lab_rule("a signal ends the wait for the lock, with -ERESTARTSYS");
	test_input("a signal, while another task has the file's lock");
	EXPECT_INTERRUPTIBLE(write(fd, "\n", 1));
	EXPECT_INTERRUPTIBLE(read(fd, &zeros, 1));
	for (i = 0; i < ARRAY_SIZE(requests); i++) {
		test_context("the request %s", requests[i].name);
		EXPECT_INTERRUPTIBLE(ioctl(fd, requests[i].number, &zeros));
	}
	task_stop(holder);
}
