# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# The example clients.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

timeout_ms=/sys/module/tileshift/parameters/timeout_ms

# example NAME SLIDES COMMAND...
example() {
	local name=$1 slides=$2 old_timeout

	shift 2
	check "$name solves" "$@" "$BOARD_C"
	check_equal "$name prints the slides" "2 slides: $slides" "$output"
	check_status "$name on an unsolvable board" 1 "$@" "$BOARD_A"
	check_equal "$name says so" unsolvable "$output"
	check_status "$name on a bad board" 2 "$@" '1 2 3/4 5 6/7 7 0'
	check_contains "$name gives the fault" 'tile 7 appears twice' "$output"

	old_timeout=$(<"$timeout_ms")
	echo 10 >"$timeout_ms"
	check_status "$name at the time limit" 3 "$@" "$HOPELESS"
	check_contains "$name gives the bound" 'at least 3' "$output"
	echo "$old_timeout" >"$timeout_ms"
}

example C '11 12' build/examples/solve
# The guest has too little of the library for Python to find it unaided.
example Python '11L 12U' \
	env PYTHONHOME=/usr python3 -S userspace/examples/solve.py
for file in userspace/examples/solve.{c,py}; do
	check "$file is under 50 lines" test "$(wc -l <"$file")" -lt 50
done
finish
