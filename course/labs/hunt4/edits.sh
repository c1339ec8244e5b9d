# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course

# shellcheck source=course/labs/hunt.sh
. "$course/labs/hunt.sh"

# An unchecked user copy: the result is a count of bytes, never negative.
plant() {
	within driver/ioctl.c ioctl_set_goal \
		'if (copy_from_user(&wanted, arg, sizeof(wanted)))' \
		'err = copy_from_user(&wanted, arg, sizeof(wanted));\n\tif (err < 0)'
}

caught_by device ioctl_with_a_bad_or_half_mapped_pointer_is_efault \
	'expected: EFAULT'
