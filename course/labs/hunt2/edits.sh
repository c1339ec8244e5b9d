# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/hunt.sh
. "$course/labs/hunt.sh"

# A missing lock, without the assertions that would point straight at it.
plant() {
	replace_all driver/state.c '\tlockdep_assert_held(&state->lock);\n\n' ''
	drop driver/state.c linux/lockdep.h
	within driver/file.c ts_write \
		'\tif (mutex_lock_interruptible(&state->lock))\n\t\treturn -ERESTARTSYS;\n' ''
	within driver/file.c ts_write '\tmutex_unlock(&state->lock);\n' ''
}

caught_by device file_is_waited_for_interruptibly \
	'slab-use-after-free'

# The model test is the staff's, so it notices this too.
wrong fix_is_uninterruptible your_test your_fix
reported fix_is_uninterruptible 'wait for the lock interruptibly'
wrong_fix_is_uninterruptible() {
	within driver/file.c ts_write \
		'if (mutex_lock_interruptible(&state->lock))\n\t\treturn -ERESTARTSYS;' \
		'mutex_lock(&state->lock);'
}
