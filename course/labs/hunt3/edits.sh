# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/hunt.sh
. "$course/labs/hunt.sh"

# Sleeping in atomic context.
plant() {
	replace driver/store.c '\tentry->reading = *reading;\n' \
		'\tentry->reading = *reading;\n\tif (reading->fault.code) {\n\t\tkfree(last_fault);\n\t\tlast_fault = kstrdup(reading->fault.message, GFP_KERNEL);\n\t}\n'
	replace driver/store.c 'static struct entry *entries;' \
		'static struct entry *entries;\nstatic char *last_fault; /* for a debugger to look at */'
	replace driver/store.c '\tkvfree(entries);' \
		'\tkfree(last_fault);\n\tkvfree(entries);'
}

caught_by device store_never_answers_for_a_board_older_than_a_refused_one \
	'sleeping function'
