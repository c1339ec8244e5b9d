// SPDX-License-Identifier: GPL-2.0-only
/*
 * How many jobs of a batch the limits on this process leave room for.
 *
 * Starting jobs until one fails would leave nothing for the work itself.  So
 * first try out what they would all take, with some to spare, and give it back.
 */

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "batch.h"
#include "jobs.h"

/* For reading boards and writing answers. */
#define SPARE_FILES 3
#define SPARE_BYTES (16 << 20)

/* A job's share of the waiting answers, and its largest search up to effort 1. */
#define JOB_HEAP_BYTES (7 << 20)

/*
 * Is there room for @bytes more?  The pages are never touched, so this is quick
 * and uses no real memory.
 */
static bool can_map(size_t bytes)
{
	void *pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
			   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);

	return pages != MAP_FAILED && !munmap(pages, bytes);
}

static int fit_memory(const struct request *request, unsigned int *jobs)
{
	size_t shared = SPARE_BYTES, heap = JOB_HEAP_BYTES;
	struct rlimit limit;
	int error = 0;

	/* malloc() would set 64 MiB of addresses aside for each thread. */
	if (!getrlimit(RLIMIT_AS, &limit) && limit.rlim_cur != RLIM_INFINITY)
		mallopt(M_ARENA_MAX, 1);

	if (request->engine.user)
		shared += ts_tables_peak_bytes(request->engine.tier);
	if (request->effort > 1)
		heap <<= request->effort - 1;
	while (*jobs > 1 &&
	       !can_map(shared + *jobs * (JOB_STACK_BYTES + heap))) {
		error = ENOMEM;
		--*jobs;
	}
	return error;
}

static int fit_files(const struct request *request, unsigned int *jobs)
{
	struct engine *engines[BATCH_MAX_JOBS + SPARE_FILES];
	int count = 0, error = 0;

	while (count < (int)*jobs + SPARE_FILES &&
	       (engines[count] = engine_open(&request->engine)))
		count++;

	/* If not even one opens, the first good board will report why. */
	if (count && count < (int)*jobs + SPARE_FILES) {
		error = errno;
		*jobs = max(count - SPARE_FILES, 1);
	}
	while (count--)
		engine_close(engines[count]);
	return error;
}

/* Lower @jobs to what fits, but not below 1.  Returns 0, or why as an errno. */
int jobs_fit(const struct request *request, unsigned int *jobs)
{
	int error = fit_memory(request, jobs);

	return *jobs > 1 ? fit_files(request, jobs) ?: error : error;
}
