// SPDX-License-Identifier: GPL-2.0-only
/*
 * Ctrl-C, put off until the output is whole.  SIGTERM is treated the same.
 *
 * The handler sets @pending and then reads @held; a hold or a release changes
 * @held and then reads @pending.  So on whichever threads they run, one sees the
 * other.
 */

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <unistd.h>

#include "interrupt.h"

/* How long Ctrl-C may be put off, whatever the program is blocked on. */
#define PATIENCE_SECONDS 1

/* The largest pipe that any user may ask for, by default. */
#define PIPE_BYTES (1 << 20)

static atomic_int pending; /* the signal that came, or 0 */
static atomic_uint held;

/*
 * End the program by that signal.  After a plain exit(), a shell would go on with
 * the loop or script that started us.
 */
static void die(int unused)
{
	(void)unused;
	signal(pending, SIG_DFL);
	kill(getpid(), pending);
}

static void on_interrupt(int number)
{
	int saved_errno = errno;

	if (atomic_exchange(&pending, number))
		return;
	/* stdio may have written the start of a line, and kept the rest. */
	if (!held && !__fpending(stdout)) {
		die(number);
		return;
	}

	/* If the output is a full pipe, make room for the rest of the answer. */
	fcntl(STDOUT_FILENO, F_SETPIPE_SZ, PIPE_BYTES);
	signal(SIGALRM, die);
	alarm(PATIENCE_SECONDS);
	errno = saved_errno;
}

static void catch_signal(int number)
{
	struct sigaction action;

	/*
	 * If it is ignored, as in a script's background job, leave it so.
	 */
	if (sigaction(number, NULL, &action) || action.sa_handler == SIG_IGN)
		return;
	action.sa_handler = on_interrupt;
	action.sa_flags = SA_RESTART;
	sigaction(number, &action, NULL);
}

static void die_if_pending(void)
{
	if (!pending)
		return;
	fflush(stdout);
	die(pending);
}

void interrupt_hold(void)
{
	static bool catching;

	if (!catching) {
		catch_signal(SIGINT);
		catch_signal(SIGTERM);
		catching = true;
	}
	if (++held == 1)
		die_if_pending();
}

void interrupt_release(void)
{
	if (--held == 0)
		die_if_pending();
}

/* Has Ctrl-C been pressed?  Long work under a hold asks, and cuts itself short. */
bool interrupt_pending(void)
{
	return pending;
}
