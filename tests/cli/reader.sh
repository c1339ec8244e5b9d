# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What the tests of the board reader share.  TEXT is given as to printf's %b.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

# Two boards: with slashes, flat, and with commas.  Then a flat 15-puzzle, and $a as a grid.
# shellcheck disable=SC2034
{
	a='4 1 3/7 0 5/8 2 6'
	b='1 2 3/4 0 6/7 5 8'
	fa=${a//\// } fb=${b//\// }
	ca=${fa// /,} cb=${fb// /,}
	f15='5 1 2 3 6 0 7 4 9 10 11 8 13 14 15 12'
	grid='4,1,3\n7,0,5\n8,2,6'
}

# Messages that several suites expect.
# shellcheck disable=SC2034
{
	empty_field='line 1: the empty field can be the gap or a separator too many; take it out, or use --column'
	like_header="line 1: this line is read as a board; take it out if it numbers the columns, or write 'Goal:' before a goal"
	reordered='the text around these cells puts them in another order; write the board row by row'
	unclear="the words near it seem to give a goal; write it as a board after 'Goal:', or use --goal"
}

# feed TEXT COMMAND...: TEXT comes from a file, since a pipe may pause between lines.
feed() {
	printf '%b' "$1" >"$tmp/fed"
	"${@:2}" <"$tmp/fed"
}

# outcome TEXT [OPTION...]: what format says, joined by ";", and its status.
outcome() {
	feed "$1" tileshift format "${@:2}" 2>&1 |
		sed 's/^tileshift: standard input: //' | tr '\n' ';'
	echo "${PIPESTATUS[0]}"
}

# goals TEXT [OPTION...]: the goal, or else the error, that check gives each board.
goals() {
	feed "$1" tileshift check --engine user --tables none "${@:2}" \
		2>/dev/null | sed -n 's/^goal: //p; s/^error: standard input: //p' |
		paste -sd ';'
}

# warning TEXT [OPTION...]: what check says on standard error.
warning() {
	feed "$1" tileshift check --engine user --tables none "${@:2}" 2>&1 >/dev/null |
		sed 's/^tileshift: standard input: //'
}

# reads NAME BOARDS TEXT [OPTION...]
reads() {
	check_equal "reads $1" "$2;0" "$(outcome "${@:3}")"
}

# refuses NAME MESSAGES-AND-BOARDS TEXT [OPTION...]
refuses() {
	check_equal "refuses $1" "$2;2" "$(outcome "${@:3}")"
}

# keeps NAME BOARDS TEXT: no other board is judged beside the errors.
keeps() {
	check_equal "keeps only the good boards beside $1" "${2:+$2;}2" \
		"$(outcome "$3" | tr ';' '\n' | grep -v '[a-z]' | paste -sd ';')"
}
