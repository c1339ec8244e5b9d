# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lib.sh sets $work, and checks $output
#
# Each of a beginner's mistakes is named rightly, and at its own line.

prove_feedback() {
	local name report said line out=$work/mistakes

	export COURSE=$top/tests/labs/mistakes
	open_lab mistakes
	course/handout mistakes "$out" 2>/dev/null
	check_status "the mistakes are graded" 1 "$out/course/grade"
	report=$output
	for name in "${lab_tests[@]}"; do
		said=$(sed -n "/^CRASH $name /,/ rerun: /p" <<<"$report")
		line=$(line_of "$out/driver/main.c" "/* $name */")
		check_contains "$name is named" "${feedback[$name]}" "$said"
		check_contains "$name is shown first" "driver/main.c:$line " \
			"$(grep -m1 ' in [a-z_]*()$' <<<"$said" || true)"
	done
	check_equal "no innocent function is blamed" "" \
		"$(grep innocent_read <<<"$report" || true)"
}
