# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

STATE='static DECLARE_WAIT_QUEUE_HEAD(changed);\nstatic u64 last_version;\n'
CHANGE='\tentry->version = ++last_version;\n\tspin_unlock(&store_lock);\n'
CHANGE+='\twake_up_interruptible(&changed);\n'

# Give the driver a poll() that wakes when the user's last board changes.
add_poll() {
	replace driver/store.h 'struct ts_reading;' \
		'struct file;\nstruct poll_table_struct;\nstruct ts_reading;'
	replace driver/store.h 'void ts_store_exit(void);' 'void ts_store_exit(void);
u64 ts_store_version(kuid_t user);
void ts_store_poll_wait(struct file *file, struct poll_table_struct *table);'
	replace driver/state.h ' * @lock:' \
		' * @version: of the last board at open(); never changes\n * @lock:'
	replace driver/state.h '\tstruct mutex lock;' \
		'\tu64 version;\n\tstruct mutex lock;'
	replace driver/state.c '\tts_store_get(' \
		'\t/* In this order, a change in between is not lost. */
\tstate->version = ts_store_version(user);\n\tts_store_get('
	extend_store
	extend_file
}

extend_store() {
	replace driver/store.c '#include <linux/slab.h>' \
		'#include <linux/poll.h>\n#include <linux/slab.h>'
	cat >>driver/store.c <<'END'

/* A number that changes with each board put for @user; zero if there is none. */
u64 ts_store_version(kuid_t user)
{
	struct entry *entry;
	u64 version;

	spin_lock(&store_lock);
	entry = find_entry(user);
	version = entry ? entry->version : 0;
	spin_unlock(&store_lock);
	return version;
}

/* Have poll() look at @file again whenever a board is put. */
void ts_store_poll_wait(struct file *file, struct poll_table_struct *table)
{
	poll_wait(file, &changed, table);
}
END
	replace driver/store.c ' * @reading:' ' * @version: when it was put\n * @reading:'
	replace driver/store.c '\tkuid_t user;\n' '\tkuid_t user;\n\tu64 version;\n'
	replace driver/store.c 'static LIST_HEAD' "${STATE}static LIST_HEAD"
	within driver/store.c ts_store_put '\tspin_unlock(&store_lock);\n' "$CHANGE"
}

extend_file() {
	replace driver/file.c '#include <linux/sched.h>' \
		'#include <linux/poll.h>\n#include <linux/sched.h>'
	replace driver/file.c '#include "state.h"' '#include "state.h"\n#include "store.h"'
	replace driver/file.c '\t.read = ts_read,' '\t.read = ts_read,\n\t.poll = ts_poll,'
	replace driver/file.c 'const struct file_operations' \
		'static __poll_t ts_poll(struct file *file, poll_table *table)
{
\tconst struct ts_state *state = file->private_data;
\t__poll_t ready = DEFAULT_POLLMASK;

\tts_store_poll_wait(file, table);
\tif (ts_store_version(state->user) != state->version)
\t\tready |= EPOLLPRI;
\treturn ready;
}

const struct file_operations'
}
