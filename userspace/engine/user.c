// SPDX-License-Identifier: GPL-2.0-only
/*
 * The engine that runs the driver's puzzle code in this process.  The verdict,
 * the choice of heuristic and the limits are all in driver/puzzle/; this file
 * only holds a search between calls, and the tables.
 */

#include <pthread.h>

#include "engine.h"
#include "output.h"
#include "puzzle/parity.h"
#include "puzzle/search.h"

/**
 * struct user - what the device keeps for an open file
 * @engine: the part that callers see
 * @tier: the tables to build when they are first needed
 * @board: the board
 * @goal: its goal
 * @search: NULL until the first call to solve this board
 */
struct user {
	struct engine engine;
	enum ts_tier tier;
	struct ts_board board;
	struct ts_board goal;
	struct ts_search *search;
};

static struct user *to_user(struct engine *engine)
{
	return container_of(engine, struct user, engine);
}

static int user_set(struct engine *engine, const struct ts_board *board,
		    const struct ts_board *goal)
{
	struct user *user = to_user(engine);

	ts_search_destroy(user->search);
	user->search = NULL;
	user->board = *board;
	user->goal = *goal;
	return 0;
}

static int user_check(struct engine *engine, struct tileshift_check *check)
{
	struct user *user = to_user(engine);

	*check = (struct tileshift_check){
		.solvable = ts_parity_solvable(&user->board, &user->goal),
		.inversions = ts_parity_inversions(&user->board),
		.gap_row = ts_parity_gap_row(&user->board),
	};
	return 0;
}

/* All engines share one set of tables, until the exit. */
static int get_tables(enum ts_tier tier, const struct ts_tables **tables)
{
	static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
	static struct ts_tables *shared[TS_TIERS];
	int error = 0;

	pthread_mutex_lock(&lock);
	if (!shared[tier])
		error = ts_tables_create(tier, &shared[tier]);
	*tables = shared[tier];
	pthread_mutex_unlock(&lock);
	return error;
}

static int begin_search(struct user *user, enum tileshift_heuristic wanted)
{
	const struct ts_tables *tables;
	int heuristic, error = get_tables(user->tier, &tables);

	if (error)
		return error;
	heuristic = ts_search_choose(&user->board, wanted, tables);
	if (heuristic < 0)
		return heuristic;

	/* The module builds these as it loads, so no time limit counts them. */
	if (heuristic == TILESHIFT_HEURISTIC_TABLES && user->board.width == 4 &&
	    user->board.height == 4) {
		error = ts_tables_build_4x4(tables);
		if (error)
			return error;
	}

	user->search = ts_search_create(&user->board, &user->goal, heuristic,
					tables);
	return user->search ? 0 : -ENOMEM;
}

static int user_solve(struct engine *engine, struct tileshift_solve *solve)
{
	const struct ts_limits limits = {
		.max_length = solve->max_length,
		.max_nodes = solve->max_nodes,
		.timeout_ns = solve->timeout_ns ?: DEFAULT_TIMEOUT_NS,
	};
	struct user *user = to_user(engine);
	int error = user->search ? 0 : begin_search(user, solve->heuristic);
	struct ts_search *search = user->search;

	if (error)
		return error;
	ts_search_resume(search);
	do
		solve->status = ts_search_step(search, &limits);
	while (!solve->status);
	if (search->error)
		return search->error;

	solve->heuristic_used = search->heuristic;
	solve->lower_bound = search->bound;
	solve->nodes = search->nodes;
	solve->elapsed_ns = search->elapsed_ns;
	solve->length = solve->status == TILESHIFT_STATUS_SOLVED ?
				search->bound :
				0;
	memcpy(solve->slides, search->slides, solve->length);
	return 0;
}

static void user_close(struct engine *engine)
{
	ts_search_destroy(to_user(engine)->search);
	free(to_user(engine));
}

struct engine *engine_open_user(enum ts_tier tier)
{
	struct user *user = must(calloc(1, sizeof(*user)));

	user->tier = tier;
	user->engine = (struct engine){
		.set = user_set,
		.check = user_check,
		.solve = user_solve,
		.close = user_close,
	};
	return &user->engine;
}
