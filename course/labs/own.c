// SPDX-License-Identifier: GPL-2.0-only
/*
 * Your test.  It must fail, crash or leak on the driver as it was handed out,
 * and pass on a correct one.  The helpers are in support.h and in
 * tests/device/lib/; tests.c shows them in use.
 */

#include "support.h"

TEST(reproduce)
{
	/* TODO */
}
