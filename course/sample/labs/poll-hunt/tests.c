// SPDX-License-Identifier: GPL-2.0-only
/* Ordinary use, which a fix must not break. */

#include "support.h"

TEST(still_works)
{
	expect_working_device();
}
