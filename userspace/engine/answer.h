/* SPDX-License-Identifier: GPL-2.0-only */
/* One board, and what an engine says about it. */
#ifndef TILESHIFT_ANSWER_H
#define TILESHIFT_ANSWER_H

#include "engine.h"
#include "goal.h"

#define ANSWER_ERROR_SIZE 512

enum question {
	ASK_VERDICT,
	ASK_SHORTEST,
	ASK_FAST
};

/**
 * struct request - what to find out about every board
 * @engine: whom to ask
 * @question: what to ask
 * @search: the limits and the heuristic, for %ASK_SHORTEST
 */
struct request {
	struct engine_choice engine;
	enum question question;
	struct tileshift_solve search;
};

/* An answer's status is an &enum tileshift_status, or one of these. */
enum {
	ANSWER_INVALID = 0,
	ANSWER_SOLVABLE = -1, /* and no solution was asked for */
	ANSWER_INTERRUPTED = -2,
};

/**
 * struct answer - a board and its result.  The caller fills the fields up to
 *	@goal_kind, and zeros the rest.
 * @file: where the board came from, or NULL; the engine only carries it along
 * @line: likewise
 * @error: empty, or why there is no board; the status is then %ANSWER_INVALID
 * @board: the board
 * @goal: the goal, at the board's size
 * @goal_kind: which goal that is
 * @status: see above
 * @check: the verdict and its counts
 * @length: the number of @slides
 * @lower_bound: no solution is shorter than this
 * @nodes: boards expanded
 * @elapsed_ns: the time that finding the solution took
 * @slides: the tile that moves at each step; freed by answer_clear()
 * @watched: the search was long enough for a watcher to hear of it
 */
struct answer {
	const char *file;
	unsigned long line;
	char error[ANSWER_ERROR_SIZE];
	struct ts_board board;
	struct ts_board goal;
	enum goal_kind goal_kind;

	int status;
	struct tileshift_check check;
	unsigned int length;
	unsigned int lower_bound;
	u64 nodes;
	u64 elapsed_ns;
	u8 *slides;
	bool watched;
};

/**
 * struct watcher - who is told how a long search is going
 * @tell: called about ten times a second; returns false to stop the search
 */
struct watcher {
	bool (*tell)(struct watcher *watcher, const struct answer *answer,
		     const struct tileshift_solve *search);
};

int answer_find(struct answer *answer, struct engine *engine,
		const struct request *request, struct watcher *watcher);
void answer_clear(struct answer *answer);

/* Did a limit or the watcher stop the search? */
static inline bool answer_stopped(const struct answer *answer)
{
	return answer->status == ANSWER_INTERRUPTED ||
	       answer->status >= TILESHIFT_STATUS_TIMEOUT;
}

#endif /* TILESHIFT_ANSWER_H */
