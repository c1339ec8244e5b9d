# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/hunt.sh
. "$course/labs/hunt.sh"

# A leak on an error path.
plant() {
	within driver/ioctl.c ioctl_solve 'struct ts_limits limits;' \
		'struct ts_limits *limits;'
	within driver/ioctl.c ioctl_solve '\tret = validate_solve' \
		'\tlimits = kzalloc(sizeof(*limits), GFP_KERNEL_ACCOUNT);\n\tif (!limits)\n\t\treturn -ENOMEM;\n\tret = validate_solve'
	replace_all driver/ioctl.c '\tlimits.' '\tlimits->'
	within driver/ioctl.c ioctl_solve 'lock_and_end_text(state);\n\tif (ret)\n\t\treturn ret;' \
		'lock_and_end_text(state);\n\tif (ret) {\n\t\tkfree(limits);\n\t\treturn ret;\n\t}'
	within driver/ioctl.c ioctl_solve 'limits);\n\tif (ret > 0)' \
		'*limits);\n\tkfree(limits);\n\tif (ret > 0)'
}

caught_by stress syscalls_at_random_agree_with_the_model \
	'not ok - kmemleak finds no other'
