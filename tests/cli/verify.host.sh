#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# verify: the notations, what it says of wrong moves, and life without a device.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

verify() {
	tileshift verify --engine user --tables none "$@"
}

# says STATUS PART MOVES [ARGUMENT...]: on board C, unless another is given.
says() {
	local status=$1 part=$2 moves=$3 got=0

	shift 3
	output=$(verify --moves "$moves" "$@" <<<"$BOARD_C" 2>&1) || got=$?
	check_contains "${moves@Q}${1:+ with $1}: ${part//$'\n'/, }" "$part" \
		"$output"
	[ $got -eq "$status" ] ||
		fail "${moves@Q} exits with $status" "got: $got"
}

for moves in '11L 12U' 11L-12U 'Path: ---> 11 --> 12' 11l12u '11 12' 011,12 LU 'l u' L1U1 '["11L","12U"]'; do
	says 0 'optimal: yes' "$moves"
done
for moves in 'left up' "['Left', 'Up']" 'LEFT -> UP' '11 left, 12 up' \
	$'2\nLU' $'2\n11L 12U' $'2\n11 12' $'11\n12' $'2 moves\nleft\nup' \
	$'Length: 2\nMoves: left up' "[(11, 'Left'), (12, 'Up')]" \
	'{"moves":["Left","Up"]}' $'Move 11 left\nMove 12 up' \
	$'2\nslide tile 11 left\nslide tile 12 up' 'move left, move up' \
	"deque(['Left', 'Up'])" "[None, 'Left', 'Up']" "Moves: ['Left', 'Up'] (2 steps)"; do
	says 0 'length: 2' "$moves"
done

# Step numbers are told from tiles by where the moves lead.
for moves in $'1,L\n2,U' $'1\tleft\n2\tup' $' 1 Right\n 2 Down' \
	"[(1, 'Left'), (2, 'Up')]"; do
	says 0 'optimal: yes' "$moves"
done
says 0 'optimal: yes' '1 up' "$BOARD_B"
says 1 'status: unfinished' $'1 L\n2 R'
says 0 'optimal: yes' $'1,R\n2,D' --notation gap-moves
for moves in '1L 2U' '1left 2up' 'Move tile 1 left, move tile 2 up' 'slides: 1 L 2 U' \
	'{"slides":"1 L 2 U"}' $'Blank moves:\n1 left\n2 up'; do
	says 1 'tile 1 is not next to the gap' "$moves"
done
says 1 'tile 1 is not next to the gap' $'1 L\n2 U' --notation slides
says 1 'tile 11 can only move left' $'11 right\n12 down'
says 0 'notation: slides' $'1 left\n2 up' '0 1/3 2'

# A figure after the moves is no tile, and the moves before it are no label.
for moves in 'LU cost: 2' 'left up, cost=2, nodes=7' 'Path: LU (length: 2)' \
	'LU (2 moves)' $'LU\n2 moves' 'Case 1: LU' 'Moves (U/D/L/R): LU' l-u \
	$'left\nup\nLeft moves: 1' $'LU\nTime: 0.01 seconds' 'Blank moves: RD' \
	$'- left\n- up' 'Direction.LEFT, Direction.UP' \
	$'1. Move the blank right\n2. Move the blank down'; do
	says 0 'optimal: yes' "$moves"
done
for moves in $'Action: Left\nAction: Up' $'left\nup\nGoal reached!' $'LU\nDone' \
	'Start -> Left -> Up -> Goal' $'Solution: 11 12\nMoves: 2' $'11 12\nNodes: 7\nTime: 0.1 s'; do
	says 0 'optimal: yes' "$moves"
done
says 2 'counts 8 moves, but lists 2' $'11 12\nMoves: 8'
says 2 "move 2, at 'Goal'" $'left\nGoal\nup'
says 2 "move 2, at 'Goal'" $'left\nGoal not reached'
says 2 "at ':" $'up\nleft\nRight: goal reached'
says 2 "move 3, at 'Next'" $'11 12\nNext 8 time 3'
says 2 "move 3, at 'banana'" 'L U banana goal'
says 2 "move 2, at 'Move:'" $'Move: 1 left\nMove: 2 up'
says 2 "move 2, at 'nodes'" '11 nodes 12'
says 2 "move 3, at 'Solution:'" $'Solution: LU\nSolution: DR'
says 2 "move 1, at 'Solution'" 'Solution LU, cost: 2'
says 2 "move 3, at 'cost:'" 'Move 11 left, move 12 up, cost: 2'
says 2 "move 2, at '2'" 'left 2 moves, up 1 move'
says 1 'status: unfinished' 'Move blank left, move blank up'
says 2 "move 1, at '-1'" -1
says 2 "move 2, at 'upp', is not up" 'left upp'
says 0 'length: 2' $'slides: 11L\n12U\nnodes: 2'
says 0 'length: 2' $'slides:\nleft\nup\nlength: 2'
for after in '```' '$ ' '# ok' 'done' 'real 0m0.1s' $'\n1 2 3' $'1 2 3\n4 5 6'; do
	says 0 'length: 2' $'slides: 11L 12U\n'"$after"
done
for after in '1 2 3' 'lu@pc:~$ ' '2 tests passed'; do
	says 0 'length: 2' $'status: solved\nlength: 2\nslides: 11 12\n'"$after"
done
says 0 'length: 2' $'status: solved\nlength: 2\nslides: 11\n12'
says 1 'length: 5' $'length: 5\nslides: 11L 12U\n12 12 12'
says 0 'length: 2' $'length: 2\nslides: 11 12\n1 2 3'
says 0 'length: 2' $'slides: left->\nup->\n'
says 2 "move 3, at 'X'" $'slides: 11L\n12X'
says 2 "move 2, at 'XU'" $'slides: L\nXU\nnodes: 2'
says 2 'more moves after its JSON' $'{"moves":["L"]}\nU'
says 2 "move 3, at 'x'" $'slides: 11L\n12U x'
says 0 'length: 2' $'{"slides":["11L","12U"]}\n```'

# The board settles whether a number above tiles is a tile, or their count.
says 0 'length: 2' $'2\n11\n12'
says 0 'length: 3' $'2\n3 6' '1 0 2/4 5 3/7 8 6' --notation tiles
says 0 'length: 2' $'2\n3 6' '1 2 0/4 5 3/7 8 6'
says 1 'slide 2 (13): tile 13 is not next' $'2\n11 13'
says 1 'slide 3 (8): tile 8 is not next' $'2\n3 8' '1 0 2/4 5 3/7 8 6'
says 1 'slide 1 (2): tile 2 is not next' '2 11 12'
for moves in $'1. 2\n2. 11\n3. 12' $'Move tile 2\nMove tile 11\nMove tile 12'; do
	says 1 'slide 1 (2): tile 2 is not next' "$moves"
done
says 2 'counts 300 moves, but lists 2' $'300\n11 12'

says 0 'length: 2' $'1. Left\n2. Up'
says 0 'length: 2' $'2 moves\nStep 1: left\nStep 2: up'
says 0 'length: 2' $'1) 11\n2) 12'
says 2 "move 2, at 'lfet', is not up, down, left or right" 'up lfet'
says 0 'length: 0' $'0\n' "$SOLVED"
says 0 'notation: gap-moves' 'right down'
says 1 'use --notation gap-moves' 'right down' --notation tile-moves
says 2 'counts 3 moves, but lists 2' $'3\nleft up'
says 2 'counts 3 moves, but lists 2' 'Solution (3 moves): left up'
says 0 'optimal: yes' $'Moves (2):\nleft up'
says 0 'optimal: yes' $'Solved in 2 moves:\nMove left\nMove up.\n'
says 2 'counts 3 moves, but lists 2' 'Solved in 3 moves: left up'
says 0 'optimal: yes' $'path: [\'Left\', \'Up\']\ncost: 2\ntime: 0.002s'
says 0 'optimal: yes' rd --notation gap-moves
says 0 'length: 5' R2D3 --notation gap-moves \
	'1 0 2 3/5 6 7 4/9 10 11 8/13 14 15 12'
says 0 'length: 0' '' "$SOLVED"
says 0 $'shortest: 2\noptimal: no; 4 slides longer' R2L3U

says 1 'slide 2 (3U): tile 3 is not next to the gap' '11L 3U 99U'
says 1 'slide 2 (12D): tile 12 can only move up' '11L 12D'
says 1 'slide 1 (16): a 4x4 board has no tile 16' 16
says 1 'slide 3 (R): no tile can move right' R3
says 1 'slide 2 (R): the gap cannot move right' R2 --notation gap-moves
says 1 "reached: $BOARD_B" L
says 1 'status: unfinished' LUD
check_lacks 'no other reading is offered in vain' note: "$output"
says 1 'use --notation gap-moves' RD
says 1 'use --notation tile-moves' LU --notation gap-moves
says 1 'read as the way the gap moves, they solve it' '11R 12D'
says 1 'use --goal first' R '1 0/2 3'
says 1 'this board is unsolvable' R "$BOARD_A"

says 2 "move 2, at 'X', should start with U, D, L or R" LX
says 2 "move 2, at 'U', should start with a tile" '11L U'
says 2 'names no tile' 0
says 2 'names no tile' 4294967307
says 2 'has a count that is not' L0
says 2 'has a count that is not' L4294967297
says 2 'at byte 0x1b' $'L\e[2J'
says 2 'the moves look like slides' '11L 12U' --notation gap-moves
says 2 'appears twice' L '1 1/2 0'
for moves in $'Solution found!\nMoves: L U' $'step,move\n1,Left\n2,Up' 'Left → Up' \
	$'Solving...\nNodes expanded: 5\nTime: 0.1 s\nLength: 2\nLU'; do
	says 0 'optimal: yes' "$moves"
done
says 0 'optimal: yes' $'Solution found!\nMoves: 11 12'
says 2 "at 'step,move'" $'step,move\n1,11\n2,12'
says 2 'counts 2 moves, but lists 0' $'Solution found!\nNumber of moves: 2'
says 2 "at 'No'" $'No solution found\nLU'
says 2 'no moves' $'Solution found!\nnodes: 11'
says 2 "at 'Solution'" $'Solution is left\nup'
says 2 'an arrow is no move' '→ →'

check_status 'moves are required' 2 verify "$BOARD_C"
check_status 'they come from one place' 2 verify --moves LU --moves-file - \
	"$BOARD_C"
check_status 'standard input serves only once' 2 verify --moves-file - <<<LU
check_status 'a missing file is refused' 2 verify --moves-file "$tmp/no" \
	"$BOARD_C"
check_status 'endless moves are refused' 2 verify --moves-file - "$BOARD_C" \
	< <(yes LR)
check_contains 'with the limit' '4 MiB' "$output"
check_status 'a line of four million letters is read' 1 verify --moves-file - \
	"$BOARD_C" < <(yes LR | tr -d '\n' | head -c 4000000)
check_equal 'to its end' 4000000 "$(field length)"
check_status 'a NUL hides no moves' 2 verify --moves-file - "$BOARD_C" \
	< <(printf 'LU\0D')

check_status 'moves may be UTF-16' 0 verify --moves-file - "$BOARD_C" \
	< <(echo left up | iconv -t UTF-16)
for text in '{"slides":["5U"] /* to do' '{"slides":["5U"]' '{' '{"slides":2}' \
	'{"slides":["11L","12U"]} {}'; do
	check_status "broken JSON is refused: $text" 2 \
		verify --moves-file - "$BOARD_C" < <(printf %s "$text")
done

solve() {
	tileshift solve --engine user --tables none "$@"
}

tileshift shuffle --size 16x16 --seed 1 >"$tmp/big"
for notation in slides tiles tile-moves gap-moves counted; do
	solve --fast --effort 0 --notation $notation "$tmp/big" >"$tmp/report"
	check_status "a long report in $notation verifies" 0 \
		verify --moves-file "$tmp/report" "$tmp/big"
done
check_contains 'its distance from shortest is bounded' \
	"at most $(($(field length) - $(field lower_bound))) slides" "$output"
check_status 'a report without a solution is refused' 2 \
	verify --moves-file - "$BOARD_A" < <(solve "$BOARD_A")
check_status 'so is one with two' 2 verify --moves-file - "$BOARD_C" \
	< <(printf '%s\n' "$BOARD_C" "$BOARD_B" | solve)

printf '%s\n' "$BOARD_C" "$BOARD_B" '1 1/2 0' "$SOLVED" >"$tmp/batch"
check_status 'a batch exits with its worst' 2 verify --json --moves LU \
	"$tmp/batch"
check_equal 'and has a line for each board' 'solved illegal invalid illegal' \
	"$(jq -r .status <<<"$output" | xargs)"
check_equal 'JSON compares with the shortest' '[4,2,false]' \
	"$(verify --json --moves LRLU "$BOARD_C" |
		jq -c '[.length, .shortest, .optimal]')"

check_status 'good moves without a device exit with 4' 4 \
	tileshift verify --device "$tmp/no" --moves LU "$BOARD_C"
check_equal 'they are still replayed' solved "$(field status)"
check_contains 'and what is unknown is said' \
	"unknown; finding the shortest needs $tmp/no" "$(field optimal)"
check_status 'bad moves need no device' 1 \
	tileshift verify --device "$tmp/no" --moves LL "$BOARD_C"

says 1 $'notation: gap-moves\nstatus: unfinished' 'right down left left up up left'
says 0 'length: 2' $'Running A* with Manhattan distance...\nLeft Up'
says 0 'length: 2' $'Slide tile 11 left.\nSlide tile 12 up.\nDone!'
says 2 'move 1' $'Rihgt Dwon\nLeft Up'
check_status 'JSON may call the moves a solution' 0 verify --moves-file - "$BOARD_C" <<<'{"solution":"LU"}'
says 2 'move 3' $'Left\nUp\nTake back the last one'
check_status 'JSON may count the moves beside its solution' 0 verify --moves-file - "$BOARD_C" <<<'{"moves":2,"solution":"LU"}'
for text in $'# from my A*\nL U' $'## Student: s001\n11 12' $'Left  # tile 11\n# then\nUp' $'# Moves: 11 12' $'move\nL\nU'; do
	says 0 'length: 2' "$text"
done
for comment in 'Group: U' 'Student: 1234' 'Date: 2026-03-14' 'Solution in 2 moves:'; do
	says 0 'length: 2' "# $comment"$'\nL U'
done
says 0 'length: 2' '# BFS: L U'
says 2 'counts 3 moves' $'# Solution in 3 moves:\nL U'
for text in $'Move Rihgt\nMove left\nMove up' '# Moves: Lfet Up'; do
	says 2 'move 1' "$text"
done
says 2 'move 1' $'#1 Left\n#2 Up'
says 0 'notation: gap-moves' '{"notation":"gap-moves","slides":"RD"}'
says 2 'move 2, at a non-ASCII character' $'L \xc3\xa9'
{ yes '# moves' | head -n 300000 | tr '\n' ' ' && echo : LU; } >"$tmp/comments"
check_status 'a line with a # before each of many words is read to its end' 0 \
	timeout 60 tileshift verify --engine user --tables none --moves-file "$tmp/comments" "$BOARD_C"
for way in L left; do
	yes "$way" | head -n 800000 | tr '\n' ' ' >"$tmp/line"
	check_status "one long line of '$way' is read to its end" 1 \
		timeout 60 tileshift verify --engine user --tables none --moves-file "$tmp/line" "$BOARD_C"
done

# Titles, figures and a count may stand above or below the moves, in any order.
for moves in LU 'Moves: left up' '11 12' '11L 12U'; do
	for lines in $'Length: 2\nNodes: 80' $'Steps: 2\nTime: 0.2' 'Nodes: 80' $'Algorithm: A*\nHeuristic: h2' \
		'Nodes: 1,234' 'Nodes: 10, Time: 0.2' 'Expanded 25 nodes in 0.2 s' 'Seed: 42' 'Run time: 0.2' 'Heuristic: misplaced tiles' \
		'Name: Ulu' 'Solved in 2 moves (0.1 s)' '=== BFS ===' 'Test 1' 'Solved in 2 moves!' 'Case 1: 2' '```' "Board: $BOARD_C"; do
		says 0 'length: 2' "$lines"$'\n'"$moves"
		says 0 'length: 2' "$moves"$'\n'"$lines"
	done
done
for moves in $'LU\n2' $'11 12\n2' $'2\n11 12\nLength: 2' $'11L\n12U\n2' $'11 12\nTime: 0:01' '2 LU' 'Depth first: 11 12' "(2, ['Left', 'Up'])" "(['Left', 'Up'], 2)" $'LU\nExpanded 80 nodes' \
	$'0: Left\n1: Up' $'Move #1: Left\nMove #2: Up' $'Step 1 - Left\nStep 2 - Up' 'Left => Up' \
	'{"path": ["Left", "Up"], "cost": 2}' $'status: solved\nlength: 2\nmoves: left up'; do
	says 0 'length: 2' "$moves"
done
for moves in 'Start -> Left -> Up -> Goal' 'Solved in 2 moves: LU' '2\n11 12'; do
	says 0 'length: 2' "{\"moves\":\"$moves\"}"
done
for moves in $'LU\nLevel: 2' $'Explored 120 moves in 0.1 s\nLU' $'A solution within 30 moves (10 s)\nLU' \
	'Solved in 2 moves (11, 12)' $'Must be solved in 31 moves or less\nLU'; do
	says 0 'length: 2' "$moves"
done
says 0 'length: 0' $'path_to_goal: []\ncost_of_path: 0' "$SOLVED"
for label in Gap 'Empty tile' Space Zero; do
	says 0 'notation: gap-moves' "$label moves: RD"
	says 1 'status: unfinished' "$label moves: LU"
done
for label in 'Moves into the gap' 'Moves (space separated)' 'Tile moves to gap'; do
	says 0 'notation: tile-moves' "$label: L U"
done
says 0 'length: 0' $'Solution found!\nMoves:\n' "$SOLVED"
says 0 'length: 1' 'Moves: 6 ' '1 2 3/4 5 0/7 8 6'
for label in 'Number of moves:' 'Minimum number of moves =' Length:; do
	says 2 'counts 6 moves, but lists 0' "$label 6" '1 2 3/4 5 0/7 8 6'
done
says 2 'can be a tile or a step' $'1 11\n2 12\n3 12'
says 2 'counts 3 moves, but lists 2' $'LU\nSolved in 3 moves'
says 2 'counts 3 moves, but lists 2' $'Solved in 3 moves (0.1 s)\nLU'
says 2 "move 1, at 'unsolvable'" unsolvable
says 1 'slide 3 (3)' $'11 12\n3'
says 1 'slide 3 (2)' $'11\n12\n2'

# A line that may be a mistyped move is not passed over.
for line in 'Step 3: Lfet' 'Step 3 Lfet' 'Action: Lfet' 'Moves: Lfet' Lfet 'Move 8 lfet' 'Next: Dwon' 'Got: None' \
	'Rihgt (cost 3)' 'Rihgt cost=3' 'step Rihgt'; do
	says 2 'move ' "$line"$'\nleft up'
	says 2 'move 3' $'left up\n'"$line"
done
for line in 'Nodes: 1' ''; do
	{ yes "$line" | head -n 200000 && echo LU && yes "$line" | head -n 200000; } >"$tmp/lines"
	check_status "many lines of '$line' are read to their end" 0 \
		timeout 60 tileshift verify --engine user --tables none --moves-file "$tmp/lines" "$BOARD_C"
done
says 2 'not the boards on the way' $'1 2 3\n4 0 6\n7 5 8'
says 0 'optimal: yes' $'Sample Output\nlu'
says 0 'optimal: yes' $'\x60path_to_goal: [Left, Up]\x60'
# A number outside the list of tiles, or below their numbered lines, counts them.
for moves in '([11, 12], 2)' '[11, 12] 2' '(2, [11, 12])' $'1. 11\n2. 12\n2' $'Move: 11\nMove: 12' $'Tile: 11\nTile: 12' \
	$'Move tile left\nMove tile up'; do
	says 0 'optimal: yes' "$moves"
done
says 1 'status: unfinished' '([8, 7, 4, 1, 2, 3], 6)' '4 1 2/7 5 3/8 0 6'
says 2 'counts 40 moves, but lists 2' '([11, 12], 40)'
says 1 'use --notation gap-moves' $'Move tile right\nMove tile down'
says 0 'length: 0' $'Path: \nCost: 0' '1 2 3/4 5 6/7 8 0'
says 0 'optimal: yes' 'Sliding tile solution: right down'
says 0 'optimal: yes' 'Moves: [11, 12] 2'
for moves in '2 moves: left up' '2 steps: LU' "['Start', 'Left', 'Up']" 'MOVE_LEFT MOVE_UP' $'YES\n2\nLU'; do
	says 0 'optimal: yes' "$moves"
done
says 2 'counts 3 moves, but lists 2' '3 moves: LU'
for moves in $'Move the tile to the left\nMove the tile up' 'Slide 11 left, then 12 up.' 'Slide 11 to the left, then 12 up'; do
	says 0 'optimal: yes' "$moves"
done
for moves in $'Move 1 Left\nMove 2 Up' $'Tile 11 moves left\nTile 12 moves up' $'Move blank space right\nMove the empty square down'; do
	says 0 'optimal: yes' "$moves"
done
for moves in 'Move 1 left, then 2 up' $'Move square 1 left\nMove square 2 up'; do
	says 1 'tile 1 is not next to the gap' "$moves"
done
says 1 'tile 1 is not next to the gap' 'Move 1 up' "$BOARD_B"
says 2 "move 2, at 'to'" 'Move 11 to 12'
says 2 'should start with U, D, L or R' 'L 1 U 1'
says 2 'not the boards on the way' $'Step 1: Left\n1 2 3 4\n5 6 7 8\nStep 2: Up'
finish
