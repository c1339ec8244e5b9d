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

# length_of FILE: the slides of all its solutions.
length_of() {
	awk '/^length:/ { sum += $2 } END { print sum }' "$1"
}

# Effort 0 is the way from the edges in, which the others fall back on.
sizes=(2x2 2x3 3x2 3x3 2x7 2x16 16x2 3x16 16x3 4x4 4x5 6x5 7x9 13x11 16x16)
for goal in last first snail; do
	for size in "${sizes[@]}"; do
		tileshift shuffle --size "$size" --goal $goal --seed 1
	done | fast --effort 0 --goal $goal >"$tmp/out"
	check_equal "sizes from 2x2 to 16x16 reach the goal '$goal'" \
		"${#sizes[@]} solved" "$(replay "$tmp/out")"
done
check_contains 'the replay notices a missing slide' $'\n0 solved' \
	"$(sed '/^slides/s/ [^ ]*$//' "$tmp/out" | replay)"

# One shuffled goal for each cell that the gap can be in.
for size in 6x3 2x9; do
	tileshift shuffle --size $size --count 300 --seed 2 |
		awk -F '[ /]' '{ for (i = 1; $i; i++); } !seen[i]++' |
		while read -r goal; do
			tileshift shuffle --goal "$goal" --seed 3 |
				fast --effort 0 --goal "$goal" --tables none
		done >"$tmp/out"
	check_equal "the goal's gap may be in any cell of a $size" \
		'18 solved' "$(replay "$tmp/out")"
done

# Large enough for single tiles, with every way into the corner.
for slides in 300 1000 3000; do
	tileshift shuffle --size 10x10 --slides $slides --count 4 --seed 4
done | fast --effort 0 >"$tmp/out"
check_equal 'partly mixed large boards are solved' '12 solved' \
	"$(replay "$tmp/out")"

# short SIZE GOAL MOST: by default, a random board takes at most MOST slides.
short() {
	tileshift shuffle --size "$1" --goal "$2" --seed 1 |
		fast --tables none --goal "$2" >"$tmp/out"
	check_equal "a $1 board is solved by default" '1 solved' \
		"$(replay "$tmp/out")"
	check "in at most $3 slides" test "$(length_of "$tmp/out")" -le "$3"
}

short 5x5 last 122
short 7x7 snail 350
short 3x12 first 400
short 6x4 "$(tileshift shuffle --size 6x4 --seed 2)" 125
short 16x16 last 4600

# The beam gets stuck on this board, and the edges take over from there.
short 2x16 last 450

tileshift shuffle --size 7x7 --seed 5 >"$tmp/board"
for effort in 0 1 2; do
	fast --tables none --effort $effort "$tmp/board" >"$tmp/$effort"
done
check 'more effort gives shorter solutions' sort -cnru \
	<(for effort in 0 1 2; do length_of "$tmp/$effort"; done)
check_equal 'the default is effort 1, with the same slides on each run' \
	"$(<"$tmp/1")" "$(fast --tables none "$tmp/board")"

hard=(tileshift solve --fast --engine user --tables none --effort 8 "$tmp/board")
check_status 'Ctrl-C ends a great effort' 130 \
	pty --ctrl-c-after nodes/s "${hard[@]}"
check_contains 'which was showing its best length' $'\r\e[Kbest ' "$output"
check_contains 'and says that it was stopped' 'stopped during effort' "$output"
check_equal 'that solution is printed' '1 solved' \
	"$(tr '\r' '\n' <<<"${output//$'\e[K'/}" | sed 's/\x1b\[[0-9;]*m//g' | replay)"

output=$(ulimit -v 20000 && "${hard[@]}")
check_contains 'too little memory is named' 'memory ran short' "$(field hint)"
check_equal 'and loses no solution' '1 solved' "$(replay <<<"$output")"

# This needs 80 slides, and more nodes than the engine is allowed.
fast --effort 0 --goal first '15 14 13 12/10 11 8 9/2 6 5 1/3 7 4 0' >"$tmp/out"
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
