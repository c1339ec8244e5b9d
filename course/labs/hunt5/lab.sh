# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

format 1
title "An auditor found kernel addresses in a program's core dump"
hand_in driver/{file,ioctl,report,solve,state,store}.c tests/lab/own.c

graded still_works 0
own_test your_test 5
