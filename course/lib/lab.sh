# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034,SC2154 # shared with the callers
#
# The commands that a lab's lab.sh and hidden.sh are written in, and loading
# those files; see docs/labs/format.md.

lab_format=1 lab_title='' lab_boot=''
lab_tests=() lab_files=() lab_reading=() lab_core=() lab_qemu=()
declare -A test_points test_program test_seconds test_leaks test_hidden

format() {
	[[ $* == [12] ]] ||
		die "this lab has format $*, and only 1 and 2 are known here"
	lab_format=$1
}

title() {
	lab_title=$*
}

hand_in() {
	lab_files+=("$@")
}

reading() {
	lab_reading+=("$@")
}

kernel_arguments() {
	lab_boot=$*
}

core() {
	local name

	((lab_format == 2)) || die "'core' needs 'format 2' above it"
	for name; do
		[[ $name =~ ^(board|parity|parser|search)$ ]] ||
			die "'core $name' is not board, parity, parser or search"
	done
	lab_core+=("$@")
}

qemu_device() {
	(($# == 1)) || die "qemu_device takes one device, as in: qemu_device edu"
	lab_qemu+=(-device "$1")
}

# define_test PROGRAM NAME POINTS [leaks] [seconds=N]
define_test() {
	local name=$2 option

	[[ $name =~ ^[a-z0-9_]+$ && ${3:-} =~ ^(0|[1-9][0-9]*)$ ]] ||
		die "a test needs a name in lower case and points: ${*:2}"
	[ -z "${test_points[$name]:-}" ] || die "two tests are named $name"
	lab_tests+=("$name")
	test_program[$name]=$1 test_points[$name]=$3
	test_seconds[$name]=10 test_leaks[$name]=no
	for option in "${@:4}"; do
		case $option in
		leaks) test_leaks[$name]=yes ;;
		seconds=[1-9] | seconds=[12][0-9] | seconds=30)
			test_seconds[$name]=${option#*=}
			;;
		*) die "test $name: '$option' is not leaks or seconds=1..30" ;;
		esac
	done
}

graded() {
	define_test tests "$@"
}

own_test() {
	define_test own "$@"
}

# load_lab DIRECTORY
load_lab() {
	local shown name

	# shellcheck source=/dev/null
	. "$1/lab.sh"
	shown=${#lab_tests[@]}
	# shellcheck source=/dev/null
	[ ! -f "$1/hidden.sh" ] || . "$1/hidden.sh"
	for name in "${lab_tests[@]:shown}"; do
		test_hidden[$name]=yes
	done
	[[ -n $lab_title && ${#lab_files[@]} -gt 0 && ${#lab_tests[@]} -gt 0 ]] ||
		die "$1/lab.sh needs a title, files to hand in and tests"
}

# Load the lab of the handout that this script is in.
load_handout() {
	[ -d "$course/lab" ] || die "this runs in a handout; see make handout"
	load_lab "$course/lab"
	lab_name=$(<"$course/lab/name")
}
