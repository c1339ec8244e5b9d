# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "A program built for a newer driver slowly eats the machine's memory"
hand_in driver/{file,ioctl,report,solve,state,store}.c tests/lab/own.c

graded still_works 0
own_test your_test 5 leaks
