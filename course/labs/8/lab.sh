# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 2
title "Work in the background"
hand_in driver/solver.c
core parser parity search
reading driver/{request.c,puzzle/search.h}

graded answer 3 leaks
graded background 2
graded deadline 3
graded early_answer 2
graded in_turn 2
graded close_early 3 leaks
graded replace 2 leaks
graded unload 3 leaks
