# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# How solve prints: JSON, notations, pictures, colour, pipes and full disks.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

# Nothing here needs the tables, and building them takes most of a run.
solve=(tileshift solve --engine user --tables none)

printf '%s\n' "$BOARD_C" "$BOARD_A" '1 2 3/4 5 6/7 7 0' "$HOPELESS" >"$tmp/four"
"${solve[@]}" --json --max-nodes 1000 "$tmp/four" >"$tmp/json"
common='board size goal inversions gap_row verdict status'
check_equal 'the JSON keys, one line a board' \
	"$common length slides nodes optimal elapsed_ns
$common swap reachable optimal elapsed_ns
status error
$common lower_bound nodes optimal elapsed_ns" \
	"$(jq -Rr 'fromjson | keys_unsorted | join(" ")' "$tmp/json")"
check_equal 'the JSON types' '[3,2,2,["11L","12U"],true,"number"]' \
	"$(head -n 1 "$tmp/json" | jq -c '[.inversions, .gap_row, .length,
		.slides, .optimal, (.elapsed_ns | type)]')"
check_equal 'only a shortest solution is optimal' 'true false null false' \
	"$(jq .optimal "$tmp/json" | xargs)"
check_equal '--fast is not, and lists all of a long solution' \
	'[false,true,true]' \
	"$(tileshift shuffle --size 16x16 --seed 1 | "${solve[@]}" --fast --effort 0 --json |
		jq -c '[.optimal, .length > 512, .length == (.slides | length)]')"

for pair in 'slides=11L 12U' 'tiles=11 12' tile-moves=LU gap-moves=RD; do
	output=$("${solve[@]}" --notation "${pair%=*}" "$BOARD_C")
	check_equal "--notation ${pair%=*}" "${pair#*=}" "$(field slides)"
done
output=$("${solve[@]}" --notation counted '0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12')
check_equal '--notation counted' L3U3 "$(field slides)"
output=$("${solve[@]}" --notation counted '1 2 3/0 4 6/7 5 8')
check_equal 'which leaves out a count of 1' LUL "$(field slides)"

output=$("${solve[@]}" --steps '1 2/0 3')
check_equal '--steps draws each board' \
	'Start,| 1 | 2 |,|   | 3 |,Slide 1 of 1: 3 left,| 1 | 2 |,| 3 |   |,' \
	"$(grep '^[S|]' <<<"$output" | tr '\n' ,)"

check '--svg' "${solve[@]}" --svg "$tmp/c.svg" "$BOARD_C"
picture=$(<"$tmp/c.svg")
check_contains 'writes a picture' '</svg>' "$picture"
check_status '--svg without a solution' 1 \
	"${solve[@]}" --svg "$tmp/c.svg" "$BOARD_A"
check_equal 'leaves the file alone' "$picture" "$(<"$tmp/c.svg")"
printf '%s\n' "$BOARD_C" "$BOARD_B" >"$tmp/two"
check_status '--svg with two boards' 2 \
	"${solve[@]}" --svg "$tmp/two.svg" "$tmp/two"
check_equal 'draws the first' "$picture" "$(<"$tmp/two.svg")"
check_status '--svg on a full disk' 2 "${solve[@]}" --svg /dev/full "$BOARD_C"

check_contains 'a terminal gets colour' $'\e[32msolved' \
	"$(pty "${solve[@]}" "$BOARD_C")"
check_lacks 'NO_COLOR gets none' $'\e' \
	"$(NO_COLOR=1 pty "${solve[@]}" --steps "$BOARD_C")"
check_lacks 'nor does a dumb terminal, nor progress' $'\e' \
	"$(pty env TERM=dumb "${solve[@]}" --timeout 0.5 "$HOPELESS")"
check_lacks 'nor a pipe' $'\e' "$("${solve[@]}" --timeout 0.5 "$HOPELESS" 2>&1)"
check_status 'Ctrl-C ends a wait for input' 130 pty --ctrl-c-after status \
	"${solve[@]}" --jobs 2 "$tmp/two" -

"${solve[@]}" '1 1/2 0' >"$tmp/out" 2>"$tmp/err"
check_contains 'a bad board is among the answers' twice "$(<"$tmp/out")"
check_contains 'and on standard error' twice "$(<"$tmp/err")"
check_equal 'but once if they are the same' 1 \
	"$("${solve[@]}" '1 1/2 0' 2>&1 | grep -c twice)"

for name in check 'solve --jobs 2'; do
	read -ra command <<<"tileshift $name --engine user --tables none"
	output=$({ yes "$BOARD_C" | "${command[@]}" >/dev/full; } 2>&1)
	check_equal "$name stops at a full disk" \
		'2 tileshift: cannot write the output: No space left on device' \
		"$? $(grep -v '^yes' <<<"$output")"
	output=$(
		trap '' PIPE
		{ yes "$BOARD_C" 2>/dev/null | "${command[@]}" | head -n 1; } 2>&1
	)
	check_equal "$name stops quietly at a closed pipe" \
		'from: standard input:1' "$output"
done

# The first board holds up the output while endless others pile up behind it.
mkfifo "$tmp/answers"
"${solve[@]}" --json --jobs 2 --max-nodes 2000000 >"$tmp/answers" \
	< <(echo "$HOPELESS" && exec yes "$BOARD_C" 2>/dev/null) &
solver=$!
{
	head -n 100000 | wc -l >"$tmp/count"
	peak=$(awk '$1 == "VmHWM:" { print $2 }' "/proc/$solver/status")
} <"$tmp/answers"
wait "$solver"
check_equal 'an endless batch streams' 100000 "$(<"$tmp/count")"
# In KiB: keeping even 100 bytes a board would pass this.
check 'in flat memory' test "$peak" -lt 10000
finish
