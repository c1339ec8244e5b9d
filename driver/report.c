// SPDX-License-Identifier: GPL-2.0-only
/*
 * The text that read() hands out.  It is written whole at the first read and
 * then kept, so that reads of any size see the same lines.
 */

#include <linux/fs.h>
#include <linux/lockdep.h>
#include <linux/seq_buf.h>
#include <linux/slab.h>

#include "puzzle/parity.h"
#include "report.h"
#include "solve.h"
#include "state.h"

/* The board, the slides at their longest (" 255U"), and the short lines. */
#define REPORT_SIZE (TS_BOARD_TEXT_SIZE + 5 * TILESHIFT_MAX_SLIDES + 256)

/**
 * struct ts_report - a report being read
 * @position: the bytes handed out so far; a stream has no f_pos to keep this
 * @length: the bytes in @text
 * @text: the lines
 */
struct ts_report {
	loff_t position;
	size_t length;
	char text[REPORT_SIZE];
};

static void print_fault(struct seq_buf *out, const struct ts_state *state)
{
	struct ts_fault fault;

	ts_state_get_fault(state, &fault);
	seq_buf_printf(out, "status: invalid\nerror: %s\n", fault.message);
}

static void print_board(struct seq_buf *out, const struct ts_board *board)
{
	char *room;

	/*
	 * The board's text is too big for the stack, so it is formatted in
	 * place.  It comes first in the report, where there is room for it.
	 */
	seq_buf_printf(out, "board: ");
	seq_buf_get_buf(out, &room);
	ts_board_format(board, room);
	seq_buf_commit(out, strlen(room));

	seq_buf_printf(out, "\nsize: %ux%u\n", board->width, board->height);
	seq_buf_printf(out, "inversions: %u\n", ts_parity_inversions(board));
	seq_buf_printf(out, "gap_row: %u\n", ts_parity_gap_row(board));
}

/* The search records only tiles; replaying them shows which way each moves. */
static void print_slides(struct seq_buf *out, const struct ts_board *start,
			 const struct ts_search *search)
{
	struct ts_board board = *start;
	unsigned int i;

	seq_buf_printf(out, "length: %u\nslides: ", search->bound);
	for (i = 0; i < search->bound; i++)
		seq_buf_printf(out, "%s%u%c", i ? " " : "", search->slides[i],
			       ts_board_slide(&board, search->slides[i]));
	seq_buf_printf(out, "\n");
}

static void print_result(struct seq_buf *out, const struct ts_state *state,
			 enum tileshift_status status)
{
	bool solvable = status != TILESHIFT_STATUS_UNSOLVABLE;

	print_board(out, &state->reading.board);
	seq_buf_printf(out, "verdict: %ssolvable\n", solvable ? "" : "un");
	seq_buf_printf(out, "status: %s\n", ts_status_name(status));
	if (!solvable)
		return;

	if (status == TILESHIFT_STATUS_SOLVED)
		print_slides(out, &state->reading.board, state->search);
	else
		seq_buf_printf(out, "lower_bound: %u\n", state->search->bound);
	seq_buf_printf(out, "nodes: %llu\n", state->search->nodes);
}

static int make_report(struct ts_state *state)
{
	const struct ts_limits defaults = {};
	struct ts_report *report;
	struct seq_buf out;
	int ret;

	/* A missing or refused board is news for the report, not an error. */
	ret = ts_solve(state, TILESHIFT_HEURISTIC_AUTO, defaults);
	if (ret < 0 && ret != -ENODATA && ret != -EINVAL)
		return ret;

	report = kzalloc(sizeof(*report), GFP_KERNEL_ACCOUNT);
	if (!report)
		return -ENOMEM;

	seq_buf_init(&out, report->text, sizeof(report->text));
	if (ret == -ENODATA)
		seq_buf_printf(&out, "status: empty\n");
	else if (ret == -EINVAL)
		print_fault(&out, state);
	else
		print_result(&out, state, ret);

	report->length = seq_buf_used(&out);
	state->report = report;
	return 0;
}

/* @state is locked, and its text has ended. */
ssize_t ts_report_read(struct ts_state *state, char __user *buffer,
		       size_t count)
{
	struct ts_report *report;

	lockdep_assert_held(&state->lock);

	if (!state->report) {
		int err = make_report(state);

		if (err)
			return err;
	}

	report = state->report;
	return simple_read_from_buffer(buffer, count, &report->position,
				       report->text, report->length);
}
