# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the caller sets $work
#
# Reading a kernel report: what kind of bug it is, and on which line.

# How a report begins, in a log without its time stamps.
TROUBLE='^(watchdog: )?BUG: |^WARNING: |^UBSAN: |^Oops: |^kernel BUG at '
TROUBLE+='|^INFO: (task|trying) |^rcu: INFO: |^Kernel panic '
TROUBLE+='|^usercopy: |^list_(add|del) |^Out of memory|^irq [0-9]+: nobody cared'

# A pattern for a report's first lines, and what it means.  The first match
# counts.  Where a report has several likely causes, say only what is certain.
KINDS='left behind|left behind: the module is gone, and has not undone this
memory leak|memory leak
ODEBUG: free active*timer|a timer is freed while it is pending
ODEBUG: free active*work|work is freed while it is pending
ODEBUG: init active|a timer or work is set up again while it is pending
ODEBUG: *not available|a timer or work is used, but was never set up
lock->magic != lock|a lock is used, but was never set up or is freed
spinlock bad magic|a lock is used, but was never set up or is freed
register non-static key|a lock, wait queue, timer or work is used, but was never set up
refcount_t: |a reference count went wrong: a get and a put do not match
DMA-API: |wrong use of a DMA buffer
interrupt storm|an interrupt is not acknowledged, so its handler is called for ever
nobody cared|an interrupt keeps coming, and the handler says that it is not its own
already-free IRQ|free_irq() without its request_irq(), or with another dev_id
do not call blocking ops|the condition of a wait may sleep
use-after-free|use after free
double-free|double free
invalid-free|free of something that was not allocated
fefefefefe|a variable is used before it is set
out-of-bounds|access out of bounds
buffer overflow|access out of bounds
Buffer overflow detected|user copy out of bounds
usercopy:*null address|NULL pointer dereference
usercopy:|user copy out of bounds
NULL pointer|NULL pointer dereference
null-ptr-deref|NULL pointer dereference
user-memory-access|user pointer used directly
stack guard page|kernel stack overflow: the stack is too small for a large array or deep recursion
address: ffffffffffff[f]???|an error code is used as a pointer; check it with IS_ERR()
unable to handle page fault|bad pointer
general protection|bad pointer
wild-memory-access|bad pointer
sleeping function*note: interrupt|sleeping in an interrupt handler or a timer
scheduling while atomic*note: interrupt|sleeping in an interrupt handler or a timer
Invalid wait context*note: interrupt|sleeping in an interrupt handler or a timer
inconsistent lock state*note: fs_reclaim|sleeping in an interrupt handler or a timer: GFP_KERNEL may sleep
sleeping function|sleeping in atomic context
scheduling while atomic|sleeping in atomic context
Invalid wait context|sleeping in atomic context
soft lockup|soft lockup: the processor was never given up
the test hangs|hang: the test ran out of guest time
INFO: task|hang: a task is blocked for good
rcu: INFO|soft lockup: the processor was never given up
recursive locking|deadlock: a lock is taken twice
circular locking|deadlock: locks are taken in different orders
inconsistent lock state|deadlock: an interrupt or a timer takes a lock that is also held with it enabled
lock held when returning|a lock is still held on return to the program
still has locks held|a lock is still held on return to the program
held lock freed|a lock is freed while held
bad unlock balance|unlock of a lock that is not held
Out of memory|out of memory
divide error|division by zero
division-overflow|division by zero
UBSAN|undefined behaviour
note: lockdep_assert|a function is called without the lock that it needs
WARNING: CPU*page_alloc.c|an allocation that is far too large
WARNING: CPU*misc_deregister|misc_deregister() of a device that is not registered
WARNING: CPU|a check in the kernel failed'

# kind_of TEXT
kind_of() {
	local pattern kind

	while IFS='|' read -r pattern kind; do
		# shellcheck disable=SC2053 # it is a pattern
		[[ $1 != *$pattern* ]] || { echo "$kind" && return; }
	done <<<"$KINDS"
	echo "kernel crash"
}

# Print the first report in the log on standard input.  Those that do not stop
# the kernel are followed by their consequences, which would mislead.  A WARN()
# prints its message above the line that TROUBLE matches.
first_report() {
	awk -v trouble="$TROUBLE|^left behind: " '
		lines && /^(watchdog: )?BUG: |^WARNING: [a-z]|^INFO: task/ { exit }
		lines > 3 && /\[ cut here \]/ { exit }
		!lines && $0 ~ trouble && above ~ /\[ cut here \]/ &&
			last !~ /\[ cut here \]/ { print last }
		lines || $0 ~ trouble { lines++; print }
		{ above = last; last = $0 }'
}

# Print the first lines of a report, and notes on the rest of it.
clues() {
	local at file

	sed -n 1,2p <<<"$1"
	# An interrupt that finds a program running stays on its stack: no <IRQ>.
	awk '/^Call Trace/ { ours = 0 }
		/^ [^?].*\[tileshift\]/ { ours = 1 }
		ours && /<\/IRQ>|^ (__handle_irq_event_percpu|call_timer_fn)/ {
			print "note: interrupt"
			exit
		}' <<<"$1"
	[[ $1 != *'(fs_reclaim)'* ]] || echo "note: fs_reclaim"
	at=$(sed -nE '1s/^WARNING: CPU.* at (driver\/[a-z_\/]*\.c:[0-9]+) .*/\1/p' \
		<<<"$1")
	file=$work/files/${at%:*}
	[ -f "$file" ] || file=$top/${at%:*}
	[ ! -f "$file" ] || sed -n "${at#*:}s/.*lockdep_assert.*/note: lockdep_assert/p" "$file"
}

# Print "FUNCTION OFFSET" for the module's frames in the report on standard
# input.  A return address points past its call, perhaps into the next line, so
# one byte is taken off it.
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
		awk '!seen[$3]++'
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

# For each stack on standard input that is in the module, print its lines, and
# what the task is waiting for.
explain_hang() {
	local dir stack callee

	dir=$(mktemp -d "$work/stacks.XXXXXX")
	awk -v dir="$dir" '/^Call Trace:/ { n++ } n && n < 100 && !/^ *\? / {
		print >(dir "/" (100 + n)) }'
	grep -rl '\[tileshift\]' "$dir" | sort | sed -n 1,4p | while read -r stack; do
		callee=$(grep -m1 -B1 '\[tileshift\]' "$stack" | sed -n 1p)
		place at "$1" <"$stack" | tr '\n' '|'
		case $callee in
		*mutex_lock*) echo -n "  waits   for a lock that is not released" ;;
		*wait_for_completion*) echo -n "  waits   for a completion that does not come" ;;
		" schedule+"* | " schedule_timeout+"*)
			echo -n "  sleeps  and nothing wakes it: a lost wake-up?"
			;;
		esac
		echo
	done | awk '!seen[$0]++' | tr '|' '\n' | sed '/^$/d'
}

# explain LOG MODULE: LOG holds one test's part of the kernel's log.
explain() {
	local report kind

	report=$(first_report <"$1")
	kind=$(kind_of "$(clues "$report")")
	echo "bug:      $kind"
	echo "kernel:   ${report%%$'\n'*}"
	case $kind in
	hang:*) explain_hang "$2" <<<"$report" || true ;;
	*'still held'*) ;;
	*) sed '/^Allocated by task/,$d; /^Freed by task/,$d' <<<"$report" |
		sed '/^-> #[0-9]/,/^stack backtrace:/d' | place at "$2" ;;
	esac
	sed -n '/^Freed by task/,/^$/p' <<<"$report" | place freed "$2"
	case $kind in
	*'still held'* | *'while held' | *twice | *'atomic context')
		sed -n 's/^ *#[0-9]*: .*, at:\(.*\[tileshift\]\)/\1/p' <<<"$report" |
			tail -n 1 | place locked "$2"
		;;
	esac
}
