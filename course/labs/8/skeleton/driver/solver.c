// SPDX-License-Identifier: GPL-2.0-only
/*
 * /dev/solver: write() starts a search in the background, and read() waits for
 * its answer.
 *
 * Three kinds of code meet in a job.  System calls and the worker run in tasks,
 * and may sleep.  The timer's function runs in a soft interrupt, and may not.
 */

#include <linux/fs.h>
#include <linux/kref.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/spinlock.h>
#include <linux/timer.h>
#include <linux/wait.h>
#include <linux/workqueue.h>

#include "compat.h"
#include "request.h"

static unsigned int deadline_ms = 5000;
module_param(deadline_ms, uint, 0644);
MODULE_PARM_DESC(deadline_ms, "Time from a write() to its job's timeout");

/* One board's search, from its write() until nobody needs it. */
struct job {
	struct ts_search *search;
	/* TODO steps 1 to 4 */
};

static int solver_open(struct inode *inode, struct file *file)
{
	/* The misc core has put its own pointer here. */
	file->private_data = NULL;

	/* TODO steps 1 and 4 */
	return nonseekable_open(inode, file);
}

static int solver_release(struct inode *inode, struct file *file)
{
	/* TODO step 1 */
	return 0;
}

static ssize_t solver_write(struct file *file, const char __user *text,
			    size_t count, loff_t *ppos)
{
	/* TODO steps 1, 3 and 4 */
	return -EOPNOTSUPP;
}

static ssize_t solver_read(struct file *file, char __user *buffer, size_t count,
			   loff_t *ppos)
{
	/* TODO steps 2 and 5 */
	return -EOPNOTSUPP;
}

static const struct file_operations solver_fops = {
	.owner = THIS_MODULE,
	.open = solver_open,
	.release = solver_release,
	.write = solver_write,
	.read = solver_read,
};

static struct miscdevice solver_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "solver",
	.fops = &solver_fops,
};

static int __init solver_init(void)
{
	/* TODO step 1 */
	return misc_register(&solver_device);
}
module_init(solver_init);

static void __exit solver_exit(void)
{
	misc_deregister(&solver_device);
	/* TODO steps 1, 4 and 6 */
}
module_exit(solver_exit);

MODULE_DESCRIPTION("Sliding puzzles solved in the background");
MODULE_LICENSE("GPL");
