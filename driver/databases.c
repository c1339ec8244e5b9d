// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module's one copy of the tables, and the parameter that sizes them.
 * Those of the 4x4 are built before the device appears, and those of any other
 * shape by the searches that first need them; see puzzle/tables/shape.c.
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
MODULE_PARM_DESC(tables,
		 "Pattern databases: none, small (default), medium or large");

static u64 available_bytes(void)
{
	return (u64)si_mem_available() << PAGE_SHIFT;
}

/* Leave half, rather than have the kernel kill programs to make room. */
bool ts_can_spare(size_t bytes)
{
	return bytes <= available_bytes() / 2;
}

int ts_databases_init(void)
{
	size_t peak = ts_tables_peak_bytes(tier);
	int err;

	if (!ts_can_spare(peak)) {
		pr_err("tables=%s needs %zu MiB, over half of the %llu MiB available\n",
		       ts_tier_names[tier], peak >> 20,
		       available_bytes() >> 20);
		return -ENOMEM;
	}

	err = ts_tables_create(tier, &tables);
	if (err)
		return err;

	err = ts_tables_build_4x4(tables);
	if (err)
		ts_tables_destroy(tables);
	return err;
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
