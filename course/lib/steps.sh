# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # course/grade sets the options
#
# Running steps in as few guests as can be, and judging them from the log.
# A step is a line "NAME MODULE PROGRAM CASE SECONDS LEAKS".  Each gets a
# $verdict of pass, fail or crash, and $work/NAME.detail.

declare -A verdict

# QEMU emulates a loop of cpu_relax() so slowly that the guest's clock all but
# stops.  So a test also has a limit on the host's processor time.
GUEST_CPU_SECONDS=${GUEST_CPU_SECONDS:-60}

# With less time than this, a guest that never began its test is not at fault.
FAIR_SECONDS=20

# Set $cpu_seconds to the processor time of this shell's finished children.
count_cpu() {
	local fields

	read -ra fields <<<"$(sed 's/.*) //' /proc/$$/stat)"
	cpu_seconds=$(((fields[13] + fields[14]) / 100))
}

# Cut the log into $work/NAME.part for each step that began.
split_log() {
	sed -E 's/^\[ *[0-9]+\.[0-9]+\] ?//' "$1" | awk -v dir="$work" '
		/^course: begin [a-z0-9_.]+$/ { part = dir "/" $3 ".part" }
		part { print >part }'
}

# Print the rule that the test had reached in LOG, and its failure if it printed
# one, as far as the kernel's first report.
test_says() {
	sed -E "/$TROUBLE|^course: \| /q" "$1" | sed -n 's/^course: rule *//p' |
		sed -n '$s/^./testing:  &/p'
	sed -nE -e "/$TROUBLE/q" -e '/^course: \| ((not )?ok |1\.\.)/d' \
		-e 's/^course: \| (# )?//p' "$1"
}

# judge NAME MODULE LOG OVERRUN: set a step's verdict; fail if the log has none.
# OVERRUN says which limit the step ran into, if it did.
judge() {
	local part=$work/$1.part

	[ -f "$part" ] || return 1
	if grep -qaE "$TROUBLE" "$part"; then
		verdict[$1]=crash
		test_says "$part"
		explain "$part" "$work/$2.ko"
	elif grep -qax 'course: fail' "$part"; then
		verdict[$1]=fail
		test_says "$part"
	elif grep -qax 'course: pass' "$part"; then
		verdict[$1]=pass
	elif grep -qs 'Triple fault' "$3.resets"; then
		verdict[$1]=crash
		test_says "$part"
		echo "bug:      the machine reset itself, too damaged to report"
	elif ((${#lab_qemu[@]})) && grep -q '^XMM00=' "$work/guest.errors"; then
		# That is from the registers that QEMU prints as a device aborts it.
		verdict[$1]=crash
		test_says "$part"
		echo "bug:      the card stopped QEMU: a transfer of no bytes, or outside the card's memory?"
	elif [ -n "$4" ]; then
		verdict[$1]=crash
		test_says "$part"
		echo "bug:      hang: $4"
	else
		return 1
	fi >"$work/$1.detail"
	cp "$part" "$logs/$1.log"
}

# give_up STEP
give_up() {
	verdict[$1]=fail
	echo "not run: earlier tests used up the time limit" |
		tee "$logs/$1.log" >"$work/$1.detail"
}

# Print the steps that have no verdict yet.
next_plan() {
	local step

	for step in "${steps[@]}"; do
		[ -n "${verdict[${step%% *}]:-}" ] || echo "$step"
	done
}

# time_share PLAN: print the seconds that one guest may take of what is left
# until $time_limit.  Most tests are quick, so an early one may take double.
time_share() {
	local count

	count=$(wc -l <<<"$1")
	echo $(((count > 2 ? 2 : 1) * (time_limit - SECONDS) / count))
}

# run_plan PLAN: run its steps in one guest; fail if none got a verdict.
run_plan() {
	local log=$work/guest.log name module judged=0 cpu_seconds used
	local guest_seconds='' began=$SECONDS overrun=''

	[ -z "${time_limit:-}" ] || guest_seconds=$(time_share "$1")
	if ((${guest_seconds:-1} < 1)); then
		give_up "${1%% *}"
		return
	fi
	echo "$1" >"$payload/plan"
	rm -f "$work"/*.part "$log.resets"
	: >"$log"
	count_cpu
	used=$cpu_seconds
	(
		ulimit -c 0 -t $((GUEST_CPU_SECONDS + 1))
		resume_guest "$payload" "$log"
	) >/dev/null 2>"$work/guest.errors" &
	wait $! || true
	count_cpu
	split_log "$log"
	if ((cpu_seconds - used >= GUEST_CPU_SECONDS)); then
		overrun="a busy wait that does not end"
	elif [ -n "$guest_seconds" ] && ((SECONDS - began >= guest_seconds)); then
		overrun="still running after its $guest_seconds s of the time limit"
		if [[ ! -f $work/${1%% *}.part ]] && ((guest_seconds < FAIR_SECONDS)); then
			give_up "${1%% *}"
			return
		fi
	fi
	while read -r name module _; do
		judge "$name" "$module" "$log" "$overrun" || break
		# Only the first step had all of the time.  A later one that ran
		# out of it is tried again, as the first in a new guest.
		judged=$((judged + 1)) overrun=''
		# After a report, the kernel's checkers may have switched off.
		[ "${verdict[$name]}" != crash ] || break
	done <<<"$1"
	((judged))
}

# If $time_limit is set, return by the time that $SECONDS reaches it.
run_steps() {
	local plan

	while plan=$(next_plan) && [ -n "$plan" ]; do
		run_plan "$plan" || run_plan "$plan" ||
			die "the guest gave no verdict on ${plan%% *}, twice:" \
				$'\n'"$(tail -n 20 "$work/guest.errors")"
	done
}

# stage_module NAME FILE: give the guest a small copy, without the debug
# information.  The full one stays here, for explain().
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
