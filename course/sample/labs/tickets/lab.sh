# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 2
title "A ticket machine"
hand_in driver/tickets.c

graded counts_up 3
graded bad_buffer 2
