# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "The parity verdict, and KUnit"
hand_in driver/puzzle/parity.c driver/puzzle/parity_test.c
reading driver/puzzle/{parity.c,parity_test.c,mutants.c,board.h,board.c}

graded inversions 2
graded gap_row 2
graded odd_width 2
graded even_width 3
graded other_goals 3
graded kunit_gap_counted 2
graded kunit_row_from_top 2
graded kunit_inversions_only 2
graded kunit_goal_ignored 2
