// SPDX-License-Identifier: GPL-2.0-only
/* For the tests of any lab; see lab.h. */

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <sys/syscall.h>
#include <time.h>

#include "lab.h"

#define FAIL_NTH "/proc/thread-self/fail-nth"
#define SIGNAL_PERIOD_MS 15
/* Ten more periods than the two that an interrupted call needs. */
#define SIGNAL_PATIENCE_MS (12 * SIGNAL_PERIOD_MS)

static timer_t signal_timer;
static struct timespec signals_began;
static volatile sig_atomic_t signals_caught;

void lab_set(const char *path, const char *text)
{
	int fd;

	EXPECT_OK(fd = open(path, O_WRONLY));
	EXPECT_OK(write(fd, text, strlen(text)));
	close(fd);
}

void lab_rule(const char *words)
{
	char line[256];

	snprintf(line, sizeof(line), "course: rule %.230s\n", words);
	lab_set("/dev/kmsg", line);
}

int lab_load(const char *params)
{
	int fd, result;

	EXPECT_OK(fd = open(getenv("MODULE") ?: "/tileshift.ko", O_RDONLY));
	result = syscall(SYS_finit_module, fd, params, 0);
	close(fd);
	return result;
}

void lab_unload(void)
{
	EXPECT_OK(syscall(SYS_delete_module, "tileshift", O_NONBLOCK));
}

static void set_fault(const char *site, const char *name, const char *value)
{
	char path[96];

	snprintf(path, sizeof(path), "/sys/kernel/debug/%s/%s", site, name);
	lab_set(path, value);
}

/* See Documentation/fault-injection/fault-injection.rst in the kernel. */
static void aim_at_modules(const char *site)
{
	set_fault(site, "verbose", "0");
	set_fault(site, "ignore-gfp-wait", "0");
	/* A call counts if its stack has an address where x86-64 keeps modules. */
	set_fault(site, "require-start", "0xffffffffa0000000");
	set_fault(site, "require-end", "0xffffffffff000000");
}

void lab_fail_allocation(unsigned int nth)
{
	static bool aimed;
	char number[16];

	if (!aimed) {
		aim_at_modules("failslab");
		aim_at_modules("fail_page_alloc");
		/* fail-nth would count user copies too. */
		set_fault("fail_usercopy", "require-end", "0");
		aimed = true;
	}
	test_context("allocation number %u fails", nth);
	sprintf(number, "%u", nth);
	lab_set(FAIL_NTH, number);
}

bool lab_allocation_failed(void)
{
	int saved = errno, fd;
	char left;

	EXPECT_OK(fd = open(FAIL_NTH, O_RDONLY));
	EXPECT_EQ(read(fd, &left, 1), 1);
	close(fd);
	lab_set(FAIL_NTH, "0");
	errno = saved;
	return left == '0';
}

void outrank_others(void)
{
	const struct sched_param urgent = { .sched_priority = 1 };

	EXPECT_OK(sched_setscheduler(0, SCHED_FIFO | SCHED_RESET_ON_FORK,
				     &urgent));
}

/* Only the first signal restarts the call. */
static void catch_signal(int number)
{
	const struct sigaction action = { .sa_handler = catch_signal };

	signals_caught++;
	sigaction(number, &action, NULL);
}

void lab_send_signals(void)
{
	const struct timespec period = { 0, SIGNAL_PERIOD_MS * 1000000 };
	const struct itimerspec times = { period, period };
	const struct sigaction action = { .sa_handler = catch_signal,
					  .sa_flags = SA_RESTART };
	struct sigevent event = { .sigev_notify = SIGEV_THREAD_ID,
				  .sigev_signo = SIGUSR2 };

	event._sigev_un._tid = gettid();
	signals_caught = 0;
	EXPECT_OK(sigaction(SIGUSR2, &action, NULL));
	EXPECT_OK(timer_create(CLOCK_MONOTONIC, &event, &signal_timer));
	clock_gettime(CLOCK_MONOTONIC, &signals_began);
	EXPECT_OK(timer_settime(signal_timer, 0, &times, NULL));
}

void lab_interrupted(const char *file, int line, const char *what,
		     long long got)
{
	int saved = errno, caught = signals_caught;
	struct timespec now;
	long taken_ms;

	timer_delete(signal_timer);
	clock_gettime(CLOCK_MONOTONIC, &now);
	taken_ms = (now.tv_sec - signals_began.tv_sec) * 1000 +
		   (now.tv_nsec - signals_began.tv_nsec) / 1000000;
	if (taken_ms > SIGNAL_PATIENCE_MS)
		test_fail(file, line,
			  "checking: %s\nexpected: a signal ends it\n"
			  "got:      it went on for %ld ms",
			  what, taken_ms);

	errno = saved;
	test_result(file, line, what, got, EINTR);
	if (caught < 2)
		test_fail(file, line,
			  "checking: %s\n"
			  "expected: a restart, as -ERESTARTSYS gives\n"
			  "got:      EINTR, though the handler has SA_RESTART",
			  what);
}
