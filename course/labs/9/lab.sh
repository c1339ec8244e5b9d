# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 2
title "Memory that programs can see"
hand_in driver/progress.c
core parser parity search
reading driver/{progress.c,uapi/progress.h}

graded mapping 3 leaks
graded live 3
graded read_only 2
graded bounds 3
graded outlives 3 leaks
graded attributes 3
graded listing 3 leaks
