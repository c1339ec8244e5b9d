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

/*
 * Guards the queue.  Asking whether it is empty or full needs no lock, but then
 * the answer may be out of date at once.
 */
static DEFINE_MUTEX(queue_lock);
static DEFINE_KFIFO(queue, struct ts_board, QUEUE_BOARDS);

static DECLARE_WAIT_QUEUE_HEAD(readers); /* woken when a board is added */
static DECLARE_WAIT_QUEUE_HEAD(writers); /* woken when a board is taken */

static bool has_board(void)
{
	return !kfifo_is_empty(&queue);
}

static bool has_room(void)
{
	return !kfifo_is_full(&queue);
}

/*
 * Wait in @sleepers until @ready() holds.  Returns 0 with the queue locked, or
 * an error with it unlocked.
 */
static int lock_when(bool (*ready)(void), wait_queue_head_t *sleepers,
		     const struct file *file)
{
	/* A loop, because another task may get there first after a wake-up. */
	for (;;) {
		if (mutex_lock_interruptible(&queue_lock))
			return -ERESTARTSYS;
		if (ready())
			return 0;
		/* The task that we wait for needs the lock. */
		mutex_unlock(&queue_lock);

		if (file->f_flags & O_NONBLOCK)
			return -EAGAIN;
		/* It joins the sleepers and then asks again, so misses nothing. */
		if (wait_event_interruptible(*sleepers, ready()))
			return -ERESTARTSYS;
	}
}

static ssize_t queue_read(struct file *file, char __user *buffer, size_t count,
			  loff_t *ppos)
{
	struct ts_board board;
	ssize_t ret;

	if (!count)
		return 0;
	ret = lock_when(has_board, &readers, file);
	if (ret)
		return ret;

	/* The board leaves the queue only once the caller has it. */
	if (kfifo_peek(&queue, &board))
		ret = board_to_user(&board, buffer, count);
	if (ret > 0)
		kfifo_skip(&queue);
	mutex_unlock(&queue_lock);

	if (ret > 0)
		wake_up_interruptible(&writers);
	return ret;
}

static ssize_t queue_write(struct file *file, const char __user *text,
			   size_t count, loff_t *ppos)
{
	struct ts_board board;
	int err;

	if (!count)
		return 0;
	/* First, so that bad text is refused without waiting for room. */
	err = board_from_user(&board, text, count);
	if (err)
		return err;

	err = lock_when(has_room, &writers, file);
	if (err)
		return err;
	kfifo_put(&queue, board);
	mutex_unlock(&queue_lock);

	wake_up_interruptible(&readers);
	return count;
}

static __poll_t queue_poll(struct file *file, poll_table *table)
{
	__poll_t events = 0;

	/* Join before looking, or a change in between would wake nobody. */
	poll_wait(file, &readers, table);
	poll_wait(file, &writers, table);

	/* poll() has no way to report a signal from here. */
	mutex_lock(&queue_lock);
	if (has_board())
		events |= EPOLLIN | EPOLLRDNORM;
	if (has_room())
		events |= EPOLLOUT | EPOLLWRNORM;
	mutex_unlock(&queue_lock);
	return events;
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
