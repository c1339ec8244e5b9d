/* SPDX-License-Identifier: GPL-2.0-only */
/* Users, signals and other tasks, for test cases that run as root. */
#ifndef TILESHIFT_TEST_TASK_H
#define TILESHIFT_TEST_TASK_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/wait.h>

/*
 * Take on an effective uid that no other case has had, which therefore has no last
 * board.  The same @number, below 4,096, is the same user throughout a case.
 * The real uid stays root's, and so does the right to open the device.
 */
void task_become_user(unsigned int number);

/* SIGUSR1 every few milliseconds from now on; @flags may be SA_RESTART. */
void task_rain_signals(int flags);
unsigned int task_signals_caught(void);

uint64_t task_now_ns(void);
/* Wait until @task has used the processor for a while longer. */
void task_wait_until_busy(pid_t task);
/* A child that is searching for a solution that it will never find. */
pid_t task_search_hopelessly(int fd);
/* A child that holds @fd's lock for a second, by searching.  For the labs. */
pid_t task_hold_lock(int fd);
/* Kill a child, and wait until it has gone. */
void task_stop(pid_t child);

/*
 * Take short naps until *@done, but for @milliseconds at most.  None may last
 * over @longest_ms, so the kernel code that runs meanwhile must give way.
 */
void task_expect_cpu_shared(const volatile bool *done,
			    unsigned int milliseconds, unsigned int longest_ms);

#endif /* TILESHIFT_TEST_TASK_H */
