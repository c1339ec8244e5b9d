/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The kernel's fault injection, aimed at this process, and there only at what
 * happens while the driver is on the stack.
 */
#ifndef TILESHIFT_STRESS_INJECT_H
#define TILESHIFT_STRESS_INJECT_H

#include <stdbool.h>

enum injection {
	ONE_ALLOCATION,
	/* kvmalloc() survives one failure: it tries another allocator. */
	ALL_LATER_ALLOCATIONS,
	ONE_USER_COPY,
};

void inject_choose(enum injection kind);
/* Fail the @nth from now, counting from 1. */
void inject_at(unsigned int nth);
/* Returns whether that one came.  It keeps errno. */
bool inject_stop(void);

/* Count the driver's allocations between two calls, and fail none. */
void count_allocations(void);
unsigned int counted_allocations(void);

#endif /* TILESHIFT_STRESS_INJECT_H */
