// SPDX-License-Identifier: GPL-2.0-only
/* write(): the limit of 64 KiB on a text. */

#include "device.h"

#define LIMIT 65536

/* @head, and then @filler up to @size bytes in all. */
static const char *padded(const char *head, char filler, size_t size)
{
	static char text[2 * LIMIT + 1];

	memset(text, filler, size);
	memcpy(text, head, strlen(head));
	text[size] = '\0';
	return text;
}

static void expect_too_long(int fd)
{
	struct tileshift_check check;

	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_TEXT_TOO_LONG);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), EINVAL);
	EXPECT_HAS(device_report(fd), "status: invalid\n");
}

TEST(length_limit_is_exact_with_line_ends_or_without)
{
	static const struct {
		const char *head;
		char filler;
	} texts[] = {
		{ "1 2/3 0\n", '\n' },
		{ "1 2/3 0", ' ' },
		{ "1 2\n3 0 #", 'c' },
		{ "1 2/3 ", '0' },
	};
	size_t i;

	for (i = 0; i < ARRAY_SIZE(texts); i++) {
		const char *text = padded(texts[i].head, texts[i].filler,
					  LIMIT);
		int fd = device_with(text);

		EXPECT_EQ(device_check(fd).solvable, 1);
		device_write(fd, text);
		EXPECT_ERRNO(write(fd, &texts[i].filler, 1), EFBIG);
		expect_too_long(fd);
	}
}

TEST(length_fault_is_final_until_a_new_text_begins)
{
	int fd = device_open(O_RDWR);

	EXPECT_ERRNO(device_try_write(fd, padded("", '\n', 2 * LIMIT)), EFBIG);
	EXPECT_ERRNO(device_try_write(fd, "1 2\n"), EFBIG);
	EXPECT_ERRNO(device_try_write(fd, "3 0\n"), EFBIG);
	device_write(fd, BOARD_B "\n");
	EXPECT_EQ(device_check(fd).inversions, 3);
}

TEST(length_of_an_endless_line_fails_every_write)
{
	int fd = device_open(O_RDWR);

	EXPECT_ERRNO(device_try_write(fd, padded("", '7', LIMIT + 1)), EFBIG);
	EXPECT_ERRNO(device_try_write(fd, "7"), EFBIG);
	EXPECT_ERRNO(device_try_write(fd, " 1 2/3 0\n"), EFBIG);
	expect_too_long(fd);
}

TEST(length_counts_each_one_line_board_by_itself)
{
	int fd = device_open(O_RDWR);
	int i;

	for (i = 0; i < 3; i++) {
		device_write(fd, padded("1 2/3 0", ' ', LIMIT / 2));
		device_write(fd, "\n");
	}
	EXPECT_EQ(device_check(fd).solvable, 1);
}

/*
 * The write may fail: the line's first bytes pass the limit before they show
 * that it is a whole board.  What the line means is not in doubt.
 */
TEST(length_does_not_count_against_the_next_text)
{
	int fd = device_with(padded("1 2/3 0\n", '\n', LIMIT - 1));

	if (device_try_write(fd, BOARD_B "\n") < 0)
		EXPECT_EQ(errno, EFBIG);
	EXPECT_EQ(device_check(fd).inversions, 3);
}

TEST(length_of_a_line_may_exceed_any_board)
{
	char *text = (char *)padded("", ' ', 4000);
	int fd = device_open(O_RDWR);
	int i;

	for (i = 0; i < 4000; i += 2)
		text[i] = '1';
	text[3999] = '\n';
	EXPECT_ERRNO(device_try_write(fd, text), EINVAL);
	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_BAD_LENGTH);
}
