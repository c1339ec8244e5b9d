// SPDX-License-Identifier: GPL-2.0-only
/*
 * Running a search in the calling task.
 *
 * A program can loop for ever without harm, because the kernel takes the CPU
 * away and delivers signals behind its back.  Kernel code has to do both
 * itself: a kernel built without preemption switches tasks only when asked,
 * and not even SIGKILL takes effect until the system call returns.
 */

#include <linux/lockdep.h>
#include <linux/sched/signal.h>

#include "databases.h"
#include "params.h"
#include "solve.h"
#include "state.h"
#include "trace.h"

/* Keep the file's search if it uses @heuristic, or else start afresh. */
static int prepare_search(struct ts_state *state,
			  enum tileshift_heuristic heuristic)
{
	struct ts_search *search;
	struct ts_board goal;

	if (state->search && state->search->heuristic == heuristic)
		return 0;

	ts_state_get_goal(state, &goal);
	search = ts_search_create(&state->reading.board, &goal, heuristic,
				  ts_databases());
	if (!search)
		return -ENOMEM;

	ts_search_destroy(state->search);
	state->search = search;
	trace_tileshift_bound(search);
	return 0;
}

static int run_search(struct ts_search *search, const struct ts_limits *limits)
{
	ts_search_resume(search);
	for (;;) {
		unsigned int old_bound = search->bound;
		int status = ts_search_step(search, limits);

		if (search->bound != old_bound)
			trace_tileshift_bound(search);
		if (status)
			return status;

		cond_resched();

		/*
		 * The search keeps its place and its totals, so a restarted
		 * call loses nothing and gets no more time.
		 */
		if (signal_pending(current))
			return -ERESTARTSYS;
	}
}

/**
 * ts_solve() - search for a shortest solution to a file's board
 * @state: the file, locked, with its text ended
 * @wanted: the heuristic asked for
 * @limits: where to stop; a zero stands for that limit's default
 *
 * Return: a negative errno, or an &enum tileshift_status.  Unless that is
 * %TILESHIFT_STATUS_UNSOLVABLE, @state->search has the rest of the result.
 */
int ts_solve(struct ts_state *state, enum tileshift_heuristic wanted,
	     struct ts_limits limits)
{
	int heuristic, ret;

	lockdep_assert_held(&state->lock);

	ret = ts_state_check_puzzle(state);
	if (ret)
		return ret;

	heuristic = ts_search_choose(&state->reading.board, wanted,
				     ts_databases());
	if (heuristic < 0)
		return heuristic;

	/* IDA* cannot tell that there is no solution; it would never end. */
	if (!ts_state_solvable(state)) {
		trace_tileshift_result(TILESHIFT_STATUS_UNSOLVABLE, NULL);
		return TILESHIFT_STATUS_UNSOLVABLE;
	}

	ret = prepare_search(state, heuristic);
	if (ret)
		return ret;

	if (!limits.timeout_ns)
		limits.timeout_ns = ts_param_timeout_ns();
	ret = run_search(state->search, &limits);
	if (ret > 0)
		trace_tileshift_result(ret, state->search);
	return ret;
}
