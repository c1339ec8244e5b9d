#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# escape: its forms and refusals, and its answers against a second solver's.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

seed=1
# draw N: leave a number below N in $drawn.
draw() {
	seed=$(((seed * 1103515245 + 12345) % 2147483648))
	drawn=$((seed / 65536 % $1))
}

# Leave in $level a 6x6 with A at the left of row 3, a wall and other pieces.
make_level() {
	local letters=BCDEFGHIJKL try at step length i next

	level=ooooooooooooAAoooooooooooooooooooooo
	draw 12
	level=${level:0:drawn}x${level:drawn+1}
	for ((try = 0; try < 60 && ${#letters}; try++)); do
		draw 288
		at=$((drawn % 36)) step=$((drawn / 36 % 2 ? 1 : 6))
		length=$((drawn < 72 ? 3 : 2)) next=$level
		((step == 6 || (at / 6 != 2 && at % 6 + length <= 6))) || continue
		for ((i = at; i < at + length * step; i += step)); do
			[ "${next:i:1}" = o ] || continue 2
			next=${next:0:i}${letters:0:1}${next:i+1}
		done
		level=$next letters=${letters:1}
	done
}

# Random levels are mostly easy, so the first is the example from Michael
# Fogleman's Rush Hour database, which gives it 60 moves.
level=IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM
for _ in {1..40}; do
	# The second solver is slow, so leave out levels with many positions.
	output=$(tileshift escape --max-nodes "${limit:-5000}" "$level")
	case $? in
	0) field length ;;
	1) echo "none $(field nodes)" ;;
	3) level='' ;;
	esac
	[ -z "$level" ] || echo "$level $(field moves)" >>"$tmp/levels"
	limit=400
	make_level
done >"$tmp/answers"
check_equal 'seeded levels agree with a second solver, and their moves replay' \
	"$(awk -f tests/cli/escape.awk "$tmp/levels")" "$(<"$tmp/answers")"
check 'some of them have no escape' grep -q none "$tmp/answers"
check_equal 'the hard one needs its 60 moves' 60 "$(head -1 "$tmp/answers")"

small=..B./AAB./..../.CC.
printf '. . B .\r\nA A B .\r\n\r\n. . . .\r\n. C C #' >"$tmp/grid"
check_status 'a grid is read from a file' 0 tileshift escape "$tmp/grid"
check_equal 'a move names piece, way and distance' 'CL1 BD2 AR3' \
	"$(tileshift escape ..B../AAB../...../.CC.# | sed -n 's/^moves: //p')"
check_status 'from standard input' 0 tileshift escape <"$tmp/grid"
check_status 'and from one argument a row' 0 tileshift escape AA. ...
check_equal 'JSON lists the moves' '["solved",1,["AR1"]]' \
	"$(tileshift escape --json AA. | jq -c '[.status, .length, .moves]')"
check_status 'X escapes in preference to A' 1 tileshift escape 'AA../XX#.'
check_status '--piece chooses another' 0 tileshift escape --piece b B./B./..
check_equal 'an upright piece leaves by the bottom' bottom "$(field exit)"
check_status 'a piece at the edge is out' 0 tileshift escape .AA
check_equal 'in no moves' 0 "$(field length)"
check_status 'the limit gives status 3' 3 tileshift escape --max-nodes 2 $small
check_equal 'with a lower bound' 1 "$(field lower_bound)"

one=ooooooooooooAAoooooooooooooooooooooo
two=ooooooooooooAAoBoooooBoooooooooooooo
lengths() {
	printf '%b' "$1" | tileshift escape --json | jq -r '.length // .error' |
		paste -sd ';'
}
check_equal "escape reads a level a line" '1;2' "$(lengths "$one\n\n$two\n")"
check_equal "and the rows of the Rush Hour database" '1;2' \
	"$(lengths "01 $one 5\r\n02 $two 14\r\n")"
check_equal "and lines with slashes" '1;2' "$(lengths 'AA./...\nAAB/..B/...')"
check_equal "and skips titles" '1;2' \
	"$(lengths "moves,level\n1,$one\n# Hard ones\n2,$two")"
check_equal "and list numbers" '1;2' "$(lengths "1. $one\n2) $two")"
check_equal "a title may stand above a grid" 2 "$(lengths 'Level 12:\nAAB\n..B\n...')"
check_contains "but no row with words beside it" "row 1, cell 4 is not" \
	"$(lengths 'ooB very hard\nAAB\n...')"
for size in 3 '3 3' 1; do
	check_equal "reads a grid below $size" 2 "$(lengths "$size\nAAB\n..B\n...")"
done
check_equal "and below its sides in either order" '1;1' "$(lengths '3 2\nAA.\n...');$(lengths '2 3\nAA.\n...')"
check_contains "but not if it lacks a row" "not its size, which is 3x2" "$(lengths '3\nAA.\n...')"
for note in 'Minimum moves: 2' '\nX is the red car.\n\n'; do
	check_equal "passes over $note below a grid" 2 "$(lengths "AAB\n..B\n...\n$note")"
done
check_contains "but not a row in small letters with a remark" "row 3, cell 1" "$(lengths 'AAB\n..B\nbbb bottom row')"
check_contains "and one word there may be a row" "row 3, cell 2" "$(lengths 'AA.\n...\nBbc')"
check_contains "two grids are not one level" "an empty line parts two grids" \
	"$(lengths '..B.\nXXB.\n....\n\n.CC.\nAA..\n....')"
check_equal "a bad level leaves its neighbours" \
	'1;standard input: line 2: piece B has only one cell;2' \
	"$(lengths "$one\n${one/o/B}\n$two")"
check_equal "escape skips labels and short comments" '1;2' \
	"$(lengths "# db\nLevel 1: $one\nLevel 2: $two")"
check_equal "but an empty line may stand inside one" 1 \
	"$(lengths '......\n......\n...XX.\n\nAA....\n......\n......')"
check_equal "rows may end in a slash" 2 "$(lengths 'AA./\nXXB/\n..B/\n.../\n')"
check_equal "and a slip in one leaves no levels of one row" \
	'standard input: row 2 has 4 cells, but row 1 has 3' "$(lengths 'AA./\nXX../')"
check_equal "a line of rows may be wrapped" 1 "$(lengths 'Level 1:\nAA../....\n.XX./....')"
check_equal "two squares are two levels" '1;1' "$(lengths 'AA./.../.../\nXX./.../.../')"
check_contains "even if only one has a runner" "an empty line parts two grids" \
	"$(lengths 'AA.\n...\n...\n\nRR.\n...\n...')"
check_lacks "a lone level's result does not say where it is from" from: \
	"$(printf 'AA./...\n \n' | tileshift escape)"
check_equal "a line alone may have a label" 2 "$(lengths 'Level 1: AAB/..B/...\n')"
check_equal "but whole levels may end in a slash too" '1;2' \
	"$(lengths 'AA./.../\nAAB/..B/.../')"
check_equal "and may have different runners" '1;2' "$(lengths 'XX./...\nAAB/..B/...')"
check_equal "a rule below a title is no row to move into" null \
	"$(lengths 'Level 1\n----\n..B.\nAAB.\n..C.\n..C.')"
check_equal "nor are rules above and below, of any length" null \
	"$(lengths '-----\n..B.\nAAB.\n..C.\n..C.\n-----\n')"
check_equal "but dashes are cells if other rows have them" 2 \
	"$(lengths '----\n-.B.\nAAB.\n..C.\n..C.')"
check_equal "or if they make the grid square" 2 "$(lengths '----\n..B.\nAAB.\n..#.')"

refuses() {
	check_status "refused: $1" 2 tileshift escape "${@:2}"
	check_contains "and said: $1" "$1" "$output"
}

refuses 'piece A is not one straight line' AA./A..
refuses 'row 1: piece A is not' AA.A
refuses 'piece B has only one cell' AA./B..
refuses 'row 2 has 2 cells, but row 1 has 3' AA./..
refuses 'row 1, cell 3 is not' 'AA?'
refuses 'no piece X or A' BB.
refuses 'up to 16x16' AA...............
refuses "$tmp/no: no such file" "$tmp/no"
refuses 'levle.txt: no such file' --json levle.txt
refuses 'tileshift: piece B has' AA./B..
refuses 'Is a directory' "$tmp"
refuses 'there is no level' /dev/null
refuses 'under 4096 bytes' /dev/zero
refuses 'only one level' "$tmp/grid" "$tmp/grid"
refuses 'takes one letter' --piece AB AA.

for text in "name,level\neasy,$one\nhard,$two" "Levels\n$one easy\n$two # card 2"; do
	check_equal "reads the named levels in $text" '1;2' "$(lengths "$text")"
done
for more in "$two" oo; do
	check_contains "but not one with $more beside it" 'one line of 36 cells' "$(lengths "$one $more")"
done
check_contains 'nor one after a comment' 'line 1: ' "$(lengths "#old $one\n$two")"
check_contains 'a word below a level is a broken one' 'line 2: ' "$(lengths "$one\noobooooobooaaboo\n$two")"
check_equal 'a comment may mention X' 1 "$(lengths '# X is the red car\nXX.\n...')"
for title in Easy Expert: Beginner; do
	check_equal "passes over the title $title" 1 "$(lengths "$title\nXX.\n...")"
done
check_contains 'but not a row in small letters' 'row 1, cell 1 ' "$(lengths 'bbb\nXX.\n...')"
check_contains 'nor one with a capital first' 'row 1, cell 2 ' "$(lengths 'Bbbb\nXX..\n....')"
for text in "ID,Board,Moves\n1,$one,1\n2,$two,2" "Level 1 - $one\nLevel 2 - $two" "- $one\n- $two" \
	"#1 $one\n#2 $two" "Puzzle 1 (one short move): $one\nPuzzle 2 (two short moves): $two"; do
	check_equal "reads the levels in $text" '1;2' "$(lengths "$text")"
done
for separator in ',' ';' ', '; do
	text='A,A,B\n.,.,B\n.,.,.'
	check_equal "reads a grid with '$separator' between cells" 2 "$(lengths "${text//,/$separator}")"
done
check_contains 'but not one with an empty field' "row 1, cell 3 is not A to Z, empty (. o) or a wall (# x): ','" \
	"$(lengths 'A,A,,B\n.,.,,B')"
check_contains 'a line that lacks a cell is told how many it has' 'line 2: row 1 has 35 cells' "$(lengths "$one\n${two%o}")"
check_contains 'small letters get advice' "'a'; write pieces in capitals" "$(lengths '..a.\nXXa.\n....\n....')"
for text in 'car,orientation,col,row,length\nX,H,1,3,2' '6\n1 2 h 2\n0 1 v 3\n\n6\n0 2 h 2\n0 0 v 2'; do
	check_contains "so does the list of pieces $text" 'draw the level as a grid' "$(lengths "$text")"
done
check_equal 'reads levels beside a column in capitals' '1;2' "$(lengths "id,board,algorithm\n1,$one,BFS\n2,$two,BFS")"
check_equal 'reads levels with slashes among other columns' '3;2' \
	"$(lengths 'name,board,time\neasy,..B./AAB./..../.CC.,0.25\nhard,"..B./AAB./..../....",True')"
check_contains 'reports a first record that is cut short' 'line 2: ' "$(lengths "name,board\neasy,ooBoooooBooo\nhard,$two")"
check_equal 'takes no date for a level' 2 "$(lengths "name,date,board\na,12/03/2026,$two")"
check_contains 'reports a comma in place of a slash' 'row 3 has 8 cells' "$(lengths '..B./AAB./....,.CC.')"
check_equal 'passes over a title above the header' 2 "$(lengths "My levels,,\nname,board,moves\nhard,$two,2")"
for text in "| moves | level |\n|---|---|\n| 1 | $one |\n| 2 | $two |" "My levels\n=========\n$one\n$two" "2\n$one\n$two"; do
	check_equal "passes over the rule or the count in $text" '1;2' "$(lengths "$text")"
done
check_contains 'a row as a list is told of its bracket, and not its length' "cell 1 is not A to Z, empty (. o) or a wall (# x): '['; draw" \
	"$(lengths "['A', 'A', '.', '.', '.', 'B']\n['.', '.', '.', '.', '.', 'B']")"
cars='AA...O/P..Q.O/PRRQ.O/P..Q../B...CC/B.DDD.'
check_contains 'warns that another piece may be the red car' 'use --piece R' "$(tileshift escape "$cars" 2>&1 >/dev/null)"
check_contains 'or that x is a wall' 'the red car, write it as X' "$(tileshift escape ....../....../xx..../....../AA..../...... 2>&1 >/dev/null)"
check_equal 'but not with --piece' '' "$(tileshift escape --piece A "$cars" 2>&1 >/dev/null)"
check_equal 'nor if A is in the third row' '' "$(tileshift escape "$two" 2>&1 >/dev/null)"
finish
