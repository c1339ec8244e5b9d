// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module's one copy of the 4x4 tables, and the parameter that sizes it.  It
 * is built before the device appears and never changes, so it needs no lock.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/mm.h>
#include <linux/moduleparam.h>
#include <linux/printk.h>
#include <linux/string.h>
#include <linux/sysfs.h>

#include "databases.h"
#include "puzzle/tables/tables.h"

static struct ts_tables *tables;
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

int ts_databases_init(void)
{
	u64 available = (u64)si_mem_available() << PAGE_SHIFT;
	size_t peak = ts_tables_peak_bytes(tier);

	/* Refuse now, rather than have the kernel kill programs to make room. */
	if (peak > available / 2) {
		pr_err("tables=%s needs %zu MiB, over half of the %llu MiB available\n",
		       ts_tier_names[tier], peak >> 20, available >> 20);
		return -ENOMEM;
	}
	return ts_tables_create(tier, &tables);
}

void ts_databases_exit(void)
{
	ts_tables_destroy(tables);
}

/* NULL if the module was loaded with tables=none. */
const struct ts_tables *ts_databases(void)
{
	return tables;
}
