# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

LOCK='\tif (mutex_lock_interruptible(&state->lock))\n\t\treturn -ERESTARTSYS;\n'

skeleton() {
	replace_all driver/file.c "$LOCK" ''
	drop driver/file.c mutex_unlock
	remove driver/ioctl.c lock_and_end_text
	replace_all driver/ioctl.c \
		'err = lock_and_end_text(state);\n\tif (err)\n\t\treturn err;' \
		'ts_state_end_text(state);'
	replace driver/ioctl.c \
		'ret = lock_and_end_text(state);\n\tif (ret)\n\t\treturn ret;' \
		'ts_state_end_text(state);'
	drop driver/ioctl.c mutex_unlock
	replace driver/ioctl.c 'validates, locks, acts, unlocks and' \
		'validates, acts and'
}

wrong uninterruptible interruptible
wrong_uninterruptible() {
	replace_all driver/file.c "$LOCK" '\tmutex_lock(&state->lock);\n'
}

wrong unlock_too_soon ioctls_wait answer_is_whole
wrong_unlock_too_soon() {
	within driver/ioctl.c ioctl_solve '\tmutex_unlock(&state->lock);\n' ''
	within driver/ioctl.c ioctl_solve '\tif (ret > 0)' \
		'\tmutex_unlock(&state->lock);\n\tif (ret > 0)'
}

wrong error_keeps_lock errors_unlock
wrong_error_keeps_lock() {
	within driver/ioctl.c ioctl_check '\tif (!err) {' \
		'\tif (err)\n\t\treturn err;\n\tif (!err) {'
}
