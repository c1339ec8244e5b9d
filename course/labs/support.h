/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What the labs' tests share, beyond tests/device/lib/.  They run on one
 * processor, under a clock that counts the guest's instructions, so the same
 * things happen during a pause in every run.
 */
#ifndef TILESHIFT_LAB_SUPPORT_H
#define TILESHIFT_LAB_SUPPORT_H

#include <pthread.h>
#include <signal.h>

#include "device.h"

static inline uint64_t lab_seed(void)
{
	return strtoull(getenv("SEED") ?: "1", NULL, 10);
}

static inline void pause_ms(unsigned int milliseconds)
{
	usleep(1000 * milliseconds);
}

static inline void ignore_signal(int number)
{
	(void)number;
}

/* Make @number end a system call with EINTR, and do nothing else. */
static inline void interrupt_on(int number)
{
	struct sigaction action = { .sa_handler = ignore_signal };

	EXPECT_OK(sigaction(number, &action, NULL));
}

static inline pthread_t start_thread(void *(*function)(void *), void *argument)
{
	pthread_t thread;

	EXPECT_EQ(pthread_create(&thread, NULL, function, argument), 0);
	return thread;
}

static inline void *search_briefly(void *fd)
{
	device_solve(*(int *)fd, .timeout_ns = 200 * MILLISECOND);
	return NULL;
}

/* Returns while another thread is in the middle of a search on *@fd. */
static inline pthread_t start_search(int *fd)
{
	pthread_t thread;

	device_write(*fd, BOARD_HOPELESS "\n");
	thread = start_thread(search_briefly, fd);
	pause_ms(50);
	return thread;
}

/* Send @text as echo does. */
static inline void echo_board(const char *text)
{
	int fd = device_open(O_WRONLY);

	device_write(fd, text);
	EXPECT_OK(close(fd));
}

/* The device still does its main job. */
static inline void expect_working_device(void)
{
	struct tileshift_board first = puzzle_goal("first", 2, 2);
	int fd;

	echo_board(BOARD_C "\n");
	fd = device_open(O_RDWR);
	EXPECT_STR(report_value(device_report(fd), "slides"), "11L 12U");
	device_write(fd, "1 0/2 3\n");
	device_set_goal(fd, &first);
	EXPECT_EQ(device_check(fd).solvable, 1);
	EXPECT_EQ(device_solve(fd).length, 1);
	EXPECT_OK(close(fd));
}

#endif /* TILESHIFT_LAB_SUPPORT_H */
