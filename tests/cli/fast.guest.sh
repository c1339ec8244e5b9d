#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# solve --fast and verify, through the device.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

for size in 2x2 2x9 5x5 12x9; do
	tileshift shuffle --size $size --goal snail --seed 1
done >"$tmp/boards"
tileshift solve --fast --goal snail "$tmp/boards" >"$tmp/out"
check_equal 'the device finishes boards of several sizes' '4 solved' \
	"$(awk -f tests/cli/replay.awk "$tmp/out")"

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
