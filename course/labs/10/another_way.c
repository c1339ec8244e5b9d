// SPDX-License-Identifier: GPL-2.0-only
/*
 * A right answer with nothing managed: MSI, a wait queue, work in place of the
 * threaded half, and a streaming DMA mapping for each transfer.
 */

#include <linux/interrupt.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/pci.h>
#include <linux/uio.h>

#include "compat.h"
#include "edu.h"

struct card {
	refcount_t users;
	struct pci_dev *pdev; /* NULL once unbound */
	struct miscdevice misc;
	char name[32];
	void __iomem *regs;
	unsigned int rings;
	struct work_struct notify;
	struct mutex lock; /* for transfers and pdev */
	wait_queue_head_t wait;
	bool done;
};

static void drop(struct card *card)
{
	if (refcount_dec_and_test(&card->users))
		kfree(card);
}

static void notify(struct work_struct *work)
{
	struct card *card = container_of(work, struct card, notify);

	sysfs_notify(&card->misc.parent->kobj, NULL, "rings");
}

static irqreturn_t interrupt(int irq, void *data)
{
	struct card *card = data;
	u32 causes = ioread32(card->regs + EDU_IRQ_STATUS);

	iowrite32(causes, card->regs + EDU_IRQ_ACK);
	if (causes & EDU_IRQ_DOORBELL) {
		WRITE_ONCE(card->rings, card->rings + 1);
		schedule_work(&card->notify);
	}
	if (causes & EDU_IRQ_DMA) {
		WRITE_ONCE(card->done, true);
		wake_up(&card->wait);
	}
	return IRQ_RETVAL(causes);
}

static int transfer(struct card *card, bool out, void *bytes, u32 pos, u32 size)
{
	enum dma_data_direction way = out ? DMA_TO_DEVICE : DMA_FROM_DEVICE;
	dma_addr_t host;
	long left;

	if (!card->pdev)
		return -ENODEV;
	host = dma_map_single(&card->pdev->dev, bytes, size, way);
	if (dma_mapping_error(&card->pdev->dev, host))
		return -ENOMEM;

	iowrite32(EDU_IRQ_DMA, card->regs + EDU_IRQ_ACK);
	WRITE_ONCE(card->done, false);
	iowrite32(out ? host : EDU_MEMORY + pos, card->regs + EDU_DMA_SOURCE);
	iowrite32(out ? EDU_MEMORY + pos : host,
		  card->regs + EDU_DMA_DESTINATION);
	iowrite32(size, card->regs + EDU_DMA_COUNT);
	iowrite32(EDU_DMA_RUN | EDU_DMA_INTERRUPT |
			  (out ? 0 : EDU_DMA_FROM_CARD),
		  card->regs + EDU_DMA_COMMAND);
	left = wait_event_timeout(card->wait, READ_ONCE(card->done), HZ);
	dma_unmap_single(&card->pdev->dev, host, size, way);
	return left ? 0 : -ETIMEDOUT;
}

static ssize_t card_access(struct kiocb *iocb, struct iov_iter *iter)
{
	struct card *card = iocb->ki_filp->private_data;
	bool out = iov_iter_rw(iter) == WRITE;
	size_t size = iov_iter_count(iter);
	void *bytes;
	int err = -EFAULT;

	if (!size || iocb->ki_pos >= EDU_MEMORY_SIZE)
		return size && out ? -ENOSPC : 0;
	size = min_t(size_t, size, EDU_MEMORY_SIZE - iocb->ki_pos);
	bytes = kzalloc(size, GFP_KERNEL);
	if (!bytes)
		return -ENOMEM;

	if (!out || copy_from_iter_full(bytes, size, iter)) {
		mutex_lock(&card->lock);
		err = transfer(card, out, bytes, iocb->ki_pos, size);
		mutex_unlock(&card->lock);
	}
	if (!err && !out && copy_to_iter(bytes, size, iter) != size)
		err = -EFAULT;
	kfree(bytes);
	if (err)
		return err;
	iocb->ki_pos += size;
	return size;
}

static int card_open(struct inode *inode, struct file *file)
{
	struct card *card = container_of(file->private_data, struct card, misc);

	refcount_inc(&card->users);
	file->private_data = card;
	return 0;
}

static int card_release(struct inode *inode, struct file *file)
{
	drop(file->private_data);
	return 0;
}

static const struct file_operations card_fops = {
	.owner = THIS_MODULE,
	.open = card_open,
	.release = card_release,
	.read_iter = card_access,
	.write_iter = card_access,
};

static ssize_t rings_show(struct device *dev, struct device_attribute *attr,
			  char *page)
{
	struct card *card = dev_get_drvdata(dev);

	return sysfs_emit(page, "%u\n", READ_ONCE(card->rings));
}
static DEVICE_ATTR_RO(rings);

static struct attribute *card_attrs[] = { &dev_attr_rings.attr, NULL };
ATTRIBUTE_GROUPS(card);

static int card_probe(struct pci_dev *pdev, const struct pci_device_id *id)
{
	struct card *card = kzalloc(sizeof(*card), GFP_KERNEL);
	int err = -ENODEV;

	if (!card)
		return -ENOMEM;
	refcount_set(&card->users, 1);
	card->pdev = pdev;
	mutex_init(&card->lock);
	init_waitqueue_head(&card->wait);
	INIT_WORK(&card->notify, notify);
	snprintf(card->name, sizeof(card->name), "edu-%s", pci_name(pdev));
	card->misc.minor = MISC_DYNAMIC_MINOR;
	card->misc.name = card->name;
	card->misc.fops = &card_fops;
	card->misc.parent = &pdev->dev;
	pci_set_drvdata(pdev, card);

	if (pci_enable_device(pdev))
		goto err_free;
	if (pci_request_regions(pdev, "edu"))
		goto err_disable;
	card->regs = pci_iomap(pdev, 0, 0);
	if (!card->regs)
		goto err_release;
	iowrite32(~0, card->regs + EDU_IRQ_ACK);
	pci_set_master(pdev);
	if (pci_alloc_irq_vectors(pdev, 1, 1, PCI_IRQ_MSI) < 0)
		goto err_unmap;
	if (request_irq(pci_irq_vector(pdev, 0), interrupt, 0, "edu", card))
		goto err_vectors;
	err = misc_register(&card->misc);
	if (!err)
		return 0;

	free_irq(pci_irq_vector(pdev, 0), card);
	cancel_work_sync(&card->notify);
err_vectors:
	pci_free_irq_vectors(pdev);
err_unmap:
	pci_iounmap(pdev, card->regs);
err_release:
	pci_release_regions(pdev);
err_disable:
	pci_disable_device(pdev);
err_free:
	kfree(card);
	return err;
}

static void card_remove(struct pci_dev *pdev)
{
	struct card *card = pci_get_drvdata(pdev);

	mutex_lock(&card->lock);
	card->pdev = NULL;
	mutex_unlock(&card->lock);
	free_irq(pci_irq_vector(pdev, 0), card);
	cancel_work_sync(&card->notify);
	misc_deregister(&card->misc);
	pci_free_irq_vectors(pdev);
	pci_iounmap(pdev, card->regs);
	pci_release_regions(pdev);
	pci_disable_device(pdev);
	drop(card);
}

static const struct pci_device_id card_ids[] = {
	{ PCI_DEVICE(EDU_VENDOR_ID, EDU_DEVICE_ID) },
	{},
};

static struct pci_driver card_driver = {
	.name = "edu",
	.id_table = card_ids,
	.probe = card_probe,
	.remove = card_remove,
	.dev_groups = card_groups,
};
module_pci_driver(card_driver);

MODULE_DESCRIPTION("A driver for QEMU's edu PCI card");
MODULE_LICENSE("GPL");
