# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

reference() {
	without_calls_to_tables
	# kvcalloc() falls back on vmalloc(), so no one injected fault stops it.
	replace driver/store.c 'int ts_store_init(void)' 'static bool no_store;
module_param(no_store, bool, 0);
MODULE_PARM_DESC(no_store, "Make ts_store_init() fail, to test its caller");

int ts_store_init(void)'
	within driver/store.c ts_store_init '\tentries = kvcalloc' \
		'\tif (no_store)\n\t\treturn -ENOMEM;\n\n\tentries = kvcalloc'
	replace driver/store.c '#include <linux/slab.h>' \
		'#include <linux/moduleparam.h>\n#include <linux/slab.h>'
}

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
reported state_never_freed 'memory leak' driver/file.c ts_state_create
wrong_state_never_freed() {
	stub driver/file.c ts_release 'return 0;'
}

wrong first_piece_only long_text bad_text bad_pointer
wrong_first_piece_only() {
	replace driver/file.c 'text + done' text
}

# Each mistake below is in another test, so one grading proves them all.
LOCK='if (mutex_lock_interruptible(&state->lock))\n\t\treturn -ERESTARTSYS;'

wrong hasty registration own_state stream long_text bad_text bad_pointer \
	last_board no_leaks
reported hasty 'the device was registered'
reported hasty 'a signal ends the wait'
reported hasty 'a read of no bytes does nothing'
reported hasty 'call cond_resched()'
reported hasty 'go on after a parser error'
reported hasty 'take at most MAX_WRITE bytes'
reported hasty 'publish after each write'
reported hasty 'check every allocation'
wrong_hasty() {
	stub driver/main.c ts_init 'int err = misc_register(&ts_device);

if (err)
\treturn err;
err = ts_store_init();
if (err)
\tmisc_deregister(&ts_device);
return err;'
	within driver/file.c ts_read "$LOCK" 'mutex_lock(&state->lock);'
	within driver/file.c ts_read '\tif (!count)\n\t\treturn 0;\n' ''
	drop driver/file.c 'cond_resched();'
	replace driver/file.c 'done < count' 'done < count && !first_err'
	replace driver/file.c 'min_t(size_t, count, MAX_WRITE)' count
	within driver/file.c ts_write 'if (!(file->f_mode' 'if (ret > 0 && !(file->f_mode'
	replace driver/file.c '\tif (!state)\n\t\treturn -ENOMEM;\n' ''
}

wrong trusting registration own_state bad_pointer last_board no_leaks
reported trusting 'the error was not returned'
reported trusting 'as -ERESTARTSYS gives'
reported trusting 'never size a buffer by count'
reported trusting "the opener's effective uid"
reported trusting 'if misc_register() fails' driver/main.c 'ts_store_init()'
wrong_trusting() {
	stub driver/main.c ts_init 'ts_store_init();\nreturn misc_register(&ts_device);'
	within driver/file.c ts_write -ERESTARTSYS -EINTR
	within driver/file.c ts_write '\tret = parse' \
		'\tkvfree(kvmalloc(count, GFP_KERNEL));\n\tret = parse'
	replace driver/file.c '->euid' '->uid'
}

wrong every_write_published registration own_state bad_pointer no_leaks
reported every_write_published 'a dynamic minor number'
reported every_write_published 'if a later piece cannot be copied'
reported every_write_published 'checking: access(DEVICE, F_OK)'
wrong_every_write_published() {
	within driver/file.c ts_write '!(file->f_mode & FMODE_READ)' true
	drop driver/main.c MISC_DYNAMIC_MINOR
	replace driver/file.c 'size))\n\t\t\tbreak;' 'size))\n\t\t\treturn -EFAULT;'
	within driver/main.c ts_init 'err = misc_register' 'misc_register'
}

right page_from_the_heap
right_page_from_the_heap() {
	replace driver/file.c 'char piece[256];' \
		'char *piece __free(kfree) = kmalloc(PAGE_SIZE, GFP_KERNEL);'
	replace driver/file.c 'sizeof(piece)' PAGE_SIZE
	replace driver/file.c '\t\tif (copy_from_user' \
		'\t\tif (!piece)\n\t\t\treturn -ENOMEM;\n\t\tif (copy_from_user'
}
