# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

skeleton() {
	local todo='\nreturn -EOPNOTSUPP;'

	remove driver/ioctl.c is_zero validate_solve answer_solve validate_goal
	stub driver/ioctl.c ioctl_check "/* TODO step 1 */$todo"
	stub driver/ioctl.c ioctl_get_board "/* TODO step 2 */$todo"
	stub driver/ioctl.c ioctl_set_goal "/* TODO step 3 */$todo"
	stub driver/ioctl.c ioctl_solve "/* TODO step 4 */$todo"
	drop driver/file.c 'only the pointer needs converting'
	replace driver/file.c '.compat_ioctl = compat_ptr_ioctl,' \
		'/* TODO step 5: 32-bit callers. */'
}

wrong answer_not_zeroed no_stack_leak
wrong_answer_not_zeroed() {
	replace driver/ioctl.c 'tileshift_board answer = {};' \
		'tileshift_board answer;'
}

wrong copy_result_returned bad_pointers
wrong_copy_result_returned() {
	replace driver/ioctl.c ' ? -EFAULT : 0;' ';'
}

wrong reserved_ignored solve_validation
wrong_reserved_ignored() {
	replace driver/ioctl.c \
		'!is_zero(solve->reserved, sizeof(solve->reserved))' false
}

# Each mistake below is in another test, so one grading proves them all.
wrong hasty get_board goal_validation solve_validation bad_pointers no_stack_leak
reported hasty 'lock with lock_and_end_text()'
reported hasty 'copy in once'
reported hasty 'return any error of ts_solve()'
reported hasty 'can be read, but not written'
reported hasty 'has no length and no slides'
wrong_hasty() {
	within driver/ioctl.c ioctl_get_board \
		'err = lock_and_end_text(state);\n\tif (err)\n\t\treturn err;' \
		'mutex_lock(&state->lock);\n\tts_state_end_text(state);'
	within driver/ioctl.c ioctl_set_goal '\tts_state_set_goal' \
		'\tif (goal.width)\n\t\terr = copy_from_user(goal.cells, arg + 32, 256);\n\tts_state_set_goal'
	within driver/ioctl.c ioctl_solve 'ret > 0' 'ret != -ENODATA && ret != -EINVAL'
	within driver/ioctl.c ioctl_solve \
		'return ret < 0 ? ret : copy_answer(arg, &solve, sizeof(solve));' \
		'if (ret > 0)\n\t\tcopy_answer(arg, &solve, sizeof(solve));\n\treturn min(ret, 0);'
	within driver/ioctl.c answer_solve 'status == TILESHIFT_STATUS_SOLVED' true
}
