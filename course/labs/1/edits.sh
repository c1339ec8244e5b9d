# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

skeleton() {
	replace driver/main.c 'static struct miscdevice ts_device = {\n\t.minor = MISC_DYNAMIC_MINOR,\n\t.name = "tileshift",\n\t.fops = &ts_file_operations,\n\t.mode = 0600,\n};' \
		'/* TODO step 1: describe the device in a struct miscdevice. */'
	stub driver/main.c ts_init \
		'/* TODO step 1: set up the store, then register. */\nreturn 0;'
	stub driver/main.c ts_exit '/* TODO step 1: undo ts_init(). */'
	stub driver/file.c ts_open '/* TODO step 2 */\nreturn -EOPNOTSUPP;'
	stub driver/file.c ts_release '/* TODO step 2 */\nreturn 0;'
	remove driver/file.c parse_user_text
	stub driver/file.c ts_write '/* TODO steps 3 and 5 */\nreturn -EOPNOTSUPP;'
	stub driver/file.c ts_read '/* TODO step 4 */\nreturn -EOPNOTSUPP;'
}

wrong state_never_freed no_leaks
wrong_state_never_freed() {
	stub driver/file.c ts_release 'return 0;'
}

wrong first_piece_only long_text
wrong_first_piece_only() {
	replace driver/file.c 'text + done' text
}

wrong every_write_published own_state
wrong_every_write_published() {
	replace driver/file.c '!(file->f_mode & FMODE_READ)' true
}
