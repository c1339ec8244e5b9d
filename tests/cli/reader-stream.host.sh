#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Batches stream, answers do not wait, and endless input is refused.

. tests/cli/reader.sh

good='4 1 3/7 0 5/8 2 6'

# answers NAME PART TEXT [OPTION...]: the answer comes while the input is open.
answers() {
	local answer='' pid

	rm -f "$tmp/in" "$tmp/out"
	mkfifo "$tmp/in" "$tmp/out"
	"${via[@]}" "tileshift $subcommand ${*:4}" <"$tmp/in" >"$tmp/out" 2>&1 &
	pid=$!
	exec 3>"$tmp/in" 4<"$tmp/out"
	printf '%b' "$3" >&3
	while [[ $answer != *"$2"* ]] && read -r -t 30 answer <&4; do :; done
	exec 3>&- 4<&-
	wait "$pid"
	check_contains "answers $1 before the input ends" "$2" "$answer"
}

via=(sh -c)
subcommand=escape
answers "levels with slashes" 'length: 1' 'AA./.../...\n.../AA./...\n'
subcommand=format
answers "a line with slashes" "$good" "$good\r\n"
answers "a flat board" "$good" '4 1 3 7 0 5 8 2 6\r\n'
answers "digits" "$good" '413705826\n'
answers "a nested list" "$good" '[[4,1,3],\n[7,0,5],\n[8,2,6]]\n'
answers "a grid with a size line" "$good" '3\n4 1 3\n7 0 5\n8 2 6\n'
answers "a grid with a count and a size line" "$good" '2\n3\n4 1 3\n7 0 5\n8 2 6\n'
answers "a grid with a size line that equals its count" "$good" '3\n3\n4 1 3\n7 0 5\n8 2 6\n'
answers "a grid with --size" "$good" '4 1 3\n7 0 5\n8 2 6\n' --size 3x3
answers "packed rows that start with 1." '1 0/2 3' '1.\n23\n' --size 2x2
answers "a grid and an empty line" "$good" '4 1 3\n7 0 5\n8 2 6\n\n'
answers "a broken line" "appears twice" '4 4 3 7 0 5 8 2 6\n'
answers "a broken grid" "appears twice" '4 4 3\n7 0 5\n8 2 6\n\n'
answers "another broken grid" "appears twice" '1 1 3\n7 0 5\n8 2 6\n\n'
answers "a broken grid with a size line" "appears twice" '3\n1 2 3\n4 5 6\n7 7 0\n'
answers "a broken 3x2 with --size" "appears twice" '1 2 3\n4 4 0\n' --size 3x2
answers "a broken list" "appears twice" '[[1,2,3],[4,5,6],[7,7,0]]\n'
answers "a broken object" "appears twice" '{"board":[[1,2,3],[4,5,6],[7,7,0]]}\n'
answers "a short line after its size" "7 cells" '3x3: 1 2 3 4 5 6 7\n'
answers "a contest's board" "$good" '3 3 1\n4 1 3\n7 0 5\n8 2 6\n'

via=(script /dev/null -qc)
answers "a typed grid" "$good" '4 1 3\n7 0 5\n8 2 6\n\n'
answers "a typed grid that stops short" "too large" '4 1 3\n7 0 8\n\n'
answers "a typed line without a gap" "no gap" '4 1 3 7 5 8 2 6\n'

check_equal "waits for rows that may still come" '1 2 3/4 5 0/6 7 8' \
	"$({ printf '1 2 3\n4 5 0\n' && sleep 0.3 && echo 6 7 8; } |
		tileshift format)"
check_equal "and for the rows below a contest's line" '1 2/3 4/5 0' \
	"$(for line in '2 3 1' '1 2' '3 4' '5 0'; do echo "$line" && sleep 0.2; done |
		tileshift format 2>&1)"
check_equal "and for the rest of a grid that touches the last" '2 1 2/3 4/5 0' \
	"$(for line in '1 2' '3 4' '5 0' '1 2' '3 4' '5 0'; do echo "$line" && sleep 0.1; done |
		tileshift format 2>&1 | uniq -c | xargs)"
check_equal "goes on after a pause below a goal" "$good;1 2/3 0" \
	"$({ printf '%s\nGoal: first\n' "$good" && sleep 0.3 && echo 1 2/3 0; } |
		tileshift format 2>/dev/null | head -n 3 | paste -sd ';')"

# endless NAME PART COMMAND...
endless() {
	local message

	message=$("${@:3}" | timeout 60 tileshift format 2>&1)
	check_contains "refuses endless $1" "$2" "$? $message"
}
one_line() {
	yes "$1" | tr -d '\n'
}

limit='over 64 KiB of text for one board'
endless zeros '2 tileshift: standard input: line 1: a NUL byte' cat /dev/zero
endless "empty lines" "$limit" yes ''
endless comments "$limit" yes '# more'
endless titles "$limit" yes 'More to come'
endless digits "$limit" one_line 7
endless "byte-order marks" "$limit" one_line $'\xef\xbb\xbf'
endless "cells in a list" "$limit" eval 'echo [; yes 1,'
endless 'lines of a JSON object' 'line 1: over 4 MiB in one JSON object' \
	sh -c 'echo "{\"boards\": ["; yes "[1, 0, 2, 3],"'
endless brackets 'nested over 8 deep' yes '['
reads "lists 8 deep" '1 2/3 0' '[[[[[[[[1,2],[3,0]]]]]]]]'
reads "64 KiB" '1 2/3 0' "$(printf '%65536s' '1 2/3 0')"
refuses "one byte more" "line 1: $limit; the rest is not read" \
	"$(printf '%65537s' '1 2/3 0')"

# 300,000 boards do not fit in the limit on data, even at 8 bytes each.
flat_memory() {
	(ulimit -d 2048 && exec tileshift format) | uniq -c | xargs
}
check_equal "a batch streams in 2 MiB" "300000 $good" \
	"$(yes "$good" | head -n 300000 | flat_memory)"
check_equal "so does a batch that is one line of JSON" "300000 1 2/3 0" \
	"$({ echo '[' && yes '[[1,2],[3,0]],' | head -n 300000 && echo ']'; } |
		tr -d '\n' | flat_memory)"

large=$(echo {1..255} 0)
check_equal "looking past a stray line does not use up the 64 KiB" 200 \
	"$({ printf '200\n%s\n7 9\n' "$large" && yes "$large" | head -n 199; } |
		tileshift format 2>/dev/null | wc -l)"
check_equal "a contest may have more boards than a cell can count" "70000 $good" \
	"$({ echo 3 3 70000 && yes "$good" | head -n 70000; } | tileshift format 2>&1 | uniq -c | xargs)"
check_contains "a packed row whose last digit is in the last column of 64 KiB ends" 'line 2' \
	"$(printf '123456780\n123\n4%65535s' 5 | timeout 60 tileshift format 2>&1)"

yes "$good" 2>/dev/null | timeout 60 tileshift format 2>"$tmp/errors" |
	head -n 1 >/dev/null
check_lacks "a closed pipe ends an endless batch" 124 "${PIPESTATUS[1]}"
check_equal "and does so quietly" "" "$(cat "$tmp/errors")"
finish
