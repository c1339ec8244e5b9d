// SPDX-License-Identifier: GPL-2.0-only
/* The module's parameters. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/limits.h>
#include <linux/moduleparam.h>
#include <linux/printk.h>
#include <linux/string.h>
#include <linux/sysfs.h>
#include <linux/time64.h>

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

static enum ts_tier tier = TS_TIER_SMALL;

static int tier_set(const char *value, const struct kernel_param *param)
{
	int found = sysfs_match_string(ts_tier_names, value);

	if (found < 0) {
		pr_err("tables must be none, small, medium or large\n");
		return found;
	}
	tier = found;
	return 0;
}

static int tier_get(char *buffer, const struct kernel_param *param)
{
	return sysfs_emit(buffer, "%s\n", ts_tier_names[tier]);
}

static const struct kernel_param_ops tier_ops = {
	.set = tier_set,
	.get = tier_get,
};
module_param_cb(tables, &tier_ops, NULL, 0444);
MODULE_PARM_DESC(
	tables,
	"4x4 pattern databases: none, small (default), medium or large");

enum ts_tier ts_param_tier(void)
{
	return tier;
}
