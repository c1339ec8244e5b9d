#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Boards and goals that JSON spreads over several members.

. tests/cli/reader.sh

# The top row of this board would be a whole 2x2 by itself.
four='1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15'
rows='"row1":[1,2,3,4],"row2":[5,6,7,8],"row3":[9,10,11,12],"row4":[13,14,0,15]'
strings=${rows//[][]/\"}
for text in "{$rows}" "{\"name\":\"x\",\"shape\":[4,4],$rows}" "{\"board\":{$rows}}" \
	"{\"easy\":{${rows//row/Line }}}" "{\"puzzles\":[{${rows//row/r}}]}" "{$strings}"; do
	reads "the rows in $text" "$four" "$text"
done
reads 'the rows in the member of --column' "$four" "{\"mine\":{$rows}}" --column mine
reads 'rows in the order of their names' "$a" '{"bottom":[8,2,6],"middle":[7,0,5],"top":[4,1,3]}'
reads 'rows that are counted in words' "$a" '{"first":[4,1,3],"second":[7,0,5],"third":[8,2,6]}'
reads 'two rows with no middle' '4 1 2/0 5 3' '{"board":{"top":[4,1,2],"bottom":[0,5,3]}}'
reads 'whole boards with the names of rows' "$a;$b" "{\"r1\":[$ca],\"r2\":[$cb]}"
reads 'a board beside a picture with a top and a bottom' "$a" \
	"{\"view\":{\"top\":[0,0],\"bottom\":[9,9]},\"puzzle\":{\"tiles\":[$ca]}}"
refuses 'a slip in a lower row' 'line 1: read as 4x4: tile 5 appears twice; tile 6 is missing' "{${rows/5,6/5,5}}"
keeps 'a lost row' '' "{${rows/\"row3\":\[9,10,11,12\],/}}"
for text in "{${rows//row/}}" "{${rows//row/col}}" "{\"board\":{${strings//row/y}}}"; do
	refuses "$text" \
		"line 1: the JSON object's lists can be a board's rows or its columns; name them row1, row2 and so on" "$text"
done
reads 'a 2x2 with no 0 and an unknown name, with a warning' \
	'line 1: this is read as a 2x2; if it is some other list, such as of moves, take it out;1 2/3 0' '{"weights":[1,2,3,4]}'

goal='{"row0":[1,2,3],"row1":[4,0,6],"row2":[7,5,8]}'
while IFS= read -r text; do
	check_equal "uses the goal in $text" "$b (custom)" "$(goals "$text")"
done <<END
{"board":[$ca],"goal":$goal}
{"start":[$ca],"final":$goal}
{"start":{"tiles":[$ca]},"goal":{"values":[$cb]}}
{"boards":{"easy":[$ca]},"goal":{"mine":[$cb]}}
END

places='{"1":[0,1],"2":[0,2],"3":[1,0],"4":[1,1],"5":[1,2],"6":[2,0],"7":[2,1],"8":[2,2]}'
values=$(printf '{"value":%d},' {0..8})
while IFS= read -r text; do
	check_equal "judges no board of $text" "line 1: $unclear" "$(goals "$text")"
done <<END
{"board":[$ca],"goal":$places}
{"board":{"tiles":[$ca]},"goal":$places}
{"start":[$ca],"end":$places}
{"config":{"goal":$places},"board":[$ca]}
{"config":{"mode":"snail"},"board":[$ca]}
{"board":[$ca],"goal":[${values%,}]}
END
check_equal 'judges no board of a list beside such a goal' \
	"line 1: $unclear;line 1: $unclear (board 2 from this line on)" \
	"$(goals "{\"goal\":$places,\"boards\":[[$ca],[$cb]]}")"

last='1 2 3/4 5 6/7 8 0 (last)'
check_equal 'but judges the board of another object' "line 1: $unclear;$last" \
	"$(goals "{\"puzzles\":[{\"board\":[$ca],\"goal\":$places},{\"board\":[$cb]}]}")"
check_equal 'and any board with --goal' "$last" "$(goals "{\"board\":[$ca],\"goal\":$places}" --goal last)"
while IFS= read -r text; do
	check_equal "finds no goal in $text" "$last" "$(goals "$text")"
done <<END
{"board":[$ca],"goal":{"moves":20,"time":0.12345678}}
{"start":[$ca],"expected":{"moves":[1,2,3,4,5,6,7,8,1]}}
{"start":[$ca],"expected":[{"state":[$ca]},{"state":[$cb]}]}
END
finish
