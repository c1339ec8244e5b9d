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
refuses 'a name of two words before a goal that is called Expected' "$askew" \
	"     Name       Initial State            Expected\nvery easy [$ca] [$cb]"
refuses 'an empty column after a final state' "$askew" \
	"Name  Initial State        Final State          Notes\neasy  [$ca]  [$cb]"
for goal in 'Goal State ' 'Final State'; do
	check_equal "reads a numbered name beside $goal" "$a>$b" \
		"$(pairs "Start State          $goal          Heuristic 1\n[$ca]  [$cb]  4")"
done
for title in 'Each puzzle has the standard goal' 'Two boards with the usual goal'; do
	check_equal "takes no header from '$title'" "$a>null;$b>null" "$(pairs "$title\n[$ca] [$cb]")"
done
check_equal 'reads a line that names its own goal' "$a>$b" \
	"$(pairs 'Start and goal\nstart 413705826 goal 123406758')"
refuses 'an empty column below a numbered name' "$askew" \
	"Start State          Goal State           Notes  Heuristic 1  Nodes Expanded\n[$ca]  [$cb]         12           11"
check_equal 'refuses a start and a goal in one column, before a note' "$a>$b;${askew/line 2/line 3}" \
	"$(pairs "        Start State        Target Board Notes\n[$ca] [$cb]      \n[$ca] [$cb]    ok")"
reads 'two boards below a title that starts with Final' "$a;$b" "Final exam boards\n[$ca] [$cb]"
check_equal 'refuses a record whose note of two words moves its start below the ID' "$a>$b;${askew/line 2/line 3}" \
	"$(pairs " ID              Puzzle              Target    Notes\n  1 [$ca] [$cb]       ok\n  2 [$ca] [$cb] too slow")"
finish
