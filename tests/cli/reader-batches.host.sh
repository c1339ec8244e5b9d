#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# In a batch, the layout of the other boards settles where each one ends.

. tests/cli/reader.sh

good='4 1 3/7 0 5/8 2 6'
rows='4 1 3\n7 0 5\n8 2 6\n'
ends_in_1='2 3 4/5 6 7/0 8 1'
ends_in_2='1 3 4/5 6 7/0 8 2'
wide='1 2 4 7/5 0 6 3'

reads "list numbers that count on" "$ends_in_1;$ends_in_2" \
	'1 2 3 4 5 6 7 0 8 1\n2 1 3 4 5 6 7 0 8 2'
keeps 'a broken line that counts on' "$ends_in_1" \
	'1 2 3 4 5 6 7 0 8 1\n2 1 3 4 5 5 6 7 0 8 2'
keeps 'a broken line above one that counts on' "$ends_in_2" \
	'1 2 3 4 5 5 6 7 0 8 1\n2 1 3 4 5 6 7 0 8 2'
keeps 'a broken line above a larger numbered board' \
	'12 6 7 3/14 5 2 9/15 10 8 11/13 4 0 1' \
	'0 1 2 34 6 8 7 5 0\n1 12 6 7 3 14 5 2 9 15 10 8 11 13 4 0 1'
reads "a list number before a dot for the gap" '2 3 4/5 6 7/0 8 1' \
	'1. 2 3 4 5 6 7 . 8 1'
reads "lettered lines" "$good;$good;$good" "a) 413705826\n1b) $good\nQ3) $good"
refuses "a lost last tile" \
	'line 1: 8 cells can be 4x2 or 2x4, or 3x3 without tile 8; --size settles it' \
	'1 2 3 4 0 6 7 5'
reads "a list number that is not a side" '4 1 2 3/5 6 7 8/9 10 11 12/13 14 15 0' \
	'# 8\n2 4 1 2 3 5 6 7 8 9 10 11 12 13 14 15 0'
reads "a doubled comma, above a line without one" "0 1 2/4 5 3/7 8 6;$good" \
	'0,1,2,4,5,3,,7,8,6\n4,1,3,7,0,5,8,2,6'
refuses "a 2x2 that can start in two places" \
	'line 1: 5 numbers, with a board of 4 from column 1 or 2 on; --column settles it' \
	'0 3 1 2 4'
refuses "a second list number" 'line 1: row 2 has 2 cells, not 3' '3. 4 3 2/1 0'

# A slip must not make another column, which would be passed over.
reads "a list with two spaces in one line" "$ends_in_1;$good" \
	'1 2 3 4 5 6 7 0 8  1\n2 4 1 3 7 0 5 8 2 6'
reads "a list with a space after a comma" "$ends_in_1;$good" \
	'1, 2, 3, 4, 5, 6, 7, 0, 8,  1\n2, 4, 1, 3, 7, 0, 5, 8, 2, 6'
reads "a list with a semicolon in one line" "$good;$ends_in_2" \
	'1,4,1,3,7,0,5,8,2,6\n2,1,3,4,5,6,7,0,8;2'
reads "costs below a count" "1 2 3/4 5 6/7 0 8;$good" \
	'2\n1 2 3 4 5 6 7 0 8,1\n4 1 3 7 0 5 8 2 6,8'
for record in "0;[$ca];3.21" "[$ca] 3.21" "[$ca],1230" "1230,$fa" "$a,1230" \
	413705826,3.12; do
	reads "a number like a packed 2x2 in $record" "$a" "$record"
done
keeps "a packed 2x2 after another 2x2" '' '1 2/3 0,2310'
reads "a cost two spaces after each board" "1 2 3/4 5 6/7 0 8;$good" \
	'1 2 3 4 5 6 7 0 8  1\n4 1 3 7 0 5 8 2 6  8'
for slip in '768/421 421/305' '1,5,2,8,0,7,4,6,3 3,1' \
	'1\t6\t7\t2\t4\t0\t5\t3\t8 8\t1'; do
	keeps "a doubled part of $slip" '' "$slip"
done
keeps 'a last number that moves the board in its line' "$good;$ends_in_1" \
	'0 4 1 3 7 0 5 8 2 6\n2 3 0 8 1 6 4 5 7 42\n1 2 3 4 5 6 7 0 8 1'
keeps 'a row with two gaps that looks like a header' '1 3 5/4 0 2' \
	'| | 0 | 1 |\n| 3 | 5 | 2 |\n\n| 1 | 3 | 5 |\n| 4 | 0 | 2 |'
for text in 'name,board,cost\na,123406758,2' 'a,123406758,2,17'; do
	check_contains "--column on a number beside the board: $text" \
		'column holds no board' "$(outcome "$text" --column 3)"
done

reads "a comment that a spreadsheet has quoted" "$good" \
	'"4","1","3"\n"7","0","5"\n"8","2","6 # 8 moves"'
for error in '#DIV/0!' '#REF!' '#NAME?'; do
	keeps "a line that starts with $error" "$good" \
		"$error,1,2,5,0,3,7,8,6\n4,1,3,7,0,5,8,2,6"
done
reads "pandas' header with a word in it" "$good" \
	',about 0,1,2,3,4,5,6,7,8\n0,4,1,3,7,0,5,8,2,6'

for title in 'Case 5' 'Test case #5' 'Board 1 of 5' '# 5 moves'; do
	reads "no row in $title" '1 2/3 0' "$title\n1 2\n3 4"
done
reads "a count above titled 2x2s" '1 2/3 0;2 0/1 3;3 0/1 2;3 1/2 0' \
	'4\nCase\n1 2 3 4\nCase\n2 4 1 3\nCase\n3 4 1 2\nCase\n3 1 2 4'
keeps 'a first row that is pasted twice' '1 2 3 4/5 6 7 8/9 10 11 0' \
	'1 2 3 4\n1 2 3 4\n5 6 7 8\n9 10 11 0'
keeps 'a header that counts from 1' '4 1 2 3/5 6 7 8/9 10 11 0' \
	'1,2,3,4\n4,1,2,3\n5,6,7,8\n9,10,11,0'

keeps 'a broken board below a title' "$wide" \
	'Case 1\n1 2 4 7\n5 0 6 3\nCase 2\n2 9 13 12\n7 3 14 8\n6 1 4 15\n11 5 0 11'
keeps 'a wider broken board below a comment' "$good" \
	"$rows# next\n10 4 12 192 2\n15 8 1 17 14\n5 3 18 7 13\n11 0 16 9 6"
keeps 'a wider broken board right below' '1 2/3 0' \
	'1 2\n3 0\n0 5 2 3\n1 8 6 7 7\n9 4 10 11'
keeps 'a broken board above a comment' '6 1 8/2 5 4/7 3 0' \
	'1 2 2\n3 4\n5 0\n# next\n6 1 8\n2 5 4\n7 3 0'
keeps 'a lost row above the next list number' '1 0 3 4/5 2 6 7' \
	'1\n5 6 7 0\n2\n1 0 3 4\n5 2 6 7'
keeps 'a last cell that looks like the next list number' '7 6/4 2/0 3/1 5' \
	'1\n6 4\n3 7\n5 0\n2\n2\n7 6\n4 2\n0 3\n1 5'
keeps 'a broken board below a count and a list' "$wide" \
	'2\n[[1,2,4,7],[5,0,6,3]]\n[[1,2,4,7],[5,0,6,6]]'
keeps 'two packed boards on the next line' '1 2 3/4 5 6/7 8 0' \
	'123456789\n286134957 286134957'
keeps 'a last row like a 2x2, below a long one' '' '11 4 6 9\n5 8 10 10 7\n2 1 0 3'
keeps 'a last row that fits the next board' '4 1 2 3/5 6 7 0/8 9 10 11' \
	'4 1 2 3\n5 0 6 7\n5 0 6 7\n8 9 10 11\n12 13 14 15\n\n4 1 2 3\n5 6 7 0\n8 9 10 11'
keeps 'a last row above an empty line' '1 2 3/4 0 6/7 5 8' \
	'106 8\n2 3 7\n5 0 4\n\n1 2 3\n4 0 6\n7 5 8'
keeps 'a tile like a packed 2x2' '' '1 2 3 4\n5 6 7 8\n9 10 0 11\n1320 14 15 12'
keeps 'a packed row that looks like a size' '7 0 2/8 3 1/5 4 6' \
	'753\n241\n8x8 see notes\n\n7x2\n831\n546'
keeps 'a row alone that looks like a size' '2 0 5/4 3 1' '5 x 3\n\n2 x 5\n4 3 1'
keeps 'a first row with two gaps that looks like a size' '' '6 x 7\n1 5 4\n0 3 2'
keeps 'a doubled packed row' '5 4 0/1 3 2' '314\n250 250\n540\n132'
reads "a board's own size in a contest's batch" "$good;1 2/3 0" \
	"3 3 2\n${rows}2 2\n1 2\n3 0"
keeps 'two rows in one, below a square' "$good" "${rows}9 3 21 7 10\n4 11 8\n0 5 6"
keeps 'a row with an x between two tiles' "$good;1 2 3/4 5 6/7 8 0" \
	"${rows}1 2 3\n7 5 6\n7 x 8\n1 2 3\n4 5 6\n7 8 x"
keeps 'a last number like the first tile of the next line' \
	'4 6 7/5 1 0/8 3 2;2 4 3/1 8 5/7 0 6' \
	'1,8,0,3,4,6,5,2,7,7\n2,4,6,7,5,1,0,8,3,2\n3,2,4,3,1,8,5,7,0,6'
reads "a board in order with a note, above a comment" "0 1 2/3 4 5/6 7 8;$good" \
	'0 1 2 3 4 5 6 7 8 is it solvable?\n4 1 3 7 0 5 8 2 6 # 8 moves'
keeps 'a broken board that also writes its gap as 4' '1 2/3 0' \
	'Case 1\n1 2\n3 4\nCase 2\n4 2\n1/3'
reads "a box with a slip in a border" '1 2/3 0' \
	'+---+---+\n| 1 | 2 |\n+--4+---+\n| 3 | 0 |\n+---+---+'
keeps 'a slip in the first row below a size' '' '2x3\n4l5\n2 3\n1 0'
keeps 'a row pasted twice, where grids touch' '3 1 4/2 0 5' \
	'1 2 3\n4 5 7\n4 5 7\n0 8 6\n3 1 4\n2 0 5'
for top in '1 2 3 [\n5 6 7 8' '1 2 3 4(5 6 7 8'; do
	keeps "a bracket in $top" "$BOARD_B" \
		"$top\n9 10 0 11\n13 14 15 12\n${BOARD_B//\//\\n}"
done
keeps 'a stray number above a list number' '1 2/3 0;4 5/1 3/2 0' \
	'1\n1 2\n3 0\n7\n2\n4 5\n1 3\n2 0'
keeps 'hex that a semicolon cuts' '' '0x012345678;ABCDEF'
keeps 'a long last row above a wider board' '10 2 14 7 8/3 11 0 13 9/1 6 12 4 5' \
	'2 0 3\n1 4 5\n7 7 8 6\n10 2 14 7 8\n3 11 0 13 9\n1 6 12 4 5'
reads "2x2s whose list numbers count on" '0 3/1 2;3 1/2 0;2 0/3 1' \
	'0,3,1,2\n1,3,1,2,0\n2,2,0,3,1'
keeps 'a first row without its closing bracket' '0 1 2 3/4 5 6 7/8 9 10 11' \
	'{"tiles": [[0,1,2,3,[4,5,6,7],[8,9,10,11]]}'
reads "a bracket that opens after the last cell" "$good;$good" \
	"4 1 3 7 0 5 8 2 6 [\nCase 5\n3) 4 1 3 7 0 5 8 2 6"

# The rule below a Markdown table's first row does not part it from the second.
table='|4|1|3|\n|---|---|---|\n|7|0|5|\n|8|2|6|\n'
keeps 'a Markdown table that lacks a row' "$good;$good" \
	"|6|8|3|\n|---|---|---|\n|7|1|4|\n$table$table"

# A bracket that nothing closes is a slip in its own line.
for top in '[1,2,3' '1,(2,3' '1,2,{3,'; do
	keeps "the open bracket of $top" "$good;$good" \
		"$top\n4,5,6\n7,0,8\n\n$rows\n413705826"
done
keeps 'a record that ends inside its list' '' 'name,board\ncase 0,[1 2 3'
reads "a list that is closed further down" "$good" '[4,1,3,\n\n7,0,5,\n8,2,6\n]'

# The top rows of a broken board are not judged as a smaller one.
refuses "a file that ends in a row's first tile" \
	'line 3: row 3 has 1 cell, not 3' '1 2 3\n4 0 5\n7'
for last in '7 8 6 due 12/25' '7/ 8 6'; do
	keeps "the slash in $last" '' "1 2 3\n4 0 5\n$last"
done
reads "a board on one line, right below a grid" "1 2 3/4 0 5;8 7 6/5 4 3/2 1 0" \
	'1 2 3\n4 0 5\n8 7 6/5 4 3/2 1 0'
keeps 'a file that ends in a two-digit tile' '' '1 2 3 4\n5 6 7 8\n9 10 0 11\n13'
reads "a count below a board that is not square" "1 2 3/4 0 5;1 2/3 0" \
	'1 2 3\n4 0 5\n1\n1 2/3 0'
refuses "two rows in one, below a row that is a 2x2" \
	'line 2: row 2 has 8 cells, not 4' '1 2 3 4\n5 6 7 8 9 10 11 0\n13 14 15 12'
keeps 'a lost row, where boards have two' '0 1/3 2;1 0/3 2' \
	'2,3\n\n_,1\n3,2\n\n1,_\n3,2'
keeps 'two rows in one, above a row that starts with a 2x2' \
	'1 2 0 3 4/6 7 8 9 5' '1 2 3 4 5 6 0 7 8 9\n\n1 2 0 3 4\n6 7 8 9 5'
keeps 'a broken board below a size that could be a row' '1 0 2/5 4 3' \
	'3x2\n1 6 2\n5 4 3\n\n3x2\n4 5 1\n3 2 6 hard'
keeps "a first packed row with a note" '' '5674 hard\n123_'
reads "a point typed for a space" '1 0 5/2 4 3/6 8 7' '1.0 5\n2 4 3\n6 8 7'

# Nor does a broken line take the board beside it.
reads "short packed boards with notes" '3 1/2 0;2 0/3 1;0 1/3 2' \
	'0x3120 hard\n2_31 easy\n0132 ok'
keeps 'hex that a bracket cuts' '3 2/0 1' '0x321)0\n\n0x3201'
keeps 'a broken size below a square' "$good;1 2 3/4 5 6/7 8 0" \
	"3x3\n${rows}3x]3\n1 2 3\n4 5 6\n7 8 0"
keeps 'a numbered line with a large tile' '1 2/0 3;0 1/2 3' \
	'1. 1 2 - 3\n2. - 1 2 3\n3. 2 37 1 -'
keeps 'a broken 2x2 in a batch that writes no gap' '2 0/1 3;3 2/1 0' \
	'2, 4, 1, 3\n3, 2, 1, 4\n3, 2, 4,z 1'
keeps 'a top row that could pass for a header' "$wide" \
	'|. 1|2|3|4|\n|0|6|7|8|\n|5|9|10|11|\n\n\n|1|2|4|7|\n|5|0|6|3|'
keeps 'a number that is left over, far above the row 01' '3 1/2 0;1 2/0 3;0 1/3 2' \
	'12\n0\n\n31\n20\n\n12\n03\n\n01\n32'
keeps 'an open list in a numbered line' '2 3/1 0;1 2/0 3' \
	'1 (2,\n2 (2, 3, 1, 0)\n3 (1, 2, 0, 3)'
keeps 'a size that no board has' "$good" \
	"88x2: ${BOARD_B//\// }\n3x3: 4 1 3 7 0 5 8 2 6"
reads "a record below one with a doubled comma" '2 0 3/1 4 5/7 8 6;1 2 3/4 5 0/7 8 6' \
	',0,1,2,3,4,5,6,7,8\n0,2,0,3,1,4,5,,7,8,6\n1,1,2,3,4,5,0,7,8,6'
reads "a note after the list in a board's column" '1 2/3 0' \
	'name;board\neasy;[[1, 2], [3, 0]] is it solvable?'
reads "a count of 4 above 2x2s that end in their gap, 4" \
	'2 3/1 0;0 2/1 3;0 1/2 3;1 0/2 3' '4\n2 3 1 4\n4 2 1 3\n4 1 2 3\n1 4 2 3'
for spaced in '0 2 3 / 1 5 6 / 4 7  8' '0 2 3 1 5 6 4 7  8'; do
	reads "$spaced below a title of two words" '0 2 3/1 5 6/4 7 8' \
		"Homework boards\n$spaced"
done

refuses "a contest's first board, and not its first line" \
	"line 4: read as 3x3: tile 2 appears twice; tile 6 is missing;$good" \
	"3 3 2\n${rows/6/2}$rows"
keeps "a line cut down to a contest's three numbers" "$good;$good" \
	"3 3 3\n${good//\// }\n4 2 5\n${good//\// }"
keeps "a count that is the width of tall boards" '3 1/2 5/4 0' \
	'2\n3 1\n2 5\n4 0\n\n3 1\n2 2\n4 0'
keeps "a last row with a letter, below rows that hold a 9" '' \
	'1,2,3\n4,5,6\n9,8,7\nO,11,0'
reads "labels that count up to a missing tile" '1 2/3 0;1 2/3 0' \
	'b4 = 1 2 3 4\nb5 = 1 2 3 4'
keeps "a size line that is cut short" '1 2 3 4/5 6 7 0;1 2 3 4/5 6 7 0' \
	'4x2\n1 2 3 4\n5 6 7 8\n4x\n1 2 3 4\n5 6 7 8'
reads "a first number that only looks like a list's" '0 2/3 1;1 3/0 2;3 0/2 1' \
	'0 0 2 3 1\n1 3 0 2\n3 0 2 1'
reads "a note that is cut short after a list" '1 2/3 0;2 1/3 0' \
	'[1, 2, 3, 0] (from the\n[2, 1, 3, 0] (mine)'
reads "a first row that looks like pandas' header" '1 2/3 0;1 5 3/4 0 2' \
	' 1  2\n 3  0 is it solvable?\n\n 1  5  3\n 4  0  2'
keeps "a last row that a broken line leaves alone" "$good" \
	"4 7 5\n8 1\n.\n6 3 2\n# next\n$rows"
keeps "a boxed first row that could be a contest's line" "4 1 2/0 5 3;$good" \
	"|2|3|4|\n|8|6|5|\n|1|0|\n\n|4|1|2|\n|0|5|3|\n\n$rows"
reads "a label that names the next tile" '3 0/1 2' 'b5 = 3 4/1 2'
keeps 'a packed 2x2 that is assigned' "$a" 'start = 1230\nstart = 413705826'
reads 'a year in a title above a packed board' "$a" 'Puzzle: 2013\n413705826'
keeps '16 flat cells below a grid with the size 8x2' '1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0' \
	"8x2\n1 2 3 4 5 6 7 8\n9 10 11 12 13 14 15 0\n\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15"
reads 'list numbers in a margin' "$a;$b" ",1\n,$ca\n,2\n,$cb"
reads 'dotted list numbers in a margin' "$a;$b" ",1.\n,$fa\n,2.\n,$fb"
reads 'an indented count above a list' "$a" "\t\t1\n\t\t[$ca]"

# Each board's top rows are a board too, and its last row fits the board below.
near='1 2 3 4/5 6 7 0/9 10 11 8/13 14 15 12'
for count in 5 50; do
	check_equal "reads $count touching grids that could be shifted by a row" "$count $near" \
		"$(yes "${near//\//$'\n'}" | head -n $((4 * count)) | tileshift format 2>&1 | uniq -c | xargs)"
done
keeps 'a broken board below one whose top rows are whole' '1 2 3/4 5 0/7 8 6' \
	'1 2 3\n4 5 0\n7 8 6\n1 2 3\n4 5\n8 0'
keeps 'a short row, where each row has its brackets' '1 2 3/4 5 6/7 0 8' \
	'[1, 0, 3]\n[4, 2, 5]\n[8, 6]\n[1, 2, 3]\n[4, 5, 6]\n[7, 0, 8]'
check_equal 'reads a count that is a packed 2x2 too' "1023 $a" \
	"$({ echo 1023 && yes "$fa" | head -n 1023; } | tileshift format 2>&1 | uniq -c | xargs)"
check_equal 'and one above a broken board' "1022 $a" \
	"$({ printf '1023\n4 4 3 7 0 5 8 2 6\n' && yes "$fa" | head -n 1022; } |
		tileshift format 2>/dev/null | uniq -c | xargs)"
check_equal 'a doubled row shifts no board across the empty lines of a long batch' \
	'200 1 2 3/4 5 6/7 8 0' \
	"$({ printf '1 2 3\n4 5 6\n4 5 6\n7 8 0\n\n' && yes $'1 2 3\n4 5 6\n7 8 0\n' | head -n 800; } |
		tileshift format 2>/dev/null | uniq -c | xargs)"
reads 'mixed heights that empty lines part' \
	'2 3 0/1 4 5;1 2 3/4 0 5/7 9 6/10 8 11;4 0 2/5 1 3;2 3 6/1 5 8/4 7 9/10 11 0' \
	'2 3 0\n1 4 5\n\n1 2 3\n4 0 5\n7 9 6\n10 8 11\n\n4 0 2\n5 1 3\n\n2 3 6\n1 5 8\n4 7 9\n10 11 0'
reads 'a packed row that could be a side, above the next list number' '0 2/1 3;0 2/1 3;2 0/1 3' \
	'40\n02\n13\n41\n02\n13\n42\n20\n13'
reads 'list numbers both above and before the boards' "$a;0 3/2 1;$b" \
	"1\n1 $fa\n2\n2 0 3 2 1\n3\n3 $fb"
reads 'a list that starts at 11' "$a;$b;$a" "11.\n$fa\n12.\n$fb\n13.\n$fa"
reads 'a list that skips a number' "$a;$b;$a;$b" "1\n$fa\n2\n$fb\n5\n$fa\n6\n$fb"
reads 'a count above boards with sides that count on' "$a;$BOARD_B;$a" \
	"3\n3\n${rows}4\n${BOARD_B//\//\\n}\n3\n$rows"
keeps 'such a count that is wrong' "$a;$b" "1234\n$fa\n$fb"
reads 'a lone 2x2 in a field of its own' '1 2/3 0' '0;1 2 3 0'
keeps 'a record cut down to two numbers' "$SOLVED" "id;board\n1;2,8\n2;${SOLVED//\// }"
keeps 'a labelled line cut short, above a 2x2' '1 3/2 0' 'b2 = 4 2 5 7 6 3\nb3 = 1 3 2 0'
keeps 'two equal sides that the board does not have' '' "4 4\n$rows"
refuses 'a short row below two sides' 'line 2: row 1 has 2 cells, not 3' '3 3\n1 23\n4 0 6\n7 5 8'
refuses 'a wrong side above the second board' \
	"$a;line 5: 4 is neither the next board's side nor the number of boards below it;$a" "3\n${rows}4\n$rows"
reads "a second contest after 0 0" "$a;$a" "3 3 1\n${rows}0 0\n3 3 1\n$rows"
keeps "pandas' printout with a slip in its first row" '' \
	'    0   1   2   3\n0   3  14 14  11   8\n1   5   2   7   4\n2   0   1  10  12\n3   9  15   6  13'
reads 'list numbers above packed pairs' '0 1/2 3;3 1/0 2;3 0/2 1' '3\n1.\n_1\n23\n\n2.\n31\n_2\n\n3.\n3_\n21'
reads 'list numbers above packed pairs that touch' '2 3/0 4/5 1;1 2/3 4/5 0;5 1/3 2/4 0' \
	'3\n1.\n23\n04\n51\n2.\n12\n34\n50\n3.\n51\n32\n40'
keeps 'a numbered list that is only opened' "$a;$b" "1: [\n2: [$ca]\n3: [$cb]"
for size in 3x3 '3 3' 3; do
	reads "the size $size above a count" "$a;$b" "$size\n2\n$grid\n${b//\//\\n}"
done
wide='5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12'
reads 'flat boards in the size above their count' "$wide;$wide" "8x2\n2\n$f15\n$f15"
refuses 'a wrong count below a size' "$a;line 2: 2 is neither the next board's side nor the number of boards below it, which is 1" \
	"3x3\n2\n$grid"
keeps 'a wrong size above a count' "$a;$a" "4x4\n2\n$grid\n$grid"
for sides in '2\n3' 'm = 2\nn = 3' 'C: 3\nR: 2'; do
	reads "the sides $sides on two lines" '4 1 2/0 5 3' "$sides\n4 1 2\n0 5 3"
done
reads 'two equal sides on two lines' "$a" "3\n3\n$grid"
reads 'a count above a side, though the top rows are a board' '1 2 3/4 5 6/7 8 0;1 2 3/4 5 6/7 8 0' \
	'2\n3\n1 2 3\n4 5 6\n7 8 0\n3\n1 2 3\n4 5 6\n7 8 0'
keeps 'a count of 3 above two boards of that side' "$a;$a" "3\n3\n$grid\n3\n$grid"
refuses 'flat cells below two sides' 'line 3: this can be 8x2 or 2x8; --size settles it' "8\n2\n$f15"
reads "a contest's line that makes a board with the first row" '4 0 5/1 2 3' '3 2 1\n4 0 5\n1 2 3\n0 0'
keeps 'a list that starts at 2, and then lacks a tile' "$a" "case 2,$ca\ncase 3,1,2,4,0,6,7,5,8"
twice='read as 3x3: tile 2 appears twice; tile 6 is missing'
reads 'a closing -1' "$a" '3\n4 1 3\n7 0 5\n8 2 6\n-1'
reads 'a numbered 2x2 that starts and ends with 0' '1 2/3 0' '0;1,2,3,0'
reads 'a side and a count above a 4x4 that starts like a 2x2' "1 2 3 0/5 7 8 4/9 6 10 12/13 14 11 15;$BOARD_C" \
	"4\n2\n1 2 3 0\n5 7 8 4\n9 6 10 12\n13 14 11 15\n${BOARD_C//\//\\n}"
refuses 'only the broken board below a side and a count' "line 5: $twice;$b" \
	'3\n2\n4 1 3\n7 0 5\n8 2 2\n1 2 3\n4 0 6\n7 5 8'
keeps 'a broken first board below a size' '1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8' \
	'8x2\n1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 15\n1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8'
refuses 'a later flat board by the size at the top' \
	'4 0 2/3 5 1;line 3: read as 3x2: tile 1 appears twice; tile 4 is missing' 'Size: 3x2\n4 0 2 3 5 1\n2 1 3 0 5 1'
keeps 'a cell too many after a numbered label' '' "Board 1: 8 $fa"
keeps 'a cell too many below a board with a note' "$b" "$fb - easy\n8 $fa - hard"
check_equal 'reads a goal that starts with 0 above numbered boards' '0 1 2/3 4 5/6 7 8 (first)' \
	"$(goals "Goal: 0 1 2 3 4 5 6 7 8\n1 $fa")"
reads 'a place after its label' "$a" "Case 1: 1 $fa"
keeps 'a board that does not have the size above it' "$BOARD_C" "4x4\n1 2 3 4 5 6 7 8\n9 10 11 12 13 14 0 15\n\n${BOARD_C//\// }"
keeps 'a cell too many before rows with slashes' "$a" "$a\n5 $b"
finish
