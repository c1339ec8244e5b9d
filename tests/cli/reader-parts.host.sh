#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Boards and goals that are given in named parts: rows, columns or single tiles.

. tests/cli/reader.sh

# $a by columns.
while IFS= read -r text; do
	refuses "the columns in $text" "line 1: $reordered;$b" "$text\n\n$b"
done <<'END'
Column 1: 4 7 8\nColumn 2: 1 0 2\nColumn 3: 3 5 6
Column 1 contains: 4 7 8\nColumn 2 contains: 1 0 2\nColumn 3 contains: 3 5 6
Enter column 1: 4 7 8\nEnter column 2: 1 0 2\nEnter column 3: 3 5 6
Column A: 4 7 8\nColumn B: 1 0 2\nColumn C: 3 5 6
First column: 4 7 8\nSecond column: 1 0 2\nThird column: 3 5 6
left: 4 7 8\nmiddle: 1 0 2\nright: 3 5 6
c1: 478\nc2: 102\nc3: 356
col1,4,7,8\ncol2,1,0,2\ncol3,3,5,6
col0 = [4,7,8]\ncol1 = [1,0,2]\ncol2 = [3,5,6]
board = {'col0': [4, 7, 8], 'col1': [1, 0, 2], 'col2': [3, 5, 6]}
column-major: 4 7 8 1 0 2 3 5 6
END
refuses 'indented columns' "line 2: $reordered" 'Start:\n  col1: 4 7 8\n  col2: 1 0 2\n  col3: 3 5 6'
refuses 'long columns' "line 1: $reordered" \
	"$(for i in 0 1 2 3 4 5; do echo "col $i: $(seq -s ' ' "$i" 6 35)"; done)"
refuses 'cells below "column by column"' "line 2: $reordered" 'Column by column:\n4 7 8 1 0 2 3 5 6'
refuses 'cells below such a comment' "line 2: $reordered" '# column-major\n4 7 8 1 0 2 3 5 6'
for words in 'Strategy: solve it column by column.' 'Add up the distances column-wise.' \
	'It is wise to do the left column first.' 'column_major: false' 'def test_column_wise():'; do
	reads "a board below $words" "$a" "$words\n$grid"
done
reads 'cells that are said not to be in columns' "$a" "Row-major, not column-major:\n$fa"
reads 'whole boards that are called columns' "$a;$b;$a" "col1: $fa\ncol2: $b\ncol3: [[4,1,3],[7,0,5],[8,2,6]]"
reads 'rows that are called a, b and c' "$a" 'a: 4 1 3\nb: 7 0 5\nc: 8 2 6'

refuses 'named rows in the order of the alphabet' "line 1: $reordered" 'bottom: 8 2 6\nmiddle: 7 0 5\ntop: 4 1 3'
refuses 'numbered rows out of order' "line 1: $reordered" 'Row 1: 4 1 3\nRow 3: 8 2 6\nRow 2: 7 0 5'
refuses 'such rows in a table' "line 1: $reordered" 'row2,7,0,5\nrow1,4,1,3\nrow3,8,2,6'
reads 'named rows in order' "$a;$b" 'top: 4 1 3\nmiddle: 7 0 5\nbottom: 8 2 6\ntop: 1 2 3\nmiddle: 4 0 6\nbottom: 7 5 8'
reads 'a row that is called the last one' "$a" 'Top row: 4 1 3\nMiddle row: 7 0 5\nLast one: 8 2 6'
reads 'rows that count down' "$a" 'row 3: 4 1 3\nrow 2: 7 0 5\nrow 1: 8 2 6'

# tiles FORMAT TILE...: print each tile with its place.
tiles() {
	local tile line place=0

	for tile in "${@:2}"; do
		line=${1/TILE/$tile}
		echo "${line/PLACE/$((place++))}"
	done
}

snail=(1 2 3 8 0 4 7 6 5)
for form in '- value: TILE' 'tile TILE: position PLACE' '<td class="tile">TILE</td>' '(at tTILE pPLACE)'; do
	goal=$(tiles "$form" "${snail[@]}")
	check_equal "doubts a goal of $form below its board" "line 2: $unclear" "$(goals "Start:\n$a\nGoal:\n$goal")"
	check_contains "doubts a goal of $form above its board" "$unclear" "$(goals "Goal:\n$goal\nStart:\n$a")"
	check_equal "takes --goal beside a goal of $form" '1 2 3/8 0 4/7 6 5 (snail)' \
		"$(goals "Start:\n$a\nGoal:\n$goal" --goal snail)"
done
check_equal 'doubts a goal in words' "line 1: $unclear" \
	"$(goals "$a\nGoal:\none two three\neight blank four\nseven six five")"
check_equal "doubts a list of Python's objects" "line 1: $unclear" \
	"$(goals "start = [$ca]\nend = [$(tiles "{'value': TILE}," "${snail[@]}" | xargs -d '\n')]")"
for text in "Goal:\nWrite a solver for the board above.\n$(tiles 'Task TILE' {0..8})" \
	"Goal: reached\n$(tiles 'Level TILE: ok' {0..8})" "Goal:\n$(tiles 'TILE. Write a part' {1..8})" \
	"Expected:\n$(tiles 'Depth TILE: few' {0..8})" \
	"Solved: yes\n$(tiles 'Step TILE: up' {0..8})" "Final:\n$(tiles 'Run TILE: ok' {1..8})"; do
	check_equal "has no doubt about ${text%%\\n*} above other numbered lines" \
		'1 2 3/4 5 6/7 8 0 (last)' "$(goals "$a\n$text")"
done

no_start='this is the goal, and the start is not given as a board; write the start row by row'
refuses 'a goal below a start that is not read' "line 12: $no_start" \
	"Start:\n$(tiles '- value: TILE' 4 1 3 7 0 5 8 2 6)\nGoal:\n$b"
refuses 'a goal above one' "line 1: $no_start" "Goal: $b\nStart:\n![](board.png)"
refuses 'a goal beside a start in a picture' "line 2: $no_start" "Start: see the picture\nGoal: $b"
printf 'Start:\nGoal: %s\n' "$b" >"$tmp/goal"
check_equal 'takes such a file as --goal' "$b" "$(goals "$a" --goal "$tmp/goal" | sed 's/ (.*//')"
check_equal 'warns when a goal alone is judged' \
	'line 2: this is called the goal, but is judged as the puzzle, since no other board is read' \
	"$(warning "board = read()\ngoal = [$cb]")"
reads 'a goal alone' "$b" "Goal: $b"
for label in 'Final state:' 'end =' 'The goal state is shown below.'; do
	refuses "a goal below $label, if its start is in a picture" "line 3: $no_start" \
		"Start: see the picture\n$label\n1 2 3/8 0 4/7 6 5"
done
reads 'a goal alone beside other words for a start' "$b" "Count starting from one.\ngoal = [$cb]\nstart_time = now()"

for words in 'The tiles are listed column by column.' 'The cells are given column-wise' 'Stored by columns.' \
	'Entered by hand, column by column.' 'Column-major: no spaces are used' \
	'By columns:' 'Column-major, no spaces:' 'Column-major test board:' 'Solve this column-major board:'; do
	refuses "cells below '$words'" "line 2: $reordered" "$words\n4 7 8 1 0 2 3 5 6"
done
for words in '# converted from column-major' 'Paste into column by hand:' 'Solve it column by column:' \
	'Read it, then solve it column by column.' 'Sorted by column:' 'column_major: no'; do
	reads "a board below '$words'" "$a" "$words\n$grid"
done
for label in 'Goal: see below' 'Goal: as follows'; do
	check_equal "judges no board whose goal is a list of tiles below '$label'" "line 1: $unclear" \
		"$(goals "Start: $a\n$label\n$(tiles 'tile TILE: place TILE' {1..8})")"
done
turned='4 7 8 1 0 2 3 5 6'
further='words further up say that cells are in columns; write each board row by row, and take those words out'
while IFS= read -r text; do
	refuses "every board in $text" "line 2: $reordered;line 3: $further" "$text"
done <<END
# column-major\\n$turned\\n$turned
Column by column:\\n$turned\\n$turned
The tiles are listed by columns.\\neasy: $turned\\nnarrow: $turned
# column-major\\n$turned\\n$turned # 3 rows
END
for words in 'Row-major:' '# by rows' 'Now row by row'; do
	refuses "columns only as far as '$words'" "line 2: $reordered;$a;$b" "By columns:\n$turned\n$words\n$fa\n$b"
done
refuses 'JSON that says it is in columns' "line 1: $reordered" \
	"{\"order\": \"column-major\", \"board\": [${turned// /,}]}"
refuses 'only the record that says so' "line 2: $reordered;$a" "board,order\n$turned,column-major\n$fa,row-major"
reads 'JSON that is solved by columns' "$a" "{\"strategy\": \"column by column\", \"board\": [$ca]}"
while IFS= read -r text; do
	refuses "the columns in $text" "line 1: $reordered" "$text"
done <<END
[${turned// /,}]  # column-major
$turned (column-major)
int board[] = {${turned// /,}}; /* column-major */
{"column_major": true, "board": [${turned// /,}]}
{"meta": {"layout": "column-major"}, "board": [${turned// /,}]}
END
for words in 'Column-major, not row-major:' 'Column-major order (not row by row):' '# Fortran order'; do
	refuses "cells below '$words'" "line 2: $reordered" "$words\n$turned"
done
for text in "{\"column_major\": false, \"board\": [$ca]}" "$fa # solve it column by column" \
	"# not Fortran order\n$fa" "# converted from Fortran order\n$fa" "Column-major is not used:\n$fa"; do
	reads "the rows in $text" "$a" "$text"
done
for words in 'Hint: solve it row by row.' 'This one is not row-major either:'; do
	refuses "columns even below '$words'" "line 2: $reordered;line 4: $further" "By columns:\n$turned\n$words\n$turned"
done
refuses 'columns only as far as an object in rows' "line 2: $reordered;$a" \
	"By columns:\n$turned\n{\"order\": \"row-major\", \"board\": [$ca]}"
refuses 'each board of a JSON list in columns' \
	"line 1: $reordered;line 1: $reordered (board 2 from this line on)" \
	"{\"order\": \"column-major\", \"boards\": [[${turned// /,}], [${turned// /,}]]}"

check_equal 'reads a goal below "3 x 3 goal"' "$b (custom)" \
	"$(goals "3 x 3 start\n$grid\n3 x 3 goal\n$b")"
for words in '3 x 3 goal' '3x3 goal' 'Goal 3 x 3' 'Goal 3x3'; do
	check_equal "reads a goal below '$words', with no start" "$b (custom)" "$(goals "$words\n$b\n\n$grid")"
done
check_equal 'reads a header of quoted names, though one has "the"' "$b (custom)" \
	"$(goals '"start" "goal" "cost of the path"\n"413705826" "123406758" 8')"
refuses 'two boards below a sentence, which names no columns' \
	'line 2: two boards on one line; give each a line, or a header such as start,goal, or use --column' \
	'Try the goal board\n1 413705826 123406758 3'

# What a record says is for all its boards, and for no others.
listed="[${turned// /,}]"
keeps 'a list in columns that starts with a slip' "$a" \
	"{\"order\": \"column-major\", \"boards\": [[4,7,7,1,0,2,3,5,6], $listed]}\n{\"board\": [$ca]}"
keeps 'a list with another gap that starts with a slip' '' \
	"{\"blank\": 8, \"boards\": [[4,7,7,1,0,2,3,5,6], $listed]}"
keeps 'a list with two sides that starts with a slip' '' \
	"{\"m\": 2, \"n\": 8, \"boards\": [[5,${f15// /,}], [${f15// /,}]]}"
refuses 'a YAML board above its order' "line 1: $reordered;$a" "- board: $turned\n  order: column-major\n- board: $fa"
for key in 'order: column major' 'order: Fortran order' 'column_major: true'; do
	refuses "a board above '$key', after one in rows" "$a;line 3: $reordered" \
		"- board: $fa\n  order: row-major\n- board: $turned\n\n  $key"
done
refuses 'a TOML board above its order' "line 2: $reordered;$a" \
	"[[case]]\nboard = $listed\norder = \"column-major\"\n[[case]]\nboard = [$ca]"
refuses 'the only board above its order' "line 1: $reordered" "board: $turned\norder: column-major"
refuses 'only the board below an order that follows another' "$a;line 4: $reordered" \
	"order: row-major\n$fa\norder: column-major\n$turned"
reads "a board below another record's size" "5 1 2 3/6 0 7 4/9 10 11 8/13 14 15 12;$a" \
	"- size: 4\n  data: $f15\n- data: $fa"
finish
