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
reads 'rows that are named by their places' "$a" '{"top":[4,1,3],"middle":[7,0,5],"bottom":[8,2,6]}'
reads 'a last row' "$b" '{"first_row":[1,2,3],"second_row":[4,0,6],"last_row":[7,5,8]}'
reads 'rows with other lists beside them' "$four;$four" \
	"{\"p1\":{$rows,\"blank\":[3,2]},\"p2\":{\"note\":\"2 moves\",$rows,\"moves\":[\"R\"]}}"
reads 'a row that starts with the gap' '1 3 5/4 2 6/0 7 8' '{"top":"1 3 5","middle":"4 2 6","bottom":"_ 7 8"}'
reads 'no board in pairs of numbers' "$a" "{\"test\":[$ca],\"levels\":{\"easy\":[1,2],\"hard\":[3,4]}}"
reads 'rows among other boards' "$a;$four" "{\"easy\":[$ca],\"hard\":{$rows}}"
reads 'rows that are counted in words' "$a" '{"first":[4,1,3],"second":[7,0,5],"third":[8,2,6]}'
reads 'two rows with no middle' '4 1 2/0 5 3' '{"board":{"top":[4,1,2],"bottom":[0,5,3]}}'
reads 'whole boards with the names of rows' "$a;$b" "{\"r1\":[$ca],\"r2\":[$cb]}"
reads 'a board beside a picture with a top and a bottom' "$a" \
	"{\"view\":{\"top\":[0,0],\"bottom\":[9,9]},\"puzzle\":{\"tiles\":[$ca]}}"
refuses 'a slip in a lower row' 'line 1: read as 4x4: tile 5 appears twice; tile 6 is missing' "{${rows/5,6/5,5}}"
keeps 'a lost row' '' "{${rows/\"row3\":\[9,10,11,12\],/}}"
unnamed="line 1: these members can be a board's rows or its columns; name them all row1, row2 and so on, in order"
for text in "{${rows//row/}}" "{${rows//row/col}}" "{\"board\":{${strings//row/y}}}" "{${rows/row3/rwo3}}" \
	"{${rows/row2/row5}}" '{"bottom":[8,2,6],"middle":[7,0,5],"top":[4,1,3]}'; do
	refuses "$text" "$unnamed" "$text"
done
keeps 'a row with a slip in its name' "$four" "{\"puzzles\":[{${rows/row3/rwo3}},{$rows}]}"
keeps 'lists that can be rows or columns' "$a" "{\"puzzles\":{\"a\":{\"board\":[$ca]},\"passed\":[1,3,5,7],\"failed\":[2,4,6,8]}}"
reads 'a row that has lost its commas' '1 2 3/4 0 5/7 8 6' '{"row1":[1,2,3],"row2":[4,0,5],"row3":[786]}'
keeps "a goal's rows beside the board's" '' \
	'{"row1":[4,1,3],"row2":[7,0,5],"row3":[8,2,6],"goal_row1":[1,2,3],"goal_row2":[8,0,4],"goal_row3":[7,6,5]}'
for others in '"passed":[1,2,4,5,7,8],"failed":[3,6,9]' '"groups":{"a":[1,3,5,7],"b":[2,4,6,8]}' \
	'"margins":{"top":[0,1],"bottom":[2,3]}'; do
	reads "no board in $others" "$a" "{\"cases\":[{\"board\":[$ca]}],$others}"
done
reads 'a 2x2 with no 0 and an unknown name, with a warning' \
	'line 1: this is read as a 2x2; if it is some other list, such as of moves, take it out;1 2/3 0' '{"weights":[1,2,3,4]}'

goal='{"row0":[1,2,3],"row1":[4,0,6],"row2":[7,5,8]}'
while IFS= read -r text; do
	check_equal "uses the goal in $text" "$b (custom)" "$(goals "$text")"
done <<END
{"board":[$ca],"goal":$goal}
{"board":$goal,"goal":${goal%?},"blank":[1,1]}}
{"start":[$ca],"final":$goal}
{"start":{"tiles":[$ca]},"goal":{"values":[$cb]}}
{"boards":{"easy":[$ca]},"goal":{"mine":[$cb]}}
{"grid":{"rows":3},"boards":{"b":[$ca]},"goals":{"a":[$ca],"b":[$cb]}}
END

places='{"1":[0,1],"2":[0,2],"3":[1,0],"4":[1,1],"5":[1,2],"6":[2,0],"7":[2,1],"8":[2,2]}'
values=$(printf '{"value":%d},' {0..8})
while IFS= read -r text; do
	check_equal "judges no board of $text" "line 1: $unclear" "$(goals "$text")"
done <<END
{"board":[$ca],"goal":${goal//row/}}
{"boards":{"easy":[$ca]},"goals":{"eays":[$cb]}}
{"boards":{"p1":[$ca]},"goals":{"g1":[$ca],"g2":[$cb]}}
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
{"goals":{"8":[1,2,3,4,5,6,7,8,0],"15":[$(seq -s, 15),0]},"puzzles":[{"board":[$ca]}]}
{"board":[$ca],"goal":{"moves":20,"time":0.12345678}}
{"start":[$ca],"expected":{"slides":[7,8,2,5,3,1,4,6]}}
{"start":[$ca],"end":{"moves":[7,8,2,5,3,1,4,6]}}
{"start":[$ca],"expected":[{"state":[$ca]},{"state":[$cb]}]}
END
both="$b (custom);$a (custom)"
for goal in end final expected target; do
	for start in start state input; do
		check_equal "pairs the lists $start and $goal" "$both" \
			"$(goals "{\"$start\":[\"413705826\",\"123406758\"],\"$goal\":[\"123406758\",\"413705826\"]}")"
		check_equal "pairs the columns $start and $goal" "$both" \
			"$(goals "{\"$goal\":{\"0\":[$cb],\"1\":[$ca]},\"$start\":{\"0\":[$ca],\"1\":[$cb]}}")"
	done
done
reads 'a list of sides beside a list of boards' "5 1 2 3 6 0 7 4/9 10 11 8 13 14 15 12;$a;4 1/2 0/5 3" \
	"{\"rows\":[2,3,3],\"cols\":[8,3,2],\"state\":[[${f15// /,}],[$ca],[4,1,2,0,5,3]]}"
reads 'no 2x2 in a list of ids' "$a;$a;$b;$b" "{\"id\":[1,2,3,4],\"input\":[[$ca],[$ca],[$cb],[$cb]]}"
check_contains 'warns of another board beside a start and its goal' 'another member holds a board too' \
	"$(warning "{\"solved\":\"123456780\",\"easy\":[$cb],\"scrambled\":[$ca]}")"
echo "{\"board\":[$ca],\"ziel\":[$cb]}" >"$tmp/twice.json"
check_equal 'gives each file its warning' 2 \
	"$(tileshift format "$tmp/twice.json" "$tmp/twice.json" 2>&1 | grep -c 'another member')"
reads 'a list w as weights' "$a;$b" '{"boards":["413705826","123406758"],"w":[1,2]}'
while read -r one its two other; do
	check_equal "pairs $one and $two with their goals" "$both" \
		"$(goals "{\"$one\":[$ca],\"$two\":[$cb],\"$other\":[$ca],\"$its\":[$cb]}")"
done <<END
start1 goal1 start2 goal2
start goal start2 goal2
easy_start easy_goal hard_start hard_goal
easy easy_goal hard hard_goal
initial1 final1 initial2 final2
END
reads 'sides that are numbered like their boards' '4 1 2/0 5 3;4 1/2 0/5 3' \
	'{"board1":[4,1,2,0,5,3],"rows1":2,"cols1":3,"board2":[4,1,2,0,5,3],"rows2":3,"cols2":2}'
check_equal 'keeps a numbered goal to its own start' "$b (custom);$last" \
	"$(goals "{\"start1\":[$ca],\"goal1\":[$cb],\"start2\":[$cb]}")"
keeps 'a broken start with a numbered goal' "$a" "{\"start1\":[$ca],\"goal1\":[$cb],\"start2\":\"123457\",\"goal2\":[$ca]}"
two="{\"start\":[$ca],\"goal1\":[$cb],\"goal2\":[$ca]}"
check_equal 'refuses two goals for one start' 'line 1: it has two goals that differ; take one out, or use --goal' "$(goals "$two")"
check_equal 'unless --goal is given' "$last" "$(goals "$two" --goal last)"
check_equal 'shares a goal whose name is in each start' "$a (custom);$a (custom)" \
	"$(goals "{\"hw1_start\":[$ca],\"hw1_start2\":[$cb],\"hw1_goal\":[$ca]}")"
check_equal 'pairs names in either case' "$both" "$(goals "{\"easy\":[$ca],\"hard\":[$cb],\"goalEasy\":[$cb],\"goalHard\":[$ca]}")"
check_equal 'does not warn of a member that it takes for the goal' '' "$(warning "{\"board\":[$ca],\"solution\":[$cb]}")"
check_equal 'gives a plain goal to each case without its own' "$b (custom);$a (custom);$b (custom)" \
	"$(goals "{\"goal\":[$cb],\"start\":[$ca],\"start2\":[$cb],\"goal2\":[$ca],\"start3\":[$ca]}")"
check_equal 'refuses two goals that differ only in the gap' 'line 1: it has two goals that differ; take one out, or use --goal' \
	"$(goals "{\"start\":[$ca],\"goal\":\"012345678\",\"target\":\"123456780\"}")"
keeps 'a short 3x2 with no usual name' '4 1 2/0 5 3' '{"a":{"layout":[[4,1,2],[0,5,3]]},"b":{"layout":[[3,5,0],[4,1]]}}'
check_equal 'takes no nested figure for a board' '' "$(warning "{\"board\":[$ca],\"stats\":{\"nodes\":1234}}")"
check_contains 'warns that --column N is not for JSON' "give the member's name" "$(warning '{"start":"413705826"}' --column 2)"
finish
