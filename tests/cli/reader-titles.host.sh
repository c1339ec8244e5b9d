#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The numbers in titles and notes: which are a board's, and which are not.

# shellcheck source=tests/cli/reader.sh
. tests/cli/reader.sh

for title in 'Problem 6.7' 'Figure 6-7' 'Due 6/7' 'Due 6/7/28' 'version 1.7.8' \
	'8 June 2026' 'Apr 27, 2028' '6th try, 7th place' 'Question 7 (8 marks)' \
	'took 0.68 s' '# saved 2026-08-17' 'sent at 17:06'; do
	reads "packed rows below: $title" '4 1 2/0 5 3' "$title\n412\n053"
	reads "a 2x3 without a 0 above: $title" '1 2/3 0/5 4' "1 2\n3 6\n5 4\n$title"
done
for title in 'Due 10/11' 'saved 2026-10-11' 'Due Oct 10 at 11:05 pm' 'runs 138 and 139'; do
	reads "a 3x3 without a 0 below: $title" "$a" "$title\n4 1 3\n7 9 5\n8 2 6"
done
for title in 'Task 6.7' 'Exercises 6-7' '6.7 Sliding puzzles' 'Case 7 8 moves'; do
	reads "packed rows below: $title" '4 1 2/0 5 3' "$title\n412\n053"
done
reads 'packed rows without a 0 below a 0' '4 1 2/0 5 3' '0 errors, 7 warnings\n412\n653'
for legend in '0 = blank' '(0 = empty)'; do
	reads "a board below the legend $legend" "$a" "$legend\n$grid"
done
reads 'a 9 that a legend calls the gap' "$a" '9 = gap\n4 1 3\n7 9 5\n8 2 6'
check_status 'a legend that names a tile is not passed over' 2 \
	tileshift format $'1 = blank\n4 1 3\n7 9 5\n8 2 6'

for last in '7 and 8 may be swapped' 'puzzle 7 8' 'last row 7/8' 'then 8-7-0' '798,0 hard'; do
	keeps "a last row among words: $last" '' "1 2 3\n4 5 6\n$last"
done
for last in '80 is it hard?' 'then 7.8' 'id 78_' '780 (0 = blank)' '78. (2 points)'; do
	keeps "a packed last row among words: $last" '' "123\n456\n$last"
done
reads 'packed rows below numbers with their points' '1 2/3 0;1 2/0 3' \
	'1. (2 points)\n12\n34\n2. (3 points)\n12\n43'
keeps 'a packed last row with the letter o' '' '1234\n5678\n9ABC\nDEFo'

for last in DEF0 DEFx; do
	reads "a packed row $last with a long note" '1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0' \
		"1234\n5678\n9ABC\n$last is the row that I could not mend"
done
reads 'a packed row A60 with a long note' '1 3 9/5 2 11/8 4 7/10 6 0' \
	'139\n52B\n847\nA60 (from the notes)'
reads 'a packed 2x2 with a note in brackets' "$a;0 3/2 1" '413705826\n0321 (from the notes)'
for line in '1203 (2 points)' '2. 3102 easy'; do
	keeps "what may be a packed 2x2: $line" "$a" "413705826\n$line"
done
reads 'a list below a number like a 2x2' '1 2/3 0' '1203 [[1,2],\n[3,0]]'
for title in 'CS 440 - Fall 2025' 'CS 461 – 8 Puzzle' 'CS 540 - 2025 - HW 8,,'; do
	reads "a board below the course title $title" "$a" "$title\n$grid"
done
for title in Q1 Q2b. 'P12,,' 'Ex 3' Ex3.; do
	reads "a board below the title $title" "$a" "$title\n$grid"
done
reads 'a packed row that starts with Ex' '14 0 4 6/15 9 12 3/10 11 2 8/1 7 13 5' 'Ex46\nF9C3\nAB28\n17D5'
keeps 'a labelled packed board that is cut short' "$a" 'Case 1: 413705826\nCase 2: 471605'
keeps 'one that comes first' "$a" 'start = 47160\nstart = 413705826'
reads 'figures with other labels beside a packed board' "$a" \
	'Group 3: 104857\nCase 1: 413705826\nCase 1: 15327 nodes\nCase 1: 0.12345'
twelve='1 2 3 4 5 0 7 8 9 6 10 11'
for text in "Size (HxW): 3x4\n$twelve" "rows x cols,board\n3x4,$twelve" \
	"cols x rows,board\n4x3,$twelve" "The board has 3 rows:\n$twelve"; do
	reads "the sides in $text" '1 2 3 4/5 0 7 8/9 6 10 11' "$text"
done
refuses "a matrix's sides, which may be either way round" \
	'line 2: this can be 4x3 or 3x4; --size settles it' "3x4 matrix:\n$twelve"
reads 'a 15-puzzle below an 8x2' \
	'1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8;1 2 3 4/5 6 7 0/9 10 11 12/13 14 15 8' \
	'8x2\n1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8\n15-puzzle:\n1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8'
reads 'an 8x2 that is called a 15-puzzle' '1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8' \
	'# 15-puzzle\n# Size: 8x2\n1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8'
reads 'a size that is said to be width first' '1 2 3 4/5 0 7 8/9 6 10 11' "Size (WxH): 4x3\n$twelve"
reads "the columns of A*'s costs" "$a" "board,gx,hx,fx\n$fa,0,8,8"
reads 'a number of states below a packed board' "$a" '413705826\nstates = 14203'
for text in "size = 50\nboard = [$ca]" "{\"board\":[$ca],\"size\":\"64px\"}" \
	"{\"board\":[$ca],\"width\":\"100%\"}" "{\"board\":[$ca],\"w\":1.5}"; do
	reads "a board beside a size that is none of its own: $text" "$a" "$text"
done
reads 'the size that --size gives over a lone number' "$a;$b" \
	"{\"size\":2,\"boards\":[[$ca],[$cb]]}" --size 3x3
reads "a 3x2 below A*'s costs" '4 1 2/0 5 3' 'g=1 h=6 f=7\n4 1 2\n0 5 3'
fifteen='1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8'
reads 'a size with "by"' '1 2 3 4/5 0 7 8/9 6 10 11' "Size: 4 by 3\n$twelve"
reads 'no size from a title that has two' "$a" "3x3 or 4x4\n$fa"
reads 'no size from rows that are not said to be a board' \
	'1 2 3 4/5 6 7 0/9 10 11 12/13 14 15 8' "The data has 8 rows:\n$fifteen"
reads 'the sides of a member called HxW' '1 2 3 4/5 0 7 8/9 6 10 11' "{\"HxW\":\"3x4\",\"board\":\"$twelve\"}"
reads 'an 8x2 below a passing mention of the 15-puzzle' \
	'1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8;1 2 3 4 5 6 7 0/9 10 11 12 13 14 15 8' \
	"Size: 8x2\n$fifteen\n# harder than the 15-puzzle\n$fifteen"
keeps 'an oblong with fewer cells than stated' '' 'Size: 18\n1 2 3 4 5 6\n7 8 9 10 11 0'
for title in 'Board 4 x 3' 'SIZE 4 X 3' 'The 4 x 3 puzzle'; do
	reads "the size in $title" '1 2 3 4/5 0 7 8/9 6 10 11' "$title\n1 2 3 4 5 0 7 8 9 6 10 11"
done
reads 'but a row after Start' '4 0 3/7 1 5/8 2 6' 'Start 4 x 3\n7 1 5\n8 2 6'
for title in 'Weighted A*, w=2' 'beam_width: 2' '# Tree height = 8' 'Ran on 2 x 8 core Xeon' '8x2 threads'; do
	reads "a 4x4 below $title" '5 1 2 3/6 0 7 4/9 10 11 8/13 14 15 12' "$title\n$f15"
done
refuses 'a flat board below one side among unknown words' \
	'line 2: this can be 8x2 or 4x4; --size settles it' "max width = 8\n$f15"
other_gap='the text calls 8 the gap, but there is a 0 too; number the tiles from 1, and write the gap as 0'
for title in '# 8 is the blank' 'The empty tile is 8' 'blank: 8' 'Here 8 stands for the empty square'; do
	refuses "boards below $title" "line 2: $other_gap;line 3: $other_gap" "$title\n$a\n$b"
done
refuses 'a JSON board whose blank is 8' "line 1: $other_gap" "{\"tiles\":[$ca],\"blank\":8}"
for title in 'Puzzle 8: blank is 0' '# Tiles 1 to 8, blank = 0' '# 0 is the blank, 8 tiles' '# swap 8 and the blank' \
	'# Goal position of the blank: 8'; do
	reads "a board below $title" "$a" "$title\n$a"
done
reads '8 as a count' "$a" "{\"tiles\":[$ca],\"blank_moves\":8}"
reads "8 as the gap's place" '1 2 3/4 5 6/7 8 0' '{"tiles":[1,2,3,4,5,6,7,8,0],"blank":8}'
reads 'that place below its board' "1 2 3/4 5 6/7 8 0;$a" "tiles: [1,2,3,4,5,6,7,8,0]\nblank: 8\ntiles: [$ca]"
refuses 'a flat board below 8*2' \
	'line 2: this can be 4x4, or have the sides 2 and 8 that stand near it; --size settles it' "Grid 8*2\n$f15"
for note in 'manhattan: 4' 'h=14' 'misplaced tiles = 6'; do
	reads "a flat board before $note" "$a" "$fa $note"
done
for note in 'cols: 8' 'm=2 n=8' 'w=2' 'blank=15'; do
	keeps "a flat board before $note" '' "$f15 $note"
done
for note in 'rows=2 cols=8' 'cols=8' 'size=8x2'; do
	reads "the size in the note $note, for its line alone" \
		'5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12;5 1 2 3/6 0 7 4/9 10 11 8/13 14 15 12' "$f15 $note\n$f15"
done
for title in '3.21 seconds' '2.13 Sliding puzzles'; do
	reads "boards around $title" "$a;$b" "$grid\n$title\n$b"
done
reads 'a 2x2 with a dot for its gap, and a note' '3 0/2 1' '3.21 easy'
for title in 'Size: 4, Board: 2' 'Size 4 (puzzle 2)' 'Size: 4, 15-puzzle' 'Puzzle size: 15, board 1'; do
	reads "no second side in $title" '1 2 3 4/5 6 7 0/9 10 11 12/13 14 15 8' "$title\n$fifteen"
done
for figures in '3 moves 0.00 s' '3 moves 1.0 s'; do
	reads "a board above $figures" '4 1 3/7 0 5/8 2 6' "4 1 3\n7 0 5\n8 2 6\n$figures"
done
keeps 'an s in place of the gap' '' 'Row 1: 1 2 3\nRow 2: 4 5 6\nRow 3: 7 8 s'
reads "a row after 's" '4 1 2/0 5 3' "Today's board: 4 1 2\n0 5 3"
for size in '4x2-puzzle' '4 cells x 2 cells'; do
	reads "both sides of $size" '1 2 3 4/5 6 7 0' "{\"size\":\"$size\",\"board\":[1,2,3,4,5,6,7,0]}"
done
reads 'a board below a six-digit name' "$a" "Puzzle: 123456\n$a"
reads 'a board in quotes that end a sentence' "$a" "My board is \"$fa\"."
reads 'a packed board between two labels and a figure' "$a" 'run 1: board=413705826 cost=5'
reads 'a board below a date of six digits' "$a" "Puzzle: 240315\n$a"
reads 'the boards between a frown and a smile' "$a;$b" "Note: hard :(\n$grid\n\nNote: easy :)\n$b"
reads 'a size after two labels' "$a" "INFO: size=3x3 $fa"
reads 'a board below a figure of seven digits' "$a" "cells = 1048576\n$a"
# A long figure has many different digits, yet is no packed board.
for line in 'Time: 0.19642857142857145' 'Solved in 0.19642857142857145 s' \
	'Time: 1734567890.1234' 'Time: 1734567890918273645' 'took 5.125999450683594e-05s' \
	'hash: 9f86d081884c7d659a2feaa0c55ad015' 'Saved at 2026-03-07T03:28:59.167Z' 'Done at 13:28:59.607' \
	'Student ID: 20481937' 'Nodes expanded: 1,234,567' 'running_time: 0.12345678' \
	'See https://example.org/questions/23467680/15-puzzle' \
	'<Node object at 0x7f23ff25d810>' 'run d12ada3a-2f58-49b8-b3fd-5a9997c7d160' \
	'From https://example.org/questions/52792260/15-puzzle-solver'; do
	reads "boards around $line" "$a;$b" "$grid\n$line\n\n$fb"
done
for line in 'Time: 0.19642857142857145' 'Saved at 2026-03-07T03:28:59.167Z'; do
	reads "a packed 3x2 below $line" '4 1 2/0 5 3' "$line\n412\n053"
done
reads 'a board with the name of a figure' "$a;$b" 'Best time: 413705826\nid: 123,406,758'
reads 'a column of such figures' "$a;$b" "easy,413705826,0.19642857142857145\nhard,$fb,3.6753995418548584"
keeps 'a board that touches its list number' "$a" '413705826\n2.123406758 hard'
keeps 'two packed boards that have lost their line end' "$a" 'Start: 413705826\nStart: 413705826123406758'
for line in 'Generated: 41370582' 'Puzzle id: 41370582' 'easy: 1-2-3-4-12-13-14-5-11-0-156-10-9-8-7' \
	'easy,413705826120' 'easy,0123456789ABCDEF120' 'start: 0102030405060708091011121314150' \
	'easy: 5-1-2-3-6-0-7-4-9-10-11-8-13-14-15-15' 'See https://example.org/15/2026?board=413705826'; do
	keeps "$line, which may be a board" "$b" "$line\n\n$b"
done
reads 'a flat board whose first cells look like a size' '7 0 8/6 2 3/1 5 4' '7 x 8 6 2 3 1 5 4'
for line in '// a test' '// plan B' "' part A"; do
	reads "a grid below $line, which names no index column" "$a" "$line\n${a//\//\\n}"
done
reads 'a grid below a larger board that is switched off' "$a" "# start = [${f15// /,}]\n$grid"
reads 'a 3x2 above such a board' '4 1 2/0 5 3' "4 1 2\n0 5 3\n# hard: $fa"
for line in 'g: 2 h: 8 f: 10' 'h1: 2, h2: 8' 'h1=2 h2=8' 'h(n) = 4' 'f = 10' '<Node at 0x7f3a1c2d4e50>'; do
	reads "boards around $line" "$a;5 1 2 3/6 0 7 4/9 10 11 8/13 14 15 12" "$grid\n$line\n$f15"
done
reads 'a packed board that is called g' "$a" 'g = 413705826'
reads 'a figure of seven digits among packed boards' "$a" 'hard: 413705826\nExplored: 7318602'
reads 'a title that ends in a frown' "$a" "hard :(\n$grid"
reads 'a first row on the line of its prompt' "$a" 'Enter the initial state: 4 1 3\n7 0 5\n8 2 6'
reads 'a menu above a board' "$a" "1. BFS\n2. DFS\n3. A*\n$a"
reads 'the place of the gap as a title' "$a" "$a\nBlank position: (1, 1)"
reads 'a dash after a numbered label' "$a;$b" "Level 1 - $fa\nLevel 2 - $fb"
reads 'a row with an empty gap and a long note' "$a" '4,1,3,\n7,,5,eight slides from home\n8,2,6,'
check_equal 'takes a question for the label of a goal' "$b (custom)" \
	"$(goals "What is the initial state?\n$a\nWhat is the goal state?\n$b")"
check_equal 'keeps the goal below a stray line at the top' \
	"line 1: these numbers fit no board; if they are a note, put # before them;$b (custom)" \
	"$(goals "77 3\nGoal:\n$b\nStart:\n$a")"
reads 'an example in a prompt' "$a" 'Enter your puzzle one row at a time, e.g.: 1 2 3\n4 1 3\n7 0 5\n8 2 6'
# A size that is the file's title, or a caption of the board above, gives way to a whole board.
q15='5 1 2 3/6 0 7 4/9 10 11 8/13 14 15 12'
reads "a 3x3 below the file's title 4x4" "$a" "15-puzzle (4x4)\n\nWarm-up\n$a"
reads "a 3x3 below 'up to 4x4'" "$a" "Boards up to 4x4\n$a"
reads 'boards with their sizes below them' "$a;$b;$q15;$a" \
	"$a\n3x3, hard\n$b\n3x3, easy\n$f15\n4x4, easy\n$a\n3x3, hard"
refuses 'a 3x3 below a size that is named as one' 'line 3: the board is 3x3, but the text says 4x4' "Size: 4x4\n\n$a"
refuses 'a 4x4 below 3x3, where sizes stand above their boards' \
	"$a;line 4: the board is 4x4, but the text says 3x3" "Case 1 (3x3)\n$a\nCase 2 (3x3)\n$f15"
keeps 'a 3x3 that has lost a row below its size' "$a" "$a\nNext 3x3\n1 2 3\n4 5 0"
for title in '15-puzzle, not 8x2' 'run on 2x8 CPUs' '8 threads, 2 runs'; do
	reads "a flat 4x4 below '$title'" "$q15" "# $title\n$f15"
done
refuses 'a flat board with its own title below an 8x2' \
	'5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12;line 4: this can be 4x4, or have the sides 2 and 8 that stand near it; --size settles it' \
	"Wide (8x2)\n${f15/4 9/4/9}\nClassic\n$f15"

# Most people write the rows first.
reads "a flat board in the shape of the grid below '2x3'" '4 1 2/0 5 3;1 2 3/4 0 5' '2x3 puzzles\n4 1 2/0 5 3\n1 2 3 4 0 5'
reads "a flat board below '2x3', with --size 3x2" '4 1 2/0 5 3' '2x3 puzzle\n4 1 2 0 5 3' --size 3x2
check_equal "warns once of flat boards below '2x3'" \
	'line 2: its size is read as width x height; if the rows come first in it, use --size' \
	"$(warning 'A 2x3 board\n412053\nA 2x3 board\n412503')"
check_equal 'but not if the title gives the order' '' "$(warning '3x2 (rows x columns)\n412053')"
keeps 'nine cells below the title 4x2' '' '4x2 puzzle\n\nStart: 1 2 3 4 5 6 7 0 8'
reads 'a grid that settles a size with its rows first' '1 2 3 4/5 6 7 8/9 10 0 11' \
	'Size (rows x cols): 4x3\n1 2 3 4\n5 6 7 8\n9 10 0 11'
reads 'empty gaps below comments that number the boards' "$a;$b" "#1\n${ca/0/}\n#2\n${cb/0/}"
reads 'a figure with six such digits beside a 3x2' '1 2 3/4 0 5' 'Size: 3x2\n123405\nNodes expanded: 152340'
reads 'such a title below another size' "1 2 3/4 0 5;$a" '3x2\n123405\nSize: 3x3\nRun 250314\n413705826'
refuses 'a flat oblong whose stated size is not that of --size' 'line 2: the board is 3x2, but the text says 2x3' \
	'Size: 2x3\n4 1 2 0 5 3' --size 3x2
for id in 'Student ID: A01234567' 'Roll No: 00XYZ1043' 'Student number: s0123456'; do
	reads "a board below '$id'" "$a" "$id\n\n$grid"
done
reads 'a whole board after such a label' "$a" 'Student ID: 413705826'
keeps 'a board joined to such an id' "$b" 'Student ID: test:413705826\n\n123406758'
for label in id 'ID no'; do
	keeps "a broken one after '$label'" "$b" "$label: 4137o5826\n123406758"
done
for text in '2x3\n4 1 2 0 5 3' 'Size: 2x3\n412053' 'size,board\n2x3,4 1 2 0 5 3' '{"size": "2x3", "board": [4, 1, 2, 0, 5, 3]}'; do
	check_contains "warns that the verdict depends on the order of the sides in $text" 'width x height' "$(warning "$text")"
done
check_equal 'but not if it is the same either way' '' "$(warning '2x3\n1 2 3 4 0 5')"
for title in 'Size: 2x3 (width x height)' '# Size: 3x2 (HxW)'; do
	check_equal "nor below '$title'" '' "$(warning "$title\n1 2 3 4 5 0\n1 2 0 4 5 3")"
done
check_contains 'warns of a later size that gives no order' 'width x height' \
	"$(warning 'Size: 2x3 (HxW)\n1 2 0 4 5 3\n\nA 2x3 board\n1 2 0 4 5 3')"
reads "the sums of a grid's rows as titles" "$a" "$grid\nRow 1: 10\nRow 2: 12\nRow 3: 16"
for date in 2013 12/03/2026; do
	keeps "the date $date after 'Q1.'" "$a" "Q1. $date\n$grid"
done
check_contains 'takes a dot after a space for a gap' 'the gap appears twice' "$(outcome '1 2 3 4 5 6 7 0 .')"
check_contains "does not take a bullet for the gap beside '?'" '--column settles it' "$(outcome '• 1 2 3 4 5 6 7 8 ?')"
reads "rows after 'Q1.'" "$a;$b;$a" "Q1. $a  [5 marks]\nQ2. $b\nQ3. $grid"
refuses "a short board after 'Q1.'" 'line 1: read as 3x3: 8 cells, not 9; tile 6 is missing' 'Q1. 4 1 3 7 0 5 8 2'
reads 'a flat board with a space before its question mark' "$a" "$fa ?"
reads 'a question mark as the gap after the index 0' '1 2 3/4 5 6/7 8 0;1 2 3/4 5 6/7 0 8' '0 1 2 3 4 5 6 7 8 ?\n1 1 2 3 4 5 6 7 ? 8'
finish
