// SPDX-License-Identifier: GPL-2.0-only
/*
 * A search leaves the machine usable.  These cases mean something only on one
 * processor without kernel preemption, which preempt.suite provides.
 */

#include <pty.h>

#include "device.h"
#include "task.h"

/* Without a preemption point, only the call's start and end give a turn. */
#define ENOUGH_TURNS 25

TEST(another_task_runs_during_a_search)
{
	bool *searching = test_shared(sizeof(*searching));
	int fd = device_with(BOARD_HOPELESS);
	unsigned int turns = 0;
	pid_t child;

	EXPECT_EQ(sysconf(_SC_NPROCESSORS_ONLN), 1);
	child = test_fork();
	if (!child) {
		__atomic_store_n(searching, true, __ATOMIC_RELAXED);
		device_solve(fd, .timeout_ns = 4000 * MILLISECOND);
		__atomic_store_n(searching, false, __ATOMIC_RELAXED);
		exit(EXIT_SUCCESS);
	}
	while (turns < ENOUGH_TURNS && !waitpid(child, NULL, WNOHANG)) {
		usleep(20000);
		turns += __atomic_load_n(searching, __ATOMIC_RELAXED);
	}
	EXPECT_GE(turns, ENOUGH_TURNS);
}

static void type(int terminal, const char *keys)
{
	EXPECT_EQ(write(terminal, keys, strlen(keys)), strlen(keys));
}

static void wait_to_see(int terminal, const char *text)
{
	char screen[1024] = "";
	size_t used = 0;

	while (!strstr(screen, text)) {
		test_context("waiting to see \"%s\"", text);
		test_input_bytes(screen, used);
		EXPECT_LE(used, sizeof(screen) - 2);
		EXPECT_EQ(read(terminal, screen + used++, 1), 1);
	}
}

/* Before its exec the task is a forked bash, which would swallow a Ctrl-C. */
static bool is_cat(pid_t task)
{
	char path[64], name[32] = "";
	FILE *file;

	snprintf(path, sizeof(path), "/proc/%d/comm", task);
	file = fopen(path, "r");
	EXPECT(file && fgets(name, sizeof(name), file));
	fclose(file);
	return !strcmp(name, "cat\n");
}

/* An interactive bash that has started cat on the hopeless board. */
static int start_cat(pid_t *cat)
{
	int terminal;
	pid_t shell;

	device_write(device_open(O_WRONLY), BOARD_HOPELESS);
	EXPECT_OK(shell = forkpty(&terminal, NULL, NULL, NULL));
	if (!shell) {
		setenv("PS1", "status $?> ", 1);
		EXPECT_OK(
			execlp("bash", "bash", "--norc", "--noediting", NULL));
	}
	wait_to_see(terminal, "status 0> ");
	type(terminal, "cat " DEVICE "\n");
	while ((*cat = tcgetpgrp(terminal)) == shell || !is_cat(*cat))
		usleep(10000);
	task_wait_until_busy(*cat);
	return terminal;
}

TEST(ctrl_c_ends_a_search)
{
	pid_t cat;
	int terminal = start_cat(&cat);

	type(terminal, "\003");
	wait_to_see(terminal, "status 130> ");
	EXPECT_ERRNO(kill(cat, 0), ESRCH);
}

TEST(ctrl_z_stops_a_search_and_fg_continues_it)
{
	pid_t cat;
	int terminal = start_cat(&cat);

	type(terminal, "\032");
	wait_to_see(terminal, "Stopped");
	wait_to_see(terminal, "status 148> ");

	/* Had its read() failed, cat would end instead of searching on. */
	type(terminal, "fg\n");
	task_wait_until_busy(cat);
	type(terminal, "\003");
	wait_to_see(terminal, "status 130> ");
}
