// SPDX-License-Identifier: GPL-2.0-only
/* A module that only leaks.  A kmemleak scan that misses this proves nothing. */

#include <linux/module.h>
#include <linux/slab.h>

/* After a stress run, stale pointers can hide several blocks in a row. */
#define BLOCKS 256

static void *block;

static int plant_leak(void)
{
	unsigned int i;

	for (i = 0; i < BLOCKS; i++)
		WRITE_ONCE(block, kzalloc(64, GFP_KERNEL));
	return 0;
}
module_init(plant_leak);

MODULE_DESCRIPTION("Leaks memory, to test the leak detector");
MODULE_LICENSE("GPL");
