# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/parity.sh
. "$course/labs/parity.sh"

reference() {
	local name

	supply parity_test.c driver/puzzle/parity_test.c
	supply mutants.c driver/puzzle/mutants.c
	echo '# The cases reach parity.c by way of mutants.c.' >>Kbuild
	for name in inversions gap_row solvable; do
		echo "CFLAGS_driver/puzzle/parity_test.o +=" \
			"-Dts_parity_$name=mutant_$name"
	done >>Kbuild
	without_parity_in_tests
}

skeleton() {
	local name

	stub driver/puzzle/parity.c ts_parity_inversions '/* TODO step 1 */\nreturn 0;'
	stub driver/puzzle/parity.c ts_parity_gap_row '/* TODO step 2 */\nreturn 0;'
	remove driver/puzzle/parity.c invariant
	stub driver/puzzle/parity.c ts_parity_solvable \
		'/* TODO step 3 */\nreturn false;'
	for name in inversions gap_row verdict; do
		stub driver/puzzle/parity_test.c "${name}_test" '/* TODO step 4 */'
	done
}

wrong height_for_width odd_width even_width other_goals
wrong_height_for_width() {
	replace driver/puzzle/parity.c 'board->width % 2' 'board->height % 2'
}

wrong counts_in_a_byte inversions gap_row
wrong_counts_in_a_byte() {
	replace driver/puzzle/parity.c 'unsigned int gap =' 's8 gap ='
	replace driver/puzzle/parity.c 'return inversions;' \
		'return (u8)inversions;'
}

wrong no_case_for_goals kunit_goal_ignored
wrong_no_case_for_goals() {
	drop driver/puzzle/parity_test.c '(&impossible, &impossible)'
}
