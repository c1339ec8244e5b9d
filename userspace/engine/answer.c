// SPDX-License-Identifier: GPL-2.0-only
/* One board, and what an engine says about it. */

#include "answer.h"
#include "fast.h"
#include "output.h"

#define FIRST_STEP_NODES 65536
#define STEP_SECONDS 0.1

static void keep_slides(struct answer *answer, const u8 *slides,
			unsigned int length)
{
	answer->length = length;
	answer->slides = memcpy(must(malloc(length + 1)), slides, length);
}

/* Where the next step of a search should end, going by its rate so far. */
static u64 next_stop(const struct tileshift_solve *search, u64 max_nodes)
{
	double seconds = (search->elapsed_ns + 1.0) / NSEC_PER_SEC;
	u64 step = FIRST_STEP_NODES;

	/* A coarse clock makes the rate look endless, so bound the growth. */
	if (search->nodes)
		step = 1 + search->nodes * min(STEP_SECONDS / seconds, 16);
	return min(search->nodes + step, max_nodes);
}

/*
 * Search in steps of about STEP_SECONDS, and tell @watcher between them.  The
 * engine keeps its place, so this costs nothing.  A step is ended by a node
 * limit, because the time limit must stay as given: zero means the device's own.
 */
static int search_in_steps(struct answer *answer, struct engine *engine,
			   struct tileshift_solve *search,
			   struct watcher *watcher)
{
	u64 max_nodes = search->max_nodes ?: ULLONG_MAX;

	do {
		int error;

		search->max_nodes = next_stop(search, max_nodes);
		error = engine_solve(engine, search);
		if (error)
			return error;
		answer->status = search->status;
		if (search->status != TILESHIFT_STATUS_NODE_LIMIT ||
		    search->nodes >= max_nodes)
			return 0;

		if (!watcher)
			continue;
		if (!watcher->tell(watcher, answer, search))
			answer->status = ANSWER_INTERRUPTED;
		answer->watched = true;
	} while (answer->status != ANSWER_INTERRUPTED);
	return 0;
}

static int find_shortest(struct answer *answer, struct engine *engine,
			 const struct request *request, struct watcher *watcher)
{
	struct tileshift_solve search = request->search;
	int error = search_in_steps(answer, engine, &search, watcher);

	if (error)
		return error;
	answer->lower_bound = search.lower_bound;
	answer->nodes = search.nodes;
	answer->elapsed_ns = search.elapsed_ns;
	keep_slides(answer, search.slides, search.length);
	return 0;
}

static int find_fast(struct answer *answer, struct engine *engine)
{
	struct fast_solution *found = must(malloc(sizeof(*found)));
	u64 start = ktime_get_ns();
	int error;

	error = fast_solve(engine, &answer->board, &answer->goal, found);
	if (!error) {
		answer->status = TILESHIFT_STATUS_SOLVED;
		answer->lower_bound = found->lower_bound;
		answer->nodes = found->nodes;
		answer->elapsed_ns = ktime_get_ns() - start;
		keep_slides(answer, found->slides, found->length);
	}
	free(found);
	return error;
}

/*
 * Ask @engine about a valid board.  @watcher may be NULL.  Returns 0 or a
 * negative errno; -EOPNOTSUPP means that the heuristic does not fit the board.
 */
int answer_find(struct answer *answer, struct engine *engine,
		const struct request *request, struct watcher *watcher)
{
	int error = engine_set(engine, &answer->board, &answer->goal);

	if (!error)
		error = engine_check(engine, &answer->check);
	if (error)
		return error;

	if (!answer->check.solvable)
		answer->status = TILESHIFT_STATUS_UNSOLVABLE;
	else if (request->question == ASK_VERDICT)
		answer->status = ANSWER_SOLVABLE;
	else if (request->question == ASK_FAST)
		error = find_fast(answer, engine);
	else
		error = find_shortest(answer, engine, request, watcher);
	return error;
}

void answer_clear(struct answer *answer)
{
	free(answer->slides);
	memset(answer, 0, sizeof(*answer));
}
