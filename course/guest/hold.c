// SPDX-License-Identifier: GPL-2.0-only
/*
 * Delaying the module's init function, for "make debug".
 *
 * gdb must be told the module's addresses before it can set a breakpoint there.
 * sysfs shows them only once the module is loaded, and loading runs init at
 * once.  So init is replaced by a function that waits, and then calls it.
 */

#include <linux/delay.h>
#include <linux/module.h>

#include "monitor.h"

static bool hold;
module_param(hold, bool, 0200);
MODULE_PARM_DESC(hold, "The init function waits until this is cleared");

static bool held;
module_param(held, bool, 0400);
MODULE_PARM_DESC(held, "The init function has begun to wait");

static int (*real_init)(void);

static int wait_then_init(void)
{
	WRITE_ONCE(held, true);
	while (READ_ONCE(hold))
		msleep(500);
	return real_init ? real_init() : 0;
}

void hold_init(struct module *module)
{
	if (!hold)
		return;
	real_init = module->init;
	module->init = wait_then_init;
}
