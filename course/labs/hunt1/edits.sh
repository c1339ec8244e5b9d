# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/hunt.sh
. "$course/labs/hunt.sh"

# Use after free.
plant() {
	within driver/state.c ts_state_set_goal 'drop_answers(state);' \
		'ts_state_drop_report(state);\n\tts_search_destroy(state->search);'
}

caught_by device resume_until_the_board_goal_or_heuristic_is_new \
	'slab-use-after-free'

wrong fix_without_test your_test
wrong test_without_fix your_test your_fix
wrong test_always_fails your_test

wrong fix_leaks your_fix
reported fix_leaks 'memory leak'
wrong_fix_leaks() {
	within driver/state.c ts_state_set_goal 'drop_answers(state);' \
		'ts_state_drop_report(state);\n\tstate->search = NULL;'
}
