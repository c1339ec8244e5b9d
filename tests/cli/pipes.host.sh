#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# What one subcommand prints, another reads.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

ts() {
	tileshift "$1" --engine user --tables none "${@:2}"
}

# The file's name, which the reports give, looks like a board.
boards=$tmp/1,2,3,0
printf '%s\n' "$BOARD_C" "$BOARD_A" '1 2/0 3' "$SOLVED" >"$boards"
for words in check solve 'solve --max-length 1' 'solve --notation tiles' \
	'solve --fast --goal snail' 'verify --moves LU'; do
	read -ra command <<<"$words"
	check_equal "format reads the reports of $words" "$(<"$boards")" \
		"$(ts "${command[@]}" "$boards" | tileshift format 2>&1 |
			grep -v 'gives a goal')"
done
output=$(ts check "$BOARD_C" | ts solve)
check_equal 'solve reads the report of check' '11L 12U' "$(field slides)"

check_status 'an invalid report is not passed over' 2 tileshift format \
	< <(printf '1 1/2 0\n1 2/0 3\n' | ts check 2>/dev/null)
check_equal 'and keeps its place' \
	'tileshift: standard input: line 1: the report has no board: its status is invalid
1 2/0 3' "$output"

# verified STATUS PART: what verify says of the moves on standard input.
verified() {
	check_status "verify exits with $1: $2" "$1" \
		ts verify --moves-file - "$BOARD_C"
	check_contains "and says: $2" "$2" "$output"
}
verified 0 'optimal: yes' < <(ts solve --json "$BOARD_C")
verified 0 'length: 2' < <(ts solve --json "$BOARD_C" | jq .)
verified 2 'without slides' < <(ts solve --json "$BOARD_A")
verified 2 'more than one' < <(ts solve --json "$boards")
verified 2 'not valid JSON' <<<'{"slides":["11L"'
finish
