#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# shuffle: solvable, repeatable and uniform.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

# Do the lines on standard input look like fair draws from 360 boards?  Fair
# ones give a chi-squared over 490 in fewer than one run in 100,000.
uniform() {
	awk '!seen[$0]++ { kinds++ }
	END {
		for (board in seen)
			sum += (seen[board] - NR / 360) ^ 2 / (NR / 360)
		print kinds, "boards, chi-squared", sum
		exit !(kinds == 360 && sum < 490)
	}'
}

lengths() {
	tileshift solve --engine user --tables none "$@" |
		sed -n 's/^length: //p' | sort -nu | xargs
}

for goal in last first snail; do
	tileshift shuffle --size 2x3 --goal $goal --count 72000 --seed 1 \
		>"$tmp/boards"
	check "2x3 boards for '$goal' are uniform" uniform <"$tmp/boards"
	sort -u "$tmp/boards" >"$tmp/kinds"
	check "all of them can reach '$goal'" tileshift check --engine user \
		--goal $goal "$tmp/kinds"
done

# Walks of both parities reach every board, but favour a gap in the middle row.
for slides in 200 201; do
	tileshift shuffle --size 2x3 --slides $slides --count 36000 --seed 1
done >"$tmp/biased"
check_status 'the uniformity test fails a biased shuffle' 1 uniform \
	<"$tmp/biased"
check_contains 'and not for want of boards' '360 boards' "$output"

check_equal 'a seed gives the same board on every machine' \
	'3 9 13 4/8 11 0 10/7 5 2 15/14 6 1 12' \
	"$(tileshift shuffle --seed 1)"
check_equal 'so it does with --slides' '0 5 3/4 6 8/1 7 2' \
	"$(tileshift shuffle --seed 1 --size 3x3 --slides 20)"
check 'without a seed, runs differ' test "$(tileshift shuffle)" != \
	"$(tileshift shuffle)"
output=$(tileshift shuffle --json)
check_equal '--json shows the seed that repeats it' "$output" \
	"$(tileshift shuffle --json --seed "$(jq .seed <<<"$output")")"

check_equal 'no slides leave the goal' "$SOLVED" \
	"$(tileshift shuffle --slides 0)"
check_equal 'no slide undoes the last' 5 \
	"$(tileshift shuffle --slides 5 --count 200 --seed 1 | lengths)"
check_equal 'slides start from the goal that was given' 4 \
	"$(tileshift shuffle --goal '3 0 1/2 5 4' --slides 4 --count 20 |
		lengths --goal '3 0 1/2 5 4')"
check_equal '--size is width first' 16x2 \
	"$(tileshift shuffle --size 16x2 --json | jq -r .size)"
check_equal 'an endless run stops quietly at a closed pipe' 1 \
	"$({ tileshift shuffle --count 99999999999 | head -1; } 2>&1 | wc -l)"

for bad in '--size 1x5' '--size 17x2' '--count 0' '--seed -1' '--slides x' \
	'--slides 10000001' '--seed 18446744073709551616' 'board.txt'; do
	# shellcheck disable=SC2086 # an option and its value
	check_status "'$bad' is refused" 2 tileshift shuffle $bad
done

finish
