# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# tileshift result.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

echo '1 2 3 4 5 6 7 8 9 10 · 11 13 14 15 12' >/dev/tileshift
check 'it solves the board sent with echo' tileshift result
check_equal 'the slides' '11L 12U' "$(field slides)"
check_equal 'the goal' "$SOLVED (last)" "$(field goal)"

tileshift solve "$BOARD_B" >/dev/null
check 'it can be asked again, after solve' tileshift result --json
check_contains 'the last board is as it was' \
	"{\"board\":\"$BOARD_C\",\"size\":\"4x4\",\"goal\":\"$SOLVED\"," "$output"
check_contains 'the slides are a list' '"slides":["11L","12U"]' "$output"

check 'another goal' tileshift result --goal "$BOARD_B"
check_equal 'its slides' 11L "$(field slides)"
check_status 'a goal of another size' 2 tileshift result --goal '1 2/3 0'
check_status 'a --size that is not the board'\''s' 2 tileshift result --size 3x3
check_status 'a limit' 3 tileshift result --max-length 1

mode=$(stat -c %a /dev/tileshift)
chmod 666 /dev/tileshift
check_status 'another user does not see it' 2 su bob -c 'tileshift result'
check_equal 'and has no board' empty "$(field status)"
chmod "$mode" /dev/tileshift

echo "$BOARD_A" >/dev/tileshift
check_status 'an unsolvable board' 1 tileshift result
check_contains 'the repair' 'tiles 14 and 15' "$output"

echo '1 2 3/4 5 6/7 7 0' 2>/dev/null >/dev/tileshift
check_status 'a refused board' 2 tileshift result
check_contains 'the fault' 'tile 7 appears twice' "$(field error)"

echo >/dev/tileshift
check_status 'a text without cells' 2 tileshift result --json
check_equal 'is empty' '{"status":"empty"}' "$output"

echo "$HOPELESS" >/dev/tileshift
check_status 'Ctrl-C' 130 \
	pty --ctrl-c-after nodes/s tileshift result --timeout 600
check_contains 'gives the lower bound' 'lower_bound: 3' "$output"
echo >/dev/tileshift
finish
