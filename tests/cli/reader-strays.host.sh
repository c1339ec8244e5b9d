#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A stray line spares the boards beside it, but a damaged row spoils its own.

. tests/cli/reader.sh

rows='4 1 3\n7 0 5\n8 2 6'
wide='1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15'
large='1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15'

refuses 'a stray line alone' \
	'1 2 3/4 5 0;line 3: these numbers fit no board; if they are a note, put # before them' \
	'1 2 3\n4 5 0\n31 97'
keeps 'figures below each grid' "$a;$a" "$rows\n22 1534\n$rows\n25 2210"
keeps 'two numbers above a 4x3' '1 2 3 4/5 0 7 8/9 6 10 11' '12 20\n1 2 3 4\n5 0 7 8\n9 6 10 11'
keeps 'five numbers below a grid' "$a" "$rows\n10 21 6 179 109"
keeps 'five numbers above a grid' '1 2 3 5/4 6 7 0' '20 2 8 11 11\n1235\n4670'
keeps 'three numbers above a wider grid' '0 4 3 2/5 10 11 8/1 7 9 6' \
	'117 141 5\n0 4 3 2\n5 10 11 8\n1 7 9 6'
keeps 'three numbers below a flat board' "$large" "$wide\n15 0 93"
keeps 'two numbers between flat boards' "$large;$large" "$wide\n61 99\n$wide"
keeps 'numbers and a word above a grid' '4 5/1 2/0 3' '74 oops 108\n4 5\n1 2\n0 3'
keeps 'a percentage above a grid' '3 4 2/0 5 1' '28%\n3 4 2\nx 5 1'
keeps 'a time below a flat board' "$a" "$fa\n10.9"
keeps "numbers below pandas' header" "$a" ",0,1,2,3,4,5,6,7,8\n197 134 25\n0,$ca"
keeps "a count below pandas' header" "$a" ",0,1,2,3,4,5,6,7,8\n7\n0,$ca"
keeps 'a size below a header of cells' '1 0/3 2' 'x1,x2,x3,x4\n3,2\n1,0,3,2'
keeps 'a record cut down to its cost' "$a" 'cost,board\n31.2\n4,413705826'
keeps 'three numbers that are no row of a 4x3' '1 2 3 4/5 6 7 0' '15 0 12\n1,2,3,4\n5,6,7,0'
keeps 'one further tile, twice' "$large" "16 16 183\n${large//\//\\n}"
keeps 'five numbers above a 2x2' '3 2/1 0' '5 28 75 123 8\n3 2\n1 0'
keeps 'five numbers above packed rows' '6 8 11 4/10 3 0 5/7 2 1 9' '189 121 7 21 18\n68B4\nA3x5\n7219'
keeps 'three numbers above a flat 2x2' '1 2/0 3' '7 7 24\n1,2,0,3'
keeps 'a percentage below a grid two wide' '5 2/3 4/1 0' '5 2\n3 4\n1 0\n83%'
keeps 'large numbers above a board that ends in its size' '1 2 3 4/5 6 7 8/9 10 11 0' \
	'80 160 67 108 181\n1,2,3,4\n5,6,7,8\n9,10,11,12'
keeps 'a percentage below an empty line' '1 2 3/4 8 6/7 5 0' '1,2,3\n4,8,6\n7,5,9\n\n170%'
keeps 'a percentage below each grid' "$large;$large" \
	"${large//\//\\n}\n100%\n\n${large//\//\\n}\n100%"
keeps 'four figures below each 2x2' '1 2/0 3;1 2/0 3' \
	'1 2\n0 3\n20 35 50 80\n\n1 2\n0 3\n20 35 50 80'
reads 'the time of day below a grid without a 0' "$a" '4 1 3\n7 9 5\n8 2 6\n12:30'
keeps 'three timings above a grid' '1 2 3 4/5 0 6 7' '0.12 0.15 0.11\n1 2 3 4\n5 0 6 7'
keeps 'figures above packed rows' '1 2 3 4/5 0 6 7' '22 1534 0.03\n1234\n5067'

keeps 'a last row with a changed tile' '' '1 2 3\n4 5 0\n6 17 8'
keeps 'a last row with two changed tiles' '' '1 2 3 4\n5 0 6 8\n9 10 7 11\n13 14 5 2'
keeps 'a top row with two changed tiles' '' '6 77 88\n3 1 2\n4 0 5'
keeps 'a last row with dots for spaces' '' '1 2 3\n4 5 0\n6.7.8'
keeps 'a last row with a number after it' '' '1 2 3\n4 5 0\n6 7 8 25'
keeps 'a last row with two tiles joined' '' '1 2 3\n4 5 0\n67 8'
keeps 'a last row with a tile cut in two' '' '1 2 3 4\n5 6 7 0\n8 9 1 0 11'
keeps 'a last row below a lost one' '' '1 2 3 4\n5 6 7 0\n12 13 14 15'
keeps 'a packed last row with a space in it' '' '1234\n5670\n89 AB'
keeps 'a packed last row with a bracket in it' '' '1243\n57]60'
keeps 'a short last row above the next size line' '0 7 1 4/2 6 5 3' \
	'4x2\n7 4 2 6\n5  1 3\n\n4x2\nx 7 1 4\n2 6 5 3'
keeps 'a last row with a slip and a time' '' '1,2,3,4\n5,6,7,0\n9,10.11,8 0.12s'
keeps 'a list that a bracket cuts after nine tiles' '' \
	'[1, 2, 3, 4, 5, 6, 7, 8, 9, ]10, 11, 12, 13, 14, 15, 0]'
keeps 'a top row that has lost a tile' '' '7 8\n0 5 4\n3 1 2'
keeps 'a second row that has lost a tile' '' '10 11 7\n9 8\n2 0 3\n4 5 1'
keeps 'a broken last row below tiles 1 to 9' "$a" "$rows\n\n1 2 3\n4 5 6\n7 9 8\n10 l x"
keeps 'a last row cut down to a list number' '1 3/0 4/2 5;0 2/3 4/1 5;5 2/4 1/3 0' \
	'1 3\n6 4\n2 5\n\n6 2\n3 4\n1 5\n\n5 2\n4 1\n3 6\n\n1 2\n3 4\n5'

# A slip in the lines themselves is named as that.
joined='this seems to be the rest of the line above; join the two'
refuses 'a flat board broken in two' "$b;line 3: $joined;$b" "$fb\n4 1 3 7\n0 5 8 2 6\n$fb"
refuses 'a row broken in two' "line 3: $joined" '4 1 3\n7\n0 5\n8 2 6'
refuses 'a packed record broken in two' "line 3: $joined" 'cost,start\n67.96,123456789\nABCDEF0'
refuses 'a row that is there twice' 'line 3: this line is there twice' '4 1 3\n7 0 5\n7 0 5\n8 2 6'
refuses 'a last row that is there twice' "$a;line 4: this line is there twice" "$rows\n8 2 6"
refuses 'a title between two rows' \
	'line 4: this seems to be one more row of the board above the title' '1 2 0\n4 5 3\nhmm\n7 8 6'
refuses 'a stray line between two rows' \
	'line 4: this line is no row of the board around it;1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12' \
	'1 2 3 4\n5 6 7 8\n9 10 11 _\n31 97\n13 14 15 12\n1 2 3 4\n5 6 7 8\n_ 9 10 11\n13 14 15 12'
keeps 'a top row that is a 2x2, pasted twice' '3 2 1 0/5 6 7 4' '3,2,1,0\n3,2,1,0\n5,6,7,4'
keeps 'a top row that has lost a space' '' '68 7\n2 3 4\n5 1 0'
keeps 'a size that is a packed 2x2 too' '' '3x12\n3 6 2\n0 1 8\n4 7 5'
keeps 'a last row cut down to its 0' '' '1 2\n3 4\n0'

# Counts and contests' lines hold through a slip, and one slip gets one message.
refuses "a contest's only board" "line 2: read as 3x3: tile 12 is too large; tile 3 is missing" \
	'3 3 1\n1 2 5 4 8 6 7 12 0\n0 0'
refuses 'a stray line among counted boards' \
	"$a;line 3: these numbers fit no board; if they are a note, put # before them;$b" \
	"2\n$fa\n29 19 3 4 3\n$fb"
refuses 'a first row cut down to one tile' 'line 1: row 1 has 1 cell, not 4' '7\n0 2 5 10\n4 1 3 11'
keeps 'a number that cannot be the side of the next line' "$a;$b" '3\n413705826\n14\n123406758'
keeps 'a broken grid with a new tile, right above a whole one' "$a" "1 2 3\n4 5 6\n7 10 0\n$rows"
keeps 'a packed row too many, whose first could be a count' '1 2 3/4 5 6/7 8 0' '123\n456\n780\n123'
keeps 'a time above a list of lists' '1 2 3/4 5 0' '46:7\n[[1, 2, 3], [4, 5, 0]]'
keeps 'three numbers above a NumPy array' "$a" '9 43 10\n[[4 1 3]\n [7 0 5]\n [8 2 6]]'
keeps "a cut board whose first row is like a contest's line" "$a;$b" \
	"4 3 2\n1\n\n$rows\n\n${b//\//\\n}"
broken=$(printf '1 2 3\\n4 5 6\\n7 7 0\\n%.0s' {1..40})
keeps 'a long run of broken grids' "$a;$a" "$broken$rows\n$broken$rows"
check_equal 'and gives each of them one error' 40 "$(outcome "$broken" | grep -o 'appears twice' | wc -l)"
keeps 'an open list that swallows a list number' "$a;$a;$a" \
	"1.\n[1, 2, (3, 0]\n2.\n[$ca]\n3.\n[$ca]\n4.\n[$ca]"
near='1 2 3 4\n5 6 7 8\n9 10 0 12\n13 14 15 11'
keeps 'a grid that has lost a row, and whose first row is a 2x2' "${near//\\n//};${near//\\n//}" \
	"$near\n# next\n1 2 3 4\n9 10 11 12\n13 14 0 15\n# next\n$near"
reads 'a whole board with an empty line in it, though its other rows are a board too' \
	'0 10 11/2 6 7/5 8 1/3 4 9' '0 10 11\n\n2 6 7\n5 8 1\n3 4 9'
for size in 3x4 4x3; do
	keeps "a note between the size $size and its grid" '1 2 3 4/5 0 6 8/9 10 7 11' \
		"$size\nRed: 1,3\n1,2,3,4\n5,_,6,8\n9,10,7,11"
done
keeps 'a line that ends after three cells and a comma' "$a" "$ca\n1,2,3,"
keeps 'one number with a list number, above brackets' '4 1 2/0 5 3' '16:8\n[[4,1,2],[0,5,3]]'
no_board='these numbers fit no board; if they are a note, put # before them'
for stray in 'h = 8' '77 31' 'int x = 1, y = 1;' 'moves = [(-1, 0), (1, 0), (0, -1), (0, 1)]'; do
	check_equal "keeps the goal below $stray" "$b (custom);line 2: $no_board" \
		"$(goals "start = [$ca]\n$stray\ngoal = [$cb]")"
done
check_equal 'keeps the goal below two lists at the top' "line 1: $no_board (up to line 2);$b (custom)" \
	"$(goals "dx = [-1, 0, 1, 0]\ndy = [0, 1, 0, -1]\ngoal = [$cb]\nstart = [$ca]")"
check_contains 'leaves its goal to a start that is cut short' '(last);line 2:' "$(goals "$a\n4 1 3\nGoal: $b")"
check_contains 'leaves its goal to a packed start with a slip' '(last);line 2:' "$(goals '413 705 826\n123 406 75\nGoal: first')"
check_contains 'and to a 2x2 with a slip' '(last);line 2:' "$(goals '1 2 0 3\n1 2 2 0\nGoal: first')"
check_contains 'keeps the size above stray numbers' '0 1 2 3 4 5 6 7/8' \
	"$(goals "rows=2 cols=8\ndx = [-1,0,1,0]\nGoal: first\n$f15")"
refuses 'only the stray line between a size and its grid' \
	'line 2: this line stands between a size and its board;1 2 3/4 5 6/7 8 9/10 0 11' \
	'3x4\nWhite: (6,1)\n1 2 3\n4 5 6\n7 8 9\n10 0 11'
refuses 'a line of seven cells among flat 3x3s' "$a;line 2: read as 3x3: 7 cells, not 9; tile 2 is missing;$b" \
	"$fa\n4 1 3 7 0 5 8\n$fb"
keeps 'a packed 2x2 that is called easy' "$a" 'Easy: 1203\nHard: 413705826'
check_equal 'a bare number does not take the goal from its start' \
	"$b (custom);line 2: these numbers fit no board; if they are a note, put # before them" \
	"$(goals "Start: $a\n8\nGoal: $b")"
finish
