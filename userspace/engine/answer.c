// SPDX-License-Identifier: GPL-2.0-only
/* One board, and what an engine says about it. */

#include "answer.h"
#include "fast.h"
#include "output.h"
#include "puzzle/search.h"
#include "system/interrupt.h"

#define FIRST_STEP_NODES 65536
#define STEP_SECONDS 0.1

/* Blame the board, in the words that the reader would use for its place. */
static void __printf(2, 3) refuse(struct answer *answer, const char *cause, ...)
{
	struct input_item *item = &answer->item;
	va_list args;
	int used = 0;

	if (item->file)
		used = snprintf(item->error, sizeof(item->error),
				"%.300s: line %lu: ", item->file, item->line);
	va_start(args, cause);
	vsnprintf(item->error + used, sizeof(item->error) - used, cause, args);
	va_end(args);
	answer->status = ANSWER_INVALID;
}

/* Settle the goal.  Returns false if the board is not one to ask about. */
bool answer_prepare(struct answer *answer, const struct options *options)
{
	const struct ts_board *board = &answer->item.board;
	struct ts_board *goal = &answer->goal;

	if (answer->item.error[0])
		return false;
	if (options->width && (board->width != options->width ||
			       board->height != options->height)) {
		refuse(answer, "the board is %ux%u, but --size is %ux%u",
		       board->width, board->height, options->width,
		       options->height);
		return false;
	}
	if (goal_resolve(&options->goal, board->width, board->height, goal))
		return true;
	refuse(answer, "the board is %ux%u, but the goal is %ux%u",
	       board->width, board->height, goal->width, goal->height);
	return false;
}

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
 * The engine keeps its place, so a search can be run in steps, with progress
 * and Ctrl-C in between.  It is the node limit that is raised, not the time
 * limit: left at zero, that stays the device's own timeout_ms.
 */
static int search_in_steps(struct answer *answer, struct engine *engine,
			   struct tileshift_solve *search,
			   struct watcher *watcher)
{
	u64 max_nodes = search->max_nodes ?: ULLONG_MAX;

	for (;;) {
		int error;

		search->max_nodes = next_stop(search, max_nodes);
		error = engine_solve(engine, search);
		if (error)
			return error;
		answer->status = search->status;
		if (search->status != TILESHIFT_STATUS_NODE_LIMIT ||
		    search->nodes >= max_nodes)
			return 0;

		if (!answer->holds_interrupt)
			interrupt_hold();
		answer->holds_interrupt = true;
		if (interrupt_pending()) {
			answer->status = ANSWER_INTERRUPTED;
			return 0;
		}
		watcher->tell(watcher, search);
	}
}

static int find_shortest(struct answer *answer, struct engine *engine,
			 const struct options *options, struct watcher *watcher)
{
	struct tileshift_solve search = options->search;
	int error = search_in_steps(answer, engine, &search, watcher);

	if (error == -EOPNOTSUPP) {
		refuse(answer, ENGINE_NO_TABLES);
		return 0;
	}
	answer->lower_bound = search.lower_bound;
	answer->nodes = search.nodes;
	answer->elapsed_ns = search.elapsed_ns;
	keep_slides(answer, search.slides, search.length);
	return error;
}

static int find_fast(struct answer *answer, struct engine *engine)
{
	struct fast_solution *found = must(malloc(sizeof(*found)));
	u64 start = ktime_get_ns();
	int error;

	error = fast_solve(engine, &answer->item.board, &answer->goal, found);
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

/* Ask about a prepared board.  Returns 0, or the engine's negative errno. */
int answer_find(struct answer *answer, struct engine *engine,
		enum question question, const struct options *options,
		struct watcher *watcher)
{
	int error = engine_set(engine, &answer->item.board, &answer->goal);

	if (!error)
		error = engine_check(engine, &answer->check);
	if (error)
		return error;

	if (!answer->check.solvable)
		answer->status = TILESHIFT_STATUS_UNSOLVABLE;
	else if (question == ASK_VERDICT)
		answer->status = ANSWER_SOLVABLE;
	else if (question == ASK_FAST)
		error = find_fast(answer, engine);
	else
		error = find_shortest(answer, engine, options, watcher);
	return error;
}

const char *answer_status_name(const struct answer *answer)
{
	switch (answer->status) {
	case ANSWER_INVALID:
		return "invalid";
	case ANSWER_SOLVABLE:
		return "solvable";
	case ANSWER_INTERRUPTED:
		return "interrupted";
	default:
		return ts_status_name(answer->status);
	}
}

int answer_exit_status(const struct answer *answer)
{
	if (answer->status == ANSWER_INVALID)
		return EXIT_BAD_INPUT;
	if (answer->status == TILESHIFT_STATUS_UNSOLVABLE)
		return EXIT_UNSOLVABLE;
	return answer_stopped(answer) ? EXIT_LIMIT : EXIT_OK;
}

void answer_clear(struct answer *answer)
{
	free(answer->slides);
	memset(answer, 0, sizeof(*answer));
}
