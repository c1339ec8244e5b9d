// SPDX-License-Identifier: GPL-2.0-only
/* Lab 1: registration, per-file state, write() and read(). */

#include <sys/stat.h>

#include "support.h"

static const char *value_of(int fd, const char *key)
{
	return report_value(device_report(fd), key);
}

TEST(registration)
{
	struct stat node;

	test_input("insmod, and later rmmod");
	EXPECT_OK(stat(DEVICE, &node));
	EXPECT(S_ISCHR(node.st_mode));
	EXPECT_EQ(node.st_mode & 0777, 0600);
	EXPECT_EQ(system("rmmod tileshift"), 0);
	EXPECT_ERRNO(stat(DEVICE, &node), ENOENT);
}

TEST(solve)
{
	int fd = device_with(BOARD_C "\n");

	EXPECT_STR(value_of(fd, "slides"), "11L 12U");

	/* No line end: it is the read that ends this text. */
	device_write(fd, BOARD_A);
	EXPECT_STR(value_of(fd, "status"), "unsolvable");
}

TEST(own_state)
{
	int first = device_with(BOARD_B "\n");
	int second = device_with(BOARD_C "\n");

	test_input("boards B and C, on two read-write files; none on a third");
	EXPECT_STR(value_of(first, "board"), BOARD_B);
	EXPECT_STR(value_of(second, "board"), BOARD_C);
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "empty");
}

TEST(stream)
{
	int fd = device_with(BOARD_B "\n");
	char byte;

	EXPECT_ERRNO(lseek(fd, 0, SEEK_SET), ESPIPE);
	EXPECT_ERRNO(pread(fd, &byte, 1, 0), ESPIPE);
	EXPECT_EQ(read(fd, &byte, 1), 1);
	EXPECT_EQ(byte, 'b');

	test_context("a write and a read of no bytes, which change nothing");
	EXPECT_EQ(write(fd, "", 0), 0);
	EXPECT_EQ(read(fd, &byte, 0), 0);
	EXPECT_HAS(device_report(fd), "oard: " BOARD_B);
}

/* Short writes are allowed, so go on as a shell would. */
static void write_all(int fd, const char *text)
{
	ssize_t count;

	test_input_bytes(text, strlen(text));
	for (; *text; text += count) {
		EXPECT_OK(count = write(fd, text, strlen(text)));
		EXPECT_GE(count, 1);
		EXPECT_LE(count, strlen(text));
	}
}

TEST(long_text)
{
	static char text[40000];
	int fd = device_open(O_RDWR);
	const char *next;

	sprintf(text, "#%30000s\n%s\n", "", BOARD_C);
	write_all(fd, text);
	EXPECT_STR(value_of(fd, "board"), BOARD_C);

	test_input("board B, one byte a write");
	for (next = BOARD_B; *next; next++)
		EXPECT_EQ(write(fd, next, 1), 1);
	EXPECT_STR(value_of(fd, "board"), BOARD_B);
}

TEST(bad_text)
{
	int fd = device_open(O_RDWR);

	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_STR(value_of(fd, "status"), "invalid");
	device_write(fd, BOARD_B "\n");
	EXPECT_STR(value_of(fd, "status"), "solved");
}

TEST(bad_pointer)
{
	void *unmapped = before_unmapped_page(0);
	int fd = device_with(BOARD_B "\n");

	test_input("a buffer that is not mapped");
	EXPECT_ERRNO(read(fd, unmapped, 16), EFAULT);
	EXPECT_ERRNO(write(fd, unmapped, 16), EFAULT);
}

TEST(last_board)
{
	echo_board(BOARD_C "\n");
	EXPECT_STR(value_of(device_open(O_RDONLY), "board"), BOARD_C);

	EXPECT_ERRNO(device_try_write(device_open(O_WRONLY), "1 2/2 0\n"),
		     EINVAL);
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "invalid");

	test_input("cat, by another user");
	EXPECT_OK(chmod(DEVICE, 0666));
	EXPECT_OK(seteuid(1000));
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "empty");
}

/* The grader counts what is left when it unloads the module. */
TEST(no_leaks)
{
	int round, fd;

	for (round = 0; round < 3; round++) {
		fd = device_with(BOARD_C "\n");
		EXPECT_STR(value_of(fd, "status"), "solved");
		EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
		EXPECT_ERRNO(write(fd, before_unmapped_page(0), 16), EFAULT);
		EXPECT_OK(close(fd));
	}
}
