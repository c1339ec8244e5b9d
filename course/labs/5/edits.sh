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
reported error_keeps_lock "a lock is still held" driver/ioctl.c mutex_lock_interruptible
wrong_error_keeps_lock() {
	within driver/ioctl.c ioctl_check '\tif (!err) {' \
		'\tif (err)\n\t\treturn err;\n\tif (!err) {'
}

# Each mistake below is in another test, so one grading proves them all.
wrong hasty text_waits answer_is_whole errors_unlock interruptible
reported hasty 'called without the lock' driver/file.c 'ts_state_publish(state)'
reported hasty 'fill in your copy of the answer'
reported hasty 'a lock is still held'
reported hasty 'the request GET_FAULT'
wrong_hasty() {
	within driver/file.c ts_write '\tmutex_unlock(&state->lock);\n' ''
	within driver/file.c ts_write '\tif (!(file->f_mode' \
		'\tmutex_unlock(&state->lock);\n\tif (!(file->f_mode'
	within driver/ioctl.c ioctl_get_board '\tmutex_unlock(&state->lock);\n' ''
	within driver/ioctl.c ioctl_get_board '\tif (!err) {' \
		'\tmutex_unlock(&state->lock);\n\tif (!err) {'
	within driver/file.c ts_read '\tmutex_unlock' \
		'\tif (ret == -ENOMEM)\n\t\treturn ret;\n\tmutex_unlock'
	within driver/ioctl.c ioctl_get_fault \
		'err = lock_and_end_text(state);\n\tif (err)\n\t\treturn err;' \
		'mutex_lock(&state->lock);\n\tts_state_end_text(state);'
}
