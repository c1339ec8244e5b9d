# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=sh
#
# What `make demo` types in the guest.  $1 is the user's board, if any.

set -e

explain() {
	printf '\n== %s\n' "$*"
}

# Show a command line as if it were typed, and run it.
type_in() {
	printf '# %s\n' "$1"
	eval "$1"
}

# The same, for a command that must fail.
type_in_refused() {
	if type_in "$1"; then
		echo "That should have failed."
		exit 1
	fi
}

tour() {
	explain "Write a board, then read the answer; 0 is the gap"
	type_in "echo '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12' > /dev/tileshift"
	type_in 'cat /dev/tileshift'

	explain "With 14 and 15 swapped, parity says no without a search"
	type_in "echo '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0' > /dev/tileshift"
	type_in 'cat /dev/tileshift'

	explain "A mistake is refused, and the device says why"
	type_in_refused "echo '1 2 3/4 5 7/7 8 0' > /dev/tileshift"
	type_in 'cat /dev/tileshift'

	# A guest of another architecture than its host has no tool.
	command -v tileshift >/dev/null || return 0
	explain "The tool asks through ioctl(); no 3x3 board is harder than this"
	type_in "tileshift solve '8 6 7/2 5 4/3 0 1'"
}

# An unsolvable board, or a limit reached, is an answer like any other.
own_board() {
	board="'$(printf %s "$1" | sed "s/'/'\\\\''/g")'"

	explain "Your board, through write() and read()"
	type_in "echo $board > /dev/tileshift" || true
	type_in 'cat /dev/tileshift'

	command -v tileshift >/dev/null || return 0
	explain "And through ioctl()"
	type_in "tileshift solve $board" || case $? in
	1 | 3) ;;
	*) exit 2 ;;
	esac
}

explain "Linux $(uname -r), in a virtual machine"
type_in 'insmod /tileshift.ko'
type_in 'ls -l /dev/tileshift'
if [ -n "$1" ]; then
	own_board "$1"
else
	tour
fi
explain "Unload it.  To type for yourself: make shell"
type_in 'rmmod tileshift'
