// SPDX-License-Identifier: GPL-2.0-only
/*
 * A whole character driver.  /dev/board0 to /dev/board3 each keep the text of
 * one board, as a small file would, and an ioctl says if it can be solved.
 */

#include <linux/cdev.h>
#include <linux/device.h>
#include <linux/fs.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <linux/uaccess.h>

#include "compat.h"
#include "puzzle/parity.h"
#include "puzzle/parser.h"

#define MINORS 4
#define CAPACITY 1024

/**
 * struct board_dev - one minor, shared by all who open it
 * @cdev: ties the device number to our file operations
 * @lock: guards the fields below
 * @parser: used by the ioctl; it is too large for the stack
 * @size: the length of the text
 * @text: the text, and then zeros
 */
struct board_dev {
	struct cdev cdev;
	struct mutex lock;
	struct ts_parser parser;
	size_t size;
	char text[CAPACITY];
};

static struct board_dev boards[MINORS];
static struct class *board_class;
static dev_t first_number;

static int board_open(struct inode *inode, struct file *file)
{
	struct board_dev *dev;

	dev = container_of(inode->i_cdev, struct board_dev, cdev);
	file->private_data = dev;

	/* The kernel truncates only regular files, so ">" needs our help. */
	if ((file->f_mode & FMODE_WRITE) && (file->f_flags & O_TRUNC)) {
		if (mutex_lock_interruptible(&dev->lock))
			return -ERESTARTSYS;
		memset(dev->text, 0, dev->size);
		dev->size = 0;
		mutex_unlock(&dev->lock);
	}
	return 0;
}

static ssize_t board_read(struct file *file, char __user *buffer, size_t count,
			  loff_t *ppos)
{
	struct board_dev *dev = file->private_data;
	ssize_t ret;

	if (mutex_lock_interruptible(&dev->lock))
		return -ERESTARTSYS;
	/* This stops at the end of the text, copies, and advances *ppos. */
	ret = simple_read_from_buffer(buffer, count, ppos, dev->text,
				      dev->size);
	mutex_unlock(&dev->lock);
	return ret;
}

/* Put as much of the user's text as fits at @pos.  Returns how much that is. */
static ssize_t store_text(struct board_dev *dev, const char __user *buffer,
			  size_t count, loff_t pos)
{
	char *copy;

	lockdep_assert_held(&dev->lock);
	if (pos >= CAPACITY)
		return -ENOSPC;
	count = min_t(size_t, count, CAPACITY - pos);

	/* A copy that fails zeroes its target, so that must not be the text. */
	copy = memdup_user(buffer, count);
	if (IS_ERR(copy))
		return PTR_ERR(copy);
	memcpy(dev->text + pos, copy, count);
	kfree(copy);

	dev->size = max_t(size_t, dev->size, pos + count);
	return count;
}

static ssize_t board_write(struct file *file, const char __user *buffer,
			   size_t count, loff_t *ppos)
{
	struct board_dev *dev = file->private_data;
	ssize_t ret;
	loff_t pos;

	if (!count)
		return 0;
	if (mutex_lock_interruptible(&dev->lock))
		return -ERESTARTSYS;
	pos = file->f_flags & O_APPEND ? dev->size : *ppos;
	ret = store_text(dev, buffer, count, pos);
	mutex_unlock(&dev->lock);

	if (ret > 0)
		*ppos = pos + ret;
	return ret;
}

static loff_t board_llseek(struct file *file, loff_t offset, int whence)
{
	struct board_dev *dev = file->private_data;
	loff_t end;

	if (mutex_lock_interruptible(&dev->lock))
		return -ERESTARTSYS;
	end = dev->size;
	mutex_unlock(&dev->lock);

	return generic_file_llseek_size(file, offset, whence, CAPACITY, end);
}

static long board_ioctl(struct file *file, unsigned int cmd, unsigned long arg)
{
	struct board_dev *dev = file->private_data;
	/* From zeros, so that no stale byte of the stack is copied out. */
	struct tileshift_check check = {};
	struct ts_reading reading;
	struct ts_board goal;

	if (cmd != TILESHIFT_IOC_CHECK)
		return -ENOTTY;

	if (mutex_lock_interruptible(&dev->lock))
		return -ERESTARTSYS;
	ts_parser_feed(&dev->parser, dev->text, dev->size);
	ts_parser_end(&dev->parser, &reading);
	mutex_unlock(&dev->lock);

	if (reading.fault.code)
		return -EINVAL;
	if (!reading.board.width)
		return -ENODATA;

	ts_board_default_goal(&goal, reading.board.width, reading.board.height);
	check.solvable = ts_parity_solvable(&reading.board, &goal);
	check.inversions = ts_parity_inversions(&reading.board);
	check.gap_row = ts_parity_gap_row(&reading.board);
	if (copy_to_user((void __user *)arg, &check, sizeof(check)))
		return -EFAULT;
	return 0;
}

static const struct file_operations board_fops = {
	.owner = THIS_MODULE, /* no rmmod while a file is open */
	.open = board_open,
	.read = board_read,
	.write = board_write,
	.llseek = board_llseek,
	.unlocked_ioctl = board_ioctl,
	.compat_ioctl = compat_ptr_ioctl,
};

/* Make one minor work, and then give it a name.  A failure leaves nothing. */
static int add_board(unsigned int minor)
{
	struct board_dev *dev = &boards[minor];
	dev_t number = first_number + minor;
	struct device *device;
	int err;

	/* open() may come as soon as the cdev is added, so get ready first. */
	mutex_init(&dev->lock);
	cdev_init(&dev->cdev, &board_fops);
	dev->cdev.owner = THIS_MODULE;
	err = cdev_add(&dev->cdev, number, 1);
	if (err)
		return err;

	device = device_create(board_class, NULL, number, NULL, "board%u",
			       minor);
	if (IS_ERR(device)) {
		cdev_del(&dev->cdev);
		return PTR_ERR(device);
	}
	return 0;
}

/* Undo add_board() for the first @count minors. */
static void remove_boards(unsigned int count)
{
	while (count--) {
		device_destroy(board_class, first_number + count);
		cdev_del(&boards[count].cdev);
	}
}

static int __init boards_init(void)
{
	unsigned int added;
	int err;

	err = alloc_chrdev_region(&first_number, 0, MINORS, "board");
	if (err)
		return err;

	board_class = class_create("board");
	if (IS_ERR(board_class)) {
		err = PTR_ERR(board_class);
		goto err_region;
	}

	for (added = 0; added < MINORS; added++) {
		err = add_board(added);
		if (err)
			goto err_boards;
	}
	return 0;

	/* The exit function does not run after a failure, so undo it here. */
err_boards:
	remove_boards(added);
	class_destroy(board_class);
err_region:
	unregister_chrdev_region(first_number, MINORS);
	return err;
}
module_init(boards_init);

static void __exit boards_exit(void)
{
	remove_boards(MINORS);
	class_destroy(board_class);
	unregister_chrdev_region(first_number, MINORS);
}
module_exit(boards_exit);

MODULE_DESCRIPTION("Boards that are kept like small files");
MODULE_LICENSE("GPL");
