// SPDX-License-Identifier: GPL-2.0-only
/* Lab 9: a search, seen through a mapping, sysfs and debugfs. */

#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include "../../driver/uapi/progress.h"
#include "lab.h"
#include "support.h"
#include "task.h"

#define PROGRESS "/dev/progress"
#define SEARCHES "/sys/class/misc/progress/searches"
#define MAX_NODES "/sys/class/misc/progress/max_nodes"
#define DEBUG_DIR "/sys/kernel/debug/progress"

#define PAGE 4096
#define SIZE ((sizeof(struct progress) + PAGE - 1) / PAGE * PAGE)

/* The 3x2 board that is farthest from the goal: 21 slides. */
#define BOARD_SMALL "4 5 0/1 2 3"

static int progress_open(void)
{
	int fd;

	EXPECT_OK(fd = open(PROGRESS, O_RDWR));
	return fd;
}

/* mmap(), with a result that EXPECT_OK() and EXPECT_ERRNO() understand. */
static long map(int fd, size_t size, int protection, off_t offset)
{
	return (long)mmap(NULL, size, protection, MAP_SHARED, fd, offset);
}

static struct progress *map_all(int fd)
{
	long address;

	EXPECT_OK(address = map(fd, SIZE, PROT_READ, 0));
	return (struct progress *)address;
}

/* Copy the fields as any program should, without a system call. */
static struct progress look(const struct progress *shared)
{
	struct progress copy;
	unsigned int before, tries;

	for (tries = 0; tries < 1000; tries++) {
		before = __atomic_load_n(&shared->sequence, __ATOMIC_ACQUIRE);
		copy = *shared;
		__atomic_thread_fence(__ATOMIC_ACQUIRE);
		if (before % 2 == 0 &&
		    before == __atomic_load_n(&shared->sequence,
					      __ATOMIC_RELAXED))
			return copy;
	}
	FAIL("the sequence is %u, and does not become even", before);
}

static void expect_solved(const struct progress *shared, const char *text,
			  unsigned int length)
{
	struct tileshift_board board = puzzle_parse(text);
	struct tileshift_board goal = puzzle_goal("last", board.width,
						  board.height);
	struct progress seen = look(shared);

	EXPECT_EQ(seen.status, TILESHIFT_STATUS_SOLVED);
	EXPECT_EQ(seen.bound, length);
	EXPECT_EQ(seen.nodes_at[length], seen.nodes);
	EXPECT(puzzle_replays(&board, &goal, seen.slides, length));
}

/* All that is in the file at @path, read @piece bytes at a time. */
static const char *contents(const char *path, size_t piece)
{
	static char text[4 * PAGE];
	size_t used = 0;
	ssize_t count;
	int fd;

	test_input("%s", path);
	EXPECT_OK(fd = open(path, O_RDONLY));
	do {
		EXPECT_LE(used + piece, sizeof(text) - 1);
		EXPECT_OK(count = read(fd, text + used, piece));
		used += count;
	} while (count);
	text[used] = '\0';
	EXPECT_OK(close(fd));
	return text;
}

static int try_rmmod(void)
{
	return syscall(SYS_delete_module, "tileshift", O_NONBLOCK);
}

/* Free some used pages, which the kernel will hand out next. */
static void dirty_free_pages(void)
{
	void *memory = test_shared(64 * PAGE);

	memset(memory, POISON, 64 * PAGE);
	EXPECT_OK(munmap(memory, 64 * PAGE));
}

TEST(mapping)
{
	struct progress *first, *second;
	int fd;

	lab_rule("all of a new buffer is zero, to the end of its last page");
	dirty_free_pages();
	fd = progress_open();
	first = map_all(fd);
	EXPECT_ZEROS(first, SIZE);
	second = map_all(progress_open());

	lab_rule("a mapping shows the file's latest search");
	device_write(fd, BOARD_SMALL "\n");
	expect_solved(first, BOARD_SMALL, 21);
	lab_rule("a file can be mapped any number of times");
	device_write(fd, BOARD_C "\n");
	expect_solved(map_all(fd), BOARD_C, 2);
	expect_solved(first, BOARD_C, 2);
	lab_rule("each file has its own buffer");
	EXPECT_ZEROS(second, SIZE);
}

/* Returns while another process is in the middle of a search on @fd. */
static pid_t start_searcher(int fd)
{
	pid_t child = test_fork();

	if (!child) {
		interrupt_on(SIGUSR1);
		device_try_write(fd, BOARD_HOPELESS "\n");
		_exit(0);
	}
	pause_ms(100);
	return child;
}

TEST(live)
{
	int fd = progress_open(), round;
	pid_t searcher = start_searcher(fd);
	struct progress *shared, before, after;

	lab_rule("mmap() does not wait for a search that is running");
	shared = map_all(fd);
	lab_rule("each step changes the buffer, and its sequence by two");
	after = look(shared);
	for (round = 0; round < 3; round++) {
		before = after;
		pause_ms(50);
		after = look(shared);
		EXPECT_EQ(after.status, 0);
		EXPECT_GE(after.nodes, before.nodes + 1);
		EXPECT_GE(after.sequence, before.sequence + 2);
	}
	kill(searcher, SIGUSR1);
	test_join(searcher);
}

TEST(read_only)
{
	int fd = progress_open();

	lab_rule("mmap() refuses PROT_WRITE");
	EXPECT_ERRNO(map(fd, SIZE, PROT_READ | PROT_WRITE, 0), EPERM);
	lab_rule("mprotect() cannot add PROT_WRITE");
	EXPECT_ERRNO(mprotect(map_all(fd), SIZE, PROT_READ | PROT_WRITE),
		     EACCES);
}

/* If the mapping is wrongly made, touch its end: the kernel may say more. */
static void expect_refused(int fd, size_t size, off_t offset)
{
	long result;
	int error;

	test_context("mmap() of %zu bytes at offset %lld; the buffer has %zu",
		     size, (long long)offset, SIZE);
	result = map(fd, size, PROT_READ, offset);
	error = errno;
	if (result != -1) {
		access((char *)result + size - 1, F_OK);
		FAIL("expected: EINVAL\ngot:      a mapping past the buffer");
	}
	errno = error;
	EXPECT_ERRNO(result, EINVAL);
	test_context("%s", "");
}

TEST(bounds)
{
	int fd = progress_open();
	char *whole = (char *)map_all(fd);
	long last_page;

	device_write(fd, BOARD_SMALL "\n");
	lab_rule("mmap() refuses a range that goes past the buffer");
	expect_refused(fd, SIZE + PAGE, 0);
	expect_refused(fd, SIZE, PAGE);
	expect_refused(fd, PAGE, SIZE);
	expect_refused(fd, PAGE, 1LL << 44);

	lab_rule("a mapping may start at any page of the buffer");
	EXPECT_OK(last_page = map(fd, PAGE, PROT_READ, SIZE - PAGE));
	EXPECT_BYTES((char *)last_page, whole + SIZE - PAGE, PAGE);

	lab_rule("mremap() cannot make a mapping longer");
	EXPECT_ERRNO((long)mremap(whole, SIZE, SIZE + PAGE, MREMAP_MAYMOVE),
		     EFAULT);
}

static void use_and_drop_files(int count)
{
	while (count--) {
		int fd = progress_open();
		struct progress *shared = map_all(fd);

		EXPECT_ZEROS(shared, SIZE);
		EXPECT_OK(close(fd));
		EXPECT_OK(munmap(shared, SIZE));
	}
}

TEST(outlives)
{
	int fd = progress_open();
	struct progress *shared = map_all(fd);

	lab_rule("the buffer outlives one of its file's two descriptors");
	EXPECT_OK(close(dup(fd)));
	device_write(fd, BOARD_SMALL "\n");
	expect_solved(shared, BOARD_SMALL, 21);

	lab_rule("a mapping still works after the last close()");
	EXPECT_OK(close(fd));
	use_and_drop_files(8);
	dirty_free_pages();
	expect_solved(shared, BOARD_SMALL, 21);

	lab_rule("a mapping keeps the module loaded, until munmap()");
	EXPECT_ERRNO(try_rmmod(), EWOULDBLOCK);
	EXPECT_OK(munmap(shared, SIZE));
	EXPECT_OK(try_rmmod());
}

static ssize_t store(const char *path, const char *text)
{
	ssize_t result;
	int fd;

	test_input("%s", path);
	EXPECT_OK(fd = open(path, O_WRONLY));
	result = device_try_write(fd, text);
	close(fd);
	return result;
}

static int mode_of(const char *path)
{
	struct stat about;

	EXPECT_OK(stat(path, &about));
	return about.st_mode & 0777;
}

TEST(attributes)
{
	static const char *const bad[] = { "0\n",   "-1\n", "many\n",
					   "12x\n", "\n",   "4294967297\n" };
	int fd = progress_open();
	struct progress *shared = map_all(fd);
	unsigned int i;

	lab_rule("sysfs has searches, mode 0444, and max_nodes, mode 0644");
	EXPECT_STR(contents(SEARCHES, PAGE), "0\n");
	EXPECT_STR(contents(MAX_NODES, PAGE), "1000000\n");
	EXPECT_EQ(mode_of(SEARCHES), 0444);
	EXPECT_EQ(mode_of(MAX_NODES), 0644);

	lab_rule("max_nodes takes 1 to 4294967295, and nothing else");
	EXPECT_EQ(store(MAX_NODES, "4294967295"), 10);
	EXPECT_STR(contents(MAX_NODES, PAGE), "4294967295\n");
	EXPECT_EQ(store(MAX_NODES, "700\n"), 4);
	for (i = 0; i < ARRAY_SIZE(bad); i++)
		EXPECT_ERRNO(store(MAX_NODES, bad[i]), EINVAL);
	EXPECT_STR(contents(MAX_NODES, PAGE), "700\n");

	lab_rule("max_nodes limits a search, and searches counts them");
	device_write(fd, BOARD_HOPELESS "\n");
	EXPECT_EQ(look(shared).status, TILESHIFT_STATUS_NODE_LIMIT);
	EXPECT_EQ(look(shared).nodes, 700);
	device_write(progress_open(), BOARD_C "\n");
	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_STR(contents(SEARCHES, PAGE), "2\n");
}

#define LISTING(piece) contents(DEBUG_DIR "/files", piece)
#define MANY 250

TEST(listing)
{
	int fds[MANY], first, second, i;
	char lines[MANY * 32] = "", *end = lines;
	struct progress *shared;

	lab_rule("debugfs has a line for each file, oldest first");
	EXPECT_STR(LISTING(PAGE), "");
	first = progress_open();
	second = progress_open();
	device_write(second, BOARD_C "\n");
	EXPECT_STR(LISTING(PAGE), "file 1: bound 0\nfile 2: bound 2\n");

	lab_rule("a file is listed for as long as it is open or mapped");
	shared = map_all(second);
	EXPECT_OK(close(first));
	EXPECT_OK(close(second));
	EXPECT_STR(LISTING(1), "file 2: bound 2\n");
	EXPECT_OK(munmap(shared, SIZE));

	lab_rule("the lines may fill more than a page");
	for (i = 0; i < MANY; i++) {
		fds[i] = progress_open();
		end += sprintf(end, "file %d: bound 0\n", 3 + i);
	}
	EXPECT_STR(LISTING(2 * PAGE), lines);
	EXPECT_STR(LISTING(100), lines);

	lab_rule("nothing is left at rmmod");
	for (i = 0; i < MANY; i++)
		EXPECT_OK(close(fds[i]));
	EXPECT_OK(try_rmmod());
	EXPECT_ERRNO(access(DEBUG_DIR, F_OK), ENOENT);
}
