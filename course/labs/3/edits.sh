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
