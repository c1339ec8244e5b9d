// SPDX-License-Identifier: GPL-2.0-only
/* Lab 1: registration, per-file state, write() and read(). */

#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "lab.h"
#include "support.h"
#include "task.h"

#define MAX_WRITE (1 << 20)
#define MISC_MAJOR 10
#define PAGE 4096
#define TRACING "/sys/kernel/tracing/"

static const char *value_of(int fd, const char *key)
{
	return report_value(device_report(fd), key);
}

/* Making or removing a file in /dev changes that directory's time. */
static void load_without_store(void)
{
	const struct timespec long_ago[2] = {};
	bool ignored, appeared;
	struct stat dev;

	test_input("insmod no_store=1, with which ts_store_init() fails");
	EXPECT_OK(utimensat(AT_FDCWD, "/dev", long_ago, 0));
	ignored = lab_load("no_store=1") == 0 || errno != ENOMEM;
	EXPECT_OK(stat("/dev", &dev));
	appeared = dev.st_mtime != 0;
	if (ignored || appeared)
		FAIL("expected: ENOMEM, and no device at any moment\n%s%s",
		     ignored ? "got:      the error was not returned\n" : "",
		     appeared ? "got:      the device was registered\n" : "");
}

TEST(registration)
{
	struct stat node;

	test_input("insmod");
	EXPECT_OK(stat(DEVICE, &node));
	EXPECT(S_ISCHR(node.st_mode));
	EXPECT_EQ(node.st_mode & 0777, 0600);

	/* Older kernels count dynamic minors down from 127, newer up from 256. */
	lab_rule("it is a misc device, with a dynamic minor number");
	EXPECT_EQ(major(node.st_rdev), MISC_MAJOR);
	if (minor(node.st_rdev) <= 1 || minor(node.st_rdev) / 128 == 1)
		FAIL("expected: a minor that the kernel chose\ngot:      %u",
		     minor(node.st_rdev));

	lab_rule("unloading removes the device");
	test_input("rmmod");
	lab_unload();
	EXPECT_ERRNO(stat(DEVICE, &node), ENOENT);

	lab_rule("set up the store before registering, and return its error");
	load_without_store();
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
	pid_t holder;
	char byte;

	test_input("boards B and C, on two read-write files; none on a third");
	EXPECT_STR(value_of(first, "board"), BOARD_B);
	EXPECT_STR(value_of(second, "board"), BOARD_C);
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "empty");

	lab_rule("a signal ends the wait for the lock, with -ERESTARTSYS");
	holder = task_hold_lock(first);
	test_input("a signal, while another task has the file's lock");
	EXPECT_INTERRUPTIBLE(write(first, "\n", 1));
	EXPECT_INTERRUPTIBLE(read(first, &byte, 1));
	task_stop(holder);
}

TEST(stream)
{
	int fd = device_with(BOARD_B "\n");
	char byte;

	EXPECT_ERRNO(lseek(fd, 0, SEEK_SET), ESPIPE);
	EXPECT_ERRNO(pread(fd, &byte, 1, 0), ESPIPE);
	EXPECT_EQ(read(fd, &byte, 1), 1);
	EXPECT_EQ(byte, 'b');

	lab_rule("a write or a read of no bytes does nothing");
	EXPECT_EQ(write(fd, "", 0), 0);
	EXPECT_EQ(read(fd, &byte, 0), 0);
	EXPECT_STR(report_value(device_report(fd), "oard"), BOARD_B);

	device_write(fd, "1 2/");
	EXPECT_EQ(read(fd, &byte, 0), 0);
	device_write(fd, "3 0");
	test_input("half of a board, a read of no bytes, and the other half");
	EXPECT_STR(value_of(fd, "board"), "1 2/3 0");
}

/* The same board on line after line, each padded to a page by a comment. */
static char *many_boards(size_t size)
{
	char *text = memset(test_shared(size + 1), '#', size);
	size_t at;

	for (at = 0; at < size; at += PAGE) {
		memcpy(text + at, BOARD_B, strlen(BOARD_B));
		text[at + PAGE - 1] = '\n';
	}
	return text;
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

static void expect_write_gives_way(int fd)
{
	const char *text = many_boards(48 * PAGE);
	bool *done = test_shared(sizeof(*done));
	pid_t writer;

	outrank_others();
	writer = test_fork();
	if (!writer) {
		write_all(fd, text);
		*done = true;
		_exit(0);
	}
	test_input("192 KiB in one write");
	task_expect_cpu_shared(done, 3000, 50);
	test_join(writer);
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

	lab_rule("call cond_resched() between the pieces of a long write");
	expect_write_gives_way(fd);
}

TEST(bad_text)
{
	static char text[3 * PAGE];
	int fd = device_open(O_RDWR);

	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_STR(value_of(fd, "status"), "invalid");
	device_write(fd, BOARD_B "\n");
	EXPECT_STR(value_of(fd, "status"), "solved");

	lab_rule("go on after a parser error, but return the first one");
	sprintf(text, "1 2/2 0\n" BOARD_B " #%*s\n" BOARD_C "\n", 2 * PAGE, "");
	EXPECT_ERRNO(device_try_write(fd, text), EINVAL);
	test_input("a bad board, and then 8 KiB of good ones, in one write");
	EXPECT_STR(value_of(fd, "board"), BOARD_C);
}

static void enable_events(const char *on)
{
	lab_set(TRACING "events/kmem/kmalloc/enable", on);
	lab_set(TRACING "events/vmalloc/alloc_vmap_area/enable", on);
}

/* Trace this task's kmalloc()s of more than a page, and its vmalloc()s. */
static void trace_large_allocations(void)
{
	char pid[16];

	sprintf(pid, "%d", getpid());
	lab_set(TRACING "buffer_size_kb", "4");
	lab_set(TRACING "set_event_pid", pid);
	lab_set(TRACING "events/kmem/kmalloc/filter", "bytes_req > 4096");
	enable_events("1");
	close(open(TRACING "trace", O_WRONLY | O_TRUNC));
}

static void expect_huge_write_is_cut(int fd)
{
	const char *text = many_boards(MAX_WRITE + PAGE);
	char trace[PAGE] = "";
	ssize_t taken;

	test_input("more than 1 MiB in one write");
	trace_large_allocations();
	taken = write(fd, text, MAX_WRITE + PAGE);
	enable_events("0");
	EXPECT_OK(read(open(TRACING "trace", O_RDONLY), trace, PAGE - 1));

	lab_rule("never size a buffer by count: use one of at most a page");
	if (strstr(trace, "kmalloc: ") || strstr(trace, "alloc_vmap_area: "))
		FAIL("expected: no larger allocation\ngot:      one, in write()");
	lab_rule("take at most MAX_WRITE bytes");
	EXPECT_GE(taken, 1);
	EXPECT_LE(taken, MAX_WRITE);
}

/* Neither the pointer nor the count can be trusted. */
TEST(bad_pointer)
{
	char *end = before_unmapped_page(2 * PAGE) + 2 * PAGE;
	int fd = device_with(BOARD_B "\n");
	ssize_t taken;

	test_input("a buffer that is not mapped");
	EXPECT_ERRNO(read(fd, end, 16), EFAULT);
	EXPECT_ERRNO(write(fd, end, 16), EFAULT);

	lab_rule("a huge write is safe");
	expect_huge_write_is_cut(fd);

	lab_rule("if a later piece cannot be copied, return the bytes taken");
	test_input("three pages, of which the last is not mapped");
	memcpy(end - 2 * PAGE, many_boards(2 * PAGE), 2 * PAGE);
	EXPECT_OK(taken = write(fd, end - 2 * PAGE, 3 * PAGE));
	EXPECT_GE(taken, 1);
	EXPECT_LE(taken, 2 * PAGE);
}

TEST(last_board)
{
	int fd;

	echo_board(BOARD_C "\n");
	EXPECT_STR(value_of(device_open(O_RDONLY), "board"), BOARD_C);

	lab_rule("publish after each write, successful or not");
	fd = device_open(O_WRONLY);
	EXPECT_ERRNO(write(fd, before_unmapped_page(0), 16), EFAULT);
	test_input("a good board, and then a bad pointer on another file");
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "empty");
	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "invalid");

	lab_rule("a write of no bytes does nothing, so it does not publish");
	EXPECT_EQ(write(device_open(O_WRONLY), "", 0), 0);
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "invalid");

	lab_rule("the state is that of the opener's effective uid");
	test_input("cat, by another user");
	EXPECT_OK(chmod(DEVICE, 0666));
	EXPECT_OK(seteuid(1000));
	EXPECT_STR(value_of(device_open(O_RDONLY), "status"), "empty");
}

/* Each call works, or fails with ENOMEM, whichever allocation fails. */
static void use_with_little_memory(void)
{
	unsigned int nth = 0;
	int fd, result;
	char byte;

	do {
		lab_fail_allocation(++nth);
		fd = open(DEVICE, O_RDWR);
		result = fd < 0 ? fd : write(fd, BOARD_C, strlen(BOARD_C));
		result = result < 0 ? result : read(fd, &byte, 1);
		if (result < 0)
			EXPECT_ERRNO(result, ENOMEM);
		close(fd);
	} while (lab_allocation_failed());
}

/* The first allocation is the store's, and the next few misc_register()'s. */
static void load_with_little_memory(void)
{
	unsigned int nth;
	bool loaded;

	test_input("insmod");
	for (nth = 2; nth <= 4; nth++) {
		lab_fail_allocation(nth);
		loaded = lab_load("") == 0;
		lab_allocation_failed();
		if (loaded) {
			EXPECT_OK(access(DEVICE, F_OK));
			lab_unload();
		}
	}
}

/* The grader counts what is left whenever the module goes. */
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

	lab_rule("check every allocation, and return -ENOMEM if it fails");
	test_input("open(), write() and read()");
	use_with_little_memory();

	lab_rule("nothing is left at rmmod");
	lab_unload();
	lab_rule(
		"if misc_register() fails, undo the store and return the error");
	load_with_little_memory();
}
