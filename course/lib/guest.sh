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
		-fw_cfg "name=opt/tileshift/payload,file=${1//,/,,}" "${@:3}"; do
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

# Tell QEMU to save the guest once it says that it is ready.
save_when_ready() {
	local line

	while read -r line; do
		[ "$line" != ready ] || printf '%s\n' stop \
			'migrate_set_parameter max-bandwidth 10G' \
			'migrate "exec:cat >state"' 'info migrate' quit >&3
	done
}

fill_snapshot() (
	say "Booting the lab kernel, once"
	cd "$1" || exit
	mkfifo control.in
	touch control.out empty
	exec 3<>control.in
	(run_guest empty "$work/boot.log" -monitor pipe:control) \
		2>"$work/boot.errors" | save_when_ready || true
	grep -qa 'Migration status: completed' control.out ||
		die "the lab kernel does not boot:"$'\n'"$(<"$work/boot.errors")"
	rm control.* empty
)

# Set $monitor and $snapshot.
prepare_guest() {
	local key

	command -v qemu-system-x86_64 >/dev/null || "$vm/need" qemu-system-x86
	key=$(cat "$course"/guest/{Kbuild,*.[ch]} | digest)
	monitor=$(cached "$cache/course/$toolchain/monitor-$key" fill_monitor)
	key=$({
		echo "$key $lab_boot"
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
