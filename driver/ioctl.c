// SPDX-License-Identifier: GPL-2.0-only
/*
 * The ioctls; uapi/tileshift.h says what each does.
 *
 * Every handler copies in, validates, locks, acts, unlocks and copies out.  It
 * works on its own copy, which the caller cannot change after the checks, and
 * starts its answer from zeros, so that no stale stack byte is copied out.
 */

#include <linux/build_bug.h>
#include <linux/fs.h>
#include <linux/string.h>
#include <linux/uaccess.h>

#include "ioctl.h"
#include "puzzle/parity.h"
#include "puzzle/search.h"
#include "solve.h"
#include "state.h"

/* A size is part of the request number: changing one breaks every program. */
static_assert(sizeof(struct tileshift_board) == 288);
static_assert(sizeof(struct tileshift_check) == 32);
static_assert(sizeof(struct tileshift_solve) == 640);
static_assert(sizeof(struct tileshift_fault) == 160);

static bool is_zero(const void *bytes, size_t size)
{
	return !memchr_inv(bytes, 0, size);
}

static int copy_answer(void __user *arg, const void *answer, size_t size)
{
	return copy_to_user(arg, answer, size) ? -EFAULT : 0;
}

/* Every request ends the text, once it has the lock. */
static int lock_and_end_text(struct ts_state *state)
{
	if (mutex_lock_interruptible(&state->lock))
		return -ERESTARTSYS;
	ts_state_end_text(state);
	return 0;
}

static int ioctl_check(struct ts_state *state, void __user *arg)
{
	const struct ts_board *board = &state->reading.board;
	struct tileshift_check check = {};
	int err;

	err = lock_and_end_text(state);
	if (err)
		return err;

	err = ts_state_check_puzzle(state);
	if (!err) {
		check.solvable = ts_state_solvable(state);
		check.inversions = ts_parity_inversions(board);
		check.gap_row = ts_parity_gap_row(board);
	}
	mutex_unlock(&state->lock);

	return err ?: copy_answer(arg, &check, sizeof(check));
}

static int validate_solve(const struct tileshift_solve *solve)
{
	/* If rubbish were let through here, it could never get a meaning. */
	if (solve->flags || solve->padding ||
	    !is_zero(solve->reserved, sizeof(solve->reserved)))
		return -EINVAL;

	if (solve->heuristic > TILESHIFT_HEURISTIC_TABLES)
		return -EINVAL;

	/* A longer solution would not fit in the answer. */
	if (solve->max_length > TILESHIFT_MAX_SLIDES)
		return -EINVAL;
	return 0;
}

/* Set every output field, and leave the input fields as they came. */
static void answer_solve(struct tileshift_solve *solve, int status,
			 const struct ts_search *search)
{
	memset_startat(solve, 0, status);
	solve->status = status;
	if (status == TILESHIFT_STATUS_UNSOLVABLE)
		return;

	solve->heuristic_used = search->heuristic;
	solve->lower_bound = search->bound;
	solve->nodes = search->nodes;
	solve->elapsed_ns = search->elapsed_ns;
	if (status == TILESHIFT_STATUS_SOLVED) {
		solve->length = search->bound;
		memcpy(solve->slides, search->slides, solve->length);
	}
}

static int ioctl_solve(struct ts_state *state, void __user *arg)
{
	struct tileshift_solve solve;
	struct ts_limits limits;
	int ret;

	if (copy_from_user(&solve, arg, sizeof(solve)))
		return -EFAULT;
	ret = validate_solve(&solve);
	if (ret)
		return ret;

	limits.max_length = solve.max_length;
	limits.max_nodes = solve.max_nodes;
	limits.timeout_ns = solve.timeout_ns;

	ret = lock_and_end_text(state);
	if (ret)
		return ret;

	ts_state_drop_report(state);
	ret = ts_solve(state, solve.heuristic, limits);
	if (ret > 0)
		answer_solve(&solve, ret, state->search);
	mutex_unlock(&state->lock);

	return ret < 0 ? ret : copy_answer(arg, &solve, sizeof(solve));
}

static int ioctl_get_board(struct ts_state *state, void __user *arg)
{
	const struct ts_board *board = &state->reading.board;
	struct tileshift_board answer = {};
	int err;

	err = lock_and_end_text(state);
	if (err)
		return err;

	err = ts_state_check_board(state);
	if (!err) {
		answer.width = board->width;
		answer.height = board->height;
		memcpy(answer.cells, board->cells, ts_board_size(board));
	}
	mutex_unlock(&state->lock);

	return err ?: copy_answer(arg, &answer, sizeof(answer));
}

static int ioctl_get_fault(struct ts_state *state, void __user *arg)
{
	struct tileshift_fault answer = {};
	struct ts_fault fault;
	int err;

	err = lock_and_end_text(state);
	if (err)
		return err;

	err = ts_state_check_board(state);
	ts_state_get_fault(state, &fault);
	mutex_unlock(&state->lock);
	if (err == -ENODATA)
		return err;

	answer.code = fault.code;
	answer.line = fault.line;
	answer.tile = fault.tile;
	strscpy_pad(answer.message, fault.message, sizeof(answer.message));
	return copy_answer(arg, &answer, sizeof(answer));
}

static int validate_goal(const struct tileshift_board *wanted,
			 struct ts_board *goal)
{
	unsigned int size;

	/* All zeros ask for the default goal. */
	memset(goal, 0, sizeof(*goal));
	if (is_zero(wanted, sizeof(*wanted)))
		return 0;

	/* The sides are checked at full width, before they are cut to bytes. */
	if (!ts_side_valid(wanted->width) || !ts_side_valid(wanted->height))
		return -EINVAL;

	size = wanted->width * wanted->height;
	if (!is_zero(wanted->reserved, sizeof(wanted->reserved)) ||
	    !is_zero(wanted->cells + size, sizeof(wanted->cells) - size))
		return -EINVAL;

	goal->width = wanted->width;
	goal->height = wanted->height;
	memcpy(goal->cells, wanted->cells, sizeof(goal->cells));
	return ts_board_valid(goal) ? 0 : -EINVAL;
}

static int ioctl_set_goal(struct ts_state *state, void __user *arg)
{
	struct tileshift_board wanted;
	struct ts_board goal;
	int err;

	if (copy_from_user(&wanted, arg, sizeof(wanted)))
		return -EFAULT;
	err = validate_goal(&wanted, &goal);
	if (err)
		return err;

	err = lock_and_end_text(state);
	if (err)
		return err;

	ts_state_set_goal(state, &goal);
	mutex_unlock(&state->lock);
	return 0;
}

long ts_ioctl(struct file *file, unsigned int request, unsigned long arg)
{
	struct ts_state *state = file->private_data;
	void __user *argp = (void __user *)arg;

	switch (request) {
	case TILESHIFT_IOC_CHECK:
		return ioctl_check(state, argp);
	case TILESHIFT_IOC_SOLVE:
		return ioctl_solve(state, argp);
	case TILESHIFT_IOC_GET_BOARD:
		return ioctl_get_board(state, argp);
	case TILESHIFT_IOC_GET_FAULT:
		return ioctl_get_fault(state, argp);
	case TILESHIFT_IOC_SET_GOAL:
		return ioctl_set_goal(state, argp);
	default:
		/* Shells probe with terminal ioctls, in the middle of a text. */
		return -ENOTTY;
	}
}
