#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Tables whose columns are lined up with spaces, and whose names have spaces too.

. tests/cli/reader.sh

# pairs TEXT [OPTION...]: each board with its goal, or its error.
pairs() {
	feed "$1" tileshift format --json "${@:2}" | jq -r '.error // "\(.board)>\(.goal)"' |
		sed 's/^standard input: //' | paste -sd ';'
}

# table FORMAT START GOAL: two records from $a to $b, which are written as START and GOAL.
table() {
	# shellcheck disable=SC2059
	printf "$1\n" 'Test Case' 'Start State' 'Goal State' 'Nodes Expanded' 1 "$2" "$3" 120 2 "$2" "$3" 7
}

for format in '%9s %21s %21s %14s' '%-9s %-21s %-21s %s' '%9s  %21s  %21s  %14s' '%9s %-21s %-21s %14s'; do
	check_equal "reads lists printed with $format" "$a>$b;$a>$b" "$(pairs "$(table "$format" "[$ca]" "[$cb]")")"
	check_equal "reads packed boards printed with $format" "$a>$b;$a>$b" \
		"$(pairs "$(table "$format" 413705826 123406758)")"
done
check_equal 'reads rows with slashes' "$a>$b;$a>$b" "$(pairs "$(table '%-9s  %-17s  %-17s  %s' "$a" "$b")")"
check_equal 'reads an index, and does not swap the board and its goal' "$a>$b" \
	"$(pairs "   Board              Goal State\n-  -----------------  ----------\n0  $a  $b")"
check_equal 'reads a goal that comes first' "$a>$b" "$(pairs '  Goal State Start State\n0  123406758   413705826')"
check_equal 'reads names that do not line up, if each is a start or a goal' "$a>$b" \
	"$(pairs "Start State Goal State\n[$ca] [$cb]")"
reads 'a size beside a name of two words' '5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12' \
	"Test Case  Rows  Cols  Board\n        1     2     8  [${f15// /,}]"
reads 'a name of two words as --column' "$b" 'Start State  Goal State\n  413705826   123406758' --column 'goal state'

askew='line 2: the line does not line up with the header that names its goal; separate the columns with tabs'
refuses 'a start and a goal that no name stands above' "$askew" "Start Goal Moves made\n[$ca] [$cb] 8"
refuses 'names that have slipped by a column' "$askew" "Board Goal State\n0 [$ca] [$cb]"
reads 'two boards below a title' "$a;$b" "Two boards to solve by hand\n[$ca] [$cb]"
check_equal 'reads a name of two words before a goal that is called Expected' "$a>$b" \
	"$(pairs "     Name       Initial State            Expected\nvery easy [$ca] [$cb]")"
check_equal 'reads an empty column after a final state' "$a>$b" \
	"$(pairs "Name  Initial State        Final State          Notes\neasy  [$ca]  [$cb]")"
for goal in 'Goal State ' 'Final State'; do
	check_equal "reads a numbered name beside $goal" "$a>$b" \
		"$(pairs "Start State          $goal          Heuristic 1\n[$ca]  [$cb]  4")"
done
for title in 'Each puzzle has the standard goal' 'Two boards with the usual goal'; do
	check_equal "takes no header from '$title'" "$a>null;$b>null" "$(pairs "$title\n[$ca] [$cb]")"
done
check_equal 'reads a line that names its own goal' "$a>$b" \
	"$(pairs 'Start and goal\nstart 413705826 goal 123406758')"
check_equal 'reads an empty column below a numbered name' "$a>$b" \
	"$(pairs "Start State          Goal State           Notes  Heuristic 1  Nodes Expanded\n[$ca]  [$cb]         12           11")"
reads 'two boards below a title that starts with Final' "$a;$b" "Final exam boards\n[$ca] [$cb]"
check_equal 'reads notes of one word, of two and of none' "$a>$b;$a>$b;$a>$b" \
	"$(pairs " ID              Puzzle              Target    Notes\n  1 [$ca] [$cb]       ok\n  2 [$ca] [$cb] too slow\n  3 [$ca] [$cb]")"

# Each of these boards is whole without its last cell, if the number before it is taken for one.
reads 'cells after an index, before a name of two words' '4 1 3/7 2 5/8 6 0' \
	'   c1  c2  c3  c4  c5  c6  c7  c8  c9  Optimal moves\n0   4   1   3   7   2   5   8   6   0              8'
reads 'cells as R prints them' '2 4 6/3 0 7/5 8 1' '  c1 c2 c3 c4 c5 c6 c7 c8 c9       date\n1  2  4  6  3  0  7  5  8  1 2024-03-10'
reads 'cells after a numbered name' '2 4 5/7 0 8/3 6 1' \
	'name      c1  c2  c3  c4  c5  c6  c7  c8  c9  notes\nPuzzle 1  2   4   5   7   0   8   3   6   1'
reads 'cells below letters' '6 0 7/3 5 4/8 2 1' '   No.  A  B  C  D  E  F  G  H  I  Optimal moves\n0    1  6  0  7  3  5  4  8  2  1             28'
reads 'a board one space from its neighbours' '0 7 6/1 8 4/2 3 5' ' ID             board  is_solvable\nP01 0 7 6 1 8 4 2 3 5            0'

first='0 1 2/3 4 5/6 7 8'
while IFS= read -r text; do
	check_equal "reads the goal's name in $text" "$a>$first;$b>$first" "$(pairs "$text")"
done <<END
#  board              goal\n1  $fa  first\n2  $fb  first
# board goal\n413705826 first\n123406758 first
              board  goal\n1 $fa first\n2 $fb first
board              goal   notes\n$fa  first\n$fb  first  exam
"board" "goal"\n"1" "413705826" "first"\n"2" "123406758" "first"
"board"\t"goal"\n"1"\t"$fa"\t"first"\n"2"\t"$fb"\t"first"
   row1  row2  row3  goal\n1 4 1 3 7 0 5 8 2 6 first\n2 1 2 3 4 0 6 7 5 8 first
END
check_equal 'takes no header from a label above its goal' "$a>$b" "$(pairs "Goal for all tests\n$fb\n\n$fa")"
while IFS= read -r text; do
	check_equal "reads the goal in $text" "$a>$first;$b>$first" "$(pairs "$text")"
done <<END
board goal moves\n413705826 first 8\n123406758 first 2
Board  Goal State\n$fa  first\n$fb  first
Goal State Board\nfirst      413705826\nfirst      123406758
Board      Notes     Goal\n413705826  too slow  first\n123406758  ok  first
END
check_equal 'takes a label below the table for no record' "$a>$first" "$(pairs 'Size  Board\n3     413705826\nGoal: 012345678')"
keeps 'a 4x4 that overflows its column' "$a" "Board             Moves\n$fa 8\n1 2 3 4 5 6 7 0 8 9 10 11 12 13 14 15 20"
reads 'a 2x2 that a title would cut in two' '3 0/2 1' '8-puzzle instances\n1. 3 0/2 1 is it solvable?'
reads 'a 3x3 that a title would cut in two' '8 7 1/4 2 3/5 0 6' '8-puzzle instances\nb1 = 8 7 1/4 2 3/5 . 6'
check_equal "reads R's row names before cells and a word" "$a>$first" \
	"$(pairs "$(printf '"c%s" ' {1..9})\"goal\"\n\"1\" $fa \"first\"")"
reads 'a list one space from its size' '2 4 3/5 1 0' '    Name size            Start board\nPuzzle 1  3x2 [[2, 4, 3], [5, 1, 0]]'
check_equal 'reads a comment whose # names no column' "$a>$first" "$(pairs '# id board goal\n1 413705826 first')"
for record in '[4, 1, 2, 0, 5, 3]  [1, 0, 2, 3, 4, 5]' '4 1 2 0 5 3         1 0 2 3 4 5'; do
	check_equal "pairs the 3x2s in $record" '1 0 2/3 4 5 (custom)' \
		"$(goals "board               goal\n$record" --size 3x2)"
done
reads 'a flat 3x2 beside its sides' '4 1 2/0 5 3' 'rows  cols  board\n2     3     4 1 2 0 5 3'
keeps 'a broken start beside its goal' '' "board                goal\n[${ca%6}2]  [$cb]"
reads "pandas' frame with notes of several words" "$a" \
	'   0  1  2  3  4  5  6  7  8       notes\n0  4  1  3  7  0  5  8  2  6  a hard one'
reads 'cells below a header that starts with #' "$a" \
	'#  name    c1  c2  c3  c4  c5  c6  c7  c8  c9\n1  test-1  4   1   3   7   0   5   8   2   6'
reads "pandas' header above an index that starts at 3" "$a;$b" \
	"   0  1  2  3  4  5  6  7  8\n3  ${fa// /  }\n4  ${fb// /  }"
reads "pandas' header above an index of names" "$a" "      0  1  2  3  4  5  6  7  8\neasy  ${fa// /  }"
reads "pandas' grid with an empty gap" "$a" '   0  1  2\n0  4  1  3\n1  7     5\n2  8  2  6'
reads 'likewise in its first row' '0 1 3/7 4 5/8 2 6' '   0  1  2\n0     1  3\n1  7  4  5\n2  8  2  6'
reads 'long names that line up with rows by chance' "$a" \
	"tile0 tile1 tile2 tile3 tile4 tile5 tile6 tile7 tile8 name\n$fa hard"
reads 'letters that line up with cells by chance' '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12' \
	'A B C D E F G H I J K L M N O P\n1 2 3 4 5 6 7 8 9 10 0 11 13 14 15 12'
reads 'sides before a flat board, one space apart' "4 1 2/0 5 3;$a" "rows cols board\n2 3 4 1 2 0 5 3\n3 3 $fa"
reads 'an indented first board that counts up' "0 1 2/3 4 5/6 7 8;$a" "    0 1 2 3 4 5 6 7 8\n$fa"
keeps 'a blank gap, with 0 in the last column' "$a" \
	"c1 c2 c3 c4 c5 c6 c7 c8 c9 moves\n${fa// /  }  8\n1  2  3  4     6  7  5  8  0"
check_equal "takes an indented goal below pandas' grid" "$b (custom)" \
	"$(goals '   0  1  2\n0  4  1  3\n1  7  0  5\n2  8  2  6\n\nGoal:\n 1  2  3\n 4  0  6\n 7  5  8')"
check_equal 'warns of the rows that pandas has left out' \
	"line 4: the dots above stand for rows that are left out; save the whole table, as pandas' to_csv does" \
	"$(warning '        board  cost\n0   123406758     2\n..        ...   ...\n99  413705826     8')"
finish
