// SPDX-License-Identifier: GPL-2.0-only
/* See Documentation/fault-injection/fault-injection.rst in the kernel. */

#include "inject.h"
#include "guest.h"

#define FAIL_NTH "/proc/self/fail-nth"
#define NEVER 1000000000

/* Where x86-64 keeps modules.  The guest loads no other. */
#define MODULES_START 0xffffffffa0000000ULL
#define MODULES_END 0xffffffffff000000ULL

static enum injection chosen;

static void set(const char *site, const char *name, unsigned long long value)
{
	char path[96];

	snprintf(path, sizeof(path), "/sys/kernel/debug/%s/%s", site, name);
	file_put(path, "%llu", value);
}

/* A site whose range of callers is empty is not even counted. */
static void aim(const char *site, bool wanted)
{
	set(site, "verbose", 0);
	set(site, "stacktrace-depth", 32);
	set(site, "require-start", MODULES_START);
	set(site, "require-end", wanted ? MODULES_END : MODULES_START);

	/* Once fail-nth has fired, these fail the rest, if make-it-fail is set. */
	set(site, "task-filter", 1);
	set(site, "times", NEVER);
	set(site, "probability", 100);
}

void inject_choose(enum injection kind)
{
	chosen = kind;
	aim("fail_usercopy", kind == ONE_USER_COPY);
	aim("failslab", kind != ONE_USER_COPY);
	aim("fail_page_alloc", kind != ONE_USER_COPY);
	set("failslab", "ignore-gfp-wait", 0);
	set("fail_page_alloc", "ignore-gfp-wait", 0);
	/* Not vmalloc()'s thousands of single pages, which all fail alike. */
	set("fail_page_alloc", "min-order", 1);
}

void inject_at(unsigned int nth)
{
	test_context("fault %u, of kind %d", nth, chosen);
	if (chosen == ALL_LATER_ALLOCATIONS)
		file_put("/proc/self/make-it-fail", "1");
	file_put(FAIL_NTH, "%u", nth);
}

static unsigned int disarm(void)
{
	unsigned int left = file_number(FAIL_NTH);

	file_put(FAIL_NTH, "0");
	file_put("/proc/self/make-it-fail", "0");
	return left;
}

bool inject_stop(void)
{
	int saved = errno;
	bool came = !disarm();

	errno = saved;
	return came;
}

void count_allocations(void)
{
	inject_choose(ONE_ALLOCATION);
	set("fail_page_alloc", "min-order", 0);
	file_put(FAIL_NTH, "%u", NEVER);
}

unsigned int counted_allocations(void)
{
	return NEVER - disarm();
}
