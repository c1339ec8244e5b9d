// SPDX-License-Identifier: GPL-2.0-only
/* The device's file operations: board text goes in, and a report comes out. */

#include <linux/cred.h>
#include <linux/minmax.h>
#include <linux/module.h>
#include <linux/sched.h>
#include <linux/sizes.h>
#include <linux/uaccess.h>

#include "file.h"
#include "ioctl.h"
#include "report.h"
#include "state.h"
#include "store.h"

/* A longer write is a short one, which bounds the work done in one call. */
#define MAX_WRITE SZ_1M

/* This runs under the misc core's global mutex, so it must be quick. */
static int ts_open(struct inode *inode, struct file *file)
{
	static const struct ts_reading no_board;
	struct ts_state *state;

	state = ts_state_create(file->f_cred->euid);
	if (!state)
		return -ENOMEM;
	file->private_data = state;

	/*
	 * The shell's > empties the last board, as it empties a file.  If the
	 * command then writes nothing, cat must not answer for an older board.
	 */
	if ((file->f_flags & (O_ACCMODE | O_TRUNC)) == (O_WRONLY | O_TRUNC))
		ts_store_put(state->user, &no_board);

	/* No file position: lseek() and pread() fail, and ppos is NULL. */
	return stream_open(inode, file);
}

static int ts_release(struct inode *inode, struct file *file)
{
	ts_state_destroy(file->private_data);
	return 0;
}

/* Pass the user's text through a small buffer, whatever its length. */
static ssize_t parse_user_text(struct ts_state *state, const char __user *text,
			       size_t count)
{
	int first_err = 0;
	size_t done = 0;

	while (done < count) {
		char piece[256];
		size_t size = min(count - done, sizeof(piece));
		int err;

		if (copy_from_user(piece, text + done, size))
			break;
		err = ts_state_add_text(state, piece, size);
		first_err = first_err ?: err;
		done += size;
		cond_resched();
	}

	if (first_err)
		return first_err;
	return done ? (ssize_t)done : -EFAULT;
}

static ssize_t ts_write(struct file *file, const char __user *text,
			size_t count, loff_t *ppos)
{
	struct ts_state *state = file->private_data;
	ssize_t ret;

	if (!count)
		return 0;
	if (mutex_lock_interruptible(&state->lock))
		return -ERESTARTSYS;

	ret = parse_user_text(state, text, min_t(size_t, count, MAX_WRITE));

	/*
	 * A write-only file cannot be read, so its answer must be left where
	 * the next open() finds it.  A fault is left too, or that reader would
	 * get the answer for an older board.
	 */
	if (!(file->f_mode & FMODE_READ))
		ts_state_publish(state);

	mutex_unlock(&state->lock);
	return ret;
}

static ssize_t ts_read(struct file *file, char __user *buffer, size_t count,
		       loff_t *ppos)
{
	struct ts_state *state = file->private_data;
	ssize_t ret;

	if (!count)
		return 0;
	if (mutex_lock_interruptible(&state->lock))
		return -ERESTARTSYS;

	ts_state_end_text(state);
	ret = ts_report_read(state, buffer, count);

	mutex_unlock(&state->lock);
	return ret;
}

const struct file_operations ts_file_operations = {
	.owner = THIS_MODULE,
	.open = ts_open,
	.release = ts_release,
	.write = ts_write,
	.read = ts_read,
	.unlocked_ioctl = ts_ioctl,
	/* The layouts are the same, so only the pointer needs converting. */
	.compat_ioctl = compat_ptr_ioctl,
};
