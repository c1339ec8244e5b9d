# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lib.sh sets $work
#
# Plant each hunt's bug in the whole driver, and see the project's suite fail.
# "make test" shows that the same cases pass without it.

# run_case device|stress CASE MODULE
run_case() {
	if [ "$1" = stress ]; then
		MODULE=$3 tests/stress/run "$2"
	else
		make -s build/checks/cases
		# After a bad access the case may hang, so stop at the first.
		tests/vm/run --module "$3" --params 'tables=none timeout_ms=600000' \
			--append 'kasan.fault=panic oops=panic' \
			--add build/checks/cases:/bin/cases -- cases "$2"
	fi
}

prove_bug() {
	local tree=$work/planted-$1 module said status=0

	open_lab "$1"
	((${#catcher[@]})) || return 0
	mkdir "$tree"
	cp -R Kbuild driver "$tree"
	(cd "$tree" && plant)
	module=$(vm/module debug --src "$tree" --variant planted)
	said=$(run_case "${catcher[@]::2}" "$module" 2>&1) || status=$?
	check "$1: ${catcher[1]} fails" test $status -ne 0
	check_contains "$1: because of the bug" "${catcher[2]}" "$said"
}

prove_bugs() {
	local lab

	for lab in $(list_labs); do
		apart prove_bug "$lab"
	done
}
