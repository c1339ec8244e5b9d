# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# check and solve, with --engine user.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

engine=(--engine user)
# shellcheck source=tests/cli/answers.sh
. tests/cli/answers.sh

# Too little address space for the large tables shows when they are built.
cramped() {
	(ulimit -v 60000 && ts solve --tables large "$@")
}
check 'a 3x3 builds no tables' cramped '1 2 3/4 0 6/7 5 8'
check 'nor does another heuristic' cramped --heuristic manhattan "$BOARD_C"
check_status 'nor an unsolvable 4x4' 1 cramped "$BOARD_A"
check_status 'a solvable one does' 3 cramped "$BOARD_C"
check_contains 'and says that memory ran out' memory "$output"
check 'the default tables' ts solve --heuristic tables "$BOARD_C"
check_status '--tables none' 2 \
	ts solve --tables none --heuristic tables "$BOARD_C"
finish
