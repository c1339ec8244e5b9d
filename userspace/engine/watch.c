// SPDX-License-Identifier: GPL-2.0-only
/* Keeping an answer's watcher told during long work, and letting it stop that. */

#include "watch.h"

#define FIRST_STEP_NODES 65536
#define STEP_SECONDS 0.1

/*
 * Tell @watcher, unless it is NULL, of the work done on @answer and that of an
 * unfinished @search.  Returns false if the work is to stop.
 */
bool watch_tell(struct answer *answer, struct watcher *watcher,
		const struct tileshift_solve *search)
{
	struct tileshift_solve total = *search;

	if (!watcher)
		return true;
	total.length = search->length ?: answer->length;
	total.nodes += answer->nodes;
	total.elapsed_ns += answer->elapsed_ns;
	answer->interrupted = !watcher->tell(watcher, answer, &total);
	answer->watched = true;
	return !answer->interrupted;
}

/* Where the next step of a search should end, going by its rate so far. */
static u64 next_stop(const struct tileshift_solve *search, u64 max_nodes)
{
	double seconds = (search->elapsed_ns + 1.0) / NSEC_PER_SEC;
	u64 step = FIRST_STEP_NODES;

	/* A coarse clock may show no time passed, so cap the growth. */
	if (search->nodes)
		step = 1 + search->nodes * min(STEP_SECONDS / seconds, 16);
	return min(search->nodes + step, max_nodes);
}

/*
 * Search in steps of about STEP_SECONDS, and tell @watcher between them.  The
 * engine keeps its place, so this costs nothing.  A step is ended by a node
 * limit, because the time limit must stay as given: zero means the device's own.
 *
 * The work is added to @answer's.  Returns 0 or a negative errno.
 */
int watch_search(struct answer *answer, struct engine *engine,
		 struct tileshift_solve *search, struct watcher *watcher)
{
	u64 max_nodes = search->max_nodes ?: ULLONG_MAX;

	do {
		int error;

		search->max_nodes = next_stop(search, max_nodes);
		error = engine_solve(engine, search);
		if (error)
			return error;
	} while (search->status == TILESHIFT_STATUS_NODE_LIMIT &&
		 search->nodes < max_nodes &&
		 watch_tell(answer, watcher, search));

	answer->nodes += search->nodes;
	answer->elapsed_ns += search->elapsed_ns;
	return 0;
}
