// SPDX-License-Identifier: GPL-2.0-only
/* TODO: the whole driver.  These lines are the least that makes a module. */

#include <linux/module.h>

MODULE_DESCRIPTION("Boards that are kept like small files");
MODULE_LICENSE("GPL");
