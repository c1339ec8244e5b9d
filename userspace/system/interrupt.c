// SPDX-License-Identifier: GPL-2.0-only
/*
 * Ctrl-C, put off while there is something to report.
 *
 * The handler sets @pending and then reads @held; a release changes @held and
 * then reads @pending.  So on whichever threads they run, one sees the other.
 */

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

#include "interrupt.h"

static atomic_bool pending;
static atomic_uint held;

/* Only death by the signal itself makes a shell stop the loop that we are in. */
static void die(void)
{
	signal(SIGINT, SIG_DFL);
	raise(SIGINT);
}

static void on_signal(int number)
{
	(void)number;
	pending = true;
	if (!held)
		die();
}

void interrupt_catch(void)
{
	struct sigaction action;

	/* A script's background jobs are meant to outlive Ctrl-C. */
	if (sigaction(SIGINT, NULL, &action) || action.sa_handler == SIG_IGN)
		return;
	action.sa_handler = on_signal;
	action.sa_flags = SA_RESTART;
	sigaction(SIGINT, &action, NULL);
}

void interrupt_hold(void)
{
	held++;
}

void interrupt_release(unsigned int holds)
{
	if (atomic_fetch_sub(&held, holds) == holds && pending)
		die();
}

bool interrupt_pending(void)
{
	return pending;
}
