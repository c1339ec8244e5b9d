// SPDX-License-Identifier: GPL-2.0-only
/* The ticket machine. */

#include "support.h"

TEST(counts_up)
{
	int fd = open("/dev/tickets", O_RDONLY), ticket, expected;

	for (expected = 1; expected <= 3; expected++) {
		EXPECT_EQ(read(fd, &ticket, sizeof(ticket)), sizeof(ticket));
		EXPECT_EQ(ticket, expected);
	}
}

TEST(bad_buffer)
{
	int fd = open("/dev/tickets", O_RDONLY), ticket;

	EXPECT_ERRNO(read(fd, &ticket, 1), EINVAL);
	EXPECT_ERRNO(read(fd, before_unmapped_page(0), sizeof(ticket)), EFAULT);
}
