# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

FILE=driver/boards.c

wrong cdev_left_registered unloading no_leaks unwinding
wrong_cdev_left_registered() {
	drop $FILE 'cdev_del(&boards'
}
reported cdev_left_registered 'without cdev_del()' $FILE 'cdev_add('

wrong user_pointer_followed verdict no_leaks
wrong_user_pointer_followed() {
	replace $FILE 'if (copy_to_user((void __user *)arg, &check, sizeof(check)))\n\t\treturn -EFAULT;' \
		'*(struct tileshift_check *)arg = check;'
}
reported user_pointer_followed pointer $FILE '*)arg = check'

wrong position_ignored_in_limit limits
wrong_position_ignored_in_limit() {
	replace $FILE 'count, CAPACITY - pos)' 'count, CAPACITY)'
}
reported position_ignored_in_limit 'out of bounds' $FILE 'memcpy('

wrong copy_never_freed no_leaks
wrong_copy_never_freed() {
	drop $FILE 'kfree(copy)'
}
reported copy_never_freed 'memory leak' $FILE 'memdup_user('

wrong error_pointer_missed unwinding
wrong_error_pointer_missed() {
	replace $FILE 'IS_ERR(board_class)' '!board_class'
}
reported error_pointer_missed 'expected: ENOMEM'

wrong nothing_unwound unwinding
wrong_nothing_unwound() {
	replace $FILE 'goto err_boards;' 'return err;'
}
reported nothing_unwound 'left behind' $FILE 'alloc_chrdev_region('

wrong no_owner unloading
wrong_no_owner() {
	drop $FILE '.owner = THIS_MODULE'
}

wrong one_text_for_all own_text
wrong_one_text_for_all() {
	replace $FILE 'container_of(inode->i_cdev, struct board_dev, cdev)' boards
}

wrong f_pos_for_ppos read_write positions limits seek together
wrong_f_pos_for_ppos() {
	replace $FILE 'count, ppos, dev->text' 'count, &file->f_pos, dev->text'
}

wrong read_without_lock together
wrong_read_without_lock() {
	within $FILE board_read \
		'\tif (mutex_lock_interruptible(&dev->lock))\n\t\treturn -ERESTARTSYS;\n' ''
	within $FILE board_read '\tmutex_unlock(&dev->lock);\n' ''
}

wrong copied_in_place bad_pointer
wrong_copied_in_place() {
	replace $FILE '\tcopy = memdup_user' \
		'\tif (copy_from_user(dev->text + pos, buffer, count))\n\t\treturn -EFAULT;\n\tcopy = memdup_user'
}

right by_hand
right_by_hand() {
	supply by_hand.c $FILE
}
