// SPDX-License-Identifier: GPL-2.0-only
/* Lab 6: device numbers, file positions, an ioctl, and unwinding. */

#include <limits.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include "lab.h"
#include "support.h"

#define MINORS 4
#define CAPACITY 1024

static const char *const nodes[MINORS] = { "/dev/board0", "/dev/board1",
					   "/dev/board2", "/dev/board3" };

#define exists(path) (access(path, F_OK) == 0)

static int open_board(unsigned int minor, int flags)
{
	int fd;

	test_input("open() of %s", nodes[minor]);
	EXPECT_OK(fd = open(nodes[minor], flags));
	return fd;
}

/* Make @text the whole text of a minor, as "printf TEXT >" does. */
static void put_text(unsigned int minor, const char *text)
{
	int fd = open_board(minor, O_WRONLY | O_TRUNC);

	test_input_bytes(text, strlen(text));
	EXPECT_EQ(write(fd, text, strlen(text)), strlen(text));
	EXPECT_OK(close(fd));
}

/* What one read() of up to @count bytes gives.  It lasts until the next. */
static const char *take(int fd, size_t count)
{
	static char text[2 * CAPACITY + 1];
	ssize_t got;

	EXPECT_OK(got = read(fd, text, count));
	EXPECT_LE(got, count);
	text[got] = '\0';
	return text;
}

static const char *text_of(unsigned int minor)
{
	int fd = open(nodes[minor], O_RDONLY);
	const char *text = take(fd, 2 * CAPACITY);

	EXPECT_OK(close(fd));
	return text;
}

/* The major number that /proc/devices lists for "board", or 0. */
static unsigned int listed_major(void)
{
	FILE *devices = fopen("/proc/devices", "r");
	unsigned int found = 0;
	char line[80];

	while (fgets(line, sizeof(line), devices))
		if (strstr(line, " board\n"))
			found = atoi(line);
	fclose(devices);
	return found;
}

static void expect_registered(void)
{
	unsigned int minor, number = listed_major();
	struct stat node;
	char path[40];

	if (!number)
		FAIL("/proc/devices does not list \"board\"");
	for (minor = 0; minor < MINORS; minor++) {
		sprintf(path, "/sys/class/board/board%u", minor);
		if (!exists(path) || stat(nodes[minor], &node))
			FAIL("%s or %s is missing", path, nodes[minor]);
		EXPECT(S_ISCHR(node.st_mode));
		EXPECT_EQ(major(node.st_rdev), number);
		EXPECT_EQ(minor(node.st_rdev), minor);
		EXPECT_OK(close(open(nodes[minor], O_RDONLY)));
	}
}

/* Nothing is left of a driver whose major number was @number. */
static void expect_gone(unsigned int number)
{
	unsigned int minor;

	for (minor = 0; minor < MINORS; minor++)
		if (exists(nodes[minor]))
			FAIL("%s is left", nodes[minor]);
	if (exists("/sys/class/board"))
		FAIL("/sys/class/board is left");
	if (listed_major())
		FAIL("\"board\" is left in /proc/devices");

	/* A cdev that is left sends open() into the module's freed memory. */
	for (minor = 0; minor < MINORS; minor++) {
		unlink("/dev/old");
		EXPECT_OK(mknod("/dev/old", S_IFCHR, makedev(number, minor)));
		EXPECT_ERRNO(open("/dev/old", O_RDONLY), ENXIO);
	}
}

TEST(registration)
{
	test_input("insmod");
	expect_registered();
	EXPECT(!exists("/dev/board4"));
}

TEST(unloading)
{
	unsigned int number = listed_major();
	int fd = open_board(3, O_RDONLY);

	lab_rule("rmmod is refused while a file is open");
	if (!atoi(take(open("/sys/module/tileshift/refcnt", O_RDONLY), 16)))
		FAIL("an open file does not count as a user of the module");
	EXPECT_OK(close(fd));

	lab_rule("unloading undoes all that loading did");
	test_input("rmmod");
	lab_unload();
	expect_gone(number);
}

TEST(read_write)
{
	int fd = open_board(0, O_RDONLY);

	EXPECT_STR(take(fd, 100), "");
	put_text(0, BOARD_B "\n");
	EXPECT_STR(take(fd, 100), BOARD_B "\n");
	test_context("a second read, at the end of the text");
	EXPECT_STR(take(fd, 100), "");
}

TEST(own_text)
{
	static const char *const texts[] = { BOARD_A, BOARD_B, BOARD_C,
					     BOARD_D };
	unsigned int minor;

	for (minor = 0; minor < MINORS; minor++)
		put_text(minor, texts[minor]);
	test_input("a different board for each minor");
	for (minor = 0; minor < MINORS; minor++) {
		test_context("%s", nodes[minor]);
		EXPECT_STR(text_of(minor), texts[minor]);
	}
}

TEST(positions)
{
	int first = open_board(1, O_RDWR), second = open_board(1, O_RDWR);
	char piece[4] = "";

	test_input("\"1 2/\" and \"3 0\", in two writes");
	EXPECT_EQ(write(first, "1 2/", 4), 4);
	EXPECT_EQ(write(first, "3 0", 3), 3);
	EXPECT_STR(take(second, 2), "1 ");
	EXPECT_STR(take(second, 2), "2/");

	test_context("pread() and pwrite(), which move no file's position");
	EXPECT_EQ(pread(second, piece, 3, 0), 3);
	EXPECT_STR(piece, "1 2");
	EXPECT_EQ(pwrite(second, "2 1", 3, 0), 3);
	EXPECT_STR(take(second, 100), "3 0");
	EXPECT_STR(text_of(1), "2 1/3 0");
	EXPECT_EQ(pread(second, piece, 3, 8), 0);
}

TEST(open_flags)
{
	int fd;

	put_text(2, BOARD_A);
	put_text(2, "1 2\n");
	test_context("O_TRUNC, after a longer text");
	EXPECT_STR(text_of(2), "1 2\n");

	fd = open_board(2, O_RDWR | O_APPEND);
	test_context("O_APPEND");
	EXPECT_EQ(write(fd, "3 0\n", 4), 4);
	EXPECT_STR(text_of(2), "1 2\n3 0\n");
	EXPECT_STR(take(fd, 100), "");

	test_context("O_APPEND, after another file has changed the text");
	put_text(2, "2 1\n");
	EXPECT_EQ(write(fd, "0 3\n", 4), 4);
	EXPECT_STR(text_of(2), "2 1\n0 3\n");
}

TEST(limits)
{
	static const off_t far[] = { CAPACITY, CAPACITY + 1, 1LL << 31,
				     1LL << 32, LLONG_MAX - 1 };
	static char text[1 << 16];
	int fd = open_board(3, O_RDWR);
	unsigned int i;

	test_input("a write of 64 KiB");
	memset(text, 'x', sizeof(text));
	EXPECT_EQ(write(fd, text, sizeof(text)), CAPACITY);
	EXPECT_ERRNO(write(fd, text, 1), ENOSPC);
	EXPECT_EQ(pwrite(fd, text, 10, CAPACITY - 3), 3);
	EXPECT_EQ(pread(fd, text, sizeof(text), 0), CAPACITY);
	for (i = 0; i < ARRAY_SIZE(far); i++) {
		test_input("one byte at position %lld", (long long)far[i]);
		EXPECT_ERRNO(pwrite(fd, text, 1, far[i]), ENOSPC);
		EXPECT_EQ(pread(fd, text, 1, far[i]), 0);
	}

	fd = open_board(3, O_RDWR | O_TRUNC);
	test_input("after O_TRUNC, no bytes at position 200, and one at 100");
	EXPECT_EQ(pwrite(fd, "", 0, 200), 0);
	EXPECT_EQ(pwrite(fd, "1", 1, 100), 1);
	EXPECT_EQ(read(fd, text, sizeof(text)), 101);
	EXPECT_ZEROS(text, 100);
}

TEST(bad_pointer)
{
	void *unmapped = before_unmapped_page(0);
	int fd = open_board(0, O_RDWR);

	put_text(0, BOARD_B);
	test_input("a buffer that is not mapped");
	EXPECT_ERRNO(read(fd, unmapped, 100), EFAULT);
	EXPECT_ERRNO(write(fd, unmapped, 100), EFAULT);
	test_context("neither call may change the text or the position");
	EXPECT_STR(take(fd, 200), BOARD_B);
}

TEST(seek)
{
	int fd = open_board(0, O_RDWR);

	put_text(0, "1 2/3 0");
	EXPECT_EQ(lseek(fd, 4, SEEK_SET), 4);
	EXPECT_STR(take(fd, 1), "3");
	EXPECT_EQ(lseek(fd, -3, SEEK_CUR), 2);
	EXPECT_STR(take(fd, 1), "2");
	EXPECT_EQ(lseek(fd, -1, SEEK_END), 6);
	EXPECT_EQ(lseek(fd, CAPACITY, SEEK_SET), CAPACITY);
	EXPECT_EQ(lseek(fd, 0, SEEK_END), 7);

	EXPECT_ERRNO(lseek(fd, -1, SEEK_SET), EINVAL);
	EXPECT_ERRNO(lseek(fd, -8, SEEK_CUR), EINVAL);
	EXPECT_ERRNO(lseek(fd, CAPACITY + 1, SEEK_SET), EINVAL);
	EXPECT_ERRNO(lseek(fd, 1LL << 32, SEEK_END), EINVAL);
	test_context("a seek that fails leaves the position as it was");
	EXPECT_EQ(lseek(fd, 0, SEEK_CUR), 7);
}

static void expect_verdict(int fd, const struct tileshift_board *board)
{
	struct tileshift_board goal = puzzle_goal("last", board->width,
						  board->height);
	unsigned int gap = puzzle_find(board, TILESHIFT_GAP);
	struct tileshift_check check;

	put_text(1, puzzle_text(board).text);
	poison(&check);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_CHECK, &check));
	EXPECT_EQ(check.solvable, puzzle_solvable(board, &goal));
	EXPECT_EQ(check.inversions, puzzle_inversions(board));
	EXPECT_EQ(check.gap_row, board->height - gap / board->width);
	EXPECT_ZEROS(check.reserved, sizeof(check.reserved));
}

TEST(verdict)
{
	int fd = open_board(1, O_RDONLY);
	struct tileshift_board board;
	struct tileshift_check check;
	uint64_t seed = lab_seed();
	unsigned int side;

	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), ENODATA);
	put_text(1, "1 2/2 0\n");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), EINVAL);
	for (side = 2; side <= TILESHIFT_MAX_SIDE; side++) {
		board = puzzle_shuffled(side, side % 2 ? 2 : side, &seed);
		expect_verdict(fd, &board);
	}
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, NULL), EFAULT);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &board), ENOTTY);
}

/* The grader looks at what is left when it unloads the module. */
TEST(no_leaks)
{
	int fd = open_board(2, O_RDWR);
	struct tileshift_check check;

	put_text(2, "1 2/2 0");
	EXPECT_EQ(ioctl(fd, TILESHIFT_IOC_CHECK, &check), -1);
	put_text(2, BOARD_B);
	EXPECT_EQ(ioctl(fd, TILESHIFT_IOC_CHECK, NULL), -1);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_CHECK, &check));
	EXPECT_EQ(read(fd, before_unmapped_page(0), 8), -1);
	EXPECT_EQ(write(fd, before_unmapped_page(0), 8), -1);
	EXPECT_EQ(pwrite(fd, "1", 1, CAPACITY), -1);
}

/* Wake every few milliseconds, and fill the text with the next letter. */
static void *rewrite(void *done)
{
	int fd = open_board(0, O_WRONLY);
	char text[CAPACITY];
	char letter;

	outrank_others();
	for (letter = 'b'; letter <= 'z'; letter++) {
		pause_ms(3);
		memset(text, letter, CAPACITY);
		EXPECT_EQ(pwrite(fd, text, CAPACITY, 0), CAPACITY);
	}
	__atomic_store_n((bool *)done, true, __ATOMIC_RELAXED);
	return NULL;
}

/* Each read has a page fault halfway, which gives the writer time to come. */
TEST(together)
{
	char *pages = mmap(NULL, 8192, PROT_READ | PROT_WRITE,
			   MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	char *text = memset(pages + 4096 - CAPACITY / 2, 'a', CAPACITY);
	int fd = open_board(0, O_RDWR);
	bool done = false;
	pthread_t writer;

	EXPECT_EQ(write(fd, text, CAPACITY), CAPACITY);
	writer = start_thread(rewrite, &done);
	test_input("reads, while another thread writes 1,024 equal letters");
	while (!__atomic_load_n(&done, __ATOMIC_RELAXED)) {
		EXPECT_OK(madvise(pages + 4096, 4096, MADV_DONTNEED));
		EXPECT_EQ(pread(fd, text, CAPACITY, 0), CAPACITY);
		if (memcmp(text, text + 1, CAPACITY - 1))
			FAIL("one read saw parts of two writes");
	}
	pthread_join(writer, NULL);
}

TEST(unwinding)
{
	unsigned int nth, number = listed_major();
	bool faulted = true;
	int result;

	expect_registered();
	lab_unload();
	lab_rule("init undoes its work after a failure, and returns the error");
	test_input("insmod");

	/* A call makes dozens of allocations, so the later ones are sampled. */
	for (nth = 1; faulted; nth += 1 + nth / 3) {
		lab_fail_allocation(nth);
		result = lab_load("");
		faulted = lab_allocation_failed();
		/* Deeper down, the kernel may give the failure another name. */
		if (result && nth <= 3)
			EXPECT_ERRNO(result, ENOMEM);
		/* The kernel can do without some of them. */
		if (!result) {
			expect_registered();
			lab_unload();
		}
		expect_gone(number);
	}
}
