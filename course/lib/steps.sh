# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # course/grade sets the options
#
# Running steps in as few guests as can be, and judging them from the log.
# A step is a line "NAME MODULE PROGRAM CASE SECONDS LEAKS".  Each gets a
# $verdict of pass, fail or crash, and $work/NAME.detail.

declare -A verdict

# Cut the log into $work/NAME.part for each step that began.
split_log() {
	sed -E 's/^\[ *[0-9]+\.[0-9]+\] ?//' "$1" | awk -v dir="$work" '
		/^course: begin [a-z0-9_.]+$/ { part = dir "/" $3 ".part" }
		part { print >part }'
}

# judge NAME MODULE LOG: fail if the guest left no verdict on this step.
judge() {
	local part=$work/$1.part

	[ -f "$part" ] || return 1
	if grep -qaE "$TROUBLE" "$part"; then
		verdict[$1]=crash
		explain "$part" "$work/$2.ko"
	elif grep -qax 'course: fail' "$part"; then
		verdict[$1]=fail
		sed -n '/^course: | \(not \)\?ok - /d; s/^course: | \(# \)\?//p' \
			"$part"
	elif grep -qax 'course: pass' "$part"; then
		verdict[$1]=pass
	elif grep -qs 'Triple fault' "$3.resets"; then
		verdict[$1]=crash
		echo "bug:      the machine reset itself, too damaged to report"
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
	local log=$work/guest.log name module judged=0

	echo "$1" >"$payload/plan"
	rm -f "$work"/*.part "$log.resets"
	: >"$log"
	(resume_guest "$payload" "$log") >/dev/null 2>"$work/guest.errors" &
	wait $! || true
	split_log "$log"
	while read -r name module _; do
		judge "$name" "$module" "$log" || break
		judged=$((judged + 1))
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
