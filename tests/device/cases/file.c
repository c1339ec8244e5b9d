// SPDX-License-Identifier: GPL-2.0-only
/* An open file: a stream, with a board, a search and a lock of its own. */

#include <poll.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/sendfile.h>

#include "device.h"
#include "task.h"

TEST(file_has_no_position)
{
	int fd = device_with(BOARD_B);
	char byte = ' ';

	EXPECT_ERRNO(lseek(fd, 0, SEEK_SET), ESPIPE);
	EXPECT_ERRNO(lseek(fd, 0, SEEK_CUR), ESPIPE);
	EXPECT_ERRNO(pread(fd, &byte, 1, 0), ESPIPE);
	EXPECT_ERRNO(pwrite(fd, &byte, 1, 0), ESPIPE);
}

TEST(file_has_no_splice_or_mmap)
{
	int fd = device_with(BOARD_B);
	int ends[2];

	EXPECT_OK(pipe(ends));
	EXPECT_EQ(write(ends[1], "\n", 1), 1);
	EXPECT_ERRNO(splice(ends[0], NULL, fd, NULL, 1, 0), EINVAL);
	EXPECT_ERRNO(splice(fd, NULL, ends[1], NULL, 1, 0), EINVAL);
	EXPECT_ERRNO(sendfile(ends[1], fd, NULL, 1), EINVAL);
	EXPECT_ERRNO((long)mmap(NULL, 1, PROT_READ, MAP_SHARED, fd, 0), ENODEV);
}

TEST(file_is_always_ready_and_refused_by_epoll)
{
	struct pollfd file = { device_open(O_RDWR), POLLIN | POLLOUT, 0 };
	struct epoll_event event = { .events = EPOLLIN };

	EXPECT_EQ(poll(&file, 1, 0), 1);
	EXPECT_EQ(file.revents, POLLIN | POLLOUT);
	EXPECT_ERRNO(epoll_ctl(epoll_create1(0), EPOLL_CTL_ADD, file.fd,
			       &event),
		     EPERM);
}

TEST(file_ignores_o_nonblock_o_trunc_and_o_append)
{
	int fd = device_open(O_RDWR | O_NONBLOCK | O_TRUNC | O_APPEND);

	device_write(fd, BOARD_DEEP);
	EXPECT_STR(report_value(device_report(fd), "length"), "31");
}

/* A write takes whole pieces of 256 bytes, and counts exactly what it took. */
TEST(file_takes_no_more_of_a_half_mapped_text_than_it_says)
{
	static const size_t sizes[] = { 8, 255, 256, 300, 5000 };
	int fd = device_open(O_RDWR);
	size_t i;

	EXPECT_ERRNO(write(fd, before_unmapped_page(0), 1), EFAULT);
	for (i = 0; i < ARRAY_SIZE(sizes); i++) {
		char *text = before_unmapped_page(sizes[i]);
		ssize_t taken;

		memset(text, ' ', sizes[i]);
		memcpy(text, "1 2\n", 4);
		memcpy(text + sizes[i] - 4, "0 3\n", 4);
		test_context("%zu bytes mapped", sizes[i]);
		taken = write(fd, text, sizes[i] + 1);
		if (taken < 0) {
			EXPECT_EQ(errno, EFAULT);
			taken = 0;
		}
		EXPECT_EQ(taken, sizes[i] / 256 * 256);
		EXPECT_OK(write(fd, text + taken, sizes[i] - taken));
		EXPECT_EQ(device_solve(fd).length, 1);
	}
}

TEST(file_reports_a_faulty_line_before_a_bad_address)
{
	char *text = before_unmapped_page(256);

	memset(text, '\n', 256);
	memcpy(text, "1 1", 3);
	EXPECT_ERRNO(write(device_open(O_RDWR), text, 257), EINVAL);
}

TEST(file_keeps_its_board_and_search_when_a_write_takes_nothing)
{
	int fd = device_with(BOARD_HOPELESS);

	device_solve(fd, .max_nodes = 2000);
	EXPECT_ERRNO(write(fd, before_unmapped_page(0), 1), EFAULT);
	EXPECT_GE(device_solve(fd, .max_nodes = 1).nodes, 2000);
}

TEST(file_has_its_own_text)
{
	int one = device_with("1 2\n");
	int two = device_with("2 1\n");

	device_write(one, "3 0\n");
	EXPECT_EQ(device_check(one).solvable, 1);
	device_write(two, "3 0\n");
	EXPECT_EQ(device_check(two).solvable, 0);
}

TEST(file_is_shared_by_dup_and_fork)
{
	int fd = device_with("1 2\n");
	int copy = dup(fd);
	pid_t child = test_fork();

	if (!child) {
		device_write(fd, "0 3\n");
		exit(EXIT_SUCCESS);
	}
	test_join(child);
	close(fd);
	EXPECT_EQ(device_solve(copy).length, 1);
}

TEST(file_is_not_blocked_by_the_search_of_another)
{
	pid_t searcher = task_search_hopelessly(device_open(O_WRONLY));
	int fd = device_open(O_WRONLY);

	device_write(fd, BOARD_C "\n");
	EXPECT_OK(close(fd));
	EXPECT_HAS(device_report(device_open(O_RDONLY)), "slides: 11L 12U\n");
	EXPECT_EQ(waitpid(searcher, NULL, WNOHANG), 0);
}

TEST(file_is_waited_for_interruptibly)
{
	int fd = device_open(O_RDWR);
	pid_t searcher = task_search_hopelessly(fd);
	struct tileshift_check check;
	int write_error;
	char byte;

	/* Calls get through until the search has the lock. */
	task_rain_signals(0);
	while (!ioctl(fd, TILESHIFT_IOC_CHECK, &check))
		usleep(1000);
	EXPECT_EQ(errno, EINTR);
	EXPECT_ERRNO(read(fd, &byte, 1), EINTR);

	/*
	 * A write that got through would free the search.  A failed check kills
	 * the searcher, so first let it run: then KASAN reports the real harm.
	 */
	write_error = write(fd, "\n", 1) < 0 ? errno : 0;
	task_wait_until_busy(searcher);
	EXPECT_EQ(write_error, EINTR);

	/* The search outlives the task that began it. */
	EXPECT_OK(kill(searcher, SIGKILL));
	EXPECT_OK(TEMP_FAILURE_RETRY(waitpid(searcher, NULL, 0)));
	EXPECT_GE(device_solve(fd, .max_nodes = 1).nodes, 2);
}
