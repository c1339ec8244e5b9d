// SPDX-License-Identifier: GPL-2.0-only
/*
 * /dev/progress: write() runs a search, and there are three ways to watch it.
 *
 * A program maps the file, and then needs no system call.  An administrator
 * has sysfs, with one value in each file.  Whoever debugs the driver has
 * debugfs, where anything goes and nothing is promised.
 */

#include <linux/atomic.h>
#include <linux/debugfs.h>
#include <linux/device.h>
#include <linux/fs.h>
#include <linux/list.h>
#include <linux/miscdevice.h>
#include <linux/mm.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/sched/signal.h>
#include <linux/seq_file.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>

#include "compat.h"
#include "request.h"
#include "uapi/progress.h"

/**
 * struct watch - what an open file has
 * @search_lock: held for a whole search, so that @progress has one writer
 * @progress: what programs map
 */
struct watch {
	struct mutex search_lock;
	struct progress *progress;
	/* TODO step 6 */
};

static unsigned int max_nodes = 1000000;

/* Set every field but the sequence.  A search without nodes is a new one. */
static void fill(struct progress *progress, const struct ts_search *search,
		 int status)
{
	if (!search->nodes) {
		memset(progress->nodes_at, 0, sizeof(progress->nodes_at));
		memset(progress->slides, 0, sizeof(progress->slides));
	}
	progress->status = status;
	WRITE_ONCE(progress->bound, search->bound);
	progress->nodes = search->nodes;
	if (search->bound < ARRAY_SIZE(progress->nodes_at))
		progress->nodes_at[search->bound] = search->nodes;
	if (status == TILESHIFT_STATUS_SOLVED)
		memcpy(progress->slides, search->slides, search->bound);
}

static void publish(struct progress *progress, const struct ts_search *search,
		    int status)
{
	/* TODO step 2 */
	fill(progress, search, status);
}

static int run_search(struct watch *watch, struct ts_search *search)
{
	struct ts_limits limits = { .timeout_ns = U64_MAX };
	int status = 0;

	lockdep_assert_held(&watch->search_lock);

	/* TODO step 5 */
	publish(watch->progress, search, status);
	ts_search_resume(search);
	while (!status) {
		/* Not -ERESTARTSYS: a new write() would begin all over again. */
		if (signal_pending(current))
			return -EINTR;

		limits.max_nodes = READ_ONCE(max_nodes);
		status = ts_search_step(search, &limits);
		publish(watch->progress, search, status);
		cond_resched();
	}
	return 0;
}

static ssize_t progress_write(struct file *file, const char __user *text,
			      size_t count, loff_t *ppos)
{
	struct watch *watch = file->private_data;
	struct ts_search *search;
	int err = -ERESTARTSYS;

	search = ts_search_from_user(text, count);
	if (IS_ERR(search))
		return PTR_ERR(search);

	if (!mutex_lock_interruptible(&watch->search_lock)) {
		err = run_search(watch, search);
		mutex_unlock(&watch->search_lock);
	}
	ts_search_destroy(search);
	return err ?: (ssize_t)count;
}

static int progress_mmap(struct file *file, struct vm_area_struct *vma)
{
	/* TODO steps 1 and 3 */
	return -ENODEV;
}

static int progress_open(struct inode *inode, struct file *file)
{
	struct watch *watch;

	watch = kzalloc(sizeof(*watch), GFP_KERNEL_ACCOUNT);
	if (!watch)
		return -ENOMEM;

	/* TODO step 1: this memory is not fit to be mapped. */
	watch->progress = kzalloc(sizeof(*watch->progress), GFP_KERNEL);
	if (!watch->progress) {
		kfree(watch);
		return -ENOMEM;
	}
	mutex_init(&watch->search_lock);

	/* TODO step 6 */
	file->private_data = watch;
	return stream_open(inode, file);
}

static int progress_release(struct inode *inode, struct file *file)
{
	struct watch *watch = file->private_data;

	/* TODO steps 1 and 6 */
	kfree(watch->progress);
	mutex_destroy(&watch->search_lock);
	kfree(watch);
	return 0;
}

static const struct file_operations progress_fops = {
	/* TODO step 4 */
	.open = progress_open,
	.release = progress_release,
	.write = progress_write,
	.mmap = progress_mmap,
};

static struct miscdevice progress_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "progress",
	.fops = &progress_fops,
	/* TODO step 5 */
};

static int __init progress_init(void)
{
	/* TODO step 6 */
	return misc_register(&progress_device);
}
module_init(progress_init);

static void __exit progress_exit(void)
{
	/* TODO step 6 */
	misc_deregister(&progress_device);
}
module_exit(progress_exit);

MODULE_DESCRIPTION("A sliding-puzzle search that can be watched");
MODULE_LICENSE("GPL");
