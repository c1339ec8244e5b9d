# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

FILE=driver/queue.c
WAIT='if (wait_event_interruptible(*sleepers, ready()))\n\t\t\treturn -ERESTARTSYS;'

# It looks, unlocks, and only then joins the sleepers.
wrong sleeps_without_looking close_calls
wrong_sleeps_without_looking() {
	replace $FILE "$WAIT" 'DEFINE_WAIT(me);
\t\tprepare_to_wait(sleepers, &me, TASK_INTERRUPTIBLE);
\t\tschedule();
\t\tfinish_wait(sleepers, &me);
\t\tif (signal_pending(current))\n\t\t\treturn -ERESTARTSYS;'
}
reported sleeps_without_looking 'lost wake-up' $FILE 'schedule();'

wrong writers_never_woken writer_sleeps crowd overtaken poll_wakes close_calls
wrong_writers_never_woken() {
	replace $FILE '\tif (ret > 0)\n\t\twake_up_interruptible(&writers);\n' ''
}
reported writers_never_woken 'lost wake-up' $FILE 'wait_event_interruptible'

wrong uninterruptible signals
wrong_uninterruptible() {
	replace $FILE "$WAIT" 'wait_event(*sleepers, ready());'
	replace_all $FILE wake_up_interruptible wake_up
}
reported uninterruptible hang $FILE 'wait_event('

wrong sleeps_with_the_lock reader_sleeps writer_sleeps crowd overtaken \
	close_calls
wrong_sleeps_with_the_lock() {
	replace $FILE "$WAIT" 'mutex_lock(&queue_lock);
\t\tint err = wait_event_interruptible(*sleepers, ready());
\t\tmutex_unlock(&queue_lock);
\t\tif (err)\n\t\t\treturn err;'
}
reported sleeps_with_the_lock hang $FILE 'wait_event_interruptible'

wrong looks_only_once overtaken
wrong_looks_only_once() {
	replace $FILE "$WAIT" "$WAIT"'\n\t\treturn mutex_lock_interruptible(&queue_lock);'
}

wrong taken_before_copied nothing_lost
wrong_taken_before_copied() {
	replace $FILE 'if (ret > 0)\n\t\tkfifo_skip' kfifo_skip
}

wrong never_restarted signals
wrong_never_restarted() {
	replace_all $FILE ERESTARTSYS EINTR
}

wrong poll_joins_late close_calls
wrong_poll_joins_late() {
	local join='\tpoll_wait(file, &readers, table);\n'

	replace $FILE "$join" ''
	replace $FILE '\treturn events;' "$join"'\treturn events;'
}
reported poll_joins_late 'lost wake-up'

wrong wakes_only_when_empty epoll_edges
wrong_wakes_only_when_empty() {
	replace $FILE 'wake_up_interruptible(&readers);' \
		'if (kfifo_len(&queue) == 1)\n\t\twake_up_interruptible(&readers);'
}

# A list on the heap, one wait queue, and sleeping by hand.
right by_hand
right_by_hand() {
	supply by_hand.c $FILE
}
