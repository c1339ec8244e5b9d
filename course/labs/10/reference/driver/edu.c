// SPDX-License-Identifier: GPL-2.0-only
/*
 * A driver for QEMU's edu PCI card.  Each card's memory, which has room for any
 * board, is a file in /dev; its doorbell is in sysfs.
 *
 * Two lifetimes overlap here.  The registers, the interrupt and the DMA buffer
 * last from probe to remove.  An open file lasts as long as its program likes.
 */

#include <linux/completion.h>
#include <linux/dma-mapping.h>
#include <linux/fs.h>
#include <linux/interrupt.h>
#include <linux/io.h>
#include <linux/kref.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/mutex.h>
#include <linux/pci.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "compat.h"
#include "edu.h"

/**
 * struct edu - one card
 * @ref: counts the binding and each open file
 * @dev: the PCI device
 * @misc: the file in /dev
 * @regs: BAR 0
 * @rings: how often the doorbell has rung
 * @dma_done: completed by the interrupt at the end of a transfer
 * @lock: held for a whole transfer; guards @buffer's contents and @gone
 * @buffer: what transfers go through
 * @buffer_dma: the card's address for @buffer
 * @gone: the card is unbound, and @dev, @regs and @buffer must not be used
 */
struct edu {
	struct kref ref;
	struct device *dev;
	struct miscdevice misc;
	void __iomem *regs;
	atomic_t rings;
	struct completion dma_done;
	struct mutex lock;
	void *buffer;
	dma_addr_t buffer_dma;
	bool gone;
};

static void edu_free(struct kref *ref)
{
	kfree(container_of(ref, struct edu, ref));
}

static void edu_put(void *data)
{
	struct edu *edu = data;

	kref_put(&edu->ref, edu_free);
}

/* This runs with interrupts off, and for every device that shares the line. */
static irqreturn_t edu_interrupt(int irq, void *data)
{
	struct edu *edu = data;
	u32 causes = readl(edu->regs + EDU_IRQ_STATUS);

	if (!causes)
		return IRQ_NONE;
	writel(causes, edu->regs + EDU_IRQ_ACK);

	if (causes & EDU_IRQ_DMA)
		complete(&edu->dma_done);
	if (!(causes & EDU_IRQ_DOORBELL))
		return IRQ_HANDLED;

	/* Counted here, as the thread may run only once for several rings. */
	atomic_inc(&edu->rings);
	return IRQ_WAKE_THREAD;
}

/* sysfs_notify() may sleep, so it is left to the interrupt's thread. */
static irqreturn_t edu_interrupt_thread(int irq, void *data)
{
	struct edu *edu = data;

	sysfs_notify(&edu->dev->kobj, NULL, "rings");
	return IRQ_HANDLED;
}

/* Move @count bytes between the buffer and the card's memory at @pos. */
static int edu_transfer(struct edu *edu, bool from_card, u32 pos, u32 count)
{
	u32 card = EDU_MEMORY + pos, host = lower_32_bits(edu->buffer_dma);
	u32 direction = from_card ? EDU_DMA_FROM_CARD : 0;

	lockdep_assert_held(&edu->lock);

	/* The interrupt of a transfer that timed out may have come since. */
	reinit_completion(&edu->dma_done);
	writel(from_card ? card : host, edu->regs + EDU_DMA_SOURCE);
	writel(from_card ? host : card, edu->regs + EDU_DMA_DESTINATION);
	writel(count, edu->regs + EDU_DMA_COUNT);
	writel(EDU_DMA_RUN | EDU_DMA_INTERRUPT | direction,
	       edu->regs + EDU_DMA_COMMAND);

	/* No signal ends this wait, since none would stop the card. */
	if (!wait_for_completion_timeout(&edu->dma_done, HZ))
		return -ETIMEDOUT;
	return 0;
}

/* Take the lock, unless a signal comes or the card has gone. */
static int edu_lock(struct edu *edu)
{
	if (mutex_lock_interruptible(&edu->lock))
		return -ERESTARTSYS;
	if (!edu->gone)
		return 0;
	mutex_unlock(&edu->lock);
	return -ENODEV;
}

static ssize_t edu_read(struct file *file, char __user *bytes, size_t count,
			loff_t *ppos)
{
	struct edu *edu = file->private_data;
	int err;

	if (!count || *ppos >= EDU_MEMORY_SIZE)
		return 0;
	count = min_t(size_t, count, EDU_MEMORY_SIZE - *ppos);

	err = edu_lock(edu);
	if (err)
		return err;
	err = edu_transfer(edu, true, *ppos, count);
	if (!err && copy_to_user(bytes, edu->buffer, count))
		err = -EFAULT;
	mutex_unlock(&edu->lock);
	if (err)
		return err;
	*ppos += count;
	return count;
}

static ssize_t edu_write(struct file *file, const char __user *bytes,
			 size_t count, loff_t *ppos)
{
	struct edu *edu = file->private_data;
	int err;

	if (!count)
		return 0;
	if (*ppos >= EDU_MEMORY_SIZE)
		return -ENOSPC;
	count = min_t(size_t, count, EDU_MEMORY_SIZE - *ppos);

	err = edu_lock(edu);
	if (err)
		return err;
	if (copy_from_user(edu->buffer, bytes, count))
		err = -EFAULT;
	else
		err = edu_transfer(edu, false, *ppos, count);
	mutex_unlock(&edu->lock);
	if (err)
		return err;
	*ppos += count;
	return count;
}

/* misc_deregister() waits for this to return, so the card is still there. */
static int edu_open(struct inode *inode, struct file *file)
{
	struct edu *edu = container_of(file->private_data, struct edu, misc);

	kref_get(&edu->ref);
	file->private_data = edu;
	return 0;
}

static int edu_release(struct inode *inode, struct file *file)
{
	edu_put(file->private_data);
	return 0;
}

static const struct file_operations edu_fops = {
	.owner = THIS_MODULE,
	.open = edu_open,
	.release = edu_release,
	.read = edu_read,
	.write = edu_write,
};

static ssize_t rings_show(struct device *dev, struct device_attribute *attr,
			  char *page)
{
	struct edu *edu = dev_get_drvdata(dev);

	return sysfs_emit(page, "%u\n", atomic_read(&edu->rings));
}
static DEVICE_ATTR_RO(rings);

static struct attribute *edu_attrs[] = {
	&dev_attr_rings.attr,
	NULL,
};
ATTRIBUTE_GROUPS(edu);

/* All of this is managed: it is undone, last first, on failure or removal. */
static int edu_set_up(struct edu *edu, struct pci_dev *pdev)
{
	int err;

	err = pcim_enable_device(pdev);
	if (err)
		return err;
	edu->regs = devm_ioremap_resource(edu->dev, &pdev->resource[0]);
	if (IS_ERR(edu->regs))
		return PTR_ERR(edu->regs);

	err = dma_set_mask_and_coherent(edu->dev, DMA_BIT_MASK(32));
	if (err)
		return err;
	edu->buffer = dmam_alloc_coherent(edu->dev, EDU_MEMORY_SIZE,
					  &edu->buffer_dma, GFP_KERNEL);
	if (!edu->buffer)
		return -ENOMEM;
	pci_set_master(pdev);

	/* Forget the card's past.  The handler may be called straight away. */
	writel(~0, edu->regs + EDU_IRQ_ACK);
	return devm_request_threaded_irq(edu->dev, pdev->irq, edu_interrupt,
					 edu_interrupt_thread, IRQF_SHARED,
					 KBUILD_MODNAME, edu);
}

static int edu_probe(struct pci_dev *pdev, const struct pci_device_id *id)
{
	struct edu *edu;
	int err;

	/* Not devm_kzalloc(): an open file needs this after the removal. */
	edu = kzalloc(sizeof(*edu), GFP_KERNEL);
	if (!edu)
		return -ENOMEM;
	kref_init(&edu->ref);
	mutex_init(&edu->lock);
	init_completion(&edu->dma_done);
	edu->dev = &pdev->dev;
	pci_set_drvdata(pdev, edu);

	err = devm_add_action_or_reset(edu->dev, edu_put, edu);
	if (!err)
		err = edu_set_up(edu, pdev);
	if (err)
		return err;

	edu->misc.minor = MISC_DYNAMIC_MINOR;
	edu->misc.fops = &edu_fops;
	edu->misc.parent = edu->dev;
	edu->misc.name = devm_kasprintf(edu->dev, GFP_KERNEL, "edu-%s",
					pci_name(pdev));
	return edu->misc.name ? misc_register(&edu->misc) : -ENOMEM;
}

static void edu_remove(struct pci_dev *pdev)
{
	struct edu *edu = pci_get_drvdata(pdev);

	misc_deregister(&edu->misc);

	/* Wait for a transfer that is under way, and allow no more. */
	mutex_lock(&edu->lock);
	edu->gone = true;
	mutex_unlock(&edu->lock);
}

static const struct pci_device_id edu_ids[] = {
	{ PCI_DEVICE(EDU_VENDOR_ID, EDU_DEVICE_ID) },
	{},
};
MODULE_DEVICE_TABLE(pci, edu_ids);

static struct pci_driver edu_driver = {
	.name = "edu",
	.id_table = edu_ids,
	.probe = edu_probe,
	.remove = edu_remove,
	.dev_groups = edu_groups,
};
module_pci_driver(edu_driver);

MODULE_DESCRIPTION("A driver for QEMU's edu PCI card");
MODULE_LICENSE("GPL");
