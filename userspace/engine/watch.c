// SPDX-License-Identifier: GPL-2.0-only
/*
 * Keeping an answer's watcher told during long work, and letting it stop that.
 */

#include "watch.h"

#define FIRST_STEP_NODES 65536
#define STEP_NS (NSEC_PER_SEC / 10)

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
	double steps = (search->elapsed_ns + 1.0) / STEP_NS;
	u64 step = FIRST_STEP_NODES;

	/* A coarse clock may show no time passed, so cap the growth. */
	if (search->nodes)
		step = 1 + search->nodes * min(1 / steps, 16);
	return min(search->nodes + step, max_nodes);
}

/*
 * Might the next step build tables?  Building expands no nodes, so only a time
 * limit can end such a step.
 */
static bool may_build(const struct tileshift_solve *search)
{
	return !search->heuristic_used ||
	       (search->heuristic_used == TILESHIFT_HEURISTIC_TABLES &&
		search->nodes < FIRST_STEP_NODES);
}

/*
 * Search in steps of about STEP_NS, and tell @watcher between them.  The engine
 * keeps its place, so this costs nothing.  Where it can be, a step is ended by
 * a node limit.  The caller's time limit is then passed on as it is, which
 * matters for zero: that asks for the device's default.
 *
 * The work is added to @answer's.  Returns 0 or a negative errno.
 */
int watch_search(struct answer *answer, struct engine *engine,
		 struct tileshift_solve *search, struct watcher *watcher)
{
	u64 max_nodes = search->max_nodes ?: ULLONG_MAX;
	u64 timeout_ns = search->timeout_ns;
	bool paused;

	do {
		u64 nodes = search->nodes,
		    end_ns = search->elapsed_ns + STEP_NS;
		bool timed = may_build(search) &&
			     end_ns < (timeout_ns ?: DEFAULT_TIMEOUT_NS);
		int error;

		search->max_nodes = next_stop(search, max_nodes);
		search->timeout_ns = timed ? end_ns : timeout_ns;
		error = engine_solve(engine, search);
		if (error)
			return error;

		if (search->status == TILESHIFT_STATUS_NODE_LIMIT)
			paused = search->nodes < max_nodes;
		else
			paused = timed &&
				 search->status == TILESHIFT_STATUS_TIMEOUT;
		answer->with_tables = search->heuristic_used ==
				      TILESHIFT_HEURISTIC_TABLES;
		answer->building = search->status == TILESHIFT_STATUS_TIMEOUT &&
				   search->nodes == nodes && may_build(search);
	} while (paused && watch_tell(answer, watcher, search));

	answer->nodes += search->nodes;
	answer->elapsed_ns += search->elapsed_ns;
	return 0;
}
