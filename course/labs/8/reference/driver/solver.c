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

/**
 * struct job - one board's search, from its write() until nobody needs it
 * @ref: counts the worker, each file and reader of the job, and latest_job
 * @work: runs the search
 * @timer: ends the job at its deadline.  It has no reference of its own,
 *	because the worker stops it before letting go.
 * @search: the worker's alone, until it has set @status to solved
 * @lock: guards @status; the timer takes it, so tasks must keep timers off
 * @status: zero until the job ends, then an &enum tileshift_status for good
 * @ended: readers wait here for @status
 */
struct job {
	struct kref ref;
	struct work_struct work;
	struct timer_list timer;
	struct ts_search *search;
	spinlock_t lock;
	int status;
	wait_queue_head_t ended;
};

/**
 * struct client - one open file
 * @job: its job, or NULL
 * @offset: how much of that job's answer has been read.  *ppos would not do:
 *	the kernel stores it when read() returns, even after a newer write().
 */
struct client {
	struct job *job;
	loff_t offset;
};

/* Guards latest_job, and every client. */
static DEFINE_MUTEX(jobs_lock);
static struct job *latest_job;

static struct workqueue_struct *job_queue;
static bool unloading;

static void job_free(struct kref *ref)
{
	struct job *job = container_of(ref, struct job, ref);

	ts_search_destroy(job->search);
	kfree(job);
}

/* Like job_put(), this takes NULL to mean no job. */
static struct job *job_get(struct job *job)
{
	if (job)
		kref_get(&job->ref);
	return job;
}

static void job_put(struct job *job)
{
	if (job)
		kref_put(&job->ref, job_free);
}

static int job_status(struct job *job)
{
	int status;

	spin_lock_bh(&job->lock);
	status = job->status;
	spin_unlock_bh(&job->lock);
	return status;
}

/* The worker and the timer race to get here, and the first one wins. */
static void job_end(struct job *job, int status)
{
	spin_lock_bh(&job->lock);
	if (!job->status)
		job->status = status;
	spin_unlock_bh(&job->lock);
	wake_up_interruptible(&job->ended);
}

static void job_expire(struct timer_list *timer)
{
	job_end(container_of(timer, struct job, timer),
		TILESHIFT_STATUS_TIMEOUT);
}

static void job_run(struct work_struct *work)
{
	static const struct ts_limits no_limits = { .timeout_ns = U64_MAX };
	struct job *job = container_of(work, struct job, work);

	ts_search_resume(job->search);
	while (!job_status(job) && !READ_ONCE(unloading)) {
		int status = ts_search_step(job->search, &no_limits);

		if (status)
			job_end(job, status);
		cond_resched();
	}

	/* This also waits for job_expire(), if another processor is in it. */
	timer_delete_sync(&job->timer);
	job_put(job);
}

/* Return: a started job, with one reference for the caller; or an ERR_PTR(). */
static struct job *job_start(const char __user *text, size_t count)
{
	struct ts_search *search;
	struct job *job;

	search = ts_search_from_user(text, count);
	if (IS_ERR(search))
		return ERR_CAST(search);

	job = kzalloc(sizeof(*job), GFP_KERNEL_ACCOUNT);
	if (!job) {
		ts_search_destroy(search);
		return ERR_PTR(-ENOMEM);
	}
	job->search = search;
	kref_init(&job->ref);
	INIT_WORK(&job->work, job_run);
	timer_setup(&job->timer, job_expire, 0);
	spin_lock_init(&job->lock);
	init_waitqueue_head(&job->ended);

	/* The work comes last: it may be over before queue_work() returns. */
	mod_timer(&job->timer,
		  jiffies + msecs_to_jiffies(READ_ONCE(deadline_ms)));
	kref_get(&job->ref);
	queue_work(job_queue, &job->work);
	return job;
}

static int solver_open(struct inode *inode, struct file *file)
{
	struct client *client = kzalloc(sizeof(*client), GFP_KERNEL_ACCOUNT);

	if (!client)
		return -ENOMEM;
	mutex_lock(&jobs_lock);
	client->job = job_get(latest_job);
	mutex_unlock(&jobs_lock);
	file->private_data = client;
	return stream_open(inode, file);
}

/* The job goes on: the worker has a reference too. */
static int solver_release(struct inode *inode, struct file *file)
{
	struct client *client = file->private_data;

	job_put(client->job);
	kfree(client);
	return 0;
}

static ssize_t solver_write(struct file *file, const char __user *text,
			    size_t count, loff_t *ppos)
{
	struct client *client = file->private_data;
	struct job *job = job_start(text, count);

	if (IS_ERR(job))
		return PTR_ERR(job);

	mutex_lock(&jobs_lock);
	job_put(latest_job);
	latest_job = job_get(job);
	job_put(client->job);
	client->job = job;
	client->offset = 0;
	mutex_unlock(&jobs_lock);
	return count;
}

/* Wait for @job to end.  Return: the length of its answer, or an error. */
static int job_answer(struct job *job, bool nonblock, char *line, size_t size)
{
	int status;

	if (nonblock && !job_status(job))
		return -EAGAIN;
	if (wait_event_interruptible(job->ended, job_status(job)))
		return -ERESTARTSYS;

	status = job_status(job);
	if (status == TILESHIFT_STATUS_SOLVED)
		return scnprintf(line, size, "solved %u\n", job->search->bound);
	return scnprintf(line, size, "%s\n", ts_status_name(status));
}

static ssize_t solver_read(struct file *file, char __user *buffer, size_t count,
			   loff_t *ppos)
{
	struct client *client = file->private_data;
	struct job *job;
	char line[32];
	loff_t offset;
	ssize_t ret;

	/* Another thread may give the file a new job while this one sleeps. */
	mutex_lock(&jobs_lock);
	job = job_get(client->job);
	offset = client->offset;
	mutex_unlock(&jobs_lock);
	if (!job)
		return 0;

	ret = job_answer(job, file->f_flags & O_NONBLOCK, line, sizeof(line));
	if (ret > 0)
		ret = simple_read_from_buffer(buffer, count, &offset, line,
					      ret);

	mutex_lock(&jobs_lock);
	if (ret > 0 && client->job == job)
		client->offset = offset;
	mutex_unlock(&jobs_lock);
	job_put(job);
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

	job_queue = alloc_ordered_workqueue("solver", 0);
	if (!job_queue)
		return -ENOMEM;

	err = misc_register(&solver_device);
	if (err)
		destroy_workqueue(job_queue);
	return err;
}
module_init(solver_init);

/* An open file keeps the module loaded, but a job does not. */
static void __exit solver_exit(void)
{
	misc_deregister(&solver_device);

	/* Every job still queued runs, sees the flag and stops its timer. */
	WRITE_ONCE(unloading, true);
	destroy_workqueue(job_queue);
	job_put(latest_job);
}
module_exit(solver_exit);

MODULE_DESCRIPTION("Sliding puzzles solved in the background");
MODULE_LICENSE("GPL");
