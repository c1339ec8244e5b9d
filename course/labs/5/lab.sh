# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "Locking"
hand_in driver/file.c driver/ioctl.c
reading driver/{file.c,ioctl.c,state.h}
# A thread that wakes then runs at once, which makes the races repeatable.
kernel_arguments preempt=full

graded text_waits 4
graded ioctls_wait 4
graded answer_is_whole 4
graded errors_unlock 4
graded interruptible 4
