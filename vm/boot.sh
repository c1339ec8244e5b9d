# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # vm/run sets the options
#
# The command lines of the two machines.  Neither has a network or a disk.
# Each leaves its log and verdict in $work and the command's output on fd 5.

BOOT_ARGUMENTS='console=ttyS0 loglevel=5 printk.time=1 panic=-1'
BOOT_ARGUMENTS+=' printk.devkmsg=on'

# /dev/kvm can open and still not work, unless the processor can virtualise.
accelerator() {
	if [ -n "${TILESHIFT_ACCEL:-}" ]; then
		echo "$TILESHIFT_ACCEL"
	elif [ -w /dev/kvm ] &&
		grep -qwE 'vmx|svm|CPU implementer' /proc/cpuinfo; then
		echo kvm
	else
		echo tcg
	fi
}

is_uml() {
	grep -qsx CONFIG_UML=y "$kernel/build/.config"
}

# Print the guest's architecture.
guest_architecture() {
	grep -qsx CONFIG_ARM64=y "$kernel/build/.config" && echo arm64 || echo amd64
}

# Each of these two sets $machine and $cpu, and adds to $arguments.
amd64_machine() {
	local port

	command -v qemu-system-x86_64 >/dev/null || "$vm/need" qemu-system-x86
	machine=(qemu-system-x86_64)
	for port in log output verdict; do
		machine+=(-serial "chardev:$port")
	done
	# SMAP makes a stray access to user memory fault, as on real hardware.
	cpu=Nehalem,+smep,+smap,+rdrand
	# Skip probes that take long, or that fail when the host is busy.
	arguments+=' reboot=t no_timer_check tsc=reliable'
}

arm64_machine() {
	local port

	"$vm/need" qemu-system-arm
	machine=(qemu-system-aarch64 -machine 'virt,gic-version=max')
	for port in log output verdict; do
		machine+=(-device "pci-serial,chardev=$port")
	done
	cpu=cortex-a57
}

qemu_machine() {
	local guest accel=tcg cpu arguments=$BOOT_ARGUMENTS output=file,path=/dev/fd/5

	guest=$(guest_architecture)
	"${guest}_machine"
	[ "$guest" != "$host" ] || accel=$(accelerator)
	[ "$accel" != kvm ] || cpu=host
	# With a thread for each processor, QEMU can run code that the kernel has
	# just patched away, and the guest now and then dies of "Oops: int3".
	[[ $accel != tcg || $cpus == 1 ]] ||
		accel+=,thread=${TILESHIFT_THREADS:-single}
	arguments+=' preempt=none kasan_multi_shot nokaslr mitigations=off'
	arguments+=' cryptomgr.notests'
	# A boot on a busy host is no lockup: watch from the first process on.
	arguments+=' nosoftlockup sysctl.kernel.soft_watchdog=1'
	arguments+=' rcupdate.rcu_cpu_stall_suppress_at_boot=1'
	((${#command[@]})) || output=stdio,signal=off

	machine+=(-nodefaults -no-user-config -no-reboot
		-display none -nic none -accel "$accel" -cpu "$cpu"
		-smp "$cpus" -m "$memory" -kernel "$kernel/image"
		-initrd "$work/initrd" -append "$arguments $append"
		-chardev "file,id=log,path=${work//,/,,}/log"
		-chardev "$output,id=output"
		-chardev "file,id=verdict,path=${work//,/,,}/verdict"
		"${qemu_arguments[@]}")
}

uml_machine() {
	local terminal=null,fd:5 extra

	((cpus == 1)) || die "user-mode Linux has one processor"
	((${#command[@]})) || terminal=fd:0,fd:1
	read -ra extra <<<"$BOOT_ARGUMENTS $append"
	# Each run of vmalloc()'s pages takes a mapping on the host, which allows
	# 65,530.  Freed pages form runs again only once they leave this list.
	extra+=(sysctl.vm.percpu_pagelist_high_fraction=100000)
	exec 6>>"$work/log" 7>"$work/verdict"
	machine=("$kernel/image" "mem=${memory}M" "initrd=$work/initrd"
		"uml_dir=$work" con=null ssl=null "ssl0=null,fd:6"
		"ssl1=$terminal" "ssl2=null,fd:7" "${extra[@]}" panic=0)
}

# Pass the command's output on.  If that fails, the guest would wait for ever.
relay() {
	cat && return
	echo $? >"$work/lost"
	kill -USR1 $$
}

# As any program does, end silently if the reader has gone.
output_lost() {
	(($(<"$work/lost") != 128 + 13)) || exit 141
	die "the command's output could not be written"
}

# Run the machine to its end; set $ended to the status of timeout(1).
boot() {
	local machine relay status=0

	if is_uml; then
		uml_machine
	else
		qemu_machine
	fi
	machine=(timeout --foreground -k 5 "$timeout" "${machine[@]}")

	# Both machines would leave a descriptor of ours non-blocking.
	trap output_lost USR1
	exec 5> >(relay)
	relay=$!
	if ((${#command[@]})); then
		"${machine[@]}" </dev/null >"$work/errors" 2>&1 &
	else
		"${machine[@]}" <&0 2>"$work/errors" &
	fi
	running=$!
	exec 5>&-
	# User-mode Linux may abort as it powers off, which bash need not report.
	wait "$running" 2>/dev/null || status=$?
	running=
	wait "$relay" || true
	# shellcheck disable=SC2034 # for vm/run
	ended=$status
}
