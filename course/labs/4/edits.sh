# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

reference() {
	# ts_yield() would give away steps 3 and 4.  env.h defines it twice.
	remove driver/puzzle/env.h ts_yield ts_yield
}

skeleton() {
	remove driver/puzzle/ida.c try_slide take_back_slide
	stub driver/puzzle/ida.c ida_advance '/* TODO step 2 */'
	stub driver/puzzle/search.c status '/* TODO step 1 */\nreturn -EOPNOTSUPP;'
	stub driver/solve.c run_search 'int status;

/* TODO steps 3 to 5: this would do in a program, but not here. */
ts_search_resume(search);
do {
\tstatus = ts_search_step(search, limits);
} while (!status);
return status;'
}

wrong no_preemption_point shares_cpu
wrong_no_preemption_point() {
	drop driver/solve.c 'cond_resched();'
}

wrong fatal_signals_only signals
wrong_fatal_signals_only() {
	replace driver/solve.c signal_pending fatal_signal_pending
}

wrong length_limit_off_by_one length_limit
wrong_length_limit_off_by_one() {
	replace driver/puzzle/search.c 'search->bound > (' 'search->bound >= ('
}

# Each mistake below is in another test, so one grading proves them all.
wrong hasty length_limit node_limit timeout shares_cpu signals
reported hasty 'a max_length of zero means'
reported hasty 'NODE_LIMIT comes before TIMEOUT'
reported hasty 'TIMEOUT comes after SOLVED'
reported hasty 'another task, which waits for the processor'
reported hasty 'as -ERESTARTSYS gives'
wrong_hasty() {
	stub driver/puzzle/search.c status 'if (search->elapsed_ns >= limits->timeout_ns)
\treturn TILESHIFT_STATUS_TIMEOUT;
if (limits->max_length && search->bound > limits->max_length)
\treturn TILESHIFT_STATUS_LENGTH_LIMIT;
if (search->solved)
\treturn TILESHIFT_STATUS_SOLVED;
if (limits->max_nodes && search->nodes >= limits->max_nodes)
\treturn TILESHIFT_STATUS_NODE_LIMIT;
return 0;'
	replace driver/solve.c 'cond_resched();' \
		'if (search->nodes % 8192 < 512)\n\t\t\tcond_resched();'
	replace driver/solve.c -ERESTARTSYS -EINTR
}

right estimate_from_scratch
right_estimate_from_scratch() {
	replace driver/puzzle/ida.c \
		'estimate = frame->estimate +\n\t\t   ts_heuristic_move(&ida->heuristic, board, from, frame->gap);' \
		'ts_board_move(board, from, frame->gap);\n\testimate = ts_heuristic_estimate(&ida->heuristic, board);'
}
