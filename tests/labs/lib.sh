# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What the tests of the course share.

# shellcheck source=course/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../course/lib/common.sh"
# shellcheck source=course/lib/source.sh
. "$course/lib/source.sh"
# shellcheck source=tests/lib.sh
. "$top/tests/lib.sh"

# The labs need the debug kernel, whichever one the other suites are given.
unset KERNEL BUNDLE SEED OUT STUDENT VARIANT
export COURSE=${COURSE:-$course/sample}
cd "$top" || exit
make_work

# apart COMMAND...: run checks in a subshell, so that each can load a lab.
# Their results are added to this shell's.  If it ends early, that is a failure.
apart() {
	local status lines=$work/apart.$RANDOM$RANDOM

	set +e
	(
		set -e
		"$@"
	) 2>&1 | tee "$lines"
	status=$?
	set -e
	tests_passed=$((tests_passed + $(grep -ac '^ok ' "$lines" || true)))
	tests_failed=$((tests_failed + $(grep -ac '^not ok ' "$lines" || true)))
	((status == 0)) || fail "$* runs to its end"
}

# write_answers DIRECTORY: the open lab's skeleton, reference and other answers.
write_answers() {
	local name

	write_answer "$1/skeleton" skeleton
	write_answer "$1/reference"
	for name in "${wrong_names[@]}"; do
		write_answer "$1/$name" "wrong_$name"
	done
	for name in "${right_names[@]}"; do
		write_answer "$1/$name" "right_$name"
	done
}

# field RECORD FILTER
field() {
	jq -r "$2" "$1" 2>&1 || true
}

# line_of FILE CODE: print the number of the one line that holds CODE.
line_of() {
	[ "$(grep -cF -- "$2" "$1")" = 1 ] ||
		die "lab $lab_name: just one line of ${1##*/answers/} must hold '$2'"
	grep -nF -- "$2" "$1" | cut -d: -f1
}
