#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# solve --fast, with every solution replayed by other code.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

fast() {
	tileshift solve --fast --engine user "$@"
}

replay() {
	awk -f tests/cli/replay.awk "$@"
}

sizes=(2x2 2x3 3x2 3x3 2x7 2x16 16x2 3x16 16x3 4x4 4x5 6x5 7x9 13x11 16x16)
for goal in last first snail; do
	for size in "${sizes[@]}"; do
		tileshift shuffle --size "$size" --goal $goal --seed 1
	done >"$tmp/$goal"
	fast --goal $goal "$tmp/$goal" >"$tmp/$goal.out"
	check_equal "sizes from 2x2 to 16x16 reach the goal '$goal'" \
		"${#sizes[@]} solved" "$(replay "$tmp/$goal.out")"
done
check_equal 'a second run gives the same slides' "$(<"$tmp/snail.out")" \
	"$(fast --goal snail "$tmp/snail")"
check_contains 'the replay notices a missing slide' $'\n0 solved' \
	"$(sed '/^slides/s/ [^ ]*$//' "$tmp/last.out" | replay)"

# One shuffled goal for each cell that the gap can be in.
for size in 6x3 2x9; do
	tileshift shuffle --size $size --count 300 --seed 2 |
		awk -F '[ /]' '{ for (i = 1; $i; i++); } !seen[i]++' |
		while read -r goal; do
			tileshift shuffle --goal "$goal" --seed 3 |
				fast --goal "$goal" --tables none
		done >"$tmp/out"
	check_equal "the goal's gap may be in any cell of a $size" \
		'18 solved' "$(replay "$tmp/out")"
done

# Large enough for single tiles, with every way into the corner.
for slides in 300 1000 3000; do
	tileshift shuffle --size 10x10 --slides $slides --count 4 --seed 4
done | fast >"$tmp/out"
check_equal 'partly mixed large boards are solved' '12 solved' \
	"$(replay "$tmp/out")"

tileshift shuffle --size 5x5 --count 10 --seed 5 >"$tmp/5x5"
for tables in none small; do
	fast --tables $tables "$tmp/5x5" >"$tmp/out"
	check_equal "5x5 boards are solved with tables=$tables" '10 solved' \
		"$(replay "$tmp/out")"
	total=$(awk '/^length:/ { sum += $2 } END { print sum }' "$tmp/out")
	check "their mean is under 180 slides with tables=$tables" \
		test "$total" -lt 1800
done

# This needs 80 slides, and more nodes than the engine is allowed.
fast --goal first '15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0' >"$tmp/out"
check_equal 'a remainder that is too hard is made smaller' '1 solved' \
	"$(replay "$tmp/out")"

output=$(tileshift shuffle --size 16x16 --slides 9 --seed 6 | fast)
check_equal 'a nearly solved large board gets a short solution' 9 \
	"$(field length)"
check_contains 'which meets its bound, and is not called unproven' \
	'yes; none has fewer than 2 slides' "$(fast 123405786)"
check_equal 'though JSON promises nothing' false \
	"$(fast --json 123405786 | jq .optimal)"
check_status 'a solved board is accepted' 0 fast --tables none "$SOLVED"
check_equal 'it needs no slides' 0 "$(field length)"
check_status 'an unsolvable board is refused' 1 fast --tables none "$BOARD_A"

finish
