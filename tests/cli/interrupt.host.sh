# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# Ctrl-C ends the command whatever it is blocked on, and leaves whole lines.

# shellcheck source=tests/cli/lib.sh
. tests/cli/lib.sh

# ctrl_c OUTPUT BOARD SUBCOMMAND...: interrupt it on endless copies of BOARD.
ctrl_c() {
	yes "$2" 2>/dev/null | python3 -S tests/cli/ctrl-c.py "$1" tileshift "${@:3}"
}

user=(--engine user --tables none)
large=$(tileshift shuffle --size 16 --seed 1)

# Each of these searches is long enough to have a lower bound to report.
slow=(solve "${user[@]}" --jobs 4 --steps --max-nodes 70000)
check_equal 'searches behind a full pipe' 'SIGINT whole' \
	"$(ctrl_c pipe "$HOPELESS" "${slow[@]}")"
check_contains 'searches behind a full socket' SIGINT \
	"$(ctrl_c socket "$HOPELESS" "${slow[@]}")"
mkfifo "$tmp/fifo"
check_contains 'a picture that waits for its reader' SIGINT \
	"$(ctrl_c file '' solve "${user[@]}" --svg "$tmp/fifo" "$BOARD_C")"

for words in "check ${user[*]}"{,' --json'} format 'shuffle --count 1000000000' \
	'verify --moves L --json'; do
	read -ra command <<<"$words"
	check_equal "$words, into a pipe" 'SIGINT whole' \
		"$(ctrl_c pipe "$BOARD_C" "${command[@]}")"
done
check_equal 'one long line, into a pipe' 'SIGINT whole' \
	"$(ctrl_c pipe "$large" solve "${user[@]}" --fast --json)"
check_equal 'verify --json, into a file' 'SIGINT whole' \
	"$(ctrl_c file "$BOARD_C" verify --moves L --json)"
check_equal 'one long answer, into a file' 'SIGINT whole' \
	"$(ctrl_c file "$large" solve "${user[@]}" --fast --steps)"
check_equal 'kill, too, leaves whole lines' 'SIGTERM whole' \
	"$(SIGNAL=SIGTERM ctrl_c pipe "$BOARD_C" format --json)"
finish
