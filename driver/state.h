/* SPDX-License-Identifier: GPL-2.0-only */
/* What an open file holds, and how text changes it. */
#ifndef TILESHIFT_STATE_H
#define TILESHIFT_STATE_H

#include <linux/mutex.h>
#include <linux/uidgid.h>

#include "puzzle/parser.h"

struct ts_report;
struct ts_search;

/**
 * struct ts_state - one open file's board, goal and search
 * @user: the opener's effective uid; never changes
 * @lock: guards everything below, since threads and forked children share an
 *	open file.  It is held for a whole search, so wait for it interruptibly.
 * @in_text: a text has begun and not ended, so @reading is not final
 * @parser: that text
 * @preview: room for a copy of @parser, which is too big for the stack
 * @reading: what the last text meant
 * @goal: the goal that was set; width zero for the default
 * @search: the search for @reading and @goal, or NULL before the first
 * @report: what read() is handing out, or NULL before the first
 */
struct ts_state {
	kuid_t user;
	struct mutex lock;
	bool in_text;
	struct ts_parser parser;
	struct ts_parser preview;
	struct ts_reading reading;
	struct ts_board goal;
	struct ts_search *search;
	struct ts_report *report;
};

struct ts_state *ts_state_create(kuid_t user);
void ts_state_destroy(struct ts_state *state);

/* The caller holds the lock for all of these. */
int ts_state_add_text(struct ts_state *state, const char *text, size_t count);
void ts_state_publish(struct ts_state *state);
void ts_state_end_text(struct ts_state *state);
void ts_state_set_goal(struct ts_state *state, const struct ts_board *goal);
void ts_state_get_goal(const struct ts_state *state, struct ts_board *goal);
void ts_state_drop_report(struct ts_state *state);
int ts_state_check_board(const struct ts_state *state);
int ts_state_check_puzzle(const struct ts_state *state);
void ts_state_get_fault(const struct ts_state *state, struct ts_fault *fault);
bool ts_state_solvable(const struct ts_state *state);

#endif /* TILESHIFT_STATE_H */
