// SPDX-License-Identifier: GPL-2.0-only
/* Every byte of an answer must be set; the helpers check them all. */

#include "support.h"

TEST(your_fix)
{
	EXPECT_EQ(device_board(device_with("1 2/3 0")).width, 2);
	EXPECT_EQ(device_fault(device_with("1 2/2 0")).tile, 2);
	EXPECT_EQ(device_fault(device_with("1 2/3 0")).code, 0);
	expect_working_device();
}
