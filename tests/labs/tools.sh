# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lib.sh sets $work, and checks $output
#
# What students and Gradescope run.

# shellcheck source=tests/labs/debugger.sh
. tests/labs/debugger.sh
# shellcheck source=tests/labs/feedback.sh
. tests/labs/feedback.sh

# The student has the bundle, an empty cache, no network and no privilege.
as_student() {
	local user=()

	((EUID)) || user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
	((EUID)) || user=(unshare --net "${user[@]}")
	"${user[@]}" env -i PATH=/usr/bin:/bin HOME="$work/home" \
		timeout 900 make -C "$work/home/${handout:-lab}" "$@"
}

check_bundle() {
	check "the bundle is made" course/bundle "$work/bundle"
	check "its checksums hold" \
		env -C "$work/bundle" sha256sum --quiet -c SHA256SUMS
	BUNDLE=$work/bundle course/handout 0 "$work/home/lab" 2>/dev/null
	chmod 711 "$work"
	((EUID)) || chown -R 65534:65534 "$work/home"

	check_status "a student can grade with it" 2 as_student grade TEST=fault
	check_contains "a failure shows the input" 'input:    "1 2/2 0"' "$output"
	check_contains "what was expected" 'expected: "status: invalid' "$output"
	check_contains "and what came" 'got:      ""' "$output"
	check_equal "no kernel was built or fetched" course \
		"$(ls "$work/home/.cache/tileshift")"
}

check_student_targets() {
	check "make shell runs a command" as_student shell \
		CMD='echo 1 2 0 3 >/dev/tileshift; cat /dev/tileshift'
	check_contains "with the module loaded" "status: solved" "$output"
	check "make module builds" as_student module KDIR="$work/bundle/build"
	check "tileshift.ko" test -s "$work/home/lab/tileshift.ko"
}

# A stock kernel has none of the lab kernel's options.  This is what "make module"
# runs, with one build directory for all labs so that they share their objects.
check_stock_build() {
	open_lab "$1"
	write_source "$work/stock.$1" skeleton
	check "lab $1's handout builds on a stock kernel" \
		vm/module stock --src "$work/stock.$1" --variant handouts
}

# Some bundles hold a kernel that has no PCI.
check_without_pci() {
	check_status "lab 10 refuses a kernel without PCI" 1 gcc -D__KERNEL__ \
		-fsyntax-only course/labs/10/skeleton/driver/edu.h
	check_contains "and says what to do" "ask for a new bundle" "$output"
}

# A container's root cannot use bubblewrap, and falls back on the user nobody.
in_container() {
	if ((EUID)); then
		"$@"
	else
		# shellcheck disable=SC2016 # the inner shell expands this
		unshare --mount --net sh -c \
			'mount --bind /bin/false /usr/bin/bwrap && exec "$@"' sh "$@"
	fi
}

check_autograder() {
	local results=$work/autograder/results/results.json

	export AUTOGRADER=$work/autograder
	check "the autograder is made" course/autograder 0 "$work/lab.zip"
	mkdir -p "$AUTOGRADER/source"
	unzip -q "$work/lab.zip" -d "$AUTOGRADER/source"
	check "setup.sh runs" in_container bash "$AUTOGRADER/source/setup.sh"

	write_answer "$AUTOGRADER/submission" wrong_leading_space
	in_container "$AUTOGRADER/source/run_autograder" >/dev/null
	check_equal "results.json has the score and each test" \
		"8 4/4 2/2 0/2 2/2" "$(field "$results" \
		'[.score, (.tests[] | "\(.score)/\(.max_score)")] | join(" ")')"

	echo "#include \"$AUTOGRADER/lab/kit/course/lab/reference/driver/report.c\"" \
		>"$AUTOGRADER/submission/driver/report.c"
	in_container "$AUTOGRADER/source/run_autograder" >/dev/null
	check_equal "a submission cannot include the answer" "0 unbuildable" \
		"$(field "$results" '"\(.score) \(.extra_data.status)"')"

	rm -f "$AUTOGRADER/lab/kernel/image"
	"$AUTOGRADER/source/run_autograder" >/dev/null 2>&1
	check_equal "a broken grader writes one with no score" "null 0 NOT GRADED" \
		"$(field "$results" '"\(.score) \(.tests | length) \(.output[:10])"')"
}

prove_tools() {
	local lab

	apart prove_feedback
	for lab in $(list_labs); do
		apart check_stock_build "$lab"
	done
	check_without_pci
	vm/need gdb zip unzip
	open_lab 0
	check_bundle
	check_student_targets
	check_debugger
	check_autograder
}
