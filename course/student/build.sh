# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # common.sh sets $course and $top
#
# What "make shell" and "make debug" share.

for library in lab build guest; do
	# shellcheck source=/dev/null
	. "$course/lib/$library.sh"
done

# build_own_work FLAGS: leave the student's module at $work/tree/tileshift.ko,
# and the guest's files in $work/lab.  FLAGS are more for the compiler.
build_own_work() {
	local program

	load_handout
	make_work
	# shellcheck disable=SC2034 # for the libraries
	kernel=$(find_kernel)
	prepare_builds
	make_tree "$work/tree" "$top"
	# Unlike ccflags-y, this comes after KASAN's flags and can override them.
	[ -z "$1" ] || echo "KBUILD_CFLAGS_MODULE += $1" >>"$work/tree/Kbuild"
	build_module "$work/tree" >&2 || die "the module does not build"
	program=$(lab_program)
	install -D "$program" "$work/lab/tests"
	cp "$work/tree/tileshift.ko" "$work/lab"
	strip -g "$work/lab/tileshift.ko"
	[ -f "$top/tests/lab/own.c" ] || return 0
	link_tests "$work/tree" own tests/lab/own.c >&2 ||
		die "your test does not build"
	cp "$work/tree/own" "$work/lab"
}
