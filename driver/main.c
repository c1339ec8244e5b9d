// SPDX-License-Identifier: GPL-2.0-only
/*
 * tileshift: a sliding-puzzle solver behind /dev/tileshift.
 *
 * This file loads and unloads the module.  Data then goes one way, from
 * write() in file.c through puzzle/ and solve.c to report.c or ioctl.c.
 */

#include <linux/miscdevice.h>
#include <linux/module.h>

#include "databases.h"
#include "file.h"
#include "store.h"

static struct miscdevice ts_device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "tileshift",
	.fops = &ts_file_operations,
	.mode = 0600,
};

static int __init ts_init(void)
{
	int err;

	err = ts_store_init();
	if (err)
		return err;

	err = ts_databases_init();
	if (err)
		goto err_store;

	/* Last, because the device can be opened before this call returns. */
	err = misc_register(&ts_device);
	if (err)
		goto err_databases;
	return 0;

err_databases:
	ts_databases_exit();
err_store:
	ts_store_exit();
	return err;
}
module_init(ts_init);

/* No file is open by now: each holds a reference to the module. */
static void __exit ts_exit(void)
{
	misc_deregister(&ts_device);
	ts_databases_exit();
	ts_store_exit();
}
module_exit(ts_exit);

MODULE_DESCRIPTION("Sliding-puzzle checker and solver");
MODULE_LICENSE("GPL");
