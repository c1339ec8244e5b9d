// SPDX-License-Identifier: GPL-2.0-only
/*
 * A small /dev/tileshift, for lab 0 only.  All programs share one board, and
 * there are no ioctls.  You write the real device in labs 1 and 3.
 */

#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <linux/string.h>

#include "report.h"
#include "state.h"

/* No search here is long, so nobody waits long for the lock. */
static struct ts_state shared = { .lock = __MUTEX_INITIALIZER(shared.lock) };

static ssize_t ts_write(struct file *file, const char __user *text,
			size_t count, loff_t *ppos)
{
	char *copy;
	int err;

	if (count > PAGE_SIZE)
		return -EFBIG;
	copy = memdup_user(text, count);
	if (IS_ERR(copy))
		return PTR_ERR(copy);

	mutex_lock(&shared.lock);
	err = ts_state_add_text(&shared, copy, count);
	mutex_unlock(&shared.lock);

	kfree(copy);
	return err ?: count;
}

static ssize_t ts_read(struct file *file, char __user *buffer, size_t count,
		       loff_t *ppos)
{
	ssize_t ret;

	mutex_lock(&shared.lock);
	ts_state_end_text(&shared);
	ret = ts_report_read(&shared, buffer, count);
	mutex_unlock(&shared.lock);
	return ret;
}

/* The next reader starts at the top of a new report. */
static int ts_release(struct inode *inode, struct file *file)
{
	mutex_lock(&shared.lock);
	ts_state_drop_report(&shared);
	mutex_unlock(&shared.lock);
	return 0;
}

static const struct file_operations operations = {
	.owner = THIS_MODULE,
	.write = ts_write,
	.read = ts_read,
	.release = ts_release,
};

static struct miscdevice device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = KBUILD_MODNAME,
	.fops = &operations,
};
module_misc_device(device);

MODULE_DESCRIPTION("A small sliding-puzzle solver");
MODULE_LICENSE("GPL");
