// SPDX-License-Identifier: GPL-2.0-only
/*
 * The module's one copy of the 4x4 tables.  It is built before the device
 * appears and never changes, so it needs no lock.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/mm.h>
#include <linux/printk.h>

#include "databases.h"
#include "params.h"

static struct ts_tables *tables;

int ts_databases_init(void)
{
	enum ts_tier tier = ts_param_tier();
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
