// SPDX-License-Identifier: GPL-2.0-only
/* One board, and what an engine says about it. */

#include "all.h"
#include "answer.h"
#include "fast.h"
#include "output.h"
#include "watch.h"

static void keep_slides(struct answer *answer, const u8 *slides,
			unsigned int length)
{
	answer->length = length;
	answer->slides = memcpy(must(malloc(length + 1)), slides, length);
}

static int find_shortest(struct answer *answer, struct engine *engine,
			 const struct request *request, struct watcher *watcher)
{
	struct tileshift_solve search = request->search;
	int error = watch_search(answer, engine, &search, watcher);

	if (error)
		return error;
	answer->status = answer->interrupted ? ANSWER_INTERRUPTED :
					       (int)search.status;
	answer->lower_bound = search.lower_bound;
	keep_slides(answer, search.slides, search.length);
	if (request->question == ASK_ALL &&
	    answer->status == TILESHIFT_STATUS_SOLVED)
		return all_find(answer, engine, request, watcher);
	return 0;
}

/**
 * struct relay - passes the fast solver's progress on to an answer's watcher
 * @fast: the part that the fast solver sees
 * @answer: what it is working on
 * @watcher: who is to hear
 * @start_ns: the clock when it began
 */
struct relay {
	struct fast_watcher fast;
	struct answer *answer;
	struct watcher *watcher;
	u64 start_ns;
};

static bool relay_best(struct fast_watcher *fast,
		       const struct fast_solution *best)
{
	struct relay *relay = container_of(fast, struct relay, fast);
	const struct tileshift_solve progress = {
		.length = best->length,
		.nodes = best->nodes,
		.elapsed_ns = ktime_get_ns() - relay->start_ns,
	};

	return watch_tell(relay->answer, relay->watcher, &progress);
}

static int find_fast(struct answer *answer, struct engine *engine,
		     const struct request *request, struct watcher *watcher)
{
	struct relay relay = { { relay_best }, answer, watcher, ktime_get_ns() };
	struct fast_solution *found = must(malloc(sizeof(*found)));
	int error = fast_solve(engine, &answer->board, &answer->goal,
			       request->effort, &relay.fast, found);

	if (!error) {
		answer->status = TILESHIFT_STATUS_SOLVED;
		answer->lower_bound = found->lower_bound;
		answer->nodes = found->nodes;
		answer->elapsed_ns = ktime_get_ns() - relay.start_ns;
		answer->effort = found->effort;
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
		error = find_fast(answer, engine, request, watcher);
	else
		error = find_shortest(answer, engine, request, watcher);
	return error;
}

void answer_clear(struct answer *answer)
{
	free(answer->slides);
	free(answer->all.slides);
	memset(answer, 0, sizeof(*answer));
}
