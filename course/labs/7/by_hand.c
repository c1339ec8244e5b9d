// SPDX-License-Identifier: GPL-2.0-only
/* Lab 7 another way: a ring on the heap, one wait queue, and no wait_event(). */

#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/poll.h>
#include <linux/sched/signal.h>
#include <linux/slab.h>

#include "convert.h"

#define SLOTS 8

static DEFINE_MUTEX(lock);
static DECLARE_WAIT_QUEUE_HEAD(changed);
static struct ts_board *ring;
static unsigned int oldest, used;

/* Called with the lock, and returns with it. */
static int wait_while_used_is(unsigned int count, struct file *file)
{
	DEFINE_WAIT(me);

	while (used == count) {
		if (file->f_flags & O_NONBLOCK)
			return -EAGAIN;
		if (signal_pending(current))
			return -ERESTARTSYS;
		prepare_to_wait(&changed, &me, TASK_INTERRUPTIBLE);
		mutex_unlock(&lock);
		schedule();
		finish_wait(&changed, &me);
		mutex_lock(&lock);
	}
	return 0;
}

static ssize_t ring_read(struct file *file, char __user *buffer, size_t count,
			 loff_t *ppos)
{
	ssize_t ret;

	if (!count)
		return 0;
	guard(mutex)(&lock);
	ret = wait_while_used_is(0, file);
	if (ret)
		return ret;
	ret = board_to_user(&ring[oldest], buffer, count);
	if (ret < 0)
		return ret;
	oldest = (oldest + 1) % SLOTS;
	used--;
	wake_up_poll(&changed, EPOLLOUT | EPOLLWRNORM);
	return ret;
}

static ssize_t ring_write(struct file *file, const char __user *text,
			  size_t count, loff_t *ppos)
{
	struct ts_board board;
	int err;

	if (!count)
		return 0;
	err = board_from_user(&board, text, count);
	if (err)
		return err;
	guard(mutex)(&lock);
	err = wait_while_used_is(SLOTS, file);
	if (err)
		return err;
	ring[(oldest + used++) % SLOTS] = board;
	wake_up_poll(&changed, EPOLLIN | EPOLLRDNORM);
	return count;
}

static __poll_t ring_poll(struct file *file, poll_table *table)
{
	unsigned int count;

	poll_wait(file, &changed, table);
	count = READ_ONCE(used);
	return (count ? EPOLLIN | EPOLLRDNORM : 0) |
	       (count < SLOTS ? EPOLLOUT | EPOLLWRNORM : 0);
}

static const struct file_operations ring_fops = {
	.owner = THIS_MODULE,
	.open = nonseekable_open,
	.read = ring_read,
	.write = ring_write,
	.poll = ring_poll,
};

static struct miscdevice ring_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "boardq",
	.fops = &ring_fops,
};

static int __init ring_init(void)
{
	int err;

	ring = kcalloc(SLOTS, sizeof(*ring), GFP_KERNEL);
	if (!ring)
		return -ENOMEM;
	err = misc_register(&ring_device);
	if (err)
		kfree(ring);
	return err;
}
module_init(ring_init);

static void __exit ring_exit(void)
{
	misc_deregister(&ring_device);
	kfree(ring);
}
module_exit(ring_exit);

MODULE_DESCRIPTION("A queue of boards");
MODULE_LICENSE("GPL");
