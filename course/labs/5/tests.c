// SPDX-License-Identifier: GPL-2.0-only
/* Lab 5: threads that share one open file. */

#include "lab.h"
#include "support.h"
#include "task.h"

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

TEST(answer_is_whole)
{
	int fd = device_open(O_RDWR);
	pthread_t searcher = start_search(&fd);

	outrank_others();
	test_context("a new board, just as another thread's search ends");
	device_write(fd, BOARD_C "\n");
	join(searcher);
	EXPECT_EQ(device_solve(fd).length, 2);
}

TEST(errors_unlock)
{
	void *unmapped = before_unmapped_page(0);
	struct tileshift_solve any = {};
	int fd = device_open(O_RDWR);

	test_input("no board");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &any), ENODATA);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &any), ENODATA);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_FAULT, &any), ENODATA);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &any), ENODATA);
	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_ERRNO(write(fd, unmapped, 16), EFAULT);
	EXPECT_ERRNO(read(fd, unmapped, 16), EFAULT);
	device_write(fd, BOARD_C "\n");
	EXPECT_EQ(device_solve(fd).length, 2);
}

static void *search_long(void *fd)
{
	struct tileshift_solve solve = { .timeout_ns = 1500 * MILLISECOND };

	ioctl(*(int *)fd, TILESHIFT_IOC_SOLVE, &solve);
	return NULL;
}

#define EXPECT_INTERRUPTED(call)                                        \
	do {                                                            \
		pthread_t self = pthread_self();                        \
		pthread_t other = start_thread(interrupt_later, &self); \
		EXPECT_ERRNO(call, EINTR);                              \
		join(other);                                            \
	} while (0)

TEST(interruptible)
{
	int fd = device_with(BOARD_HOPELESS "\n");
	struct tileshift_check check;
	pthread_t searcher;
	char byte;

	interrupt_on(SIGUSR1);
	searcher = start_thread(search_long, &fd);
	pause_ms(50);
	test_context("a signal, while waiting for another thread's search");
	EXPECT_INTERRUPTED(write(fd, "\n", 1));
	EXPECT_INTERRUPTED(read(fd, &byte, 1));
	EXPECT_INTERRUPTED(ioctl(fd, TILESHIFT_IOC_CHECK, &check));
	pthread_kill(searcher, SIGUSR1);
	join(searcher);
}
