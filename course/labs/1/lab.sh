# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "The device"
hand_in driver/main.c driver/file.c
reading driver/{main.c,file.c,state.c,state.h,report.h,store.h,puzzle/parser.h}

graded registration 2
graded solve 3
graded own_state 2
graded stream 1
graded long_text 2
graded bad_text 2
graded bad_pointer 2
graded last_board 3
graded no_leaks 3 leaks
