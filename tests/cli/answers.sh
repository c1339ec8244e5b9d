# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $engine; lib.sh the rest
#
# What check and solve must do with either engine.  $engine is the array of
# options that chooses one.

ts() {
	tileshift "$1" "${engine[@]}" "${@:2}"
}

# fields KEY...: their values in $output, on one line.
fields() {
	local IFS='|'

	sed -nE "s/^($*): ?//p" <<<"$output" | tr '\n' '|'
}

# "N solved" if N solutions in $output lead from their boards to their goals.
replayed() {
	awk -f tests/cli/replay.awk <<<"$output"
}

# traps GOAL COLUMN
traps() {
	awk -F '\t' -v goal="$1" -v column="$2" '$2 == goal { print $column }' \
		tests/boards/traps.tsv
}

test_verdicts() {
	printf '%s\n' "$BOARD_A" "$BOARD_B" "$BOARD_C" "$BOARD_D" >"$tmp/abcd"
	check_status 'check exits 1 if any board is unsolvable' 1 \
		ts check "$tmp/abcd"
	check_equal 'check gives I, R and the verdict of boards A to D' \
		'1|1|unsolvable|3|2|solvable|3|2|solvable|4|2|unsolvable|' \
		"$(fields inversions gap_row verdict)"
	check_equal 'check says the goal for every board' 4 \
		"$(grep -cF "goal: $SOLVED (last)" <<<"$output")"
	check_equal 'check says where each board came from' \
		"$tmp/abcd:4" "$(field from | tail -n 1)"

	check 'check reaches another goal' ts check --goal first "$BOARD_A"
	check 'check --explain' ts check --explain "$BOARD_B"
	check_contains 'the lesson adds I and R' 'I + R = 3 + 2 = 5' "$output"
}

test_solutions() {
	local goal

	check 'solve exits 0' ts solve "$BOARD_C"
	check_equal 'solve names the way that the tile moves' \
		'solved|2|11L 12U|' "$(fields status length slides)"
	check 'a board at its goal' ts solve "$SOLVED"
	check_equal 'it needs no slides' '0||' "$(fields length slides)"

	for goal in last snail; do
		output=$(traps "$goal" 3 | ts solve --goal "$goal" --timeout 600)
		check_equal "the traps have their lengths, goal $goal" \
			"$(traps "$goal" 4)" "$(sed -nE \
				's/^(length: |status: (un))/\2/p' <<<"$output")"
		check_equal "and their slides replay, goal $goal" \
			"$(traps "$goal" 4 | grep -c '[0-9]') solved" "$(replayed)"
	done

	check 'a goal given as a board' ts solve --goal "$BOARD_C" "$SOLVED"
	check_equal 'the slides lead to it' "$BOARD_C (custom)|12D 11R|" \
		"$(fields goal slides)"
}

test_heuristics() {
	local board='8 6 7/2 5 4/3 0 1' plain conflicts

	check 'manhattan' ts solve --heuristic manhattan "$board"
	plain=$(field nodes)
	check_equal 'it finds a shortest solution' \
		'31, 1 solved' "$(field length), $(replayed)"
	check 'linear-conflict' ts solve --heuristic linear-conflict "$board"
	conflicts=$(field nodes)
	check 'it needs fewer nodes' test "$conflicts" -lt "$plain"
	check 'tables' ts solve --heuristic tables "$board"
	check 'they need fewer still' test "$(field nodes)" -lt "$conflicts"
	check_status 'small tables are refused for a 7x7' 2 \
		ts solve --heuristic tables "$HOPELESS"
	check_contains 'the reason is given' 'up to 16 cells' "$output"
}

test_limits() {
	local nodes

	check_status '--max-nodes exits 3' 3 \
		ts solve --max-nodes 100000 "$HOPELESS"
	check_equal 'it is the node limit' node_limit "$(field status)"
	check_contains 'it gives the bound' \
		"fewer than $(field lower_bound) slides" "$output"
	check_contains 'it says what to try' '--fast' "$output"
	nodes=$(field nodes)
	check 'the steps stop where the limit is' \
		test "$nodes" -ge 100000 -a "$nodes" -le 101024

	check_status '--timeout exits 3' 3 ts solve --timeout 0.05 "$HOPELESS"
	check_equal 'it is the time limit' timeout "$(field status)"

	check_status '--max-length exits 3' 3 \
		ts solve --max-length 30 '8 6 7/2 5 4/3 0 1'
	check_equal 'it proves the next length' 'length_limit|31|' \
		"$(fields status lower_bound)"
	check 'a solution of just --max-length is found' \
		ts solve --max-length 31 '8 6 7/2 5 4/3 0 1'
}

test_batches() {
	local one

	printf '%s\n' "$BOARD_C" "$HOPELESS" '1 2 3/4 5 6/7 7 0' "$BOARD_A" \
		'1 2/0 3' >"$tmp/mixed"
	check_status 'a batch exits with its highest status' 3 \
		ts solve --jobs 3 --max-nodes 100000 "$tmp/mixed"
	check_equal 'every answer keeps its place' \
		'solved|node_limit|invalid|unsolvable|solved|' "$(fields status)"
	check_contains 'the bad board is named' 'mixed: line 3' "$(field error)"

	check_status 'a goal of another size spoils only that board' 2 \
		ts check --goal '1 2/3 0' "$tmp/mixed"
	check_equal 'the board of its size is answered' \
		'invalid|invalid|invalid|invalid|solvable|' "$(fields status)"

	tileshift shuffle --size 3x3 --count 20 --seed 7 >"$tmp/many"
	one=$(ts solve "$tmp/many")
	output=$(ts solve --jobs 4 "$tmp/many")
	check_equal '--jobs changes nothing in the output' "$one" "$output"
	check_equal 'all of its solutions replay' '20 solved' "$(replayed)"
}

test_fast() {
	check '--fast' ts solve --fast --goal snail "$(tileshift shuffle \
		--size 7x6 --goal snail --seed 1)"
	check_equal 'its solution replays' '1 solved' "$(replayed)"
	check_contains 'it is marked' 'not proven shortest' "$output"
	check_status '--fast on an unsolvable board' 1 \
		ts solve --fast "$BOARD_A"
}

test_closed_output() {
	output=$(ts solve "$BOARD_C" 2>&1 >&-)
	check_equal 'a closed standard output is reported' \
		'2 tileshift: cannot write the output: Bad file descriptor' \
		"$? $output"
}

test_terminal() {
	local solve=(tileshift solve "${engine[@]}" --timeout 600)

	check_status 'Ctrl-C ends a search' 130 \
		pty --ctrl-c-after nodes/s "${solve[@]}" "$HOPELESS"
	check_equal 'the terminal showed the bound, nodes and rate' yes \
		"$(grep -qE 'bound [0-9]+, [0-9.]+[kMG] nodes, [0-9.]+[kMG] nodes/s' \
			<<<"$output" && echo yes)"
	check_contains 'that line is erased before the answer' \
		$'\r\e[Kboard: ' "$output"
	check_contains 'the lower bound follows' 'lower_bound: 3' "$output"
	check_contains 'and what to try' '--fast' "$output"

	printf '%s\n' "$HOPELESS" '1 2/0 3' "$HOPELESS" >"$tmp/stuck"
	check_status 'Ctrl-C ends all jobs' 130 pty --ctrl-c-after nodes/s \
		"${solve[@]}" --jobs 2 --json "$tmp/stuck"
	check_equal 'what was finished behind a long search is printed' \
		'"status":"interrupted" "status":"solved" ' \
		"$(grep -o '"status":"[a-z]*"' <<<"$output" | head -n 2 |
			tr '\n' ' ')"
}

test_verdicts
test_solutions
test_heuristics
test_limits
test_batches
test_fast
test_closed_output
test_terminal
