# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What the tests of the course share.

# shellcheck source=course/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../course/lib/common.sh"
# shellcheck source=course/lib/lab.sh
. "$course/lib/lab.sh"
# shellcheck source=course/lib/edit.sh
. "$course/lib/edit.sh"
# shellcheck source=tests/lib.sh
. "$top/tests/lib.sh"

# The labs need the debug kernel, whichever one the other suites are given.
unset KERNEL BUNDLE SEED OUT
export COURSE=${COURSE:-$course/sample}
cd "$top" || exit
make_work

# apart COMMAND...: run checks in a subshell, so that each can load a lab.
# Its lines are counted here, and dying is one more failure.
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

# write_answers DIRECTORY: the open lab's skeleton, reference and wrong answers.
write_answers() {
	local name

	write_answer "$1/skeleton" skeleton
	write_answer "$1/reference"
	for name in "${wrong_names[@]}"; do
		write_answer "$1/$name" "wrong_$name"
	done
}

# field RECORD FILTER
field() {
	jq -r "$2" "$1" 2>&1 || true
}
