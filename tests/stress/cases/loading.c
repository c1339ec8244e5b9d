// SPDX-License-Identifier: GPL-2.0-only
/*
 * Loading and unloading, also when it goes wrong.  The kmemleak scan that
 * follows these cases shows that they leave nothing behind.
 */

#include <signal.h>
#include <sys/klog.h>
#include <sys/wait.h>
#include <time.h>

#include "guest.h"
#include "inject.h"

#define SYSLOG_READ_ALL 3

TEST(loading_rmmod_is_refused_while_a_file_is_open)
{
	int fd, copy;

	module_use("none");
	fd = device_with(BOARD_C);
	copy = dup(fd);
	EXPECT_ERRNO(module_try_unload(), EWOULDBLOCK);
	close(fd);
	EXPECT_ERRNO(module_try_unload(), EWOULDBLOCK);
	EXPECT_HAS(device_report(copy), "\nslides: 11L 12U\n");
	close(copy);
	EXPECT_OK(module_try_unload());
}

TEST(loading_cycles_each_start_afresh)
{
	unsigned int cycle, cycles = scaled(5, 100);

	for (cycle = 1; cycle <= cycles; cycle++) {
		bool tables = cycle % 50 == 0;
		int fd;

		test_context("cycle %u", cycle);
		module_reload(tables ? "tables=small" : "tables=none");
		fd = device_open(O_RDONLY);
		EXPECT_STR(device_report(fd), "status: empty\n");
		close(fd);

		fd = device_open(O_WRONLY);
		device_write(fd, BOARD_B);
		close(fd);
		expect_module_works(
			tables ? TILESHIFT_HEURISTIC_TABLES :
				 TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	}
	printf("# %u cycles\n", cycles);
}

/* Fail every @step-th allocation, up to the @last or until a load has no more. */
static void fail_loads(const char *params, enum injection kind,
		       unsigned int step, unsigned int last)
{
	unsigned int nth, tried = 0, refused = 0;
	bool came = true;

	test_input("%s", params);
	module_remove();
	inject_choose(kind);
	for (nth = 1; came && nth <= last; nth += step) {
		int ret;

		inject_at(nth);
		ret = module_try_load(params);
		came = inject_stop();
		tried += came;
		if (ret) {
			/* misc_register() calls a lack of memory EBUSY. */
			if (errno != EBUSY)
				EXPECT_EQ(errno, ENOMEM);
			EXPECT(came);
			refused++;
			EXPECT_ERRNO(module_try_unload(), ENOENT);
		}
		module_remove();
	}
	printf("# %s: %u faults, %u loads refused\n", params, tried, refused);
	EXPECT_GE(refused, 1);
}

TEST(loading_survives_each_failed_allocation)
{
	fail_loads("tables=none", ALL_LATER_ALLOCATIONS, scaled(16, 1), -1);
}

TEST(loading_tables_survives_each_failed_allocation)
{
	fail_loads("tables=small", ALL_LATER_ALLOCATIONS, scaled(3, 1),
		   scaled(12U, -1U));
}

/* Load with SIGUSR1 after @delay_ms, and more of it from then on. */
static int load_in_the_rain(const char *params, unsigned int delay_ms)
{
	struct sigevent event = {
		.sigev_notify = SIGEV_SIGNAL,
		.sigev_signo = SIGUSR1,
	};
	struct itimerspec times = {
		.it_value = { delay_ms / 1000, delay_ms % 1000 * MILLISECOND },
		.it_interval = { 0, 10 * MILLISECOND },
	};
	timer_t timer;
	int ret;

	EXPECT_OK(timer_create(CLOCK_MONOTONIC, &event, &timer));
	EXPECT_OK(timer_settime(timer, 0, &times, NULL));
	ret = module_try_load(params);
	timer_delete(timer);
	return ret;
}

TEST(loading_tables_goes_on_after_a_signal_that_is_caught)
{
	module_remove();
	catch_signal(SIGUSR1, 0);
	EXPECT_OK(load_in_the_rain("tables=small", 1));
	expect_module_works(TILESHIFT_HEURISTIC_TABLES);
	module_remove();
}

/* Returns whether the module got loaded before SIGUSR1 ended the loader. */
static bool loads_before_death(unsigned int delay_ms)
{
	pid_t loader;

	module_remove();
	loader = test_fork();
	if (!loader)
		_exit(load_in_the_rain("tables=small", delay_ms));
	EXPECT_OK(waitpid(loader, NULL, 0));
	return !access(DEVICE, F_OK);
}

TEST(loading_tables_is_ended_by_a_fatal_signal)
{
	unsigned int delay_ms = 50;

	EXPECT(!loads_before_death(delay_ms));

	/* Later and later, until the signal comes too late. */
	while (scaled(false, true) && !loads_before_death(delay_ms))
		delay_ms *= 2;
	module_remove();
}

/* The guest is too small for these tables. */
TEST(loading_is_refused_if_the_tables_need_too_much_memory)
{
	char log[1024] = "";

	module_remove();
	EXPECT_ERRNO(module_try_load("tables=large"), ENOMEM);
	/* It was refused beforehand, and did not run out. */
	EXPECT_OK(klogctl(SYSLOG_READ_ALL, log, sizeof(log) - 1));
	EXPECT_HAS(log, "over half");
	module_remove();
}

TEST(loading_is_refused_for_unknown_tables)
{
	module_remove();
	EXPECT_ERRNO(module_try_load("tables=huge"), EINVAL);
	module_remove();
}
