# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# What the bug hunts' edits.sh share.  Each defines plant(), which must also
# apply to the whole driver, and calls caught_by; see docs/labs/format.md.

# The hidden test also serves as the reference answer's own test.
reference() {
	supply hidden.c tests/lab/own.c
}

skeleton() {
	plant
	put "$course/labs/own.c" tests/lab/own.c
}

wrong_fix_without_test() {
	put "$course/labs/own.c" tests/lab/own.c
}

wrong_test_without_fix() {
	plant
}

wrong_test_always_fails() {
	replace tests/lab/own.c 'expect_working_device();' 'FAIL("found it");'
}
