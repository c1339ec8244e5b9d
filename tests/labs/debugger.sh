# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # lib.sh sets $work, and checks $output
#
# A beginner's session in gdb, on lab 1's answer with a crash in ts_read().

# Print the lines of source that gdb showed after the mark $1 and before the next.
shown_lines() {
	sed -n "/== $1\$/,/== /s/^\((gdb) \)*[0-9]\+\t\+//p" <<<"$output"
}

nexts() {
	yes next | head -n "$1" || true
}

gdb_session() {
	cat <<-END
		break ts_init
		continue
		echo == init\n
		$(nexts 2)
		echo == \n
		info locals
		tbreak ts_write
		continue
		echo == write\n
		$(nexts 3)
		step
		echo == \n
		print count
		step
		set \$ticks = (long) jiffies
		echo == loop\n
		$(nexts 45)
		echo == \n
		info locals
		printf "timer interrupts came: %d\n", (long) jiffies > \$ticks
		finish
		$(nexts 2)
		info locals
		continue
		backtrace
	END
}

crash_in_read() {
	within driver/file.c ts_read '\tts_state_end_text(state);' \
		'\tts_state_end_text(state);\n\t*(int *)state->search = 1;'
}

check_debugger() {
	# shellcheck disable=SC2034 # for as_student()
	local handout=debugged dir=$work/home/debugged

	BUNDLE=$work/bundle course/handout 1 "$dir" 2>/dev/null
	course/handout --source 1 "$work/answer"
	cp "$work/answer"/driver/{main,file}.c "$dir/driver"
	(cd "$dir" && crash_in_read)
	((EUID)) || chown -R 65534:65534 "$dir"

	check "make debug runs gdb" as_student debug TEST=long_text < <(gdb_session)
	check_equal "it steps through the init function" \
		$'err = ts_store_init();\nif (err)' "$(shown_lines init)"
	check_equal "and through ts_write(), but not into the kernel" \
		"struct ts_state *state = file->private_data;
if (!count)
if (mutex_lock_interruptible(&state->lock))
ret = parse_user_text(state, text, min_t(size_t, count, MAX_WRITE));" \
		"$(shown_lines write)"
	check_equal "45 steps of next stay on the loop's 8 lines" "45 8" \
		"$(shown_lines loop | wc -l) $(shown_lines loop | sort -u | wc -l)"
	check_contains "though the timer ticks" "interrupts came: 1" "$output"
	check_contains "it prints an argument" '1 = 30040' "$output"
	check_contains "a counter" 'done = 1280' "$output"
	check_contains "an array" "piece = ' ' <repeats" "$output"
	check_contains "and a result" 'ret = 30040' "$output"
	check_contains "a crash has a backtrace" "at driver/file.c:" \
		"${output##*kasan_report}"
	check_contains "with the kernel's lines" "fs/read_write.c:" \
		"${output##*kasan_report}"
}
