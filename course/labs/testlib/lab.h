/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * For the tests of any lab: loading the module, making its allocations fail,
 * and interrupting it.  They run as root, in the lab kernel.
 */
#ifndef TILESHIFT_TEST_LAB_H
#define TILESHIFT_TEST_LAB_H

#include "test.h"

/*
 * Name the rule of the handout that is checked from here on.  The grader shows
 * it with a failure, and also with a crash, which prints nothing else.
 */
void lab_rule(const char *words);

/* Write @text to a file in /sys or /proc. */
void lab_set(const char *path, const char *text);

/* Like insmod $MODULE @params.  Returns 0, or -1 and sets errno. */
int lab_load(const char *params);
void lab_unload(void);

/*
 * Make the @nth allocation fail, counting from 1 those that the module makes or
 * causes in this thread.  lab_allocation_failed() stops that, keeps errno, and
 * says whether there were so many.
 */
void lab_fail_allocation(unsigned int nth);
bool lab_allocation_failed(void);

/* From now on this thread, but none that it starts, runs ahead of others. */
void outrank_others(void);

/*
 * @call, which would take a long time, returns -ERESTARTSYS soon after a signal:
 * it is restarted if the handler has SA_RESTART, and else fails with EINTR.
 * This uses SIGUSR2.
 */
#define EXPECT_INTERRUPTIBLE(call)                \
	do {                                      \
		lab_send_signals();               \
		AT(lab_interrupted, #call, call); \
	} while (0)

void lab_send_signals(void);
void lab_interrupted(const char *file, int line, const char *what,
		     long long got);

#endif /* TILESHIFT_TEST_LAB_H */
