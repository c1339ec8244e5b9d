// SPDX-License-Identifier: GPL-2.0-only
/* Lab 6 another way: one cdev, one lock, texts on the heap, and no helpers. */

#include <linux/cdev.h>
#include <linux/module.h>
#include <linux/uaccess.h>

#include "puzzle/parity.h"
#include "puzzle/parser.h"

struct text {
	loff_t size;
	char bytes[1024];
};

static DEFINE_MUTEX(lock);
static struct text *texts;
static struct cdev *cdev;
static dev_t base;
static const struct class class = { .name = "board" };

static int text_open(struct inode *inode, struct file *file)
{
	struct text *text = &texts[iminor(inode)];

	guard(mutex)(&lock);
	if (file->f_flags & O_TRUNC)
		text->size = 0;
	file->private_data = text;
	return 0;
}

static ssize_t text_read(struct file *file, char __user *to, size_t count,
			 loff_t *ppos)
{
	struct text *text = file->private_data;

	guard(mutex)(&lock);
	if (*ppos >= text->size)
		return 0;
	count = umin(count, text->size - *ppos);
	if (copy_to_user(to, text->bytes + *ppos, count))
		return -EFAULT;
	*ppos += count;
	return count;
}

static ssize_t text_write(struct file *file, const char __user *from,
			  size_t count, loff_t *ppos)
{
	struct text *text = file->private_data;
	static char bounce[sizeof(text->bytes)];

	if (!count)
		return 0;
	guard(mutex)(&lock);
	if (file->f_flags & O_APPEND)
		*ppos = text->size;
	if (*ppos >= sizeof(bounce))
		return -ENOSPC;
	count = umin(count, sizeof(bounce) - *ppos);
	if (copy_from_user(bounce, from, count))
		return -EFAULT;
	while (text->size < *ppos + count)
		text->bytes[text->size++] = 0;
	memcpy(text->bytes + *ppos, bounce, count);
	*ppos += count;
	return count;
}

static loff_t text_llseek(struct file *file, loff_t offset, int whence)
{
	struct text *text = file->private_data;

	guard(mutex)(&lock);
	if (whence == SEEK_CUR)
		offset += file->f_pos;
	else if (whence == SEEK_END)
		offset += text->size;
	if (whence > SEEK_END || offset < 0 || offset > sizeof(text->bytes))
		return -EINVAL;
	file->f_pos = offset;
	return offset;
}

static long text_ioctl(struct file *file, unsigned int cmd, unsigned long arg)
{
	struct ts_parser *parser __free(kfree) = NULL;
	struct text *text = file->private_data;
	struct tileshift_check check = {};
	struct ts_reading meaning;
	struct ts_board goal;

	if (cmd != TILESHIFT_IOC_CHECK)
		return -ENOTTY;
	parser = kzalloc(sizeof(*parser), GFP_KERNEL);
	if (!parser)
		return -ENOMEM;
	guard(mutex)(&lock);
	ts_parser_feed(parser, text->bytes, text->size);
	ts_parser_end(parser, &meaning);
	if (!meaning.board.width)
		return meaning.fault.code ? -EINVAL : -ENODATA;
	ts_board_default_goal(&goal, meaning.board.width, meaning.board.height);
	check.solvable = ts_parity_solvable(&meaning.board, &goal);
	check.inversions = ts_parity_inversions(&meaning.board);
	check.gap_row = ts_parity_gap_row(&meaning.board);
	if (copy_to_user((void __user *)arg, &check, sizeof(check)))
		return -EFAULT;
	return 0;
}

static const struct file_operations text_fops = {
	.owner = THIS_MODULE,
	.open = text_open,
	.read = text_read,
	.write = text_write,
	.llseek = text_llseek,
	.unlocked_ioctl = text_ioctl,
};

static void remove_devices(void)
{
	for (int minor = 0; minor < 4; minor++)
		device_destroy(&class, base + minor);
	class_unregister(&class);
}

static int add_devices(void)
{
	int err = class_register(&class);

	for (int minor = 0; !err && minor < 4; minor++) {
		err = PTR_ERR_OR_ZERO(device_create(&class, NULL, base + minor,
						    NULL, "board%d", minor));
		if (err)
			remove_devices();
	}
	return err;
}

static int __init text_init(void)
{
	int err = alloc_chrdev_region(&base, 0, 4, "board");

	if (err)
		return err;
	err = -ENOMEM;
	texts = kcalloc(4, sizeof(*texts), GFP_KERNEL);
	cdev = texts ? cdev_alloc() : NULL;
	if (!cdev)
		goto free;
	cdev->ops = &text_fops;
	err = cdev_add(cdev, base, 4) ?: add_devices();
	if (!err)
		return 0;
	cdev_del(cdev);
free:
	kfree(texts);
	unregister_chrdev_region(base, 4);
	return err;
}
module_init(text_init);

static void __exit text_exit(void)
{
	remove_devices();
	cdev_del(cdev);
	kfree(texts);
	unregister_chrdev_region(base, 4);
}
module_exit(text_exit);

MODULE_DESCRIPTION("Boards that are kept like small files");
MODULE_LICENSE("GPL");
