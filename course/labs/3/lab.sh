# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "The ioctls"
hand_in driver/ioctl.c driver/file.c
reading driver/{ioctl.c,uapi/tileshift.h,state.h,solve.h,puzzle/search.h}

graded check 2
graded get_board 2
graded no_stack_leak 3
graded set_goal 2
graded goal_validation 2
graded solve 3
graded solve_validation 2
graded bad_pointers 2
graded compat 2
