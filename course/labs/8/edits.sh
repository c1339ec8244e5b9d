# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

FILE=driver/solver.c

# The timer is stopped when the search ends, but not when rmmod cuts it short.
wrong timer_outlives_job unload
wrong_timer_outlives_job() {
	replace $FILE '\ttimer_delete_sync(' '\tif (job_status(job))\n\t\ttimer_delete_sync('
}
reported timer_outlives_job 'a timer is freed while it is pending' \
	$FILE 'kfree(job);'

# The reader uses the file's reference, which a write() can take away.
wrong reader_has_no_reference replace
wrong_reader_has_no_reference() {
	within $FILE solver_read 'job_get(client->job)' 'client->job'
	within $FILE solver_read '\tjob_put(job);\n' ''
}
reported reader_has_no_reference 'use after free' $FILE 'kfree(job);'

wrong stale_offset replace
wrong_stale_offset() {
	within $FILE solver_read ' && client->job == job' ''
}
reported stale_offset 'starts from the beginning'

wrong mutex_in_timer deadline early_answer in_turn close_early
wrong_mutex_in_timer() {
	replace $FILE 'spinlock_t lock' 'struct mutex lock'
	replace $FILE spin_lock_init mutex_init
	within $FILE job_end 'spin_lock_bh(&job->lock);' \
		'mutex_lock(&job->lock); /* in the timer */'
	stub $FILE job_status 'return READ_ONCE(job->status);'
	replace $FILE spin_unlock_bh mutex_unlock
}
reported mutex_in_timer 'sleeping in an interrupt handler or a timer' \
	$FILE 'in the timer'

wrong timers_not_kept_off deadline early_answer in_turn close_early
wrong_timers_not_kept_off() {
	replace_all $FILE 'lock_bh(' 'lock('
}
reported timers_not_kept_off deadlock $FILE 'job_end(container_of'

wrong worker_has_no_reference close_early replace unload
wrong_worker_has_no_reference() {
	within $FILE job_start '\tkref_get(&job->ref);\n' ''
	within $FILE job_run '\tjob_put(job);\n' ''
}
reported worker_has_no_reference 'is freed while it is pending' \
	$FILE 'kfree(job);'

wrong rmmod_waits_for_deadlines unload
wrong_rmmod_waits_for_deadlines() {
	drop $FILE 'WRITE_ONCE(unloading'
}

right another_way
right_another_way() {
	supply another_way.c $FILE
}
