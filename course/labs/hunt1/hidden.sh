# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

graded your_fix 5 leaks
