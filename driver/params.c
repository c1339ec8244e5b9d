// SPDX-License-Identifier: GPL-2.0-only
/* The module's parameters. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/limits.h>
#include <linux/moduleparam.h>
#include <linux/printk.h>
#include <linux/string.h>
#include <linux/sysfs.h>
#include <linux/time64.h>

#include "compat.h"
#include "params.h"

static unsigned int timeout_ms = 10000;

/* Zero is refused: there is no way to make searches unbounded. */
static int timeout_set(const char *value, const struct kernel_param *param)
{
	return param_set_uint_minmax(value, param, 1, UINT_MAX);
}

static const struct kernel_param_ops timeout_ops = {
	.set = timeout_set,
	.get = param_get_uint,
};
module_param_cb(timeout_ms, &timeout_ops, &timeout_ms, 0644);
MODULE_PARM_DESC(timeout_ms,
		 "Time limit for searches that ask for none (default 10000)");

u64 ts_param_timeout_ns(void)
{
	/* Root may be changing it through sysfs. */
	return (u64)READ_ONCE(timeout_ms) * NSEC_PER_MSEC;
}
