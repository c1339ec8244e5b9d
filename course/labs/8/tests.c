// SPDX-License-Identifier: GPL-2.0-only
/* Lab 8: jobs that run in the background, until their deadline. */

#include "lab.h"
#include "support.h"
#include "task.h"

#define SOLVER "/dev/solver"
#define DEADLINE "/sys/module/tileshift/parameters/deadline_ms"
/* How long "at once" may take, and how late a deadline may be. */
#define SLACK_MS 150

static int solver_open(int flags)
{
	int fd;

	EXPECT_OK(fd = open(SOLVER, O_RDWR | flags));
	return fd;
}

static long now_ms(void)
{
	return task_now_ns() / MILLISECOND;
}

/* Start a job on @fd.  Return: the time just before the write(). */
static long start_job(int fd, const char *board, unsigned int deadline_ms)
{
	char number[16];
	long start;

	sprintf(number, "%u", deadline_ms);
	lab_set(DEADLINE, number);
	start = now_ms();
	device_write(fd, board);
	return start;
}

/* @fd answers @line, about @due_ms after @start.  A tick is 10 ms. */
#define EXPECT_ANSWER(fd, line, start, due_ms)             \
	do {                                               \
		long waited_ms;                            \
		EXPECT_STR(device_report(fd), line);       \
		waited_ms = now_ms() - (start);            \
		EXPECT_GE(waited_ms + 20, due_ms);         \
		EXPECT_LE(waited_ms, (due_ms) + SLACK_MS); \
	} while (0)

#define EXPECT_AT_ONCE(statement)             \
	do {                                  \
		long took_ms = -now_ms();     \
		statement;                    \
		took_ms += now_ms();          \
		EXPECT_LE(took_ms, SLACK_MS); \
	} while (0)

TEST(answer)
{
	int fd = solver_open(0), other = solver_open(0);
	char piece[4] = "";

	lab_rule("with no job, read() returns 0");
	EXPECT_STR(device_report(fd), "");

	lab_rule("each file reads the answer to its own job");
	device_write(fd, BOARD_DEEP "\n");
	device_write(other, BOARD_C "\n");
	EXPECT_STR(device_report(other), "solved 2\n");
	EXPECT_STR(device_report(fd), "solved 31\n");

	lab_rule("a refused write() changes nothing; reads may be short");
	device_write(fd, BOARD_B "\n");
	EXPECT_ERRNO(device_try_write(fd, "1 2/2 0\n"), EINVAL);
	EXPECT_ERRNO(device_try_write(fd, BOARD_A "\n"), EDOM);
	EXPECT_EQ(read(fd, piece, 3), 3);
	EXPECT_STR(piece, "sol");
	EXPECT_STR(device_report(fd), "ved 1\n");
}

/* The board takes about 300 ms in this guest. */
TEST(background)
{
	int fd = solver_open(O_NONBLOCK);
	char byte;

	lab_rule("write() returns at once");
	EXPECT_AT_ONCE(device_write(fd, BOARD_DEEP "\n"));
	lab_rule("under O_NONBLOCK, read() does not wait");
	pause_ms(10);
	EXPECT_ERRNO(read(fd, &byte, 1), EAGAIN);

	lab_rule("a signal ends the wait in read()");
	EXPECT_OK(fcntl(fd, F_SETFL, 0));
	EXPECT_INTERRUPTIBLE(read(fd, &byte, 1));

	lab_rule("the search goes on while nobody waits for it");
	EXPECT_OK(fcntl(fd, F_SETFL, O_NONBLOCK));
	pause_ms(2000);
	EXPECT_STR(device_report(fd), "solved 31\n");
}

TEST(deadline)
{
	int fd = solver_open(0);
	long start;

	lab_rule("a job ends at its deadline, here 300 ms");
	start = start_job(fd, BOARD_HOPELESS "\n", 300);
	EXPECT_ANSWER(fd, "timeout\n", start, 300);

	lab_rule("its search stops, and so makes way for the next");
	pause_ms(50);
	start = start_job(fd, BOARD_C "\n", 500);
	EXPECT_ANSWER(fd, "solved 2\n", start, 0);
}

TEST(early_answer)
{
	int fd = solver_open(0);
	long start;

	lab_rule("a job may be solved and freed before its deadline");
	start_job(fd, BOARD_C "\n", 200);
	EXPECT_STR(device_report(fd), "solved 2\n");
	pause_ms(50);
	start_job(fd, BOARD_B "\n", 200);
	pause_ms(400);

	lab_rule("once a job has ended, its answer never changes");
	EXPECT_STR(device_report(fd), "solved 1\n");

	lab_rule("a job ends at its deadline, here 50 ms");
	start = start_job(fd, BOARD_HOPELESS "\n", 50);
	EXPECT_ANSWER(fd, "timeout\n", start, 50);
}

TEST(in_turn)
{
	int first = solver_open(0), hasty = solver_open(0);
	int patient = solver_open(0);
	long first_start, hasty_start;

	first_start = start_job(first, BOARD_HOPELESS "\n", 600);
	hasty_start = start_job(hasty, BOARD_C "\n", 100);
	start_job(patient, BOARD_C "\n", 5000);

	lab_rule("a deadline holds even while the job waits for its turn");
	EXPECT_ANSWER(hasty, "timeout\n", hasty_start, 100);
	lab_rule("jobs run one at a time, in the order of their writes");
	EXPECT_ANSWER(patient, "solved 2\n", first_start, 600);
	EXPECT_STR(device_report(first), "timeout\n");
}

/* As echo does: open, write and close.  Return: as start_job(). */
static long leave_job(const char *board, unsigned int deadline_ms)
{
	int fd = solver_open(0);
	long start = start_job(fd, board, deadline_ms);

	EXPECT_AT_ONCE(EXPECT_OK(close(fd)));
	return start;
}

TEST(close_early)
{
	int early = solver_open(0), late;
	long start;

	lab_rule("close() returns at once, and open() gets the latest job");
	start = leave_job(BOARD_HOPELESS "\n", 300);
	late = solver_open(0);
	EXPECT_STR(device_report(early), "");
	EXPECT_ANSWER(late, "timeout\n", start, 300);

	lab_rule("a job goes on, even if no file can read it any more");
	start = leave_job(BOARD_HOPELESS "\n", 400);
	leave_job(BOARD_HOPELESS "\n", 50);
	leave_job(BOARD_C "\n", 5000);
	EXPECT_ANSWER(solver_open(0), "solved 2\n", start, 400);
}

static void *read_first_answer(void *fd)
{
	char line[32] = "";

	EXPECT_OK(read(*(int *)fd, line, sizeof(line) - 1));
	EXPECT_STR(line, "solved 31\n");
	return NULL;
}

static void replace_under_a_reader(void)
{
	const struct sched_param none = {};
	int fd = solver_open(0), next;
	pthread_t reader;
	char byte;

	device_write(fd, BOARD_DEEP "\n");
	reader = start_thread(read_first_answer, &fd);
	pause_ms(30);
	EXPECT_EQ(pthread_setschedparam(reader, SCHED_IDLE, &none), 0);

	lab_rule("a waiting read() lets a write() by, and keeps its own job");
	EXPECT_AT_ONCE(device_write(fd, BOARD_C "\n"));

	/* Spin, so that the reader runs only once the worker has let go. */
	next = solver_open(O_NONBLOCK);
	while (read(next, &byte, 1) < 0)
		EXPECT_EQ(errno, EAGAIN);
	EXPECT_EQ(pthread_join(reader, NULL), 0);
	EXPECT_STR(device_report(solver_open(0)), "solved 2\n");

	lab_rule("the next read() after a write() starts from the beginning");
	EXPECT_STR(device_report(fd), "solved 2\n");
}

/* Now and then the reader does run first, and a mistake would go unseen. */
TEST(replace)
{
	replace_under_a_reader();
	replace_under_a_reader();
	replace_under_a_reader();
}

TEST(unload)
{
	long rmmod_ms;

	leave_job(BOARD_HOPELESS "\n", 2500);
	leave_job(BOARD_HOPELESS "\n", 2000);
	leave_job(BOARD_C "\n", 2000);
	pause_ms(50);

	lab_rule("rmmod stops all jobs, and leaves nothing behind");
	rmmod_ms = -now_ms();
	lab_unload();
	rmmod_ms += now_ms();
	EXPECT_LE(rmmod_ms, 1000);

	/* A timer that was left behind fires now, into code that is gone. */
	pause_ms(3000);
}
