#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# solve --fast, solve --all and verify, through the device.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

for size in 2x2 2x9 5x5 12x9; do
	tileshift shuffle --size $size --goal snail --seed 1
done >"$tmp/boards"
tileshift solve --fast --goal snail "$tmp/boards" >"$tmp/out"
check_equal 'the device finishes boards of several sizes' '4 solved' \
	"$(awk -f tests/cli/replay.awk "$tmp/out")"

# all OPTION...: the count and the list, without the engine's own first solution.
all() {
	tileshift solve --all --timeout 600 "$@" | sed -n '/^count:/,$p'
}

output=$(all '8 6 7/2 5 4/3 0 1')
check_equal 'the device finds all 40 solutions of a 3x3 board' '40 40' \
	"$(field count) $(field solution | sort -u | wc -l)"
board=$(tileshift shuffle --slides 36 --seed 3)
output=$(all "$board")
check_contains 'its tables count those of a 4x4 board' 'count: ' "$output"
check_equal 'as --engine user does without them' "$output" \
	"$(all --engine user --tables none "$board")"

check_status 'verify accepts a detour' 0 tileshift verify --moves LRLU \
	"$BOARD_C"
check_equal 'the device finds the shortest' 2 "$(field shortest)"

tileshift shuffle --size 5x5 --seed 1 >"$tmp/board"
tileshift solve --fast "$tmp/board" >"$tmp/out"
check_status 'a limit does not make good moves bad' 0 tileshift verify \
	--max-nodes 1000 --moves-file "$tmp/out" "$tmp/board"
check_contains 'it leaves the distance bounded' 'unknown; at most' \
	"$(field optimal)"

finish
