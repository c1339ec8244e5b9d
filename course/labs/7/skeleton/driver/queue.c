// SPDX-License-Identifier: GPL-2.0-only
/*
 * /dev/boardq: a queue of boards.  Each write() adds one, and each read() takes
 * the oldest.  Whoever cannot go on sleeps until the other side has acted.
 */

#include <linux/fs.h>
#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/poll.h>
#include <linux/wait.h>

#include "convert.h"

#define QUEUE_BOARDS 8

/* TODO step 1: the queue and its lock.  Step 3: the wait queues. */

static ssize_t queue_read(struct file *file, char __user *buffer, size_t count,
			  loff_t *ppos)
{
	/* TODO steps 1 to 5 */
	return -EOPNOTSUPP;
}

static ssize_t queue_write(struct file *file, const char __user *text,
			   size_t count, loff_t *ppos)
{
	/* TODO steps 1 to 5 */
	return -EOPNOTSUPP;
}

static __poll_t queue_poll(struct file *file, poll_table *table)
{
	/* TODO step 6 */
	return 0;
}

static const struct file_operations queue_fops = {
	.owner = THIS_MODULE,
	.open = stream_open, /* a queue has no position */
	.read = queue_read,
	.write = queue_write,
	.poll = queue_poll,
};

static struct miscdevice queue_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "boardq",
	.fops = &queue_fops,
};
module_misc_device(queue_device);

MODULE_DESCRIPTION("A queue of boards");
MODULE_LICENSE("GPL");
