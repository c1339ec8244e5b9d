// SPDX-License-Identifier: GPL-2.0-only
/*
 * A right answer with no timer_list, kref or spinlock: a thread takes jobs from
 * a list, delayed work keeps the deadline, and readers await a completion.
 */

#include <linux/completion.h>
#include <linux/fs.h>
#include <linux/kthread.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/refcount.h>
#include <linux/uaccess.h>

#include "compat.h"
#include "request.h"

static unsigned int deadline_ms = 5000;
module_param(deadline_ms, uint, 0644);

struct job {
	refcount_t users;
	struct list_head link;
	struct delayed_work deadline;
	struct ts_search *search;
	atomic_t status;
	struct completion ended;
};

struct client {
	struct job *job;
	loff_t sent;
};

static DEFINE_MUTEX(lock);
static LIST_HEAD(waiting);
static DECLARE_WAIT_QUEUE_HEAD(idle);
static struct client last;
static struct task_struct *thread;

static void drop(struct job *job)
{
	if (job && refcount_dec_and_test(&job->users)) {
		cancel_delayed_work_sync(&job->deadline);
		ts_search_destroy(job->search);
		kfree(job);
	}
}

static void assign(struct client *client, struct job *job)
{
	if (job)
		refcount_inc(&job->users);
	drop(client->job);
	*client = (struct client){ .job = job };
}

static void end(struct job *job, int status)
{
	if (status && !atomic_cmpxchg(&job->status, 0, status))
		complete_all(&job->ended);
}

static void expire(struct work_struct *work)
{
	end(container_of(work, struct job, deadline.work),
	    TILESHIFT_STATUS_TIMEOUT);
}

static int serve(void *unused)
{
	const struct ts_limits limits = { .timeout_ns = U64_MAX };
	struct job *job;

	for (;;) {
		wait_event_idle(idle,
				!list_empty(&waiting) || kthread_should_stop());
		mutex_lock(&lock);
		job = list_first_entry_or_null(&waiting, struct job, link);
		if (job)
			list_del(&job->link);
		mutex_unlock(&lock);
		if (!job)
			return 0;

		ts_search_resume(job->search);
		while (!atomic_read(&job->status) && !kthread_should_stop()) {
			end(job, ts_search_step(job->search, &limits));
			cond_resched();
		}
		drop(job);
	}
}

static int solver_open(struct inode *inode, struct file *file)
{
	file->private_data = kzalloc(sizeof(struct client), GFP_KERNEL);
	if (!file->private_data)
		return -ENOMEM;
	mutex_lock(&lock);
	assign(file->private_data, last.job);
	mutex_unlock(&lock);
	return stream_open(inode, file);
}

static int solver_release(struct inode *inode, struct file *file)
{
	assign(file->private_data, NULL);
	kfree(file->private_data);
	return 0;
}

static ssize_t solver_write(struct file *file, const char __user *text,
			    size_t count, loff_t *ppos)
{
	struct job *job = kzalloc(sizeof(*job), GFP_KERNEL);

	if (!job)
		return -ENOMEM;
	job->search = ts_search_from_user(text, count);
	if (IS_ERR(job->search)) {
		ssize_t err = PTR_ERR(job->search);

		kfree(job);
		return err;
	}
	refcount_set(&job->users, 1);
	init_completion(&job->ended);
	INIT_DELAYED_WORK(&job->deadline, expire);
	schedule_delayed_work(&job->deadline, msecs_to_jiffies(deadline_ms));

	mutex_lock(&lock);
	assign(file->private_data, job);
	assign(&last, job);
	list_add_tail(&job->link, &waiting);
	mutex_unlock(&lock);
	wake_up(&idle);
	return count;
}

static ssize_t solver_read(struct file *file, char __user *buffer, size_t count,
			   loff_t *ppos)
{
	struct client *client = file->private_data, mine = {};
	char line[32];
	ssize_t ret;

	mutex_lock(&lock);
	assign(&mine, client->job);
	mine.sent = client->sent;
	mutex_unlock(&lock);
	if (!mine.job)
		return 0;

	if (file->f_flags & O_NONBLOCK)
		ret = completion_done(&mine.job->ended) ? 0 : -EAGAIN;
	else
		ret = wait_for_completion_interruptible(&mine.job->ended);
	if (!ret) {
		int status = atomic_read(&mine.job->status);

		if (status == TILESHIFT_STATUS_SOLVED)
			sprintf(line, "solved %u\n", mine.job->search->bound);
		else
			sprintf(line, "%s\n", ts_status_name(status));
		ret = simple_read_from_buffer(buffer, count, &mine.sent, line,
					      strlen(line));
	}

	mutex_lock(&lock);
	if (client->job == mine.job)
		client->sent = mine.sent;
	mutex_unlock(&lock);
	drop(mine.job);
	return ret;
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
	int err;

	thread = kthread_run(serve, NULL, "solver");
	if (IS_ERR(thread))
		return PTR_ERR(thread);
	err = misc_register(&solver_device);
	if (err)
		kthread_stop(thread);
	return err;
}
module_init(solver_init);

static void __exit solver_exit(void)
{
	misc_deregister(&solver_device);
	kthread_stop(thread);
	drop(last.job);
}
module_exit(solver_exit);

MODULE_DESCRIPTION("Sliding puzzles solved in the background");
MODULE_LICENSE("GPL");
