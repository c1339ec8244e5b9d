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
	ASK_ALL,
	ASK_FAST
};

/**
 * struct request - what to find out about every board
 * @engine: whom to ask
 * @question: what to ask
 * @search: the limits and the heuristic, for %ASK_SHORTEST and %ASK_ALL
 * @most_listed: how many solutions %ASK_ALL is to list
 * @effort: for %ASK_FAST
 */
struct request {
	struct engine_choice engine;
	enum question question;
	struct tileshift_solve search;
	unsigned int most_listed;
	unsigned int effort;
};

/* An answer's status is an &enum tileshift_status, or one of these. */
enum {
	ANSWER_INVALID = 0,
	ANSWER_SOLVABLE = -1, /* and no solution was asked for */
	ANSWER_INTERRUPTED = -2,
};

/**
 * struct solutions - all of a board's shortest solutions
 * @count: how many there are; at least this many, if @stopped_by is set
 * @stopped_by: zero, or the status of what ended the counting early
 * @listed: how many are in @slides
 * @slides: those solutions, one after another
 */
struct solutions {
	u64 count;
	int stopped_by;
	unsigned int listed;
	u8 *slides;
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
 * @all: for %ASK_ALL; freed by answer_clear()
 * @effort: for %ASK_FAST, the effort that was completed
 * @with_tables: there are tables for the board's shape, and the search uses them
 * @building: it is building them, or was when it stopped
 * @watched: the search was long enough for a watcher to hear of it
 * @interrupted: and the watcher stopped it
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
	struct solutions all;
	unsigned int effort;
	bool with_tables;
	bool building;
	bool watched;
	bool interrupted;
};

/**
 * struct watcher - who is told how a long search is going
 * @tell: called about ten times a second, or more often.  The search's length
 *	is that of the best solution so far, or zero.  Returns false to stop it.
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
