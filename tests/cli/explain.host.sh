# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# check --explain, and the ways out that an unsolvable board is offered.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

ts_check() {
	tileshift check --engine user "$@"
}

check 'board B' ts_check --explain "$BOARD_B"
check_contains 'is drawn' '|  9 | 10 | 11 |    |' "$output"
check_contains 'its tiles are read without the gap' \
	' 1 2 3 4 5 6 7 8 9 10 11 13 14 15 12' "$output"
check_equal '13, 14 and 15 come before 12' '13 1 12,14 1 12,15 1 12,' \
	"$(awk '/^ +[0-9]+  +[1-9]/ { printf "%s %s %s,", $1, $2, $3 }' \
		<<<"$output")"
check_contains 'the sum' 'I + R = 3 + 2 = 5, which is odd' "$output"
check_contains 'the conclusion' 'the board is solvable' "$output"

check_status 'board A' 1 ts_check --explain "$BOARD_A"
check_contains 'is repaired by a swap' 'tiles 14 and 15' "$output"
check_contains 'which is no slide' 'no legal slide' "$output"
check_contains 'it can reach another goal' 'reach --goal first' "$output"

check 'an odd width and the snail' \
	ts_check --explain --goal snail '1 3 4/8 0 2/7 6 5'
check_lacks 'R is left out' 'I + R' "$output"
check_contains 'the goal is counted too' 'I = 7, which is odd' "$output"

output=$(ts_check --explain 0 $(seq 255 -1 1))
check_equal 'the lesson of a 16x16 board lists every pair' \
	$((255 * 254 / 2 + 2 * 255)) \
	"$(sed -n '/^  tile /,/^I = /p' <<<"$output" | sed '1d;$d' | wc -w)"
check_equal 'within 80 columns' '' \
	"$(sed -n '/^Read/,/^They/p' <<<"$output" | grep '.\{81\}')"

# Half of the named goals' boards are unsolvable for any one of them.
for size in 2x2 3x2 2x5 4x4 5x5 16x16; do
	tileshift shuffle --size "$size" --count 20 --seed 3 |
		sed -E 's/\b1\b/x/; s/\b2\b/1/; s/x/2/'
done >"$tmp/unsolvable"
ts_check --json "$tmp/unsolvable" >"$tmp/json"
jq -r '.swap as [$a, $b] | .board | gsub("(?<n>[0-9]+)";
	.n | tonumber | if . == $a then $b elif . == $b then $a else . end |
	tostring)' "$tmp/json" >"$tmp/repaired"
check 'every swap offered repairs its board' ts_check "$tmp/repaired"
check_equal 'for all 120 boards' 120 "$(field verdict | wc -l)"

for goal in first snail; do
	check_equal "--goal $goal is offered just where it can be reached" \
		"$(ts_check --json --goal "$goal" "$tmp/unsolvable" |
			jq '.verdict == "solvable"')" \
		"$(jq "any(.reachable[]; . == \"$goal\")" "$tmp/json")"
done
finish
