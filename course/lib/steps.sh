# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # course/grade sets the options
#
# Running steps in as few guests as can be, and judging them from the log.
# A step is a line "NAME MODULE PROGRAM CASE SECONDS LEAKS".  Each gets a
# $verdict of pass, fail or crash, and $work/NAME.detail.

declare -A verdict

# QEMU emulates a loop of cpu_relax() so slowly that the guest's clock all but
# stops.  So one test is also limited in processor time, which load barely moves.
GUEST_CPU_SECONDS=${GUEST_CPU_SECONDS:-60}

# Set $cpu_seconds to the processor time of this shell's finished children.
count_cpu() {
	local fields

	read -ra fields <<<"$(sed 's/.*) //' /proc/$$/stat)"
	cpu_seconds=$(((fields[13] + fields[14]) / $(getconf CLK_TCK)))
}

# Cut the log into $work/NAME.part for each step that began.
split_log() {
	sed -E 's/^\[ *[0-9]+\.[0-9]+\] ?//' "$1" | awk -v dir="$work" '
		/^course: begin [a-z0-9_.]+$/ { part = dir "/" $3 ".part" }
		part { print >part }'
}

# judge NAME MODULE LOG CPU_SECONDS: fail if the guest left no verdict on this step.
judge() {
	local part=$work/$1.part

	[ -f "$part" ] || return 1
	if grep -qaE "$TROUBLE" "$part"; then
		verdict[$1]=crash
		explain "$part" "$work/$2.ko"
	elif grep -qax 'course: fail' "$part"; then
		verdict[$1]=fail
		sed -En '/^course: \| ((not )?ok - |1\.\.)/d; s/^course: \| (# )?//p' \
			"$part"
	elif grep -qax 'course: pass' "$part"; then
		verdict[$1]=pass
	elif grep -qs 'Triple fault' "$3.resets"; then
		verdict[$1]=crash
		echo "bug:      the machine reset itself, too damaged to report"
	elif (($4 >= GUEST_CPU_SECONDS)); then
		verdict[$1]=crash
		echo "bug:      hang: a busy wait that does not end"
	else
		return 1
	fi >"$work/$1.detail"
	cp "$part" "$logs/$1.log"
}

# Print the steps that have no verdict yet.
next_plan() {
	local step

	for step in "${steps[@]}"; do
		[ -n "${verdict[${step%% *}]:-}" ] || echo "$step"
	done
}

# run_plan PLAN: fail if not even its first step got a verdict.
run_plan() {
	local log=$work/guest.log name module judged=0 cpu_seconds used

	echo "$1" >"$payload/plan"
	rm -f "$work"/*.part "$log.resets"
	: >"$log"
	count_cpu
	used=$((-cpu_seconds))
	(
		ulimit -c 0 -t $((GUEST_CPU_SECONDS + 1))
		resume_guest "$payload" "$log"
	) >/dev/null 2>"$work/guest.errors" &
	wait $! || true
	count_cpu
	used=$((used + cpu_seconds))
	split_log "$log"
	while read -r name module _; do
		judge "$name" "$module" "$log" $used || break
		# A later step shared that time, and gets a guest of its own.
		judged=$((judged + 1)) used=0
		# After a report, the kernel's checkers may have switched off.
		[ "${verdict[$name]}" != crash ] || break
	done <<<"$1"
	((judged))
}

run_steps() {
	local plan

	while plan=$(next_plan) && [ -n "$plan" ]; do
		run_plan "$plan" || run_plan "$plan" ||
			die "the guest gave no verdict on ${plan%% *}, twice:" \
				$'\n'"$(tail -n 20 "$work/guest.errors")"
	done
}

# stage_module NAME FILE: debug information stays here, for explain().
stage_module() {
	local dir=$work/strip-$1

	cp "$2" "$work/$1.ko"
	put "$2" "$dir/module"
	isolated "$dir" strip -g module
	cp "$dir/module" "$payload/$1.ko"
}

begin_payload() {
	payload=$work/payload
	mkdir "$payload"
	cp "$course/guest/agent" "$payload"
	echo "$seed" >"$payload/seed"
}
