# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lib.sh sets $work, and checks $output
#
# The grader's promises, tried on variations of lab 0's reference.

# Two hangs that no detector in the kernel reports, between tests that pass.
hanging() {
	stub driver/report.c print_fault 'local_irq_disable();\nfor (;;)\n\tbarrier();'
	within driver/report.c print_result '\tprint_board(' \
		'\twhile (!solvable)\n\t\tschedule_timeout_uninterruptible(HZ);\n\tprint_board('
}

busy_wait() {
	stub driver/report.c print_fault 'local_irq_disable();\nfor (;;)\n\tcpu_relax();'
}

busy_when_unsolvable() {
	within driver/report.c print_result '\tprint_board(' \
		'\tif (!solvable)\n\t\tlocal_irq_disable();\n\twhile (!solvable)\n\t\tcpu_relax();\n\tprint_board('
}

outside_header() {
	replace driver/report.c '#include "report.h"' \
		"#include \"report.h\"\n#include \"$work/outside.h\""
}

write_class() {
	local class=$1

	write_answer "$class/hangs" hanging
	write_answer "$class/outside" outside_header
	echo '/* It would compile, if it could be read. */' >"$work/outside.h"

	# The one listed file, without its folder, among files that must not count.
	write_answer "$work/right"
	put "$work/right/driver/report.c" "$class/007/report.c"
	echo 'not a makefile' | tee "$class"/007/{Kbuild,Makefile,state.h} >/dev/null

	mkdir -p "$class/link/driver" "$class/=1+1" "$class/O'Hara, \"Jo\""
	ln -s "$work/right/driver/report.c" "$class/link/driver"
	echo 'not an archive' >"$class/damaged.tar.gz"
}

check_hangs() {
	local details

	details=$(field "$1" '.tests[].detail')
	check_equal "two hangs cost their own points and no others" \
		"crash pass pass crash" "$(field "$1" '[.tests[].result] | join(" ")')"
	check_contains "a hang is named" "bug:      hang" "$details"
	check_contains "a sleep has its line" "in print_result()" "$details"
	check_contains "so has a spin" "in print_fault()" "$details"
}

check_csv() {
	check_equal "the CSV keeps names as text, and errors blank" \
		"\"name\",\"status\",\"score\",\"max_score\",\"first_crash\"
\"'007\",\"graded\",10,10,4
\"'=1+1\",\"empty\",0,10,0
\"O'Hara, \"\"Jo\"\"\",\"empty\",0,10,0
\"damaged\",\"error\",,10,
\"hangs\",\"graded\",4,10,0
\"link\",\"empty\",0,10,0
\"outside\",\"unbuildable\",0,10,0" \
		"$(sed -E 's/^(.*"(graded|empty|error|unbuildable|status)"(,[^,]*){3}).*/\1/' "$1")"
}

check_busy_wait() {
	write_answer "$work/busy" busy_wait
	GUEST_CPU_SECONDS=8 check_status "a wait that stops the guest's clock ends" 1 \
		"$work/kit/course/grade" --test fault "$work/busy"
	check_contains "as a hang" "bug:      hang" "$output"
}

# Alone, the first test's busy wait would use up more than the whole limit.
check_time_limit() {
	write_answer "$work/stuck" busy_when_unsolvable
	GUEST_CPU_SECONDS=600 check_status "a time limit ends a busy wait" 1 \
		"$work/kit/course/grade" --time-limit 60 "$work/stuck"
	check_contains "and the later tests keep their points" "Score: 6/10" "$output"
}

check_record() {
	local grade=("$work/kit/course/grade" --record "$work/kept")

	tar -C "$work/right" -czf "$work/two.tgz" --transform 's,^,a/,' driver
	mkdir -p "$work"/two/{a,b}
	cp -R "$work/right/driver" "$work/two/a"
	cp -R "$work/right/driver" "$work/two/b"
	check_status "the grader does not guess between two files" 1 \
		"${grade[@]}" "$work/two"
	check_contains "and says so" "there twice" "$(field "$work/kept" .message)"
	cp tests/class/first-release/records/s001.json "$work/kept"
	check "a first release's record is graded anew" "${grade[@]}" "$work/two.tgz"
	check "and then holds" "${grade[@]}" "$work/two.tgz"
	check_equal "with its score" "Score: 10/10 (graded before)" "$output"
}

check_own_failure() {
	mkdir "$work/bin"
	# shellcheck disable=SC2016 # the stand-in expands this
	printf '#!/bin/sh\n[ "$1" = --version ] && exec %s "$1"\n' \
		"$(command -v qemu-system-x86_64)" >"$work/bin/qemu-system-x86_64"
	chmod +x "$work/bin/qemu-system-x86_64"
	PATH=$work/bin:$PATH check_status "a broken QEMU is the grader's failure" 2 \
		"$work/kit/course/grade" --record "$work/record" "$work/right"
	check_equal "and is no zero" "error null" \
		"$(field "$work/record" '"\(.status) \(.score)"')"
}

# One student solves their own variant of the hunt, and another copies it.
check_variants() {
	local dir=$work/variants id author='' copier=''

	for id in s{1..20}; do
		case $(course/variant poll-hunt "$id") in
		base) copier=$id ;;
		*) author=$id ;;
		esac
	done
	STUDENT=$author open_lab poll-hunt
	write_answer "$dir/inbox/author"
	cp -R "$dir/inbox/author" "$dir/inbox/copier"
	printf '%s\n' id,name "$author,author" "$copier,copier" >"$dir/roster.csv"
	ROSTER=$dir/roster.csv check "a lab with variants is graded by roster" \
		course/batch poll-hunt "$dir/inbox" "$dir/out"
	check_contains "the copy is flagged" "identical: author, copier" "$output"
	check_equal "and its test finds no bug in the copier's variant" "10 5" \
		"$(sed 1,2d "$dir/out/canvas.csv" | cut -d, -f6 | tr -d '\r' | xargs)"
	course/handout --staff poll-hunt "$dir/kit" 2>/dev/null
	check_equal "the grader says which test is hidden" "test your_fix 5 hidden" \
		"$("$dir/kit/course/grade" --list | grep hidden)"
}

prove_grader() {
	local batch=(course/batch 0 "$work/class" "$work/grades")

	apart check_variants
	open_lab 0
	write_class "$work/class"
	check_status "a batch tells of a submission with no score" 2 "${batch[@]}"
	check_csv "$work/grades/grades.csv"
	check_hangs "$work/grades/records/hangs.json"
	check_equal "a record has its version, seed, hash and kernel" \
		"1 1 $(hash_tree "$work/right") 64" \
		"$(field "$work/grades/records/007.json" '[.version, .seed,
			.submission_sha256, (.kernel.sha256 | length)] | join(" ")')"

	rm "$work/class/damaged.tar.gz"
	tar -C "$work/right" -czf "$work/class/=1+1/late.tar.gz" .
	check "a second run succeeds" "${batch[@]}"
	check_contains "it keeps what is done" "hangs: Score: 4/10 (graded before)" \
		"$output"
	check_contains "and grades what has changed" "=1+1: 0/10 to 10/10 (new work)" \
		"$output"

	course/handout 0 "$work/kit" 2>/dev/null
	check_record
	check_busy_wait
	check_time_limit
	check_own_failure
}

# Ten graders at once are each other's load.  The work has a race in it.
prove_repeat() {
	local copy

	open_lab 5
	for copy in {0..9}; do
		write_answer "$work/same/$copy" wrong_unlock_too_soon
	done
	JOBS=10 check "ten copies are graded at once" \
		course/batch 5 "$work/same" "$work/same.grades"
	check_equal "all ten get the same points" '10 "graded",12,20,4,0,0,4,4' \
		"$(sed 1d "$work/same.grades/grades.csv" | cut -d, -f2-9 | uniq -c |
			sed 's/^ *//')"
}
