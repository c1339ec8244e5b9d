# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# The command line: help, bad options, goals, and a device that is not there.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

# refused WORDS ARGUMENT...: status 2, with WORDS in the message.
refused() {
	local status=0

	output=$(tileshift "${@:2}" 2>&1) || status=$?
	check_contains "refused: ${*:2}" "status 2: found" \
		"status $status: $([[ $output == *"$1"* ]] && echo found) $output"
}

check '--help' tileshift --help
list=$output
for file in userspace/cmd/*.c; do
	name=$(basename "$file" .c)
	check_contains "$name is listed" "  $name " "$list"
	check "$name --help" tileshift "$name" --help
	check_contains "it has an example of $name" "tileshift $name" \
		"${output#*Example:}"
	check_equal "the help of $name fits 80 columns" '' \
		"$(grep '.\{81\}' <<<"$output")"
done
check_equal 'help NAME is NAME --help' "$(tileshift solve -h)" \
	"$(tileshift help solve)"

check_lacks 'result does not offer --engine' --engine "$(tileshift result -h)"
check_contains 'solve says what --fast ignores' \
	'not use --timeout, --max-nodes or --heuristic' "$(tileshift solve -h)"
check_equal '--version' "tileshift $(<VERSION)" "$(tileshift --version)"
check_equal '--size 5 is 5x5' "$(tileshift shuffle --seed 1 --size 5x5)" \
	"$(tileshift shuffle --seed 1 --size 5)"

output=$(pty --ctrl-c-after Ctrl-D tileshift format)
check_equal 'a terminal gets one hint' 1 "$(grep -c 'type boards' <<<"$output")"
check_equal 'a pipe gets none' "$SOLVED" "$(tileshift format <<<"$SOLVED" 2>&1)"

# compile [VARIABLE...]: the command that make would run for one object.
compile() {
	MAKEFLAGS='' make -n -W userspace/main.c build/tools/userspace/main.o "$@"
}
check_contains 'make announces a step briefly' "echo '  CC  " "$(compile V=)"
check_lacks 'but not with V=1' "echo '  CC  " "$(compile V=1)"

refused Usage:
refused 'not a subcommand' frobnicate
refused "no option '--frob'" solve --frob
refused "no option '--timeout'" check --timeout 1
refused 'options go after the subcommand' --engine user solve
refused 'needs a value' solve --goal
refused 'only options' result 1
refused 'only the device' result --engine user
for value in 0 -1 1x '' 18446744073709551616; do
	refused 'whole number' solve --max-nodes "$value"
done
refused 'to 512' solve --max-length 513
refused 'to 256' solve --jobs 257
for value in 0 -1 nan inf 1s '' 1e99; do
	refused 'takes seconds' solve --timeout "$value"
done
for value in 1x4 4x17 1 17 4x 4x4x4 -4x4 4294967300x4; do
	refused WIDTHxHEIGHT check --size "$value"
done
refused 'linear-conflict or tables' solve --heuristic best
refused 'device or user' solve --engine kernel
refused 'medium or large' solve --engine user --tables huge
refused 'needs --engine user' solve --tables large
refused 'gap-moves or counted' solve --notation moves
refused "a board or a file, not 'spiral'" check --goal spiral
refused 'twice' check --goal '1 1/2 0'
refused --json check --json --explain
refused --json solve --json --steps
refused --json solve --json --notation tiles
refused --max-length solve --fast --max-length 9
refused 'only with --fast' solve --effort 2
refused 'from 0 to 8' solve --fast --effort 9
refused 'not go with --fast' solve --fast --all
refused 'from 0 to 100000' solve --all=many
refused 'name of a file' solve --svg --json
refused 'no such file, and not a board' check --device "$tmp/none" nonsense

user=(--engine user --tables none)
check 'options may follow the board' tileshift check 1 2 0 3 "${user[@]}"
check 'a gap written -1 is no option' tileshift check "${user[@]}" -1 2 1 3
check '--size settles a flat board' \
	tileshift check "${user[@]}" --goal '1 2 3 4 0 5' --size 3x2 1 2 3 4 5 0
check_equal 'and a flat goal' '1 2 3/4 0 5 (custom)' "$(field goal)"

# goal_is NAME BOARD
goal_is() {
	output=$(tileshift solve "${user[@]}" --goal "$1" "$2")
	check_equal "--goal $1 is $2" "$2 ($1) 0" "$(field goal) $(field length)"
}
goal_is first '0 1 2/3 4 5'
goal_is snail '1 2/0 3'
goal_is snail '1 2 3/8 0 4/7 6 5'
goal_is snail '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7'
goal_is snail '1 2 3 4/10 11 0 5/9 8 7 6'
goal_is snail '1 2/0 3/7 4/6 5'

for name in check solve; do
	check_status "$name without a device" 4 \
		tileshift "$name" --device "$tmp/none" "$BOARD_B"
	check_contains 'it offers --engine user' '--engine user' "$output"
	check_lacks 'but does not use it' verdict: "$output"
done
check_status 'result without a device' 4 tileshift result --device "$tmp/none"
output=$(yes "$BOARD_B" | tileshift solve --jobs 8 --device "$tmp/none" 2>&1)
check_equal 'many jobs say so once' 1 "$(grep -c 'cannot use' <<<"$output")"

echo precious >"$tmp/file"
check_status 'a file that is not the device' 4 \
	tileshift check --device "$tmp/file" "$BOARD_B"
check_equal 'is not written to' precious "$(<"$tmp/file")"
finish
