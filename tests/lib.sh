# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=sh
#
# Helpers for test suites, in plain sh so that they work in the guest too.
# Each prints "ok - NAME", or "not ok - NAME" and "# " lines that say why.
# End a suite with `finish`: its plan, "1..N", shows that it did not stop early.

tests_passed=0
tests_failed=0

# pass NAME
pass() {
	tests_passed=$((tests_passed + 1))
	printf 'ok - %s\n' "$1"
}

# fail NAME [DETAIL...]
fail() {
	tests_failed=$((tests_failed + 1))
	printf 'not ok - %s\n' "$1"
	shift
	[ $# -eq 0 ] || printf '%s\n' "$@" | sed 's/^/# /'
}

# check NAME COMMAND...: COMMAND succeeds.
check() {
	check_name=$1
	shift
	check_status "$check_name" 0 "$@"
}

# check_status NAME STATUS COMMAND...: COMMAND exits with STATUS.
# What it printed, on either stream, is left in $output.
check_status() {
	check_name=$1 check_expected=$2 check_got=0
	shift 2
	output=$("$@" 2>&1) || check_got=$?
	if [ "$check_got" -eq "$check_expected" ]; then
		pass "$check_name"
	else
		fail "$check_name" "command:  $*" \
			"expected: status $check_expected" \
			"got:      status $check_got" "$output"
	fi
}

# check_equal NAME EXPECTED GOT
check_equal() {
	if [ "$2" = "$3" ]; then
		pass "$1"
	else
		fail "$1" "expected: $2" "got:      $3"
	fi
}

# check_contains NAME PART TEXT: PART, taken literally, occurs in TEXT.
check_contains() {
	case $3 in
	*"$2"*) pass "$1" ;;
	*) fail "$1" "expected to find: $2" "got: $3" ;;
	esac
}

# part NAME COMMAND...: COMMAND prints tests and a plan of its own.  Its tests
# become ours, and it is one more failure if it stops early or tests nothing.
part() {
	part_name=$1 part_log=$(mktemp)
	shift
	{ "$@" 2>&1 && echo 0 >"$part_log.status"; } | tee "$part_log" |
		awk '!/^1\.\.[0-9]+$/ { print; fflush() }'
	part_good=$(grep -ac '^ok ' "$part_log") || true
	part_bad=$(grep -ac '^not ok ' "$part_log") || true
	tests_passed=$((tests_passed + part_good))
	tests_failed=$((tests_failed + part_bad))
	if ! grep -qax "1\.\.$((part_good + part_bad))" "$part_log"; then
		fail "$part_name runs to its end"
	elif [ "$part_bad" -eq 0 ]; then
		if [ ! -s "$part_log.status" ] || [ "$part_good" -eq 0 ]; then
			fail "$part_name ends well"
		fi
	fi
	rm -f "$part_log" "$part_log.status"
}

# Print the plan and exit, with failure if a test failed or none ran.
finish() {
	echo "1..$((tests_passed + tests_failed))"
	[ "$tests_failed" -eq 0 ] && [ "$tests_passed" -gt 0 ]
	exit
}
