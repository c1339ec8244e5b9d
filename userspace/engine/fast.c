// SPDX-License-Identifier: GPL-2.0-only
/*
 * A short solution for a board of any size, that need not be shortest.
 *
 * First solve it from the edges in, which cannot fail.  Then, for each step of
 * effort, try to beat that with a beam search twice as wide as the last.
 * Nothing here looks at a clock, so a busy machine gives the same slides.
 */

#include "beam.h"
#include "edges.h"
#include "fast.h"

/* A beam expands its width times the solution's length in boards. */
#define FIRST_BEAM_NODES 2000000
/* A narrower first beam often gets stuck, and a wider one gains little. */
#define LEAST_WIDTH 1024
#define MOST_WIDTH 16384

static unsigned int first_width(const struct ts_board *board)
{
	/* A beam's solution for a random board is about this long. */
	unsigned int length = ts_board_size(board) *
			      (board->width + board->height) / 2;
	unsigned int width = FIRST_BEAM_NODES / length;

	return min(max(width, LEAST_WIDTH), MOST_WIDTH);
}

/*
 * Run the next beam search, and put the way to its best board into @trial.
 * Returns false if @watcher or a lack of memory stopped it.
 */
static bool run_beam(const struct ts_board *board, const struct ts_board *goal,
		     struct fast_watcher *watcher, struct fast_solution *best,
		     struct fast_solution *trial)
{
	unsigned int width = first_width(board) << best->effort, expanded;
	struct beam *beam = beam_create(board, goal, width, best->length);

	if (!beam)
		return false;
	do {
		expanded = beam_step(beam);
		best->nodes += expanded;
	} while (expanded && (!watcher || watcher->tell(watcher, best)));
	trial->length = beam_best(beam, trial->slides);
	beam_destroy(beam);
	return !expanded;
}

static void keep_shorter(struct fast_solution *best,
			 const struct fast_solution *trial)
{
	best->nodes += trial->nodes;
	if (trial->length < best->length) {
		best->length = trial->length;
		memcpy(best->slides, trial->slides, trial->length);
	}
}

/**
 * fast_solve() - find a short solution
 * @engine: finishes small remainders; its board and goal are replaced
 * @board: where to start
 * @goal: where to end
 * @effort: how many beam searches to run, up to %FAST_MAX_EFFORT
 * @watcher: NULL, or who may stop them
 * @best: the result
 *
 * Return: 0, -EINVAL if @board cannot reach @goal, or another negative errno.
 */
int fast_solve(struct engine *engine, const struct ts_board *board,
	       const struct ts_board *goal, unsigned int effort,
	       struct fast_watcher *watcher, struct fast_solution *best)
{
	struct fast_solution *trial = malloc(sizeof(*trial));
	bool whole = true;
	int error;

	if (!trial)
		return -ENOMEM;
	*best = (struct fast_solution){};
	error = edges_finish(engine, board, goal, best);

	while (!error && whole && best->effort < effort &&
	       best->length > best->lower_bound) {
		*trial = (struct fast_solution){};
		whole = run_beam(board, goal, watcher, best, trial);
		/* This adds nothing if the beam reached the goal. */
		error = edges_finish(engine, board, goal, trial);
		keep_shorter(best, trial);
		best->effort += whole;
	}
	/* A shortest solution cannot be improved: count all effort as done. */
	if (best->length == best->lower_bound)
		best->effort = effort;
	free(trial);
	return error;
}
