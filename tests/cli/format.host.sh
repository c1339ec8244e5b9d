#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# What format writes, and that it reads back.

. tests/cli/reader.sh

board='4 1 3/7 0 5/8 2 6'

writes() {
	check_equal "writes $1" "$2;0" "$(outcome "$board" --to "$1")"
}
writes line "$board"
writes grid '4 1 3;7 0 5;8 2 6'
writes princeton '3;4 1 3;7 0 5;8 2 6'
writes csv '4,1,3;7,0,5;8,2,6'
writes json '[[4,1,3],[7,0,5],[8,2,6]]'
writes hex 0x413705826
rule='+---+---+---+'
writes box "$rule;| 4 | 1 | 3 |;$rule;| 7 |   | 5 |;$rule;| 8 | 2 | 6 |;$rule"

refuses "an oblong as princeton" \
	"line 1: 3x2 left out: princeton holds only square boards" \
	'1 2 3/4 5 0' --to princeton
refuses "a 5x5 as hex" \
	"line 1: 5x5 left out: hex holds only 2x2, 3x3 and 4x4 boards;0x1230" \
	"$(seq -s ' ' 0 24)\n1 2/3 0" --to hex
check_contains "refuses a second picture" "svg holds only one board;2" \
	"$(outcome "$board\n$board" --to svg)"
check_status "refuses an unknown form" 2 tileshift format --to png "$board"
check_status "refuses --json with --to" 2 \
	tileshift format --json --to csv "$board"
check_equal "--json gives a line for each board, good or bad" \
	'["1 2/3 0","2x2",null] [null,null,"invalid"]' \
	"$(printf '1 2/3 0\n1 1/3 0\n' | tileshift format --json |
		jq -c '[.board, .size, .status]' | paste -sd ' ')"

awk -f tests/cli/boards.awk >"$tmp/all"
awk -v largest=16 -f tests/cli/boards.awk >"$tmp/square"
awk -v largest=4 -f tests/cli/boards.awk >"$tmp/small"
check_equal "there are six boards of each shape" 1350 "$(wc -l <"$tmp/all")"

# same NAME SET: standard input reads as the boards of SET.
same() {
	check_equal "$1" "" "$(tileshift format 2>&1 | diff "$tmp/$2" - | head -n 5)"
}

# round_trip FORM SET: as one batch, and as a file for each board.
round_trip() {
	local lines

	tileshift format --to "$1" "$tmp/$2" >"$tmp/batch"
	same "$1 reads back as a batch" "$2" <"$tmp/batch"

	lines=$(grep -c '^$' "$tmp/batch")
	mkdir "$tmp/$1"
	awk -v dir="$tmp/$1" -v apart="$lines" 'BEGIN { if (apart) RS = "" }
		{ file = sprintf("%s/%04d", dir, NR); print >file; close(file) }' \
		"$tmp/batch"
	same "$1 reads back board by board" "$2" \
		< <(tileshift format "$tmp/$1"/* 2>&1)
}
for form in line grid box csv json; do
	round_trip $form all
done
round_trip princeton square
round_trip hex small
same "--json reads back" all < <(tileshift format --json "$tmp/all")

# respelt NAME FORM SED-SCRIPT: another spelling, at every size.
respelt() {
	same "$1, in every shape" all \
		< <(tileshift format --to "$2" "$tmp/all" | sed -E "$3")
}
respelt "spaces as the gap" grid 's/(^| )0( |$)/\1 \2/'
respelt "an empty field as the gap" csv 's/(^|,)0(,|$)/\1\2/'
respelt "tabs, a trailing one and CRLF" csv 's/\<0\>//; s/$/,\r/; s/,/\t/g'
respelt "quoted floats" csv 's/[0-9]+/"&.0"/g; s/,/;/g'
respelt "a Unicode box" box 's/\|/│/g; s/-/─/g; s/\+/┼/g'
respelt "tuples" json 'y/[]/()/; s/\<0\>/None/; s/\),/),\n /g'
respelt "titles" grid 's/^$/Case 7:/'
same "list numbers, in every shape" all < <(cat -n "$tmp/all")
same "flat squares of every size" square < <(tr / ' ' <"$tmp/square")

tileshift format --to svg "$board" >"$tmp/board.svg"
check_equal "svg draws the tiles in order" 41375826 \
	"$(sed -n 's/.*>\([0-9]\)<\/text>.*/\1/p' "$tmp/board.svg" | tr -d '\n')"
tileshift solve --engine user --svg "$tmp/solution.svg" '1 2/0 3' >/dev/null
check_contains "an animation moves the tile into the gap" \
	'values="76 76;76 76;12 76;12 76"' "$(cat "$tmp/solution.svg")"
check_equal "and no other" 1 "$(grep -c animateTransform "$tmp/solution.svg")"
finish
