# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
#
# What device.suite runs in the guest, which starts without the module.

# shellcheck source=tests/lib.sh
. /tests/lib.sh

device=/dev/tileshift
parameters=/sys/module/tileshift/parameters
initstate=/sys/module/tileshift/initstate
tracing=/sys/kernel/tracing
ioctl_cases=('ioctl_*' 'check_*' 'solve_*' 'limit_*' 'goal_*' 'fault_*'
	'resume_*' 'no_tables_*')

run() {
	part "$*" "$@"
}

run_32_bit() {
	[ "$(uname -m)" != x86_64 ] || run cases32 --label '32-bit: ' "$@"
}

unload() {
	[ ! -d /sys/module/tileshift ] || rmmod tileshift
}

load() {
	unload
	check "loads with ${*:-no parameters}" insmod /tileshift.ko "$@"
}

# refuses_to_load PARAMETER REASON
refuses_to_load() {
	unload
	check_contains "refuses to load with $1" "$2" \
		"$(insmod /tileshift.ko "$1" 2>&1)"
	check "and leaves no device" test ! -e $device
}

test_users() {
	check_equal "the device is a misc device for root alone" \
		"600 0 a" "$(stat -c '%a %u %t' $device)"
	check_contains "another user cannot open it" "Permission denied" \
		"$(su alice -c "cat $device" 2>&1)"

	chmod 666 $device
	su alice -c "echo 1 2 0 3 >$device"
	check_equal "a second user sees no board" "status: empty" \
		"$(su bob -c "cat $device")"
	su bob -c "echo 1 0 3 2 >$device"
	check_contains "the first user keeps a board" "slides: 3L" \
		"$(su alice -c "cat $device")"
	chmod 600 $device
}

# traced TEXT: the events of sending TEXT and reading the report.
traced() {
	: >$tracing/trace
	echo "$1" 2>/dev/null >$device
	cat $device >/dev/null
	sed -n 's/ nodes=.*//; s/.* tileshift_//p' $tracing/trace
}

test_tracepoints() {
	echo 1 >$tracing/events/tileshift/enable
	check_equal "tracepoints: a board, each bound and the result" \
		"accepted: size=3x3
$(printf 'bound: bound=%d\n' 8 10 12 14 16 18 20 22)
result: status=solved bound=22" "$(traced '2 1 3/4 5 6/8 7 0')"
	check_equal "tracepoints: no bound for an unsolvable board" \
		"accepted: size=3x2
result: status=unsolvable bound=0" "$(traced '1 2 3/5 4 0')"
	check_equal "tracepoints: a refused text" \
		"refused: code=6 line=1 tile=3" "$(traced '1 3/3 0')"
	echo 0 >$tracing/events/tileshift/enable
}

test_without_tables() {
	# The default limit could cut a search short on a busy machine.
	load tables=none timeout_ms=600000
	test_users
	run cases '!tables_*' '!timeout_*'
	run_32_bit "${ioctl_cases[@]}"
	run bash /tests/device/shells.sh bash
	run dash /tests/device/shells.sh dash
	run busybox sh /tests/device/shells.sh busybox
	test_tracepoints
}

test_parameters() {
	load tables=none timeout_ms=50
	check_equal "a new module has no last board" "status: empty" \
		"$(cat $device)"
	run cases 'timeout_*'
	refuses_to_load timeout_ms=0 "nvalid"
	refuses_to_load timeout_ms=soon "nvalid"
	refuses_to_load tables=huge "nvalid"
	# The guest has 512 MB.
	refuses_to_load tables=large "memory"
}

# begin_loading [PARAMETER]: insmod, in the background, is building the tables.
begin_loading() {
	unload
	insmod /tileshift.ko "$@" &
	until [ -e $initstate ] || ! kill -0 $!; do
		sleep 0.05
	done
}

test_interrupted_loading() {
	local signals signal

	for signals in TERM ABRT 'STOP CONT TERM'; do
		begin_loading tables=medium
		check "there is no device while tables are built" test ! -e $device
		for signal in $signals; do
			kill -"$signal" $!
		done
		wait $! 2>/dev/null
		check "$signals ends the load and leaves no module" \
			test ! -e $initstate
	done
}

# The load that this leaves serves test_with_tables.
test_paused_loading() {
	local group=/sys/fs/cgroup/loader

	mkdir $group
	begin_loading
	echo $! >$group/cgroup.procs
	echo 1 >$group/cgroup.freeze
	kill -STOP $!
	until grep -q 'frozen 1' $group/cgroup.events; do
		sleep 0.1
	done
	# The status would not tell: after a failure, busybox's insmod tries again.
	check "neither a stop nor the freezer fails a load" test -e $device
	kill -CONT $!
	echo 0 >$group/cgroup.freeze
	wait $!
}

test_with_tables() {
	check_equal "the defaults are small tables and ten seconds" \
		"small 10000" "$(<$parameters/tables) $(<$parameters/timeout_ms)"
	check_equal "tables is read-only" 444 "$(stat -c %a $parameters/tables)"

	echo 600000 >$parameters/timeout_ms
	run cases 'tables_*'
	run cases --label 'with tables: ' 'report_*' 'solve_boards_*' 'resume_a_*'
	run_32_bit 'tables_are_*'
	BOARDS=/tests/boards/traps.tsv run boards --label 'trap: '
}

test_without_tables
test_parameters
test_interrupted_loading
test_paused_loading
test_with_tables
check "unloads" unload
finish
