# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# check and solve, through the device.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

engine=()
# shellcheck source=tests/cli/answers.sh
. tests/cli/answers.sh

# A search of several steps, against the device's own in one read().
board='3 4 10 9/5 0 8 1/7 11 2 6'
timeout_ms=/sys/module/tileshift/parameters/timeout_ms
old_timeout=$(<"$timeout_ms")
echo 600000 >"$timeout_ms"
echo "$board" >/dev/tileshift
output=$(cat /dev/tileshift)
expected=$(fields board size inversions gap_row verdict status slides nodes)
output=$(tileshift solve "$board")
check_equal 'solve agrees with the report, node for node' "$expected" \
	"$(fields board size inversions gap_row verdict status slides nodes)"
check_equal '--engine user agrees with the device' "$output" \
	"$(tileshift solve --engine user --timeout 600 "$board")"

# searched_for NAME LEAST MOST: the range of elapsed_ns in $output.
searched_for() {
	local ns=${output##*\"elapsed_ns\":}

	ns=${ns%%\}*}
	check "$1" test "$ns" -ge "$2" -a "$ns" -lt "$3"
}

# A limit of the command's own would show as 10 s, the module's default.
echo 1000 >"$timeout_ms"
check_status 'with no --timeout, a search on a terminal still ends' 3 \
	pty tileshift solve --json "$HOPELESS"
searched_for 'it ends at timeout_ms' 1000000000 10000000000
echo 1 >"$timeout_ms"
check_status '--timeout may ask for more' 3 \
	tileshift solve --json --timeout 0.3 "$HOPELESS"
searched_for 'it gets more' 300000000 10000000000
echo "$old_timeout" >"$timeout_ms"

check_status 'a user without permission' 4 \
	su alice -c "tileshift check '$BOARD_B'"
check_contains 'is told of --engine user' '--engine user' "$output"

cp -a /dev/tileshift "$tmp/other"
check '--device takes another path' \
	tileshift check --device "$tmp/other" "$BOARD_B"
finish
