// SPDX-License-Identifier: GPL-2.0-only
/* What all searches share: the choice among them, the clock and the limits. */

#include "search.h"
#include "ida.h"
#include "tuned.h"

/* Short enough for a step to take well under a millisecond on any board. */
#define STEP_NODES 512

/**
 * ts_search_choose() - settle which heuristic to use
 * @board: the board to solve
 * @wanted: what the caller asked for
 * @tables: the pattern databases, or NULL
 *
 * Return: a heuristic other than %TILESHIFT_HEURISTIC_AUTO, or -EOPNOTSUPP if
 * tables are wanted where none apply.
 */
int ts_search_choose(const struct ts_board *board,
		     enum tileshift_heuristic wanted,
		     const struct ts_tables *tables)
{
	bool tables_apply = ts_tuned_applies(board, tables);

	if (wanted == TILESHIFT_HEURISTIC_AUTO)
		return tables_apply ? TILESHIFT_HEURISTIC_TABLES :
				      TILESHIFT_HEURISTIC_LINEAR_CONFLICT;
	if (wanted == TILESHIFT_HEURISTIC_TABLES && !tables_apply)
		return -EOPNOTSUPP;
	return wanted;
}

/**
 * ts_search_create() - set up a search
 * @board: where it starts
 * @goal: where it ends; ts_parity_solvable() must have said that it can
 * @heuristic: from ts_search_choose()
 * @tables: as given to ts_search_choose(); they must outlive the search
 *
 * Return: the search, or NULL if memory is short.
 */
struct ts_search *ts_search_create(const struct ts_board *board,
				   const struct ts_board *goal,
				   enum tileshift_heuristic heuristic,
				   const struct ts_tables *tables)
{
	u64 start = ktime_get_ns();
	struct ts_search *search;

	if (heuristic == TILESHIFT_HEURISTIC_TABLES)
		search = ts_tuned_create(board, goal, tables);
	else
		search = ts_ida_create(board, goal, heuristic);

	if (search)
		search->elapsed_ns = ktime_get_ns() - start;
	return search;
}

void ts_search_destroy(struct ts_search *search)
{
	if (search)
		search->destroy(search);
}

/* Start the clock: the time since the last step is not the search's. */
void ts_search_resume(struct ts_search *search)
{
	search->counted_until_ns = ktime_get_ns();
}

static int status(const struct ts_search *search,
		  const struct ts_limits *limits)
{
	/* This also keeps every path within the arrays that hold it. */
	if (search->bound > (limits->max_length ?: TILESHIFT_MAX_SLIDES))
		return TILESHIFT_STATUS_LENGTH_LIMIT;
	if (search->solved)
		return TILESHIFT_STATUS_SOLVED;
	if (limits->max_nodes && search->nodes >= limits->max_nodes)
		return TILESHIFT_STATUS_NODE_LIMIT;
	if (search->elapsed_ns >= limits->timeout_ns)
		return TILESHIFT_STATUS_TIMEOUT;
	return 0;
}

/**
 * ts_search_step() - search a little further, unless a limit forbids it
 * @search: the search, resumed
 * @limits: where to stop
 *
 * Return: 0 while there is more to do, else an &enum tileshift_status; or
 * -ENOMEM, after which the step can be tried again.
 */
int ts_search_step(struct ts_search *search, const struct ts_limits *limits)
{
	unsigned int nodes = STEP_NODES;
	int done = status(search, limits);
	u64 now;

	if (done)
		return done;

	if (limits->max_nodes && limits->max_nodes - search->nodes < nodes)
		nodes = limits->max_nodes - search->nodes;
	search->advance(search, nodes);

	now = ktime_get_ns();
	search->elapsed_ns += now - search->counted_until_ns;
	search->counted_until_ns = now;
	if (search->error)
		return search->error;
	return status(search, limits);
}

/* The name that the report and the tools give to @status. */
const char *ts_status_name(enum tileshift_status status)
{
	static const char *const names[] = {
		[TILESHIFT_STATUS_SOLVED] = "solved",
		[TILESHIFT_STATUS_UNSOLVABLE] = "unsolvable",
		[TILESHIFT_STATUS_TIMEOUT] = "timeout",
		[TILESHIFT_STATUS_NODE_LIMIT] = "node_limit",
		[TILESHIFT_STATUS_LENGTH_LIMIT] = "length_limit",
	};

	return status && status < ARRAY_SIZE(names) ? names[status] : "unknown";
}
