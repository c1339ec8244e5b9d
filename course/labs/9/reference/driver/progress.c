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
 * @progress: whole pages, since programs can see all of each page they map
 * @number: counts the opens, from 1
 * @link: in the list of watches
 */
struct watch {
	struct mutex search_lock;
	struct progress *progress;
	unsigned int number;
	struct list_head link;
};

/* Guards the two below. */
static DEFINE_MUTEX(watches_lock);
static LIST_HEAD(watches);
static unsigned int opens;

static unsigned int max_nodes = 1000000;
static atomic_t searches = ATOMIC_INIT(0);
static struct dentry *debug_dir;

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

/* Programs cannot take a lock of ours, so they are told when to try again. */
static void publish(struct progress *progress, const struct ts_search *search,
		    int status)
{
	WRITE_ONCE(progress->sequence, progress->sequence + 1);
	/* Whoever sees a new field must also see the odd sequence... */
	smp_wmb();
	fill(progress, search, status);
	/* ...and whoever sees the even one must see all the new fields. */
	smp_wmb();
	WRITE_ONCE(progress->sequence, progress->sequence + 1);
}

static int run_search(struct watch *watch, struct ts_search *search)
{
	struct ts_limits limits = { .timeout_ns = U64_MAX };
	int status = 0;

	lockdep_assert_held(&watch->search_lock);

	atomic_inc(&searches);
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

/* This needs no lock: the pages are the same from open to release. */
static int progress_mmap(struct file *file, struct vm_area_struct *vma)
{
	struct watch *watch = file->private_data;

	if (vma->vm_flags & VM_WRITE)
		return -EPERM;
	/* Or else mprotect() could make it writable later. */
	vm_flags_clear(vma, VM_MAYWRITE);

	/* This refuses to go past the buffer, now or by mremap(). */
	return remap_vmalloc_range(vma, watch->progress, vma->vm_pgoff);
}

static int progress_open(struct inode *inode, struct file *file)
{
	struct watch *watch;

	watch = kzalloc(sizeof(*watch), GFP_KERNEL_ACCOUNT);
	if (!watch)
		return -ENOMEM;

	watch->progress = vmalloc_user(sizeof(*watch->progress));
	if (!watch->progress) {
		kfree(watch);
		return -ENOMEM;
	}
	mutex_init(&watch->search_lock);

	mutex_lock(&watches_lock);
	watch->number = ++opens;
	list_add_tail(&watch->link, &watches);
	mutex_unlock(&watches_lock);

	file->private_data = watch;
	return stream_open(inode, file);
}

/* A mapping holds its file, so this comes after the last munmap() too. */
static int progress_release(struct inode *inode, struct file *file)
{
	struct watch *watch = file->private_data;

	mutex_lock(&watches_lock);
	list_del(&watch->link);
	mutex_unlock(&watches_lock);

	vfree(watch->progress);
	mutex_destroy(&watch->search_lock);
	kfree(watch);
	return 0;
}

static const struct file_operations progress_fops = {
	.owner = THIS_MODULE,
	.open = progress_open,
	.release = progress_release,
	.write = progress_write,
	.mmap = progress_mmap,
};

static ssize_t searches_show(struct device *dev, struct device_attribute *attr,
			     char *page)
{
	return sysfs_emit(page, "%u\n", atomic_read(&searches));
}
static DEVICE_ATTR_RO(searches);

static ssize_t max_nodes_show(struct device *dev, struct device_attribute *attr,
			      char *page)
{
	return sysfs_emit(page, "%u\n", READ_ONCE(max_nodes));
}

static ssize_t max_nodes_store(struct device *dev,
			       struct device_attribute *attr, const char *text,
			       size_t count)
{
	unsigned int value;

	if (kstrtouint(text, 10, &value) || !value)
		return -EINVAL;

	WRITE_ONCE(max_nodes, value);
	return count;
}
static DEVICE_ATTR_RW(max_nodes);

static struct attribute *progress_attrs[] = {
	&dev_attr_searches.attr,
	&dev_attr_max_nodes.attr,
	NULL,
};
ATTRIBUTE_GROUPS(progress);

/* Each read() starts again at @pos, and calls files_stop() before it returns. */
static void *files_start(struct seq_file *seq, loff_t *pos)
{
	mutex_lock(&watches_lock);
	return seq_list_start(&watches, *pos);
}

static void *files_next(struct seq_file *seq, void *link, loff_t *pos)
{
	return seq_list_next(link, &watches, pos);
}

static void files_stop(struct seq_file *seq, void *link)
{
	mutex_unlock(&watches_lock);
}

static int files_show(struct seq_file *seq, void *link)
{
	struct watch *watch = list_entry(link, struct watch, link);

	seq_printf(seq, "file %u: bound %u\n", watch->number,
		   READ_ONCE(watch->progress->bound));
	return 0;
}

static const struct seq_operations files_sops = {
	.start = files_start,
	.next = files_next,
	.stop = files_stop,
	.show = files_show,
};
DEFINE_SEQ_ATTRIBUTE(files);

static struct miscdevice progress_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "progress",
	.fops = &progress_fops,
	/* The attributes are there before udev hears of the device. */
	.groups = progress_groups,
};

static int __init progress_init(void)
{
	int err;

	err = misc_register(&progress_device);
	if (err)
		return err;

	/* A driver must work without debugfs, so failures are not checked. */
	debug_dir = debugfs_create_dir("progress", NULL);
	debugfs_create_file("files", 0400, debug_dir, NULL, &files_fops);
	return 0;
}
module_init(progress_init);

static void __exit progress_exit(void)
{
	debugfs_remove(debug_dir);
	misc_deregister(&progress_device);
}
module_exit(progress_exit);

MODULE_DESCRIPTION("A sliding-puzzle search that can be watched");
MODULE_LICENSE("GPL");
