/* SPDX-License-Identifier: GPL-2.0-only */
/* One board, and what an engine says about it. */
#ifndef TILESHIFT_ANSWER_H
#define TILESHIFT_ANSWER_H

#include "engine.h"
#include "read/input.h"

enum question {
	ASK_VERDICT,
	ASK_SHORTEST,
	ASK_FAST
};

/* An answer's status is an &enum tileshift_status, or one of these. */
enum {
	ANSWER_INVALID = 0,
	ANSWER_SOLVABLE = -1, /* and no solution was asked for */
	ANSWER_INTERRUPTED = -2,
};

/**
 * struct answer - a board and its result; starts as zeros, apart from @item
 * @item: the board, or why the status is %ANSWER_INVALID
 * @goal: the goal, at the board's size
 * @status: see above
 * @check: the verdict and its counts
 * @length: the number of @slides
 * @lower_bound: no solution is shorter than this
 * @nodes: boards expanded
 * @elapsed_ns: the time that finding the solution took
 * @slides: the tile that moves at each step; freed by answer_clear()
 * @holds_interrupt: Ctrl-C is put off until this has been printed
 */
struct answer {
	struct input_item item;
	struct ts_board goal;
	int status;
	struct tileshift_check check;
	unsigned int length;
	unsigned int lower_bound;
	u64 nodes;
	u64 elapsed_ns;
	u8 *slides;
	bool holds_interrupt;
};

/**
 * struct watcher - who is told how a long search is going
 * @tell: called about ten times a second
 */
struct watcher {
	void (*tell)(struct watcher *watcher,
		     const struct tileshift_solve *search);
};

bool answer_prepare(struct answer *answer, const struct options *options);
int answer_find(struct answer *answer, struct engine *engine,
		enum question question, const struct options *options,
		struct watcher *watcher);
const char *answer_status_name(const struct answer *answer);
int answer_exit_status(const struct answer *answer);
void answer_clear(struct answer *answer);

/* Did a limit or Ctrl-C stop the search? */
static inline bool answer_stopped(const struct answer *answer)
{
	return answer->status == ANSWER_INTERRUPTED ||
	       answer->status >= TILESHIFT_STATUS_TIMEOUT;
}

#endif /* TILESHIFT_ANSWER_H */
