// SPDX-License-Identifier: GPL-2.0-only
/* What an open file holds, and how text changes it. */

#include <linux/lockdep.h>
#include <linux/slab.h>

#include "puzzle/parity.h"
#include "puzzle/search.h"
#include "state.h"
#include "store.h"
#include "trace.h"

struct ts_state *ts_state_create(kuid_t user)
{
	struct ts_state *state;

	/* Users decide how many files are open, so their cgroup pays. */
	state = kzalloc(sizeof(*state), GFP_KERNEL_ACCOUNT);
	if (!state)
		return NULL;

	state->user = user;
	mutex_init(&state->lock);
	ts_store_get(user, &state->reading);
	return state;
}

static void end_text(struct ts_state *state)
{
	const struct ts_reading *reading = &state->reading;

	if (!state->in_text)
		return;
	state->in_text = false;
	ts_parser_end(&state->parser, &state->reading);

	if (reading->fault.code)
		trace_tileshift_refused(&reading->fault);
	else if (reading->board.width)
		trace_tileshift_accepted(&reading->board);
}

/* Nobody else can reach @state any more, so this needs no lock. */
void ts_state_destroy(struct ts_state *state)
{
	/* A board sent with echo is traced here: nothing else ends its text. */
	end_text(state);

	ts_search_destroy(state->search);
	kfree(state->report);
	mutex_destroy(&state->lock);
	kfree(state);
}

void ts_state_drop_report(struct ts_state *state)
{
	lockdep_assert_held(&state->lock);

	kfree(state->report);
	state->report = NULL;
}

static void drop_answers(struct ts_state *state)
{
	ts_state_drop_report(state);
	ts_search_destroy(state->search);
	state->search = NULL;
}

/* Once a text has begun, what was worked out for the old board is void. */
static void begin_text(struct ts_state *state)
{
	lockdep_assert_held(&state->lock);

	drop_answers(state);
	state->in_text = true;
}

/* Return: as ts_parser_feed(). */
int ts_state_add_text(struct ts_state *state, const char *text, size_t count)
{
	begin_text(state);
	return ts_parser_feed(&state->parser, text, count);
}

/* Make what the text would mean, if it ended here, the user's last board. */
void ts_state_publish(struct ts_state *state)
{
	begin_text(state);
	state->preview = state->parser;
	ts_parser_end(&state->preview, &state->reading);
	ts_store_put(state->user, &state->reading);
}

void ts_state_end_text(struct ts_state *state)
{
	lockdep_assert_held(&state->lock);

	end_text(state);
}

/* @goal is valid, or has width zero for the default. */
void ts_state_set_goal(struct ts_state *state, const struct ts_board *goal)
{
	lockdep_assert_held(&state->lock);

	drop_answers(state);
	state->goal = *goal;
}

void ts_state_get_goal(const struct ts_state *state, struct ts_board *goal)
{
	const struct ts_board *board = &state->reading.board;

	lockdep_assert_held(&state->lock);

	if (state->goal.width)
		*goal = state->goal;
	else
		ts_board_default_goal(goal, board->width, board->height);
}

/* Return: 0 if there is a board, -EINVAL if it was refused, else -ENODATA. */
int ts_state_check_board(const struct ts_state *state)
{
	lockdep_assert_held(&state->lock);

	if (state->reading.fault.code)
		return -EINVAL;
	return state->reading.board.width ? 0 : -ENODATA;
}

static bool goal_misfits(const struct ts_state *state)
{
	const struct ts_board *board = &state->reading.board;

	return board->width && state->goal.width &&
	       !ts_board_same_shape(board, &state->goal);
}

/* Like ts_state_check_board(), but the goal must have the board's shape too. */
int ts_state_check_puzzle(const struct ts_state *state)
{
	return goal_misfits(state) ? -EINVAL : ts_state_check_board(state);
}

/* Why ts_state_check_puzzle() says -EINVAL; all zeros if it does not. */
void ts_state_get_fault(const struct ts_state *state, struct ts_fault *fault)
{
	const struct ts_board *board = &state->reading.board;

	lockdep_assert_held(&state->lock);

	*fault = state->reading.fault;
	if (!goal_misfits(state))
		return;
	ts_fault_begin(fault, TILESHIFT_FAULT_GOAL_SIZE, 0);
	ts_fault_say(fault, "the board is %ux%u, but the goal is %ux%u",
		     board->width, board->height, state->goal.width,
		     state->goal.height);
}

/* The verdict, once ts_state_check_puzzle() has passed. */
bool ts_state_solvable(const struct ts_state *state)
{
	struct ts_board goal;

	ts_state_get_goal(state, &goal);
	return ts_parity_solvable(&state->reading.board, &goal);
}
