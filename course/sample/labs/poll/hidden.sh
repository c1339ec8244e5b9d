# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

graded users_are_apart 3
