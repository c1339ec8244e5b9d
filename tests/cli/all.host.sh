# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# solve --all: its counts against breadth-first search, and how it stops.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

solve=(tileshift solve --engine user --tables none --timeout 600)
# One of the two 3x3 boards that need 31 slides.  It has 40 such solutions.
far='8 6 7/2 5 4/3 0 1'

# agrees BOARDS GOAL EVERY
agrees() {
	check_equal "the counts for the goal $2" "$1 boards agree" \
		"$(python3 tests/cli/all.py "$2" "$3" "${solve[@]:2}" 2>&1)"
}

agrees 12 '1 2/3 0' 1
agrees 360 '1 2 3/4 5 0' 1
agrees 360 '4 2/0 5/1 3' 1
agrees 101 '0 1 2 3/4 5 6 7' 200
agrees 182 '1 2 3/8 0 4/7 6 5' 1000

check_status 'a board with many solutions' 0 "${solve[@]}" --all "$far"
check_equal 'has them all counted and listed' '40 40' \
	"$(field count) $(field solution | sort -u | wc -l)"
listed=$(field solution)
check 'its report can be read as a board' tileshift format <<<"$output"
check_equal 'which is the same board' "$far" "$output"
output=$("${solve[@]}" --all=3 --heuristic manhattan "$far")
check_equal 'a shorter list, by another heuristic, starts the same' \
	"40 $(head -n 3 <<<"$listed")" "$(field count) $(field solution)"
check_contains 'and says that there are more' 'only 3 listed' "$(field hint)"
output=$("${solve[@]}" --all=0 "$far")
check_equal '--all=0 only counts' '40|' "$(field count)|$(field solution)"
output=$("${solve[@]}" --all --notation gap-moves '0 3/2 1')
check_equal 'the list is in the chosen notation' 'RDLURD DRULDR' \
	"$(field solution | xargs)"
check_status 'an unsolvable board' 1 "${solve[@]}" --all "$BOARD_A"
check_lacks 'has no count' count: "$output"

output=$("${solve[@]}" "$far")
limit=(--all --max-nodes $((2 * $(field nodes))))
check_status 'the node limit is for all the searches together' 3 \
	"${solve[@]}" "${limit[@]}" "$far"
check_equal 'those found until then are listed, and not called all' \
	"at least $(field solution | grep -cxF "$listed")" "$(field count)"
check_contains 'with the limit to raise' --max-nodes "$(field hint)"
check_equal 'JSON says so too' '["solved",false,true]' \
	"$("${solve[@]}" "${limit[@]}" --json "$far" |
		jq -c '[.status, .complete, .count > 0]')"
check_status 'a limit before the first solution' 3 \
	"${solve[@]}" --all --max-nodes 10 "$far"
check_equal 'is reported as without --all' 'node_limit|' \
	"$(field status)|$(field count)"

# The terminal shows a best length only once the counting has begun.
check_status 'Ctrl-C ends the counting' 130 pty --ctrl-c-after 'best 60' \
	"${solve[@]}" --all "$(tileshift shuffle --size 7 --slides 70 --seed 4)"
check_contains 'and what was found is printed' $'\r\nsolution: ' "$output"
check_contains 'as a least count' 'count: at least' "$output"

finish
