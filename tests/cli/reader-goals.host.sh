#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Goals in the text, and words that only seem to announce one.

. tests/cli/reader.sh

last='1 2 3/4 5 6/7 8 0'
snail='1 2 3/8 0 4/7 6 5'

first='0 1 2/3 4 5/6 7 8'
while IFS= read -r text; do
	check_equal "uses the goal in $text" "$b (custom)" "$(goals "$text")"
done <<END
Start:\n$grid\nGoal:\n1 2 3\n4 0 6\n7 5 8
Goal state\n$fb\n\nInitial state\n$grid
start = [$ca]\ntarget = [$cb]
Start: $a\nEnd: $b
## Start\n$a\n## Goal\n$b
413705826\ngoal 123406758
{"goal":[$cb],"start":"$a"}
{'board': ($ca), 'goal': ($cb)}
const start = [$ca];\nconst goal = [$cb];
Enter the start state:\n$a\nEnter the goal state:\n$b
$fa start\n$fb goal
$fa (start)\n$fb (goal)
a = [$ca] # start\nb = [$cb] # goal state
$grid\n\n1 2 3 # goal\n4 0 6\n7 5 8
name,board\nstart,413705826\ngoal,123406758
,0,1,2,3,4,5,6,7,8\nstart,$ca\ngoal,$cb
[{"name":"start","board":"$a"},{"name":"goal","board":"$b"}]
{"board":"$a","goal_config":"$b"}
{"board":"$a","solution":[$cb]}
{"board":"$a","goal":{"mine":[$cb]}}
{"name":{"0":"x"},"board":{"0":"$a"},"goal":{"0":"$b"}}
{"start":{"0":"$a"},"end":{"0":"$b"}}
id,$(echo start_{0..8} goal_{0..8} | tr ' ' ,)\n1,$ca,$cb
$(echo goal{1..9} c{1..9} | tr ' ' ,)\n$cb,$ca
Scrambled: $a\nSolved: $b
start,goal\n413705826,123406758
start,goal,run 1\n413705826,123406758,7
From:\n$a\nTo:\n$b
from $fa\nto $fb
Initial\n$a\nFinal\n$b
{"from":[$ca],"to":[$cb]}
$a\nThe goal looks like this:\n$b
# goal: $fb\n$a
$a\n// the goal is $b
# Goal:\n# 1 2 3\n# 4 0 6\n# 7 5 8\n$grid
start = [$ca]\ngoal_node = [$cb]
Initial state\n$a\nThe goal state is shown below.\n$b
Initial State Matrix:\n$a\nFinal State Matrix:\n$b
START\n$a\nEND\n$b
Before\n$a\nAfter\n$b
# start\n$a\n# final\n$b
initial,413705826\nfinal,123406758
board $ca\nfinal $cb
Goal:\nType it row by row.\n$b\nStart:\n$a
id,type,board\n1,start,413705826\n1,goal,123406758
start: 413705826, goal: 123406758
$fa -> $fb
$fa <- start\n$fb <- goal
(a) Start state\n$a\n(b) Goal state\n$b
Goal for all puzzles:\n$b\n\nProblem 1\n$a
Custom goal: $b\n$a
Start: $a\nUnusual goal: $b
Goal:\n(0 is the blank)\n$b\n$a
{"board":"$a","goal":"$b","expected_next":"$snail"}
{"board":"$a","goal_config":"$b","move":"up"}
[start]\n$a\n[goal]\n$b
Begin\n$a\nEnd\n$b
start $fa\nend $fb
int initial[N][N] = {$ca};\nint final[N][N] = {$cb};
name,c1,c2,c3\nstart,4,1,3\n,7,0,5\n,8,2,6\ngoal,1,2,3\n,4,0,6\n,7,5,8
state,c1,c2,c3\nstart,4,1,3\nstart,7,0,5\nstart,8,2,6\ngoal,1,2,3\ngoal,4,0,6\ngoal,7,5,8
{"input":[$ca],"final":[$cb]}
{"goal":[$cb]}\n{"board":[$ca]}
{"board":[$ca],"expected_output":[$cb]}
Start state:\n$a\nEnding state:\n$b
name,board\ninitial,413705826\nfinal,123406758
name,$(echo c{1..9} | tr ' ' ,)\nstart,$ca\nend,$cb
Initial,$ca\nFinal,$cb
[{"name":"initial","board":"$a"},{"name":"final","board":"$b"}]
END
for text in "The goal has the blank first.\n$a" "$a\n# for the snail goal" \
	"$fa # goal: 123406758" "start = [$ca]\ngoal = list(range(9))" \
	"Goal: 0 first\n$a" "$fa - use the snail goal" "$fa (goal: blank first)"; do
	check_contains "refuses a goal that is only described: $text" \
		"seem to give a goal" "$(goals "$text")"
	check_equal "unless --goal gives it" "$first (first)" \
		"$(goals "$text" --goal first)"
done
check_equal "a comment may speak of the usual goal" '1 2 3/4 5 6/7 8 0 (last)' \
	"$(goals "# 8 moves from the goal\n# target: 22\n$a")"
check_equal "a goal in order is no header" "$first (first)" \
	"$(goals "start,$fa\ngoal,${first//\// }")"
check_equal "a goal on top is for every board" "$first (first);$first (first)" \
	"$(goals "Goal: gap first\n$a\n$b")"
check_equal "a goal below is for its own board" "$b (custom);$first (first)" \
	"$(goals "$a\nGoal: $b\n$a\nGoal: $first")"
for text in "{\"boards\":[[$ca],[$ca]],\"goals\":[[$cb],\"$first\"]}" \
	"{\"boards\":{\"x\":\"$a\",\"y\":\"$a\"},\"goals\":{\"y\":\"first\",\"x\":\"$b\"}}"; do
	check_equal "pairs goals with boards in $text" "$b (custom);$first (first)" \
		"$(goals "$text")"
done
refuses "more goals than boards" \
	"line 1: a list of goals needs one list of as many boards" \
	"{\"boards\":[[$ca]],\"goals\":[[$cb],[$cb]]}"
refuses "a record without all of its goal" \
	"line 2: the line has fewer columns than the header" \
	'c1,c2,c3,c4,goal1,goal2,goal3,goal4\n1,0,2,3,0,1,2'
check_equal "a packed goal may start with 0" '0 1/2 3 (first)' \
	"$(goals '{"board":"1023","goal":"0123"}')"
reads "a solution that is the tiles to slide" "$a" \
	"{\"board\":\"$a\",\"solution\":[1,2,3,4,5,6,7,8]}"
reads "a data frame's column by its name" "$b" \
	"{\"x\":{\"0\":\"$a\"},\"y\":{\"0\":\"$b\"}}" --column y
check_contains "a goal between two cases" "for the board above or for those below" \
	"$(goals "Goal: $first\n\n$a\nGoal: $b\n\n$a")"
for text in "Easy: $a\nSolved: 123456780\nHard: $b" \
	"{\"easy\":\"$a\",\"solved\":\"123456780\",\"hard\":\"$b\"}"; do
	reads "a case named solved in $text" "$a;1 2 3/4 5 6/7 8 0;$b" "$text"
done
check_equal "--goal takes a board named solved" "$b (custom)" \
	"$(goals "$a" --goal "Solved: $b")"
check_equal "an object's goal is its own" "$first (first);1 2 3/4 5 6/7 8 0 (last)" \
	"$(goals "{\"board\":\"$a\",\"goal\":\"first\"}\n{\"board\":\"$a\"}")"
check_equal "a report keeps its goal" "$b (custom)" \
	"$(goals "$(tileshift check --engine user --tables none --goal "$b" "$a")")"
check_contains "one goal below many boards is refused" \
	"line 3: the goal: it may be for all the boards above" \
	"$(goals "$a\n$a\nGoal: $b")"
check_contains "a broken goal refuses its board" \
	"line 2: the goal: read as 3x3: tile 1 appears twice" \
	"$(goals "$a\nGoal: 113406758")"
for text in 'start,end\n413705826,113406758' \
	"{\"start\":[$ca],\"final\":[1,1,3,4,0,6,7,5,8]}"; do
	check_contains "so does the one in $text" "the goal: read as 3x3: tile 1" \
		"$(goals "$text")"
done
check_equal "a time is no goal" '1 2 3/4 5 6/7 8 0 (last)' \
	"$(goals 'board,end\n413705826,1734567820')"
check_equal "--goal wins, even over that" "$first (first)" \
	"$(goals "$a\nGoal: 113406758" --goal first)"

printf 'Goal:\n1,2,3\n4,,6\n7,5,8\n' >"$tmp/first"
check_equal "--goal reads a file" "$b (custom)" "$(goals "$a" --goal "$tmp/first")"
check_equal "but a name wins" "$first (first)" \
	"$(cd "$tmp" && goals "$a" --goal first)"
printf '%s\n' "$a" "$b" >"$tmp/two"
check_status "a file of two goals is refused" 2 \
	tileshift check --engine user --goal "$tmp/two" "$a"

# These words announce a goal only if it is one that has a name.
for words in Solution: 'Here is the goal' G: 'Desired output:'; do
	check_equal "uses a known goal below '$words'" "$snail (snail)" \
		"$(goals "Puzzle:\n$a\n$words\n$snail")"
	reads "any other board below '$words'" "$a;$b" "Puzzle:\n$a\n$words\n$b"
done

# Below a board that is called the start, any other words may.
for words in Gaol: 'Reach the following state:'; do
	check_contains "doubts a known goal below a start and '$words'" "seem to give a goal" \
		"$(goals "Start:\n$a\n$words\n$snail")"
	reads "any other board below a start and '$words'" "$a;$b" "Start:\n$a\n$words\n$b"
done
for text in "Puzzle:\n$a\nAnother:\n$first" "Input:\n$a\nInput:\n$first" \
	"Start here:\n$a\nHarder:\n$first" "Initial states\neasy: $a\nhard: $first" \
	"Start:\n$a\nCase 2:\n$first" "Start:\n$a\n\n$first"; do
	reads "a second puzzle in $text" "$a;$first" "$text"
done
for goal in x12345678 'x 1 2 3 4 5 6 7 8'; do
	check_equal "a label leaves the gap in $goal" "$first (first)" \
		"$(goals "Start $fa\nGoal $goal")"
done
check_equal "a member may name the kind of goal" "$first (first)" \
	"$(goals "{\"board\":\"$a\",\"goal_type\":\"first\"}")"
reads "a result with no start beside it" "$first" "{\"status\":\"ok\",\"result\":\"$first\"}"
reads "no 2x2 in a list of actions" "$a" "{\"obs\":[$ca],\"actions\":[0,3,1,2]}"

# Each line holds the boards a and b, and no goal.
while IFS= read -r text; do
	check_equal "finds no goal in $text" "$last (last);$last (last)" \
		"$(goals "$text")"
	reads "both boards in $text" "$a;$b" "$text"
done <<END
## Goal\nImplement A* and test it on these boards.\n\n$a\n\n$b
Goal\nSolve these\nPuzzle 1\n$a\nPuzzle 2\n$b
$a\nGoal!\n\n$b
## Goal\n\nSolve the puzzles.\n\n## Input\n\n$a\n$b
Solved puzzles\n$a\n$b
Start to goal:\n$a\n$b
Start:\n$a\nGoal:\n\nStart:\n$b\nGoal:
easy = [$ca]\nnon_goal = [$cb]
Target 8 moves:\n$a\nTarget 2 moves:\n$b
First board: $a\nFinal board: $b
START\n$a\nEND\n\n$b\nEND
$fa\n$fb far from goal
{"board":"$a","expected":1032}\n{"board":"$b","goal":"Solve the puzzle"}
{"board":"$a","move":"D","after":"$b"}\n{"board":"$b","goals":["learn BFS","learn A*"]}
Start:\n$a\nSolved!\n$b
Reach the goal:\n$a\n$b
{"board":"$a","goal":"solved"}\n{"board":"$b"}
Warm-up:\n$a\nFinal:\n$b
Solved: $a\nFailed: $b
START\n$a\nEND\nSTART\n$b\nEND
start,413705826,solved\nstart,123406758,solved
{"start":"$a","board1":"$b"}
Board 1: $a\nSolved\nBoard 2: $b\nSolved
Puzzles\n$a\nEND\n$b\nEND
# Goal\n# Solve each puzzle below\n$a\n$b
goal = list(range(1, 9)) + [0]\n$a\n$b
{"midterm":"$a","final":"$b"}
{"question":"$a","answer":"$b"}
name,start\nmidterm,413705826\nfinal,123406758
name,board\nscrambled,413705826\nsolved,123406758
{"board":"$a","board2":"$b"}
{"board":"$a","target":"beginners"}\n{"board":"$b","target":1500}
{"board":"$a","target":[2,2]}\n{"board":"$b","page":{"size":"10x15"}}
END
for words in END Solved 'Goal reached' 'Cannot reach the goal:' Solution:; do
	check_equal "a snail below '$words' is only a board" \
		"$last (last);$last (last)" "$(goals "$a\n$words\n$snail")"
done
check_equal "reads a long batch of solved cases" 9000 \
	"$(printf 'Solved: 1 2/3 0\n%.0s' {1..9000} | tileshift format 2>/dev/null | wc -l)"
reads "lists of solved and unsolved boards" "$a;$b;$a" \
	"{\"solved\":[[$ca],[$cb]],\"unsolved\":[[$ca]]}"
check_contains "refuses a goal that JSON describes" "the goal: " \
	"$(goals "{\"board\":\"$a\",\"goal\":\"spiral order\"}")"
reads "a final below several puzzles" "$a;$a;$b" \
	"Puzzle 1: $a\nPuzzle 2: $a\nFinal: $b"
reads "a count that leaves out the goal" "$a;$b" "2\n$a\n$b\nGoal: $last"
check_equal "a final state stays in its object" "$snail (snail);$last (last)" \
	"$(goals "{\"final\":\"$snail\",\"input\":\"$a\"}\n{\"input\":\"$b\"}")"
check_equal "a flat goal has its board's shape" '0 1 2/3 4 5 (first)' \
	"$(goals 'Start:\n4 1 2\n0 5 3\nGoal: 0 1 2 3 4 5')"
check_contains "a broken target is still a goal" "the goal: " \
	"$(goals "{\"board\":\"$a\",\"target\":[1,2,3,4,5]}")"

while IFS= read -r text; do
	check_equal "uses the goal in $text" "$snail (snail)" "$(goals "$text")"
done <<END
Initial state:-\n$a\nGoal state:-\n$snail
Figure 1: Start state\n$a\n\nFigure 2: Goal state\n$snail
{"input":[$ca],"output":[1,2,3,8,0,4,7,6,5]}
{"tiles":[$ca],"correctOrder":"$snail"}
startstate = $a\ngoalstate = $snail
{"start":"$a","goalstate":"$snail"}
# goal = [$cb]\nstart = [$ca]\ngoal = [1,2,3,8,0,4,7,6,5]
# goal = [1,2,3,8,0,4,7,6,5]\n$fa
END
check_equal "code that is commented out gives no goal" "$last (last)" \
	"$(goals "start = [$ca]\n#goal = [$cb]")"
reads "a test that is named for the goal" "$a;$last" "Test 1: initial state\n$a\nTest 2: goal state\n$last"
reads "a case that is near the goal" "$b;$a" "{\"near_goal\":[$cb],\"hard\":[$ca]}"
reads "a path that ends above the word" "$a;$last" "$a\nStart\n\n$last\nGoal"
while IFS= read -r text; do
	check_equal "no goal is meant in $text" "$last (last)" "$(goals "$text")"
done <<END
The goal is to solve the puzzle above in as few moves as possible.\n$a
# goal = [$cb]\n\nstart = [$ca]
{"start":[$ca],"hash":413705826}
{"puzzle":[$ca],"answer":[$cb],"correct":false}
{"input":{"seed":7},"output":[$ca]}
END
check_equal "comments give the goals of bare lists" "$snail (snail);$first (first)" \
	"$(goals "# goal = [${snail//[ \/]/,}]\n[$ca] # depth=8\n# goal = [${first//[ \/]/,}]\n[$cb]")"
check_equal "a goal from a book is a goal" "$snail (snail)" \
	"$(goals "{\"board\":[$ca],\"goal_from_book\":\"$snail\"}")"
check_contains "refuses a start beside an unknown board" "two members look like boards" \
	"$(goals "{\"start\":[$ca],\"gaol\":[$cb]}")"
reads "that start with --column" "$a" "{\"start\":[$ca],\"gaol\":[$cb]}" --column start
check_contains "refuses a goal that only points back" "seem to give a goal" \
	"$(goals "Start: $a\nGoal: $snail\nStart: $b\nGoal: same as above")"

# format judges nothing, so it needs no goal.
hint="the words near it seem to give a goal, which is left out; write it as a board after 'Goal:'"
twice='the goal: read as 3x3: tile 7 appears twice; tile 8 is missing'
for text in "The goal has the blank first\n$a\n$b" "$a # goal 012345678\n$b"; do
	check_equal "format keeps the boards of $text" "$a;$b;0" \
		"$(outcome "$text" | sed "s/line .: $hint;//")"
	check_contains "and warns of the goal" "$hint" "$(outcome "$text" --json)"
done
refuses "a broken goal once, and keeps its boards" "$a;line 1: $twice;$b" \
	"Goal: 123456770\n$a\n$b"
refuses "each of two broken goals" "$a;line 1: $twice;$b;line 1: $twice" \
	"[{\"board\":\"$a\",\"goal\":\"123456770\"},{\"board\":\"$b\",\"goal\":\"123456770\"}]"
check_equal "but check judges no board by a broken goal" "line 1: $twice;line 1: $twice" \
	"$(goals "Goal: 123456770\n$a\n$b")"

for title in 'Final state' 'Solved:' '# goal with the blank first' 'Goal\nCase 1:'; do
	printf '%b\n%s\n' "$title" "$first" >"$tmp/goal"
	check_equal "--goal takes a file under the title $title" "$first (custom)" \
		"$(goals "$a" --goal "$tmp/goal")"
done
for text in "Start: $a\nGoal: $first" "start = $a\ngoal = range(9)" \
	"$a # goal: $first" "The goal has the blank first\nStart: $a"; do
	printf '%b\n' "$text" >"$tmp/goal"
	check_status "but not the start in $text" 2 \
		tileshift check --engine user --goal "$tmp/goal" "$a"
done

like="this board is the goal 'snail', but is judged as a puzzle; if it is the goal of the others, use --goal snail"
for between in '->' 'Zielzustand:' 'becomes' ''; do
	check_equal "warns of a named goal below '$between'" "line 3: $like" \
		"$(warning "$a\n$between\n$snail\n$snail")"
done
check_equal 'and of one above the boards' "line 2: ${like//snail/first}" "$(warning "Gaol:\n$first\n$b")"
check_equal 'but not of a board alone' '' "$(warning "$snail")"
check_equal 'nor of the default goal' '' "$(warning "$b\n$last")"
check_equal 'nor with --goal' '' "$(warning "$b\n$snail" --goal last)"
other='another member holds a board too, and is passed over; name it "goal" if it is one, or use --column'
object="{\"board\":[$cb],\"ziel\":[$ca]}"
check_equal 'warns once of a board under an unknown name' "line 1: $other" "$(warning "$object\n$object")"
check_equal 'or under a less likely name' "line 1: $other" "$(warning "${object/ziel/hardBoard}")"
check_equal 'but not with --column' '' "$(warning "$object" --column board)"
for header in '| # | Board | Goal |' '| Case # | Board | Goal |'; do
	check_equal "uses the goal column of $header" "$snail (snail)" \
		"$(goals "$header\n|---|---|---|\n| 1 | $a | snail |")"
done
while IFS= read -r text; do
	check_equal "uses the goal in $text" "$snail (snail)" "$(goals "$text")"
done <<END
Board,# Moves,Goal\n$a,5,snail
Case #\tBoard\tGoal\n1\t$a\t123804765
Puzzle 1 (goal: 123804765)\n$a
$fa (goal: $snail)
The goal is 123804765.\n$a
413705826 → 123804765
{"input":"$a","output":"123804765"}
END
for words in 'Using the same goal, solve:' 'Part B (same goal)' '# same goal'; do
	check_equal "keeps the goal for '$words'" "$snail (snail);$snail (snail)" \
		"$(goals "Start: $a\nGoal: $snail\n\n$words\n$b")"
done
check_equal 'but needs none for those words' "$last (last)" "$(goals "All have the same goal\n$a")"
check_equal 'warns of a board that lacks the unusual goal of another' \
	"line 3: this board has no goal, unlike one above, and is judged for the goal 'last'" \
	"$(warning "Start: $a\nGoal: $snail\nStart: $b")"
check_equal 'but not the default goal' '' "$(warning "Start: $a\nGoal: $last\nStart: $b")"

# A note that may be a goal concerns its own board alone.
while IFS= read -r text; do
	check_equal "doubts the goal in $text" "line 2: $unclear;$last (last)" "$(goals "$text")"
done <<END
board,notes\n$a,goal is 123804765\n$b,
Board,Ziel\n$a,snail\n$b,
Board  # Moves  Goal\n413705826  5  snail\n123406758  2  last
\n$a,snail,5\n$b,last,2
\n$fa spiral\n$fb
\n413705826 -> snail\n$b
\n{"mode":"snail","board":"$a"}\n{"board":"$b"}
END
check_equal 'doubts a final state in a comment' "line 1: $unclear" \
	"$(goals "Start: $a\n# final state: 123804765")"
check_equal 'but not one that was switched off' "$last (last)" \
	"$(goals "start = [$ca]\n# final = [0,1,2,3,4,5,6,7,8]")"
check_equal 'nor a board that is named snail' "$last (last)" "$(goals "snail,$a")"
# Source code, sheets and configuration files.
while IFS= read -r text; do
	check_equal "uses the goal in $text" "$b (custom)" "$(goals "$text")"
done <<END
std::vector<int> start = {$ca};\nstd::vector<int> goal = {$cb};
std::array<int, 9> start{$ca};\nstd::array<int, 9> goal{$cb};
p.setStart([$ca]);\np.setGoal([$cb]);
,Start,,\n,4,1,3\n,7,0,5\n,8,2,6\n,Goal,,\n,1,2,3\n,4,0,6\n,7,5,8
id,kind,board\n1,start,$a\n2,goal,$b
[start]\ntiles = [$ca]\n\n[goal]\ntiles = [$cb]
start: $a\n# goal: $snail\ngoal: $b
END
dead="line 1: the goal in the comment is taken as switched off, so 'last' is used"
while IFS= read -r text; do
	check_equal "passes over the goal in $text" "$last (last);$dead" "$(goals "$text");$(warning "$text")"
done <<END
start: $a\n# goal: $snail
int start[] = {$ca};\n// int goal[] = {$cb};
start = [$ca];\n/* goal = [$cb]; */
start = [$ca];\n% goal = [$cb];
END
reads 'no board that is switched off' "$a" "int start[] = {$ca};\n//int start[] = {$cb};"
for words in 'Goal: 0-8' 'goal <- 0:8' '# Korf, goal is 0 1 2 ... 8' 'Goal: reverse order' \
	'## Goal\nThe spiral.\n## Start'; do
	check_contains "doubts the goal below $words" "$unclear" "$(goals "$words\n$a")"
done
check_equal 'but not the usual range' "$last (last)" "$(goals "Goal: 1-8, then 0\n$a")"
named="this board is judged as a puzzle; if it is the goal, write only 'Goal:' before it"
check_equal 'warns of a board below a start and a sentence about the goal' "line 3: $named" \
	"$(warning "Start: $a\nFind the shortest path to the goal state:\n$b")"
check_equal 'or above the start' "line 2: $named" \
	"$(warning "The goal is to reach this:\n$b\nStart: $a")"
check_equal 'but not where no board is the start' '' \
	"$(warning "Reach the goal from each of these:\n$a\n2 moves from the goal:\n$b")"
for words in 'Close to the goal:' 'Distance to goal: 2'; do
	check_equal "nor below $words" '' "$(warning "Puzzle: $a\n$words\n$b")"
done
for words in 'Same board, default goal' 'Not the same goal, so:'; do
	check_equal "keeps no goal for '$words'" "$first (first);$last (last)" \
		"$(goals "$a\nGoal: $first\n$words\n$b")"
done
while IFS= read -r text; do
	check_equal "has no doubt about $text" "$last (last);" "$(goals "$text");$(warning "$text")"
done <<END
Goal: 0-8, blank last\n$a
Tiles are numbered 0-8. The goal is to put them in order.\n$a
# scrambled by reverse moves from the goal\n$a
{"board":[$ca],"description":"Blank in the center, 8 moves from goal"}
start = [$ca]\n# goal = [1,2,3,4,5,6,7,8,0]
END
check_equal 'uses a commented goal above a key' "$first (first)" "$(goals "# goal: $first\nboard: $a")"
check_contains 'doubts a described one below a key' "$unclear" \
	"$(goals "start: $a\n# goal: the blank is in the top left corner")"
reads 'live code after a closed comment' "$a;$b" "a = {$ca};\n/* easy */ b = {$cb};"
reads 'a short row whose comment has a comma' '1 2/3 0' '1,2 # top row, fixed\n3,0 # bottom row, with the gap'
check_equal 'reads a header with a comment after a tab' "$b (custom)" \
	"$(goals "start,goal\t# two boards, one line\n$a,$b")"
while IFS= read -r text; do
	check_equal "has no doubt about $text" "$last (last);" "$(goals "$text");$(warning "$text")"
done <<END
Use breadth-first search to reach the goal (0 is the blank).\n$a
Reach the goal by depth-first search; 0 is the blank.\n$a
The blank is in the top left. Can you reach the goal?\n$a
# blank in centre, 8 moves from goal\n$a
# default goal (not snail)\n$a
The goal is to slide the tiles into the empty space. First try this one:\n$a
Is the goal reachable? The blank is in the center.\n$a
$a # 2 from goal, blank in the middle
# blank top-left, 4 moves to goal\n$a
{"board":[$ca],"theme":"snail"}
# goal: 1 2 3 ... 8 0\n$a
# Goal: 1, 2, 3, ..., 15, blank\n$a
# Goal: 12345678\n$a
$a # goal: 123456780
{"board":[$ca],"goal":"classic"}
{"board":[$ca],"hash":"413705826"}
END
for words in 'The blank is top left in the goal' 'Blank-first goal' \
	'Goal: move the blank to the top left, not as usual' 'Can you get to the goal with the blank first?'; do
	check_contains "doubts the goal below $words" "$unclear" "$(goals "$words\n$a")"
done
check_equal "takes the board below 'The goal is the same:' for a puzzle" "$last (last);$last (last)" \
	"$(goals "Puzzle:\n$a\n\nThe goal is the same:\n$b")"
for words in 'Goal state in the same format:' 'Target 1'; do
	check_equal "but the one below '$words' for the goal" "$b (custom)" "$(goals "Start:\n$a\n$words\n$b")"
done
check_equal 'uses a commented grid whose first row counts up' '2 4 8/1 5 7/3 6 0 (custom)' \
	"$(goals "# goal: 2 4 8\n# 1 5 7\n# 3 6 0\n$a")"
for words in 'Goal: the blank square should be located in the top left corner' \
	'The blank is in the centre of the goal state' 'What is the goal? Blank first.' \
	'Goal: the blank, i.e. the hole, is first'; do
	check_contains "doubts the goal below $words" "$unclear" "$(goals "$words\n$a")"
done
check_contains 'and beside such a note' "$unclear" "$(goals "board,note\n$a,goal has the blank first")"
check_equal "uses a goal's name inside an object" "$snail (snail)" \
	"$(goals "{\"board\":[$ca],\"goal\":{\"type\":\"snail\"}}")"
check_equal 'warns of a list of boards beside a wrapped one' "line 1: $other" \
	"$(warning "{\"example\":{\"board\":[$ca]},\"tests\":[[$cb],[$cb]]}")"
check_equal 'reports a goal below the last board, if goals lead' \
	"$first (first);line 3: no board follows this goal" "$(goals "Goal: $first\n$a\nGoal: $snail")"
check_equal 'but does not refuse a wrapped start for it' "$last (last)" \
	"$(goals "{\"example\":{\"start\":[$ca]},\"tests\":[[$cb],[$cb]]}")"
puzzle="this board is judged as a puzzle; if it is the goal, write only 'Goal:' before it"
for words in 'Objective:' 'Output:' 'Should end as:' 'Ziel'; do
	check_equal "warns of a second board below $words" "line 3: $puzzle" "$(warning "Initial: $a\n$words\n$b")"
done
check_equal 'and of the second of each pair' "line 2: $puzzle" "$(warning "Input: $a\nOutput: $b\nInput: $b\nOutput: $a")"
for words in 'end:' 'expected:' 'final_state:'; do
	check_equal "warns of $words beside an unknown name for the start" "line 2: $puzzle" \
		"$(warning "layout: [$ca]\n$words [$cb]")"
done
check_equal 'or below a start that is not read' "line 2: $puzzle" "$(warning "Start: see the picture\nFinal: $b")"
check_equal 'but not of a solved one' '' "$(warning "Input: $a\nOutput: $last")"
check_equal 'nor in a longer list' '' "$(warning "Start: $a\nEasy: $b\nHard: $a")"
check_contains 'keeps a start above four constants' "$last (last)" "$(goals "start = [$ca]\nUP, DOWN, LEFT, RIGHT = 0, 1, 2, 3")"
check_equal 'takes a solution in words for no goal' "$last (last);$last (last)" \
	"$(goals "$a\nSolution:\nThe blank goes up first\n\n$b")"
for text in "board,target\n$fa,20 moves" "{\"board\":[$ca],\"goal\":\"ascending\"}"; do
	check_equal "judges $text for the usual goal" "$last (last)" "$(goals "$text")"
done
check_contains 'refuses a JSON goal that is given elsewhere' 'line 1: the goal: ' \
	"$(goals "{\"board\":[$ca],\"goal\":\"same as above\"}")"
check_equal "uses the goal in Python's log" "$b (custom)" "$(goals "INFO:root:start=[$ca]\nINFO:root:goal=[$cb]")"
for first in 1,2,3,4,5,6,7,8,9 0,1,2,3,4,5,6,7,8; do
	check_equal "warns that $first may number the columns" "$like_header" "$(warning "$first\n$ca")"
	check_contains 'and so does format' "$like_header" "$(outcome "$first\n$ca")"
	check_contains 'also below a title' "${like_header/1/2}" "$(outcome "My boards\n$first\n$ca")"
done
check_equal 'but not where every gap is 9' '' "$(warning "1,2,3,4,5,6,7,8,9\n${ca/0/9}")"
check_equal 'uses a goal with a type and no spaces' "$b (custom)" "$(goals "init:List[int]=[$ca]\nfinal:List[int]=[$cb]")"
while IFS= read -r text; do
	check_equal "keeps a goal to its record in $text" "$b (custom);$last (last)" "$(goals "$text")"
done <<END
- goal: [$cb]\n  start: [$ca]\n- start: [$ca]
- cost: 8\n  goal: [$cb]\n  start: [$ca]\n- cost: 2\n  start: [$ca]
- goal: $b\n  moves:\n  - up\n  start: $a\n- start: $a
[puzzle 1] # easy\ngoal = $b\nstart = $a\n[puzzle 2]\nstart = $a
"one": # easy\n  goal: $b\n  start: $a\n"two":\n  start: $a
one:\n  goal: $b\n  start: $a\ntwo:\n  start: $a
goal: last\ncases:\n- goal: $b\n  start: $a\n- start: $a
goal: last\ncases:\n- start: $a\n  goal: $b\n- start: $a
END
for text in "- start: $a\n- goal: $snail\n  start: $a" "- start: $a\n- start: $a\n  goal: $snail"; do
	check_equal "and from the record above in $text" "$last (last);$snail (snail)" "$(goals "$text")"
done
while IFS= read -r text; do
	check_equal "shares the goal in $text" "$b (custom);$b (custom)" "$(goals "$text")"
done <<END
config:\n  goal: $b\nboards:\n  - $a\n  - $a
suite:\n  goal: $b\n  cases:\n    one:\n      start: $a\n    two:\n      start: $a
[Part1]\nGoal: $b\n$a\n[Part2]\n$a
- Goal: $b\n- Start: $a\n- Start: $a
  Goal: $b\n  Start: $a\n  Start: $a
puzzle:\n  goal: [$cb]\n  boards:\n    - [$ca]\n    - [$ca]
   goal: $b\n   easy: $a\n medium: $a
   Goal:\n$b\n\n$a\n\nBoard 2:\n$a
END
check_equal 'uses a record that any column calls the goal' "$b (custom)" \
	"$(goals "id,what,board\n1,start,$fa\n1,goal,$fb")"
for text in 'Input 123406758\nExpected output 413705826' 'Problem: 123406758\nObjective: 413705826'; do
	check_equal "warns of the second board in $text" "line 2: $puzzle" "$(warning "$text")"
done
for note in 'goal=first' 'goal: first' 'snail' '# goal: snail' '(goal: first)'; do
	check_contains "does not pass over the note $note on a last row" 'seem to give a goal' "$(goals "$grid $note")"
	check_contains 'nor on a flat board' 'seem to give a goal' "$(goals "$fa $note")"
done
check_equal 'but passes over the usual goal there' "$last (last)" "$(goals "$fa goal=last")"
check_equal 'and in a comment' "$last (last)" "$(goals "$fa # goal: last")"
check_contains 'does not pass over a goal in brackets in a title' 'seem to give a goal' \
	"$(goals "Puzzle 1 (goal: first)\n$grid")"
while IFS= read -r text; do
	check_equal "uses, and does not judge, the goal in $text" "$b (custom)" "$(goals "$text")"
done <<END
- name: start\n  tiles: [$ca]\n- name: goal\n  tiles: [$cb]
[start]\nrows = 3\ncols = 3\ntiles = [$ca]\n[goal]\nrows = 3\ncols = 3\ntiles = [$cb]
start:\n  rows: 3\n  tiles: [$ca]\ngoal:\n  rows: 3\n  tiles: [$cb]
{"initial":{"tiles":[$ca]},"final":{"tiles":[$cb]}}
END
check_equal "keeps a goal to its TOML section" "$b (custom);$last (last)" \
	"$(goals "[[puzzle]]\ngoal = [$cb]\nstart = [$ca]\n\n[[puzzle]]\nstart = [$ca]")"
for name in no_solution longestSolution one_move_to_goal unreachable_goal; do
	check_equal "takes $name for a case" "$last (last);$last (last)" "$(goals "{\"easy\":[$ca],\"$name\":[$cb]}")"
done
for text in "start: [$ca]\nmode: snail" "layout = \"spiral\"\nstart = [$ca]" "{\"start\":[$ca],\"blank_first\":true}"; do
	check_contains "does not pass over the setting in $text" 'seem to give a goal' "$(goals "$text")"
done
while IFS= read -r text; do
	check_equal "warns of the boards that are left in $text" "line 1: $other" "$(warning "$text")"
done <<END
{"puzzles":[[$ca]],"unsolvable":[[$cb],[$ca]]}
{"example":{"board":[$ca]},"tests":[{"input":[$cb]}]}
{"board":[$ca],"levels":[{"board":[$cb]}]}
END
check_equal "but not of a solver's path" '' "$(warning "{\"board\":[$ca],\"path\":[[$cb],[$ca]]}")"
check_equal 'takes a result "goal" beside no start for none' "$last (last);$last (last)" \
	"$(goals "id,result,board\n1,timeout,$fa\n2,goal,$fb")"
check_equal 'uses a goal in a column called a key' "$b (custom)" "$(goals 'start_key,goal_key\n413705826,123406758')"
check_contains "does not pass over a goal in a list's record" 'seem to give a goal' "$(goals "([$ca], 'snail', 8)")"
check_equal 'goes on after a pause in a YAML record' "$a;$b" \
	"$({ echo "goal: $first"$'\n'"- start: $a" && sleep 0.2 && echo "- start: $b"; } | tileshift format | head -3 | paste -sd ';')"
for text in "- name: goal_state\n  board: $last\n- name: hard\n  board: $a" "Goal:\nName: easy\n$a\nName: hard\n$b"; do
	check_equal "judges both boards in $text" "$last (last);$last (last)" "$(goals "$text")"
done
check_equal 'does not warn of a nested path' '' "$(warning "{\"board\":[$ca],\"result\":{\"path\":[[$cb],[$ca]]}}")"
check_contains 'does not pass over a note with the word true' 'seem to give a goal' \
	"$(goals "{\"board\":[$ca],\"note\":\"the true goal is 123804765\"}")"
while IFS= read -r text; do
	check_equal "uses the goal in $text" "$b (custom)" "$(goals "$text")"
done <<END
Assume the goal is $fb.\nTest 1: $fa
My start state is [$ca] and my goal state is [$cb].
The goal should be\n$b\nand the start is\n$a
Transform\n$a\ninto\n$b
END
for words in 'The closest to the goal is' '# goal is default' 'The goal is the same for all' \
	'Another puzzle with the same goal is:' 'A second instance for this goal is:'; do
	reads "a puzzle below $words" "$a;$b" "$a\n$words\n$b"
done
for text in "i have\n$a\nand this is the goal\n$b" "$a\nStart\n$b\nGoal"; do
	check_contains "warns of the goal in $text" "if it is the goal" "$(warning "$text")"
done
unsure="line 2: the text near it may describe a goal, but 'last' is used; --goal settles it"
while IFS= read -r words; do
	check_equal "only warns below $words" "$last (last);$unsure" \
		"$(goals "$words\n$a");$(warning "$words\n$a")"
done <<END
The goal is to put the tiles in order. The blank starts in the centre.
To reach the goal, move the blank up first.
Use the standard goal, not the snail goal.
# unlike Korf, our goal does not have the blank first
END
for text in "$a\nThe goal is the same as above.\n$b" "$a\nCan you reach the goal?\n$b"; do
	check_equal "has no doubt about $text" "$last (last);$last (last);" \
		"$(goals "$text");$(warning "$text")"
done
for words in 'The goal is a spiral. Diagonal moves are not allowed.' 'Goal state: same as above' \
	'Goal state: a spiral that starts top left'; do
	check_contains "doubts the goal below $words" "$unclear" "$(goals "$words\n$a")"
done
check_contains 'warns of an unread board even with --goal' 'have the same name' \
	"$(warning "{\"board\":[$ca],\"board\":[$cb]}" --goal last)"
for aim in row-major solve; do
	check_equal "passes over the goal $aim in JSON" "$last (last)" "$(goals "{\"board\":\"$a\",\"goal\":\"$aim\"}")"
done
# A broken goal hides no broken board, even if --goal is given.
for text in "start,goal\n$fa,$fb\n2 8 3,1 2 3" "{\"start\":[$ca]}\n{\"start\":[2,8,3],\"goal\":[1,2,3]}" \
	"Goal: 1 2 3\nStart: 2 8 3\nStart: $fa"; do
	check_contains "reports the short board in $text" 'line ' "$(goals "$text" --goal last)"
done
keeps 'grids side by side below start,goal' '' 'start,goal\n2 8 3,1 2 3\n1 6 4,8 0 4\n7 0 5,7 6 5'
check_contains 'which are reported by line' 'line 4: ' "$(outcome 'start,goal\n2 8 3,1 2 3\n1 6 4,8 0 4\n7 0 5,7 6 5')"
while IFS= read -r text; do
	check_equal "reads the goal in $text" "$b (custom)" "$(goals "$text")"
done <<'END'
Please enter the initial state: 413705826\nPlease enter the final state: 123406758
start_node = 413705826\nend_node = 123406758
Initial arrangement:\n413705826\nFinal arrangement:\n123406758
Start: 413705826, Goal: 123406758, Moves: 5
solve(start=[4,1,3,7,0,5,8,2,6], h=manhattan, goal=[1,2,3,4,0,6,7,5,8])
{\n  start: [4,1,3,7,0,5,8,2,6],\n  moves: 5,\n  goal: [1,2,3,4,0,6,7,5,8]\n}
start=413705826 target=123406758 cost=5 time=0.3
END
check_contains 'warns of a final board below unknown words' 'judged as a puzzle' \
	"$(warning 'Initial pattern:\n413705826\nFinal pattern:\n123406758')"
check_contains 'a third board on the line is no figure' stray \
	"$(goals 'start=413705826 goal=123406758 best=123456780')"
check_contains 'a packed goal that lacks two cells is reported' 'the goal: ' "$(goals 'Start: 413705826\nGoal: 1234067')"
check_contains 'so is such a start' 'it lacks cells' "$(goals 'Start: 413705826\nStart: 1234067')"
for text in "Start: $fa\n\nStart: TODO\nGoal: $fb" "- start: [$ca]\n- start: TODO\n  goal: [$cb]" \
	'start=413705826\nstart= goal=123406758 cost=8'; do
	check_contains "a goal with no start is not for the board above, in $text" \
		'(last);line ' "$(goals "$text")"
done
for label in 'Final problem:' 'final_case ='; do
	check_equal "$label is no goal" 2 "$(goals "start = [$ca]\n$label [$cb]" | grep -o last | wc -l)"
done
for text in "{name: a, start: [$ca], moves: 8, end: [$cb]}" "Start: 3x3:$ca, Goal: 3x3:$cb" \
	"Start: $fa, Goal: ${fb/0/_}, h1: 5"; do
	check_equal "reads the goal in $text" "$b (custom)" "$(goals "$text")"
done
check_equal "a goal's last gap stays before a figure" '1 2 3/4 5 6/7 8 0 (last)' \
	"$(goals "Start: $fa, Goal: 1 2 3 4 5 6 7 8 _, Moves: 5")"
check_equal 'a goal may stand above the records of --column' "$b (custom);$b (custom)" \
	"$(goals "# goal: $b\n1,413705826\n2,867254301" --column 2)"
for between in 'start = np.array(start)' '\nstart = time.time()' 'Starting...'; do
	check_equal "reads the goal below $between" "$b (custom)" "$(goals "start = [$ca]\n$between\ngoal = [$cb]")"
done
check_contains "warns of a failed search's final state" 'judged as a puzzle' \
	"$(warning "Start: $fa\nStatus: not solved, final state: $fb")"
for text in "## Start\n$a\n## Goal\nThe usual one.\n## Start\n$b" "# Start\n$a\n# Goal\nThe usual one.\n# Start\n$b" \
	"## Goal\nWrite a solver.\n## Example\n$a\n## Puzzle\n$b" "## 1. Start\n$a\n## 2. Goal\nAs usual.\n## 3. Start\n$b" \
	"## 1. Goal\nWrite a solver.\n## 2. Boards\n$a\n\n## 3. Start\n$b" \
	"Start: $fa\nStatus: failed, end state: $fb"; do
	check_equal "no board is a goal in $text" 2 "$(goals "$text" | grep -o '(last)' | wc -l)"
done
for keys in 'goal=first cost=5' 'goal: first, cost: 5'; do
	check_contains "does not pass over $keys" 'seem to give a goal' "$(goals "$fa $keys")"
done
check_equal 'passes over an aim that starts with "first"' "$last (last)" "$(goals "Goal: first step: read it\n$a")"
for text in 'Start: 413705826\nGoal: 123804' 'Goal: 1234067 (hard)\n413705826'; do
	check_contains "a goal that is cut short is not passed over in $text" "$unclear" "$(goals "$text")"
done
check_equal 'a number of nodes is no such goal' '1 2 3/4 5 6/7 8 0 (last)' "$(goals 'Goal: 12345 nodes\n413705826')"
check_equal 'nor one after a longer label' '1 2 3/4 5 6/7 8 0 (last)' "$(goals '413705826\nNodes to reach goal: 12345')"
check_equal "nor a 3x2's usual goal" '1 2 3/4 5 0 (last)' "$(goals 'Goal: 123450\n412/053')"
check_contains 'nor is a goal judged in silence after a start with no board' 'called the goal' \
	"$(warning 'Start: TODO, Goal: 123406758')"

# A note beside a row is for that row's own board.
for text in '413705826 (initial state)\n123406758 (goal state)' \
	"Start:\n$grid\n1 2 3 (Goal state)\n4 0 6\n7 5 8"; do
	check_equal "takes the goal in $text" "$b (custom)" "$(goals "$text")"
done
check_equal 'warns of such a goal with no start' "line 5: $puzzle" "$(warning "$grid\n\n1 2 3 (Goal state)\n4 0 6\n7 5 8")"
reads 'a case with such a note' "1 2 3/4 5 6/7 8 0;$a" '123456780 (goal state)\n413705826 (eight moves)'
for note in goal '<- goal' '# goal' '(goal)' '(goal state)'; do
	for text in "1 2 3\n4 0 6 $note\n7 5 8" "1 2 3\n4 0 6\n7 5 8 $note"; do
		check_equal "warns of $text" "line 5: $puzzle" "$(warning "$grid\n\n$text")"
		reads "both boards of $text" "$a;$b" "$grid\n\n$text"
	done
	reads "a solved grid with $note below" '1 2 3/4 5 6/7 8 0' "1 2 3\n4 5 6\n7 8 0 $note"
	reads "a grid whose top is whole, with $note below" '0 1 2/3 4 5/6 7 8' "0 1 2\n3 4 5\n6 7 8 $note"
	reads "rows in brackets with $note below" "$b;$a" "[1,2,3]\n[4,0,6]\n[7,5,8] $note\n\n[4,1,3]\n[7,0,5]\n[8,2,6] <- start"
done

# Many courses put a goal below its start with no label.
check_equal 'warns of two boards that can reach only each other' \
	"line 2: neither board can reach the goal 'last'; if this one is the goal of the first, write 'Goal:' before it" \
	"$(warning '283164705\n162803754')"
for text in '283164705\n413705826' '413705826\n123406758' '283164705\n162803754\n162803754' \
	'2\n283164705\n162803754' '2130\n162803754' '283164705\n283164705' \
	'Case 1: 283164705\nCase 2: 162803754' '1) 283164705\n2) 162803754' 'id,board\n1,283164705\n2,162803754' 'Start: 283164705\nStart: 162803754'; do
	check_equal "but not of $text" '' "$(warning "$text")"
done
for line in 'Goal (10 points): write A*' 'Target (ms): 100' 'Goal (10 points): solve these:'; do
	reads "both boards below $line" "$a;$b" "$line\n$grid\n\n$fb"
done
check_equal 'warns that such a board may be the goal' "line 2: $puzzle" "$(warning "Goal (3x3): 0 is the blank\n$grid\n\n$fb")"
check_equal 'takes a goal after a remark' "$a (custom)" "$(goals "Goal (row by row): $fa\n$fb")"
# A size line hides no label below it.
for size in 3 '3 3' 3x3 'n = 3'; do
	for text in "Initial:\n$grid\nFinal:\n$fb" "Start:\n$grid\nEND\n$fb" "Goal:\n$fb\nStart:\n$grid" \
		"Final:\n$fb\nStart:\n$grid" "Goal: $fb\n\n$grid" \
		"Start:\n$grid\n$size\nGoal:\n$fb" "Final:\n$fb\n$size\nStart:\n$grid"; do
		check_equal "takes the goal in $size\n$text" "$b (custom)" "$(goals "$size\n$text")"
	done
	check_equal "takes a goal's name below $size" '0 1 2/3 4 5/6 7 8 (first)' "$(goals "$size\nGoal: first\n$grid")"
	check_equal "notices a described goal below $size" "line 1: $unclear" "$(goals "$size\nThe goal has the blank first\n$grid")"
done
keeps 'a size, and words that make 8 the gap' '' "3\n# 8 is the blank\n$grid"
check_equal 'gives that size to a flat goal and its board' '0 1 2/3 4 5 (first)' "$(goals '3x2\nGoal: 0 1 2 3 4 5\nStart: 4 1 2 0 5 3')"
check_contains 'still checks a count above a goal' 'number of boards' "$(goals "2\nGoal: $fb\n$fa")"
check_contains 'a goal with no start is not for the board below a size' 'the start is not given' \
	"$(goals "3\nStart: $fa\n\nStart: TODO\nGoal: $fb")"
check_equal 'a label wins over a note' '1 2 3/8 0 4/7 6 5 (snail)' "$(goals 'Start: 123456780 (goal state)\nGoal: 123804765')"
reads 'a solved case with such a note' "$a;1 2 3/4 5 6/7 8 0;$b" 'Puzzle: 413705826\nPuzzle: 123456780 (goal state)\nPuzzle: 123406758'
check_contains 'a formula makes no text a program' 'the start is not given' \
	"$(goals "f(n) = g(n) + h(n)\n\nStart: $fa\n\nStart: see picture\nGoal: $fb")"
check_contains 'a goal with two digits a cell is not passed over' "$unclear" "$(goals 'Start: 413705826\nGoal: 010203/080004/070605')"
reads "a list's number above a solved case" "$a;$b;1 2 3/4 5 6/7 8 0;$a" \
	"1\nEasy: $fa\n2\nMedium: $fb\n3\nSolved: 123456780\n4\nHard: $fa"
check_contains 'a size that the start has not is not passed over' 'line 2: ' "$(goals "Start: $f15\n8x2\nGoal: $f15")"
two="GOAL8 = [0,1,2,3,4,5,6,7,8]\nGOAL15 = [$(echo {1..15}) 0]"
check_equal 'gives each board the goal of its size' \
	'0 1 2/3 4 5/6 7 8 (first);1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0 (last)' "$(goals "$two\na = [$ca]\nb = [$f15]")"
check_contains 'reports the first of two goals with no board' 'line 1: no board follows this goal' "$(goals "$two")"
check_equal 'keeps a goal past the name of the puzzle' "$b (custom)" "$(goals "Goal:\n8-puzzle\n$fb\nStart:\n$fa")"
reads 'boards that each end with END' "$a;$b" "Input\n$a\nEND\n$b\nEND"
check_equal 'a goal with two tiles swapped is a case' 2 \
	"$(goals "Goal (7 and 8 swapped)\n1 2 3/4 5 6/8 7 0\nEasy\n$b" | grep -o '(last)' | wc -l)"
for text in "initial_state([$ca]).\nfinal_state([$cb])." "initial_state $fa\ngoal_state $fb"; do
	check_equal "takes the goal of $text" "$b (custom)" "$(goals "$text")"
done
for text in "[$ca] -> [$cb] (20 moves)" "$ca -> $cb (20 moves)" '413705826 -> 123406758, 20'; do
	check_equal "takes the goal before the count in $text" "$b (custom)" "$(goals "$text")"
done
check_equal 'takes a packed 2x2 for the goal' '0 1/2 3 (first)' "$(goals 'Goal: 01/23\n10/23')"
check_equal 'takes a goal with a bracket for each row, after an arrow' '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0 (custom)' \
	"$(goals '[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,0,15] -> [1,2,3,4],[5,6,7,8],[9,10,11,12],[13,15,14,0]')"
check_contains 'does not cut a goal to the size of its board' 'the goal is 3x3' "$(goals '4 1 2/0 5 3 -> 1 2 3/4 5 0/6 7 8')"
check_equal 'nor to the tiles of a board with an empty gap' '0 1 2/3 4 5/6 7 8 (first)' \
	"$(goals "${ca/0/} -> 0,1,2,3,4,5,6,7,8 cost=8")"
check_equal 'takes no date for a goal' '1 2 3/4 5 6/7 8 0 (last)' "$(goals "Target: 10/23\n$a")"
check_equal 'refuses captions that would swap the start and the goal' \
	'line 6: the goal: a label ends the text, so each may be for the board above it; put the labels above their boards' \
	"$(goals "1 2 3\n4 5 6\n7 8 0\nGoal State\n\n$grid\nStart State")"
check_equal "takes no 'Starting...' for a caption" "$b (custom)" "$(goals "$grid\nGoal:\n1 2 3\n4 0 6\n7 5 8\nStarting...")"
second='1 2 3\n4 0 6\n7 5 8'
for form in '(a) %s State' '1. %s State' '(%s)' '%s.' '**%s**' '... %s' '=== %s ==='; do
	check_contains "refuses captions such as '$form'" 'a label ends the text' \
		"$(goals "$second\n${form/\%s/Goal}\n\n$grid\n${form/\%s/Start}")"
done
for form in 'a) %s state' 'Figure 1. %s state' 'Fig. 1: %s state'; do
	for end in Goal Final; do
		check_contains "warns of captions such as '$form' with $end" 'judged as a puzzle' \
			"$(warning "$grid\n${form/\%s/Initial}\n\n$second\n${form/\%s/$end}")"
	done
done
for between in '->' '==>' '↓' '↓↓' '目标' '⇒' '⬇️' '  |\n  v' 'into the following arrangement:'; do
	check_contains "warns of two grids with '$between' between them" 'judged as a puzzle' "$(warning "$grid\n$between\n$second")"
done
for end in 'Starting.' '[START]'; do
	check_equal "takes no '$end' for a caption after 'Goal:'" "$b (custom)" "$(goals "$grid\nGoal:\n$second\n$end")"
done
check_equal "takes no 'Start:' for a caption" '' "$(warning "$grid\n\nStart:\n$second\n\nSolution:")"
check_equal "takes no HTML comment for an arrow" '' "$(warning "$grid\n<!-- -->\n$second")"
check_equal 'does not warn of a path of boards with arrows' '' "$(warning "$grid\n->\n$second\n->\n$grid")"
for words in 'The blank should end up in the top left corner.' 'The blank ends in the centre.' \
	'In the solved puzzle, the empty square comes first.' 'Final position: blank at top left' \
	'When solved, the blank is in the top-left corner.' 'The blank is in the centre once complete.' \
	'Solved means the blank is first.'; do
	check_contains "warns of '$words'" 'may describe a goal' "$(warning "$words\n$grid")"
done
for words in 'The blank should end up in the bottom right corner.' 'The blank starts in the centre.' \
	'It is solved when the blank is at the bottom right.' 'Solved by moving the blank up first.' \
	'Input ends at the first blank line.' 'The first empty line ends the board.' \
	'Final project. The first number is the size, 0 is blank.' 'Solved in 8 moves, blank in the centre' \
	'The blank starts in the centre and ends in the corner.' 'Solved with A*, moving the blank up first' \
	'To reach the goal, the blank in the centre must end up after tile 8.'; do
	check_equal "does not warn of '$words'" '' "$(warning "$words\n$grid")"
done
check_equal 'takes the goal below a header with = in a remark' "$b (custom)" "$(goals 'start,goal (blank=0)\n413705826,123406758')"
check_contains 'names a start and a goal side by side in two columns' 'side by side' \
	"$(outcome 'Start\t\tGoal\n4 1 3\t\t1 2 3\n7 0 5\t\t4 0 6\n8 2 6\t\t7 5 8')"
for text in "easy_start = [$ca]\neasy_end = [$cb]" "{\"easy_start\": [$ca], \"easy_end\": [$cb]}" \
	"{\"initialA\": [$ca], \"finalA\": [$cb]}" "{\"s\": [$ca], \"g\": [$cb]}" "{\"easy\": [$ca], \"easy end\": [$cb]}" \
	"Startzustand:\n$grid\n\nZielzustand:\n$second" "Estado inicial: $a\nEstado objetivo: $b" \
	"Can you get from\n$grid\nto this one?\n$second" "Given this board:\n$grid\nfind the path that reaches:\n$second"; do
	check_contains "warns of the second board in $text" 'judged as a puzzle' "$(warning "$text")"
done
for text in 'Alku:\n283164705\nLoppu:\n281043765' 'Stan startowy: 283164705\nStan docelowy: 281043765'; do
	check_contains "warns of two boards that reach only each other: $text" 'neither board can reach' "$(warning "$text")"
done
check_equal 'but not if they are numbered' '' "$(warning 'Case 1: 283164705\nCase 2: 281043765')"
check_contains 'warns of a board beside the one that --column names' 'may describe a goal' \
	"$(warning 'id,puzzle,solution\n1,283164705,123804765' --column puzzle)"
check_contains 'also without a header' 'may describe a goal' "$(warning '283164705,123804765,5' --column 1)"
check_equal 'but not of the usual goal' '' "$(warning 'puzzle,solution\n413705826,123456780' --column puzzle)"
check_equal 'nor of a parent' '' "$(warning 'puzzle,parent\n413705826,413075826' --column puzzle)"
finish
