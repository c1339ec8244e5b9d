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
check 'a 3x3 does not build those of the 4x4' cramped '1 2 3/4 0 6/7 5 8'
check 'nor does another heuristic' cramped --heuristic manhattan "$BOARD_C"
check_status 'nor an unsolvable 4x4' 1 cramped "$BOARD_A"
check_status 'a solvable one does' 3 cramped "$BOARD_C"
check_contains 'and says that memory ran out' memory "$output"
check 'the default tables' ts solve --heuristic tables "$BOARD_C"
check_status '--tables none' 2 \
	ts solve --tables none --heuristic tables "$BOARD_C"

# The 5x5's tables take seconds on the fastest machine, so each stop finds them
# unfinished.
large=(tileshift solve --engine user --tables large
	"$(tileshift shuffle --size 5x5 --seed 1)")
check_status 'a time limit stops the building of tables' 3 \
	"${large[@]}" --timeout 1
check_contains 'which is said' "was building this shape's tables" "$output"
check 'and adds no nodes' test "$(field nodes)" -le 60000
check_status 'so does Ctrl-C, once the terminal shows it' 130 \
	pty --ctrl-c-after 'building tables' "${large[@]}"
check_contains 'and there is still a bound' 'lower_bound: ' "$output"
board=$(tileshift shuffle --size 5x4 --seed 1)
check_contains 'a shape that large tables serve is told so' 'with --tables large' \
	"$(tileshift solve --engine user --max-nodes 1000 "$board")"

finish
