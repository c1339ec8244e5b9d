# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "Long work in the kernel"
hand_in driver/puzzle/ida.c driver/puzzle/search.c driver/solve.c
reading driver/solve.c driver/puzzle/{ida.c,search.c,search.h,heuristic.h,board.h}

graded shortest 4 seconds=20
graded deep_path 2
graded length_limit 1
graded node_limit 1
graded timeout 1
graded resume 2
graded shares_cpu 4
graded signals 3
graded tracepoints 2
