# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

reference() {
	# Only the tables use these two, and one is half of the answer.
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
