// SPDX-License-Identifier: GPL-2.0-only
/* Lab 3: the ioctls. */

#include <sys/mman.h>

#include "lab.h"
#include "support.h"
#include "task.h"

#define I386_NR_IOCTL 54

/* Returns a child that holds @fd's lock.  read() is supplied, so it works. */
static pid_t hold_lock(int fd)
{
	pid_t child;
	char byte;

	device_write(fd, BOARD_HOPELESS "\n");
	lab_set("/sys/module/tileshift/parameters/timeout_ms", "1000");
	child = test_fork();
	if (!child)
		_exit(read(fd, &byte, 1));
	outrank_others();
	pause_ms(50);
	return child;
}

static void expect_waits(int fd, unsigned long request)
{
	struct tileshift_solve zeros = {};
	pid_t holder = hold_lock(fd);

	lab_rule("lock with lock_and_end_text(), and return its error");
	test_context("a signal, while another task has the lock");
	EXPECT_INTERRUPTIBLE(ioctl(fd, request, &zeros));
	task_stop(holder);
}

TEST(check)
{
	struct tileshift_check check;
	int fd = device_open(O_RDWR);

	test_input("no board");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), ENODATA);
	device_write(fd, BOARD_B);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_CHECK, &check));
	EXPECT_EQ(check.solvable, 1);
	EXPECT_EQ(check.inversions, 3);
	EXPECT_EQ(check.gap_row, 2);
	device_write(fd, BOARD_A);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_CHECK, &check));
	EXPECT_EQ(check.solvable, 0);
	device_write(fd, "1 2/2 0");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), EINVAL);
	expect_waits(fd, TILESHIFT_IOC_CHECK);
}

TEST(get_board)
{
	struct tileshift_board board;
	int fd = device_open(O_RDWR);

	test_input("no board");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &board), ENODATA);
	device_write(fd, "1 2 3/4 0 5");
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &board));
	EXPECT_EQ(board.width, 3);
	EXPECT_EQ(board.height, 2);
	EXPECT_BYTES(board.cells, "\1\2\3\4\0\5", 6);
	device_write(fd, "1 2/2 0");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &board), EINVAL);
	expect_waits(fd, TILESHIFT_IOC_GET_BOARD);
}

/* These helpers check every byte that the header says is zero. */
TEST(no_stack_leak)
{
	int fd = device_with(BOARD_C);
	struct tileshift_solve solve;

	test_context("0xfe is the kernel's stack; 0xa5 was never overwritten");
	device_check(fd);
	device_board(fd);
	device_solve(fd);
	device_write(fd, BOARD_A);
	solve = device_solve(fd);
	EXPECT_EQ(solve.heuristic_used, 0);
	EXPECT_EQ(solve.lower_bound, 0);
	EXPECT_EQ(solve.length, 0);
	EXPECT_EQ(solve.nodes, 0);
	EXPECT_EQ(solve.elapsed_ns, 0);

	lab_rule("a search that stops at a limit has no length and no slides");
	device_write(fd, BOARD_HOPELESS);
	EXPECT_EQ(device_solve(fd, .max_nodes = 10).length, 0);
}

TEST(set_goal)
{
	struct tileshift_board goal = puzzle_parse(BOARD_A);
	struct tileshift_check check;
	int fd = device_with(BOARD_A);

	test_context("the board as its own goal");
	device_set_goal(fd, &goal);
	EXPECT_STR(report_value(device_report(fd), "status"), "solved");
	EXPECT_EQ(device_check(fd).solvable, 1);

	test_context("a board of another size than the goal");
	device_write(fd, "1 2/3 0");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), EINVAL);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &goal));

	device_write(fd, BOARD_A);
	test_context("an all-zero goal");
	memset(&goal, 0, sizeof(goal));
	device_set_goal(fd, &goal);
	EXPECT_STR(report_value(device_report(fd), "status"), "unsolvable");
	expect_waits(fd, TILESHIFT_IOC_SET_GOAL);
}

/* @good is refused once @field alone is changed to @value. */
#define EXPECT_REFUSED(fd, request, good, field, value)         \
	do {                                                    \
		typeof(good) bad = good;                        \
		bad.field = value;                              \
		test_context("%s = %s", #field, #value);        \
		EXPECT_ERRNO(ioctl(fd, request, &bad), EINVAL); \
	} while (0)

static struct tileshift_board changing_goal;

static void *set_changing_goal(void *fd)
{
	ioctl(*(int *)fd, TILESHIFT_IOC_SET_GOAL, &changing_goal);
	return NULL;
}

/* The goal is spoilt while its request waits for the lock. */
static void expect_goal_copied_once(int fd)
{
	pid_t holder = hold_lock(fd);
	pthread_t setter;

	changing_goal = puzzle_parse("1 2/3 0");
	setter = start_thread(set_changing_goal, &fd);
	pause_ms(50);
	changing_goal.cells[0] = 3;
	task_stop(holder);
	EXPECT_EQ(pthread_join(setter, NULL), 0);

	device_write(fd, "1 2/3 0");
	test_context("a goal that another thread changed during the request");
	EXPECT_STR(report_value(device_report(fd), "length"), "0");
}

TEST(goal_validation)
{
	const unsigned long request = TILESHIFT_IOC_SET_GOAL;
	struct tileshift_board goal = puzzle_parse("1 2/3 0");
	int fd = device_open(O_RDWR);

	test_input("the goal 1 2/3 0");
	device_set_goal(fd, &goal);
	EXPECT_REFUSED(fd, request, goal, width, 0);
	EXPECT_REFUSED(fd, request, goal, width, 258);
	EXPECT_REFUSED(fd, request, goal, height, 258);
	EXPECT_REFUSED(fd, request, goal, height, 0x80000002);
	EXPECT_REFUSED(fd, request, goal, reserved[0], 1);
	EXPECT_REFUSED(fd, request, goal, reserved[5], 1);
	EXPECT_REFUSED(fd, request, goal, cells[0], 2);
	EXPECT_REFUSED(fd, request, goal, cells[0], 4);
	EXPECT_REFUSED(fd, request, goal, cells[4], 1);
	EXPECT_REFUSED(fd, request, goal, cells[255], 1);

	lab_rule("a goal that is refused changes nothing");
	device_write(fd, "1 2 3/4 5 0");
	EXPECT_HAS(device_fault(fd).message, "the goal is 2x2");

	lab_rule("only a structure that is all zeros asks for the default");
	memset(&goal, 0, sizeof(goal));
	test_input("an all-zero goal");
	EXPECT_REFUSED(fd, request, goal, reserved[0], 1);
	EXPECT_REFUSED(fd, request, goal, cells[0], 1);
	device_set_goal(fd, &goal);

	lab_rule("copy in once, and use only the copy that you validated");
	expect_goal_copied_once(fd);
}

TEST(solve)
{
	struct tileshift_solve solve = {};
	int fd = device_open(O_RDWR);

	test_input("no board");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), ENODATA);
	device_write(fd, BOARD_C);
	EXPECT_EQ(device_solve(fd, .max_length = 1).status,
		  TILESHIFT_STATUS_LENGTH_LIMIT);
	solve = device_solve(fd, .heuristic = TILESHIFT_HEURISTIC_MANHATTAN);
	EXPECT_EQ(solve.status, TILESHIFT_STATUS_SOLVED);
	EXPECT_EQ(solve.heuristic_used, TILESHIFT_HEURISTIC_MANHATTAN);
	EXPECT_EQ(solve.length, 2);
	EXPECT_EQ(solve.lower_bound, 2);
	EXPECT_BYTES(solve.slides, "\13\14", 2);
	EXPECT_GE(solve.nodes, 1);

	test_context("SOLVE discards a report that has been read");
	device_report(fd);
	device_solve(fd);
	EXPECT_HAS(device_report(fd), "status: solved");
	test_context("other results");
	device_write(fd, BOARD_A);
	EXPECT_EQ(device_solve(fd).status, TILESHIFT_STATUS_UNSOLVABLE);
	device_write(fd, BOARD_HOPELESS);
	EXPECT_EQ(device_solve(fd, .max_nodes = 10).status,
		  TILESHIFT_STATUS_NODE_LIMIT);
	EXPECT_EQ(device_solve(fd, .timeout_ns = 1).status,
		  TILESHIFT_STATUS_TIMEOUT);
	EXPECT_GE(device_solve(fd, .timeout_ns = 1).elapsed_ns, 1);
	expect_waits(fd, TILESHIFT_IOC_SOLVE);
}

TEST(solve_validation)
{
	const unsigned long request = TILESHIFT_IOC_SOLVE;
	struct tileshift_solve solve = { .max_length = TILESHIFT_MAX_SLIDES };
	int fd = device_with(BOARD_C);

	EXPECT_OK(ioctl(fd, request, &solve));
	EXPECT_REFUSED(fd, request, solve, flags, 0x80000000);
	EXPECT_REFUSED(fd, request, solve, padding, 1);
	EXPECT_REFUSED(fd, request, solve, reserved[15], 1);
	EXPECT_REFUSED(fd, request, solve, heuristic, 4);
	EXPECT_REFUSED(fd, request, solve, heuristic, 0x80000000);
	EXPECT_REFUSED(fd, request, solve, max_length, 513);

	lab_rule("return any error of ts_solve(); then there may be no search");
	device_write(fd, BOARD_C);
	solve.heuristic = TILESHIFT_HEURISTIC_TABLES;
	test_context("tables, which this module lacks");
	EXPECT_ERRNO(ioctl(fd, request, &solve), EOPNOTSUPP);
	solve.heuristic = TILESHIFT_HEURISTIC_AUTO;
	lab_fail_allocation(1);
	EXPECT_ERRNO(ioctl(fd, request, &solve), ENOMEM);
	lab_allocation_failed();
}

TEST(bad_pointers)
{
	void *half = before_unmapped_page(16);
	void *fixed = test_shared(getpagesize());
	int fd = device_with(BOARD_C);

	test_context("a structure of which only 16 bytes are mapped");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SET_GOAL, half), EFAULT);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, half), EFAULT);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, half), EFAULT);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, half), EFAULT);

	test_context("a structure that can be read, but not written");
	EXPECT_OK(mprotect(fixed, getpagesize(), PROT_READ));
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, fixed), EFAULT);
}

/* Enter the kernel as a 32-bit program does, so no second libc is needed. */
static int ioctl32(int fd, unsigned int request, void *argument)
{
	int ret = I386_NR_IOCTL;

	asm volatile("int $0x80"
		     : "+a"(ret)
		     : "b"(fd), "c"(request), "d"(argument)
		     : "memory", "r8", "r9", "r10", "r11");
	errno = -ret;
	return ret < 0 ? -1 : ret;
}

TEST(compat)
{
	int fd = device_with(BOARD_C);
	struct tileshift_solve *solve;

	solve = mmap(NULL, sizeof(*solve), PROT_READ | PROT_WRITE,
		     MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT, -1, 0);
	EXPECT(solve != MAP_FAILED);
	EXPECT_OK(ioctl32(fd, TILESHIFT_IOC_SOLVE, solve));
	EXPECT_EQ(solve->length, 2);
}
