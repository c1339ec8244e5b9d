// SPDX-License-Identifier: GPL-2.0-only
/* Users, signals and other tasks, for test cases that run as root. */

#include <sys/fsuid.h>
#include <time.h>

#include "device.h"
#include "lab.h"
#include "task.h"

static unsigned int caught;
static timer_t rain;

void task_become_user(unsigned int number)
{
	/* Each case has its own process group, so that number is unique to it. */
	EXPECT_OK(seteuid(0));
	EXPECT_OK(seteuid((uid_t)getpgrp() * 4096 + number));
	setfsuid(0);
}

/* Each signal sets the timer for the next, so they never come too fast. */
static void catch_signal(int number)
{
	const struct itimerspec next = { .it_value.tv_nsec = 3 * MILLISECOND };

	__atomic_add_fetch(&caught, number == SIGUSR1, __ATOMIC_RELAXED);
	timer_settime(rain, 0, &next, NULL);
}

void task_rain_signals(int flags)
{
	struct sigaction act = { .sa_handler = catch_signal,
				 .sa_flags = flags };
	struct sigevent event = { .sigev_notify = SIGEV_SIGNAL,
				  .sigev_signo = SIGUSR1 };

	EXPECT_OK(sigaction(SIGUSR1, &act, NULL));
	EXPECT_OK(timer_create(CLOCK_MONOTONIC, &event, &rain));
	catch_signal(0);
}

unsigned int task_signals_caught(void)
{
	return __atomic_load_n(&caught, __ATOMIC_RELAXED);
}

static uint64_t read_clock(clockid_t clock)
{
	struct timespec now;

	EXPECT_OK(clock_gettime(clock, &now));
	return now.tv_sec * 1000 * MILLISECOND + now.tv_nsec;
}

uint64_t task_now_ns(void)
{
	return read_clock(CLOCK_MONOTONIC);
}

void task_wait_until_busy(pid_t task)
{
	clockid_t clock;
	uint64_t start;

	EXPECT_EQ(clock_getcpuclockid(task, &clock), 0);
	start = read_clock(clock);
	while (read_clock(clock) - start < 100 * MILLISECOND)
		usleep(10000);
}

pid_t task_search_hopelessly(int fd)
{
	pid_t child;

	device_write(fd, BOARD_HOPELESS);
	child = test_fork();
	if (!child) {
		device_solve(fd, .timeout_ns = NO_TIMEOUT);
		FAIL("the hopeless search ended");
	}
	task_wait_until_busy(child);
	return child;
}

pid_t task_hold_lock(int fd)
{
	pid_t child;

	device_write(fd, BOARD_HOPELESS "\n");
	child = test_fork();
	if (!child) {
		device_solve(fd, .timeout_ns = 1000 * MILLISECOND);
		_exit(0);
	}
	outrank_others();
	usleep(50000);
	return child;
}

void task_stop(pid_t child)
{
	kill(child, SIGKILL);
	waitpid(child, NULL, 0);
}

void task_expect_cpu_shared(const volatile bool *done,
			    unsigned int milliseconds, unsigned int longest_ms)
{
	uint64_t now = task_now_ns(), end = now + milliseconds * MILLISECOND;

	test_context("another task, which waits for the processor");
	while (now < end && !*done) {
		uint64_t before = now, waited_ms;

		usleep(5000);
		now = task_now_ns();
		waited_ms = (now - before) / MILLISECOND;
		EXPECT_LE(waited_ms, longest_ms);
	}
}
