/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The code in this directory is written for the kernel and compiled unchanged
 * into programs.  This is the only file that knows which it is: for a program
 * it supplies the few kernel helpers that the others use.
 */
#ifndef TILESHIFT_PUZZLE_ENV_H
#define TILESHIFT_PUZZLE_ENV_H

#ifdef __KERNEL__

#include <linux/bitops.h>
#include <linux/errno.h>
#include <linux/freezer.h>
#include <linux/hash.h>
#include <linux/kernel.h>
#include <linux/mutex.h>
#include <linux/overflow.h>
#include <linux/prefetch.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <linux/timekeeping.h>
#include <linux/types.h>

#include "../compat.h"

/* May the tables take this much more memory?  It is in ../databases.c. */
bool ts_can_spare(size_t bytes);

/*
 * A preemption point for long work while the module loads.  Returns -EINTR if a
 * signal is waiting that will end the loader.  Others, such as Ctrl-Z, take
 * effect after the load.  fatal_signal_pending() would not do: it misses
 * Ctrl-\, and can miss a Ctrl-C that follows a Ctrl-Z.
 */
static inline int ts_yield(void)
{
	struct sighand_struct *handlers;
	bool fatal = false;
	sigset_t waiting;
	int sig;

	cond_resched();
	try_to_freeze(); /* or the machine could not suspend */
	if (!signal_pending(current))
		return 0;

	/* Only this task itself could replace its handlers. */
	handlers = rcu_dereference_protected(current->sighand, true);
	spin_lock_irq(&handlers->siglock);
	sigorsets(&waiting, &current->pending.signal,
		  &current->signal->shared_pending.signal);
	sigandnsets(&waiting, &waiting, &current->blocked);
	for (sig = 1; sig <= _NSIG; sig++)
		if (sigismember(&waiting, sig) &&
		    handlers->action[sig - 1].sa.sa_handler == SIG_DFL)
			fatal |= !sig_kernel_ignore(sig) &&
				 !sig_kernel_stop(sig);
	spin_unlock_irq(&handlers->siglock);
	return fatal ? -EINTR : 0;
}

#else /* a program */

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/cdefs.h>
#include <time.h>

/* Kbuild decides this for the module; a program always has them. */
#define CONFIG_TILESHIFT_TABLES 1

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef unsigned long long u64;
typedef int8_t s8;
typedef int16_t s16;

#define U16_MAX UINT16_MAX
#define NSEC_PER_SEC 1000000000ULL
#define BIT(n) (1UL << (n))
#define ARRAY_SIZE(array) (sizeof(array) / sizeof(*(array)))
#define DIV_ROUND_UP(n, d) (((n) + (d)-1) / (d))
#define container_of(ptr, type, member) \
	((type *)((char *)(ptr)-offsetof(type, member)))
#define struct_size(ptr, array, n) \
	(sizeof(*(ptr)) + (n) * sizeof(*(ptr)->array))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define __aligned(bytes) __attribute__((__aligned__(bytes)))
#define __printf(a, b) __attribute__((__format__(__printf__, a, b)))

#define hweight16(word) ((unsigned int)__builtin_popcount((u16)(word)))
#define hweight32(word) ((unsigned int)__builtin_popcount(word))
#define __ffs(word) __builtin_ctzl(word)

#define hash_64(value, bits) ((value)*0x61c8864680b583ebULL >> (64 - (bits)))
#define prefetch(ptr) __builtin_prefetch(ptr)

#define GFP_KERNEL 0
#define GFP_KERNEL_ACCOUNT 0
#define kvmalloc(size, flags) ((void)(flags), malloc(size))
#define kvcalloc(count, size, flags) ((void)(flags), calloc(count, size))
#define kvzalloc(size, flags) kvcalloc(1, size, flags)
#define kvfree(ptr) free(ptr)

struct mutex {
	pthread_mutex_t mutex;
};

#define mutex_init(lock) pthread_mutex_init(&(lock)->mutex, NULL)
#define mutex_destroy(lock) pthread_mutex_destroy(&(lock)->mutex)
#define mutex_lock_interruptible(lock) pthread_mutex_lock(&(lock)->mutex)
#define mutex_unlock(lock) pthread_mutex_unlock(&(lock)->mutex)

static inline u64 ktime_get_ns(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * NSEC_PER_SEC + now.tv_nsec;
}

/* A program learns that memory is short when malloc() fails. */
#define ts_can_spare(bytes) ((void)(bytes), true)

/* A program is preempted, and stopped by signals, without asking. */
static inline int ts_yield(void)
{
	return 0;
}

#endif /* __KERNEL__ */

/* For the limits and the names of heuristics, statuses and faults. */
#include "../uapi/tileshift.h"

#endif /* TILESHIFT_PUZZLE_ENV_H */
