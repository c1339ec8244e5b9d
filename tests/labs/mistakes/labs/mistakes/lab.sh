# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034 # tests/labs/feedback.sh reads $feedback

format 2
title "Mistakes"
hand_in driver/main.c

declare -gA feedback

# mistake NAME TEXT: the grader must say TEXT of it.
mistake() {
	graded "$1" 1 leaks seconds=2
	feedback[$1]=$2
}

mistake forgot_unlock 'a lock is still held'
mistake lock_twice 'a lock is taken twice'
mistake unlock_unheld 'unlock of a lock that is not held'
mistake no_mutex_init 'was never set up'
mistake huge_array 'kernel stack overflow'
mistake user_pointer 'user pointer used directly'
mistake long_copy 'user copy out of bounds'
mistake off_by_one 'access out of bounds'
mistake huge_kmalloc 'far too large'
mistake unset_pointer 'used before it is set'
mistake error_pointer 'an error code is used as a pointer'
mistake use_after_free 'use after free'
mistake double_free 'double free'
mistake sleep_in_spinlock 'sleeping in atomic context'
mistake sleep_in_timer 'sleeping in an interrupt handler or a timer'
mistake timer_freed 'a timer is freed while it is pending'
mistake work_freed 'work is freed while it is pending'
mistake never_woken 'a lost wake-up'
mistake no_cdev_del 'cdev_add() without cdev_del()'
mistake no_vfree 'vmalloc() without vfree()'
