// SPDX-License-Identifier: GPL-2.0-only
/* /dev/tickets: each read() gives the next number. */

#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/uaccess.h>

static ssize_t tickets_read(struct file *file, char __user *buffer,
			    size_t count, loff_t *ppos)
{
	/* TODO */
	return -EOPNOTSUPP;
}

static const struct file_operations tickets_fops = {
	.owner = THIS_MODULE,
	.read = tickets_read,
};

static struct miscdevice tickets_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "tickets",
	.fops = &tickets_fops,
};
module_misc_device(tickets_device);

MODULE_DESCRIPTION("A ticket machine");
MODULE_LICENSE("GPL");
