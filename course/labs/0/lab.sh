# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "Set-up, and a first crash"
hand_in driver/report.c
reading driver/report.c driver/puzzle/{board,search,parity,fault}.h

graded first_crash 4
graded board_lines 2
graded slides 2
graded fault 2
