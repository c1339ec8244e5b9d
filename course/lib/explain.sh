# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $work
#
# Reading a kernel report: what kind of bug it is, and on which line.

# How a report begins, in a log without its time stamps.
TROUBLE='^(watchdog: )?BUG: |^WARNING: |^UBSAN: |^Oops: |^kernel BUG at '
TROUBLE+='|^INFO: task |^rcu: INFO: |^Kernel panic '
TROUBLE+='|^usercopy: |^list_(add|del) |^Out of memory'

# A report's first line, and what it means.  The first match counts.
KINDS='use-after-free|use after free
double-free|double free
invalid-free|free of something that was not allocated
out-of-bounds|access out of bounds
buffer overflow|access out of bounds
usercopy:|user copy out of bounds
NULL pointer|NULL pointer dereference
null-ptr-deref|NULL pointer dereference
user-memory-access|user pointer used directly
unable to handle page fault|bad pointer, or a user pointer used directly
general protection|bad pointer
wild-memory-access|bad pointer
stack guard page|kernel stack overflow
sleeping function|sleeping in atomic context
scheduling while atomic|sleeping in atomic context
Invalid wait context|sleeping in atomic context
soft lockup|soft lockup: the processor was never given up
the test hangs|hang: the test ran out of guest time
INFO: task|hang: a task is blocked for good
rcu: INFO|soft lockup: the processor was never given up
recursive locking|deadlock: a lock is taken twice
circular locking|deadlock: locks are taken in different orders
lock held when returning|a lock is still held on return to the program
still has locks held|a lock is still held on return to the program
held lock freed|a lock is freed while held
bad unlock balance|unlock of a lock that is not held
memory leak|memory leak
Out of memory|out of memory
divide error|division by zero
UBSAN|undefined behaviour
WARNING: CPU|a failed assertion, such as a lock that should be held'

# kind_of LINE
kind_of() {
	local pattern kind

	while IFS='|' read -r pattern kind; do
		[[ $1 != *"$pattern"* ]] || { echo "$kind" && return; }
	done <<<"$KINDS"
	echo "kernel crash"
}

# Print "FUNCTION OFFSET" for the module's frames in the report on standard
# input.  A return address is past its call, so one byte is taken off it.
module_frames() {
	local frame='([A-Za-z_][A-Za-z0-9_.]*)\+(0x[0-9a-f]+)\/0x[0-9a-f]+'

	sed -nE -e '/^ *\? /d' \
		-e "s/^(RIP: 0010:|WARNING: .* )$frame \[tileshift\].*/\2 \3/p" \
		-e "s/^ +$frame \[tileshift\].*/\1 \2-1/p" | sed -n 1,8p
}

# source_lines MODULE: turn frames into "FILE:LINE in FUNCTION()", innermost
# first.  The module is untrusted, so it is read in isolation.
source_lines() {
	local dir name offset address section

	dir=$(mktemp -d "$work/lines.XXXXXX")
	cp "$1" "$dir/module"
	isolated "$dir" objdump -t module >"$dir.symbols"
	while read -r name offset; do
		read -r address section < <(awk -v name="$name" \
			'$NF == name && / F / { print $1, $(NF - 2); exit }' \
			"$dir.symbols") || continue
		[[ $address =~ ^[0-9a-f]+$ ]] || continue
		isolated "$dir" addr2line -e module -fip -j "$section" \
			"$(printf %x $((0x$address + offset)))"
	done | sed -nE 's/^( \(inlined by\) )?(.*) at (.*\/)?(driver\/[^ ]*).*/\4 in \2()/p' |
		awk '!seen[$0]++'
}

# place LABEL MODULE: for the stack on standard input, print the module's line
# where the trouble showed, and the student's lines that led there.
place() {
	local lines

	lines=$(module_frames | source_lines "$2" 2>/dev/null) || true
	[ -n "$lines" ] || return 0
	printf '%-9s %s\n' "$1:" "${lines%%$'\n'*}"
	sed 1d <<<"$lines" | grep -Ff <(printf '%s:\n' "${lab_files[@]}") |
		sed -n '1,5s/^/  from    /p' || true
}

# explain LOG MODULE: LOG holds one test's part of the kernel's log.
explain() {
	local report first

	report=$(sed -nE "/$TROUBLE/,\$p" "$1")
	first=${report%%$'\n'*}
	echo "bug:      $(kind_of "$first")"
	echo "kernel:   $first"
	sed '/^Allocated by task/,$d' <<<"$report" | place at "$2"
	sed -n '/^Freed by task/,/^$/p' <<<"$report" | place freed "$2"
}
