# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034 # the variables are for the tests
#
# What the command's tests share, on top of tests/lib.sh.  A test is a bash
# script that runs from the top of the tree, sources this, and ends with
# `finish`.  NAME.host.sh has no device; NAME.guest.sh runs as root in the
# guest, where it must leave the module loaded as it found it.
#
# `tileshift` and `pty` (see pty.c) are on the PATH, and $tmp is a directory
# that is removed at exit.

# shellcheck source=tests/lib.sh
. tests/lib.sh

PATH=$PWD/build:$PWD/build/cli:$PATH
unset NO_COLOR
tmp=$(mktemp -d) || exit
trap 'rm -rf "$tmp"' EXIT

# The boards of the manual's page on parity, and the default 4x4 goal.
BOARD_A='1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0'
BOARD_B='1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12'
BOARD_C='1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12'
BOARD_D='1 2 3 4/5 6 7 8/9 10 12 0/13 14 15 11'
SOLVED='1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0'
# Solvable, but far beyond any search for a shortest solution.
HOPELESS="0 $(seq -s ' ' 48 -1 1)"

# field KEY: the value of each "KEY: value" line in $output.
field() {
	sed -n "s/^$1: \{0,1\}//p" <<<"$output"
}

# check_lacks NAME PART TEXT: PART, taken literally, does not occur in TEXT.
check_lacks() {
	case $3 in
	*"$2"*) fail "$1" "expected not to find: $2" "got: $3" ;;
	*) pass "$1" ;;
	esac
}
