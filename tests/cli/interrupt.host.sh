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

for output in pipe file; do
	for words in "check ${user[*]}"{,' --json'} format{,' --json'} \
		shuffle\ --count\ 1000000000{,' --json'} 'verify --moves L --json'; do
		read -ra command <<<"$words"
		check_equal "$words, into a $output" 'SIGINT whole' \
			"$(ctrl_c $output "$BOARD_C" "${command[@]}")"
	done
	for form in --json --steps; do
		check_equal "a long solution with $form, into a $output" \
			'SIGINT whole' \
			"$(ctrl_c $output "$large" solve "${user[@]}" --fast $form)"
	done
done
finish
