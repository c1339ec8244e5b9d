// SPDX-License-Identifier: GPL-2.0-only
/* Each user's last board. */

#include "device.h"
#include "task.h"

#define STORE_USERS 1024

static void echo(const char *text)
{
	int fd = device_open(O_WRONLY | O_TRUNC);

	device_write(fd, text);
	EXPECT_OK(close(fd));
}

/* One value from the report that a newly opened file gives. */
static const char *cat(const char *key)
{
	int fd = device_open(O_RDONLY);
	const char *value = report_value(device_report(fd), key);

	EXPECT_OK(close(fd));
	return value;
}

TEST(store_keeps_a_board_for_any_number_of_readers)
{
	echo(BOARD_B);
	EXPECT_STR(cat("slides"), "12U");
	EXPECT_STR(cat("slides"), "12U");
	EXPECT_EQ(device_solve(device_open(O_RDWR)).length, 1);
}

TEST(store_is_emptied_by_opening_write_only_with_o_trunc)
{
	int reader, writer;

	task_become_user(1);
	echo(BOARD_C);
	task_become_user(0);
	echo(BOARD_B);
	reader = device_open(O_RDONLY);
	writer = device_open(O_WRONLY | O_TRUNC);
	EXPECT_STR(cat("status"), "empty");

	/* Both files have their copies, and the other user is not touched. */
	EXPECT_EQ(device_solve(writer).length, 1);
	EXPECT_EQ(device_solve(reader).length, 1);
	task_become_user(1);
	EXPECT_STR(cat("board"), BOARD_C);
}

TEST(store_is_emptied_by_no_other_open)
{
	static const int flags[] = { O_WRONLY, O_WRONLY | O_APPEND,
				     O_RDWR | O_TRUNC, O_RDONLY | O_TRUNC };
	size_t i;

	echo(BOARD_B);
	for (i = 0; i < ARRAY_SIZE(flags); i++) {
		test_context("flags %#o", flags[i]);
		EXPECT_OK(close(device_open(flags[i])));
		EXPECT_STR(cat("board"), BOARD_B);
	}
}

TEST(store_follows_every_write_as_if_the_text_ended_there)
{
	int fd = device_open(O_WRONLY);

	echo(BOARD_B);
	device_write(fd, "# soon\n");
	EXPECT_STR(cat("status"), "empty");
	device_write(fd, "1 2\n");
	EXPECT_STR(cat("status"), "invalid");
	device_write(fd, "3 0");
	EXPECT_STR(cat("board"), "1 2/3 0");
	device_write(fd, "5");
	EXPECT_HAS(cat("error"), "tile 5");
	device_write(fd, "\n4 0\n");
	EXPECT_STR(cat("board"), "1 2/3 5/4 0");
}

TEST(store_never_answers_for_a_board_older_than_a_refused_one)
{
	static char spaces[TILESHIFT_MAX_TEXT + 1];
	int fd = device_open(O_WRONLY);

	echo(BOARD_B);
	EXPECT_ERRNO(device_try_write(fd, "1 2 3 4 5 7 7 8 0\n"), EINVAL);
	EXPECT_STR(cat("error"), "line 1: tile 7 appears twice");
	EXPECT_EQ(device_fault(device_open(O_RDONLY)).tile, 7);

	echo(BOARD_B);
	memset(spaces, ' ', sizeof(spaces));
	fd = device_open(O_WRONLY);
	EXPECT_ERRNO(write(fd, spaces, sizeof(spaces)), EFBIG);
	EXPECT_HAS(cat("error"), "64 KiB");

	echo(BOARD_B);
	fd = device_open(O_WRONLY);
	EXPECT_ERRNO(write(fd, before_unmapped_page(0), 1), EFAULT);
	EXPECT_STR(cat("status"), "empty");
}

TEST(store_is_not_changed_by_a_read_write_file)
{
	int fd;

	echo(BOARD_B);
	fd = device_with(BOARD_A "\n");
	EXPECT_EQ(device_check(fd).solvable, 0);
	EXPECT_ERRNO(device_try_write(fd, "oops\n"), EINVAL);
	EXPECT_OK(close(fd));
	EXPECT_STR(cat("board"), BOARD_B);
}

TEST(store_is_copied_at_open_and_not_changed_at_close)
{
	int writer = device_open(O_WRONLY), reader;

	device_write(writer, BOARD_B);
	reader = device_open(O_RDONLY);
	echo(BOARD_A);
	EXPECT_STR(report_value(device_report(reader), "board"), BOARD_B);
	EXPECT_OK(close(writer));
	EXPECT_STR(cat("board"), BOARD_A);
}

TEST(store_keeps_two_users_apart)
{
	task_become_user(0);
	echo(BOARD_A);
	task_become_user(1);
	EXPECT_STR(cat("status"), "empty");
	echo(BOARD_B);
	task_become_user(0);
	EXPECT_STR(cat("board"), BOARD_A);
	task_become_user(1);
	EXPECT_STR(cat("board"), BOARD_B);
}

TEST(store_goes_by_the_opener_not_the_writer)
{
	int fd;

	task_become_user(0);
	fd = device_open(O_WRONLY);
	task_become_user(1);
	device_write(fd, BOARD_B);
	EXPECT_STR(cat("status"), "empty");
	task_become_user(0);
	EXPECT_STR(cat("board"), BOARD_B);
}

static const char *status_of(unsigned int user)
{
	test_context("user %u", user);
	task_become_user(user);
	return cat("status");
}

TEST(store_holds_1024_users_and_drops_the_least_recently_used)
{
	unsigned int user;

	for (user = 0; user < STORE_USERS; user++) {
		task_become_user(user);
		echo("1 2/3 0");
	}
	/* A reader without a board takes no room; one with a board renews it. */
	EXPECT_STR(status_of(STORE_USERS), "empty");
	EXPECT_STR(status_of(0), "solved");

	task_become_user(STORE_USERS);
	echo("2 1/3 0");
	EXPECT_STR(status_of(1), "empty");
	EXPECT_STR(status_of(0), "solved");
	EXPECT_STR(status_of(2), "solved");
	EXPECT_STR(status_of(STORE_USERS), "unsolvable");
}
