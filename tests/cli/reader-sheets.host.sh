#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Labels and grids as a spreadsheet or a handout lays them out.

. tests/cli/reader.sh

# pairs NAME PAIRS TEXT: each board is read with its goal, and nothing else is said.
pairs() {
	check_equal "pairs $1" "$2" "$(feed "$3" tileshift format --json 2>&1 | jq -r '.error // "\(.board)>\(.goal)"' | paste -sd ';')"
}

first='0 1 2/3 4 5/6 7 8' snail='1 2 3/8 0 4/7 6 5'
gb='1,2,3\n4,0,6\n7,5,8'

# An empty cell is the gap, so each row must keep its columns.
reads 'a gap at the start of a row, after a label in column B' '0 1 3/4 2 6/7 5 8' ',Start:,,1,3,\n,,4,2,6,\n,,7,5,8,'
reads 'a gap at the end of a row, below such a label' '1 4 3/2 5 0' ',Start:,1,4,3\n,,2,5,'
reads 'a gap below a row of eight' '6 8 5 14 2 1 4 3/7 10 11 12 15 13 9 0' 'Start,6,8,5,14,2,1,4,3\n,7,10,11,12,15,13,9,'
for name in 'Start state' 'Start state:' 'Puzzle #1'; do
	reads "a row of two tiles after $name" '4 5 0/1 2 3' "$name,4,5,\n,1,2,3"
done
pairs 'a flat goal whose first cell is empty' "$a>$first" "Start,$ca\nGoal,,1,2,3,4,5,6,7,8"
check_contains "takes a label's comma for no gap" 'there is no gap' "$(goals "Start,$ca\nGoal,1,2,3,4,5,6,7,8")"

while IFS= read -r text; do
	pairs "$text" "$a>$b" "$text"
done <<END
Initial state = 413705826\nFinal state = 123406758
"Size","3x3"\n"Start","413705826"\n"Goal","123406758"
"","Goal","1","2","3"\n"","","4","0","6"\n"","","7","5","8"\n"","Start","4","1","3"\n"","","7","0","5"\n"","","8","2","6"
,Notes,from the book\n,Given,413705826\n,Goal,123406758
,,Notes,easy\n,,Goal,123406758\n,,Puzzle,413705826
4,1,3,Start,\n7,0,5,,\n8,2,6,,\n,,,,\n1,2,3,Goal,\n4,0,6,,\n7,5,8,,
413705826,Start\n123406758,End state
1. Start\n$grid\n\n2. End state\n$gb
1. Easy\n(a) Goal\n$gb\n\n(b) Start\n$grid
Goal:\n\`\`\`text\n$gb\n\`\`\`\n\nEasy:\n\`\`\`text\n$grid\n\`\`\`
/Start:/\n$grid\n\n/Goal:/\n$gb
$grid\n\nGoal: +---+---+\n$gb
END
pairs 'a goal that is like a header' "$a>$first;$b>$first" "Goal,,,,,,,,,\n,0,1,2,3,4,5,6,7,8\nEasy,$ca\nHard,$cb"
pairs 'a goal whose end is like a board' "$a>8 7 0/4 1 6/5 3 2" "### Start\n$a\n### Goal board\n8 7 0/4 1 6/5 3 2"
pairs 'a name below its label' "$a>$snail" "Start:\n$grid\n\nFinal state:\nsnail"
pairs 'a name after a numbered label' "$a>$snail" "1. Start: $a\n2. Final state: snail"
pairs 'packed oblongs' '4 1 3/0 2 5>0 1 2/3 4 5' 'Size,3x2\nStart,413025\nTarget configuration,012345'
check_contains 'warns of a label beside a middle row' 'if it is the goal' \
	"$(warning "Start: $a\n\n       1 2 3\nFinal: 4 0 6\n       7 5 8")"

while IFS= read -r text; do
	reads "$text" "$a" "$text"
done <<END
**Q1**\n$grid
,Q1,,\n$grid
1. Board size: 3 x 3\n2. Start\n$grid\n3. Moves: 14
- 4 1 3\n- 7 0 5\n- 8 2 6
- Start\n  > 4 1 3\n  > 7 0 5\n  > 8 2 6
**Start:** 4 1 3\n           7 0 5\n           8 2 6
END
reads 'a gap at the end of two rows of eight' '1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0' 'Start,1,2,3,4,5,6,7,8\n,9,10,11,12,13,14,15,' --size 8x2
reads 'a gap after a name, and after a colon' "$first;$first" 'easy,,1,2,3,4,5,6,7,8\nStart:,1,2,3,4,5,6,7,8'
keeps 'a name before eight tiles' '' 'easy,1,3,7,4,5,8,2,6'
for title in 'Goal for all is standard' 'Goal for each student'; do
	reads "puzzles below '$title'" "$a;$b" "$title\n$fa\n$fb"
done
pairs 'a goal below its description' "$a>$first" "Goal:\nblank first\n012345678\nStart:\n$fa"
pairs 'fences that name the start and the goal' "$a>$b" "\`\`\`start\n$fa\n\`\`\`\n\`\`\`target\n$fb\n\`\`\`"
pairs 'labels with a number and a note' "$a>$b" "Start #1, easy\n$fa\nGoal #1, easy\n$fb"
pairs "two of pandas' tables" "$a>$b" "Start\n,0,1,2,3,4,5,6,7,8\n0,$ca\nGoal\n,0,1,2,3,4,5,6,7,8\n0,$cb"
reads 'a tab after a label, and spaces for the gap' "$a" 'Start:\t4 1 3\n\t7   5\n\t8 2 6'
reads 'an empty first field in quotes' '0 1 3/4 2 5/7 8 6' 'Start: ",1,3,4,2,5,7,8,6"'
reads 'a comment that is no header' "$a" '# start to goal\n413705826 6 moves'
refuses 'cells below a comment that speaks of columns' "line 2: $reordered" '# column-major boards\n1 413705826'
reads 'a height in parentheses' '1 2 3/4 0 5;1 2/3 4/0 5' '(2 rows)\n1 2 3 4 0 5\n\n(3 rows)\n1 2 3 4 0 5'
keeps 'a last record without its board' "$a" "name,board\na,$fa\n\nb,"
beside='the empty field can be the gap or a separator too many; take out that field, or the column beside the grid'
for text in '1,2,3,\n4,5,6,\n7,,8,N/A' '1,2,3,ok\n4,5,6,ok\n7,,8,-' '1\t2\t3\tok\n4\t5\t6\tok\n7\t\t8\t0' \
	'|1|2|3|ok|\n|4|5|6|ok|\n|7| |8|-|' '1,2,3,ok\n4,5,6,ok\n,7,8,N/A' ',1,2,3\n,4,5,6\n-,7,,8'; do
	refuses "an empty gap, and a mark beside the grid: $text" "line 3: $beside" "$text"
done
refuses 'an empty gap in the top row, and a mark beside it' "line 1: $beside" '1,,3,-\n4,2,6,ok\n7,5,8,ok'
reads 'a separator too many, with no column beside the grid' '1 2 3/4 5 6/7 8 0' '1,2,3\n4,5,6\n7,,8,0'
reads 'an empty field right before the gap' '1 2 3/4 5 6/7 8 0' '1,2,3,\n4,5,6,\n7,8,,0'
finish
