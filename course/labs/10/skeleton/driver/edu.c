// SPDX-License-Identifier: GPL-2.0-only
/*
 * A driver for QEMU's edu PCI card.  Each card's memory, which has room for any
 * board, is a file in /dev; its doorbell is in sysfs.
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

/* One card.  There are two, so nothing about a card can be a global. */
struct edu {
	void __iomem *regs;
	/* TODO steps 2 to 7 */
};

static int edu_probe(struct pci_dev *pdev, const struct pci_device_id *id)
{
	/* TODO steps 1 to 4 */
	return -ENODEV;
}

static void edu_remove(struct pci_dev *pdev)
{
	/* TODO steps 4 and 7 */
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
	/* TODO step 2 */
};
module_pci_driver(edu_driver);

MODULE_DESCRIPTION("A driver for QEMU's edu PCI card");
MODULE_LICENSE("GPL");
