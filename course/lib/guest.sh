# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $work and $kernel
#
# The grader's guest, run by vm/run.
#
# It boots once, as far as course/guest/wait, and is saved.  Every run resumes
# that snapshot, so a reboot after a crash costs little and leaves no trace.
#
# Its clock counts instructions, 8 ns each, and skips idle time.  So a time
# limit, the soft-lockup detector and the scheduler act alike on any host under
# any load.  That rules out KVM and a second processor.

# Only the grader's own failure can reach this limit, which is in host time.
GUEST_BACKSTOP_SECONDS=1500

# run_guest PAYLOAD LOG [OPTION...]: the options are QEMU's.
run_guest() {
	local argument options=()

	for argument in -icount shift=3,sleep=off -device ib700 \
		-action watchdog=inject-nmi -d cpu_reset -D "$2.resets" \
		-global migration.store-global-state=off \
		-fw_cfg "name=opt/tileshift/payload,file=${1//,/,,}" \
		"${lab_qemu[@]}" "${@:3}"; do
		options+=(--qemu-arg "$argument")
	done
	TILESHIFT_ACCEL=tcg exec "$vm/run" --kernel "$kernel" --memory 192 \
		--timeout "${guest_seconds:-$GUEST_BACKSTOP_SECONDS}" \
		--append "kasan.fault=panic $lab_boot" \
		--module "$monitor/monitor.ko" \
		--no-load --add "$course/guest/wait:/wait" --log "$2" \
		--allow-warnings "${options[@]}" -- /wait
}

fill_monitor() {
	local tree=$work/monitor

	mkdir "$tree"
	cp "$course"/guest/{Kbuild,*.[ch]} "$tree"
	kbuild "$tree" modules || die "the grader's module does not build"
	cp "$tree/monitor.ko" "$1"
}

# qmp COMMAND [ARGUMENTS]: QMP is QEMU's interface for programs.  Unlike its
# monitor's wording, it stays the same from version to version.
qmp() {
	echo "{\"execute\": \"$1\", \"arguments\": {${2:-}}}" >&3
}

# Read the guest's output, and have QEMU save the guest once it is ready.
save_when_ready() {
	local line

	grep -qx ready || return
	qmp qmp_capabilities
	qmp migrate-set-capabilities \
		'"capabilities": [{"capability": "events", "state": true}]'
	qmp migrate-set-parameters '"max-bandwidth": 10000000000'
	qmp stop
	qmp migrate '"uri": "exec:cat >state"'
	while read -r -t $GUEST_BACKSTOP_SECONDS line <&4; do
		echo "$line" >&2
		[[ ! $line =~ \"(completed|failed|error)\" ]] || break
	done
	qmp quit
	[[ $line =~ \"status\":\ *\"completed\" ]]
}

fill_snapshot() (
	say "Booting the lab kernel, once"
	cd "$1" || exit
	mkfifo qmp.in qmp.out
	touch empty
	exec 3<>qmp.in 4<>qmp.out
	{
		(run_guest empty "$work/boot.log" -qmp pipe:qmp) || true
		# However QEMU has ended, do not wait for its answer.
		echo '"error"' >&4
	} 2>"$work/boot.errors" | save_when_ready 2>"$work/qmp" ||
		die "the lab kernel does not boot, or cannot be saved:" \
			$'\n'"$(cat "$work"/{boot.errors,qmp})"
	rm qmp.* empty
)

# Set $monitor and $snapshot.
prepare_guest() {
	local key

	command -v qemu-system-x86_64 >/dev/null || "$vm/need" qemu-system-x86
	key=$(cat "$course"/guest/{Kbuild,*.[ch]} | digest)
	monitor=$(cached "$cache/course/$toolchain/monitor-$key" fill_monitor)
	key=$({
		echo "$key $lab_boot ${lab_qemu[*]}"
		qemu-system-x86_64 --version
		declare -f run_guest
		cat "$course/guest/wait" "$vm"/{boot.sh,guest/init}
	} | digest)
	snapshot=$(cached "$cache/course/$toolchain/guest-$key" fill_snapshot)
}

# resume_guest DIRECTORY LOG [OPTION...]: start DIRECTORY/agent in the guest.
# This replaces the shell, so that a signal to it reaches the guest.
resume_guest() {
	tar -C "$1" -cf "$1.tar" .
	run_guest "$1.tar" "$2" -incoming "exec:cat ${snapshot@Q}/state" "${@:3}"
}
