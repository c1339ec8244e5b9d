# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154 # the course's scripts set these

# shellcheck source=course/sample/labs/poll/extension.sh
. "$lab_dir/extension.sh"

reference() {
	add_poll
}

skeleton() {
	drop driver/store.c '@version'
	replace driver/store.c '\tkuid_t user;\n\tu64 version;\n' '\tkuid_t user;\n'
	replace driver/store.c "$STATE" ''
	replace driver/store.c "$CHANGE" '\tspin_unlock(&store_lock);\n'
	stub driver/store.c ts_store_version '/* TODO step 1 */\nreturn 0;'
	stub driver/store.c ts_store_poll_wait '/* TODO step 3 */'
	stub driver/file.c ts_poll '/* TODO step 2 */\nreturn 0;'
}

wrong never_wakes sleeper_wakes
wrong_never_wakes() {
	drop driver/store.c wake_up_interruptible
}

wrong one_version_for_all users_are_apart
wrong_one_version_for_all() {
	stub driver/store.c ts_store_version 'return READ_ONCE(last_version);'
}

wrong second_change_missed quiet_until_changed
wrong_second_change_missed() {
	replace driver/store.c '++last_version' 'last_version + 1'
}
