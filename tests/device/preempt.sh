# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What preempt.suite runs in the guest.

# shellcheck source=tests/lib.sh
. /tests/lib.sh

part "the preemption tests" preempt

check "the driver unloads" rmmod tileshift
check "the copy without cond_resched() loads" \
	insmod /no-preemption.ko tables=none
check_status "the copy fails the test" 1 preempt 'another_task_*'
check_contains "because the other task did not get to run" \
	"checking: turns" "$output"
finish
