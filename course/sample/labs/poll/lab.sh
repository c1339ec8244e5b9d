# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "Waiting for a new board with poll()"
hand_in driver/file.c driver/store.c
reading driver/{file.c,store.c,store.h,state.h}

graded quiet_until_changed 3
graded sleeper_wakes 4
