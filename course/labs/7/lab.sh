# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 2
title "Sleeping and waking: a queue of boards"
hand_in driver/queue.c
core parser
reading driver/{queue.c,convert.h}
kernel_arguments preempt=full

graded order 2 leaks seconds=4
graded nonblocking 2 seconds=4
graded nothing_lost 2 seconds=4
graded reader_sleeps 2 seconds=4
graded writer_sleeps 2 seconds=4
graded crowd 1 seconds=4
graded overtaken 1 seconds=8
graded signals 2 seconds=4
graded poll_state 1 seconds=4
graded poll_wakes 2 seconds=4
graded epoll_edges 1 seconds=4
graded close_calls 2 seconds=8
