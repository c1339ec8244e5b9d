# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

# The test library has its own copy of lab 2's answer.
without_parity_in_tests() {
	remove tests/device/lib/puzzle.c puzzle_inversions puzzle_solvable
	drop tests/device/lib/puzzle.h puzzle_inversions
	replace tests/device/lib/puzzle.h 'bool puzzle_solvable(const struct tileshift_board *board,\n\t\t     const struct tileshift_board *goal);\n' ''
}
