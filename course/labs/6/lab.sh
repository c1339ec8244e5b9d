# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 2
title "A driver from an empty file"
hand_in driver/boards.c
core parser parity
reading driver/puzzle/{board,parser,parity,text}.h
kernel_arguments preempt=full

graded registration 1
graded unloading 2 leaks
graded read_write 2
graded own_text 1
graded positions 2
graded open_flags 1
graded limits 2
graded bad_pointer 1
graded seek 2
graded verdict 2
graded no_leaks 1 leaks
graded together 1
graded unwinding 2 leaks seconds=30
