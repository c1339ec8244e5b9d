# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/hunt.sh
. "$course/labs/hunt.sh"

# Leaked stack bytes.
plant() {
	replace driver/ioctl.c 'tileshift_fault answer = {};' \
		'tileshift_fault answer;'
}

caught_by device fault_names_the_code_line_and_tile \
	'got:      0xfe'
