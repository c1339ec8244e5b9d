# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "A watcher misses a change"
hand_in driver/{file,state,store}.c tests/lab/own.c

graded still_works 0
own_test your_test 5
