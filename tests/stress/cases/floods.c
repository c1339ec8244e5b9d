// SPDX-License-Identifier: GPL-2.0-only
/* Endless and huge texts. */

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

#include "guest.h"
#include "inject.h"

#define MIB (1 << 20)
#define LINE "1 2/3 0\n"

/* @size bytes of @pattern, over and over; the empty pattern gives zeros. */
static char *repeated(const char *pattern, size_t size)
{
	size_t i, length = strlen(pattern) ?: 1;
	char *text = malloc(size);

	EXPECT(text);
	test_input("\"%.*s\", on and on", (int)strcspn(pattern, "\n"), pattern);
	for (i = 0; i < size; i++)
		text[i] = pattern[i % length];
	return text;
}

TEST(flood_is_refused_at_the_first_byte_over_the_limit)
{
	static const char *const patterns[] = { "", "\n", "7", "0 ", "#", "/" };
	unsigned int i;

	module_use("none");
	for (i = 0; i < ARRAY_SIZE(patterns); i++) {
		char *text = repeated(patterns[i], TILESHIFT_MAX_TEXT);
		int fd = device_open(O_RDWR);

		EXPECT_EQ(write(fd, text, TILESHIFT_MAX_TEXT),
			  TILESHIFT_MAX_TEXT);
		EXPECT_ERRNO(write(fd, text, 1), EFBIG);
		EXPECT_ERRNO(write(fd, text, 4096), EFBIG);
		EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_TEXT_TOO_LONG);
	}
}

TEST(flood_allocates_nothing)
{
	size_t size = scaled(MIB / 4, MIB);
	char *boards = repeated(LINE, size), *number = repeated("7", size);
	int fd;

	module_use("none");
	/* The counter does see an allocation. */
	count_allocations();
	fd = device_open(O_WRONLY);
	EXPECT_GE(counted_allocations(), 1);

	count_allocations();
	EXPECT_EQ(write(fd, boards, size), size);
	EXPECT_ERRNO(write(fd, number, size), EFBIG);
	EXPECT_EQ(counted_allocations(), 0);
}

/* A real-time task that shares the caller's processor, and counts its turns. */
static atomic_uint *start_neighbour(void)
{
	atomic_uint *turns = test_shared(sizeof(*turns));
	struct sched_param priority = { 1 };
	cpu_set_t one;
	pid_t child;

	CPU_ZERO(&one);
	CPU_SET(0, &one);
	EXPECT_OK(sched_setaffinity(0, sizeof(one), &one));
	child = test_fork();
	while (!child) {
		usleep(2000);
		++*turns;
	}
	EXPECT_OK(sched_setscheduler(child, SCHED_FIFO, &priority));
	return turns;
}

/*
 * The guest does not preempt its kernel.  Without a preemption point, the
 * neighbour could get a turn only just before the call and just after it.
 */
TEST(flood_in_one_write_is_cut_short_and_shares_the_processor)
{
	size_t size = 1024 * MIB;
	atomic_uint *turns;
	unsigned int before;
	char *text;
	int fd;

	module_use("none");
	text = mmap(NULL, size, PROT_READ | PROT_WRITE,
		    MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
	EXPECT(text != MAP_FAILED);
	memcpy(text, repeated(LINE, MIB), MIB);
	turns = start_neighbour();
	fd = device_open(O_RDWR);

	before = *turns;
	EXPECT_EQ(write(fd, text, size), MIB);
	EXPECT_GE(*turns - before, 5);
	EXPECT_EQ(device_check(fd).solvable, 1);
}

static double seconds(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec + now.tv_nsec / 1e9;
}

/* The least time for a byte, of nine writes of @size bytes. */
static double time_a_byte(const char *text, size_t size)
{
	unsigned int round;
	double least = 1e9;

	for (round = 0; round < 9; round++) {
		int fd = device_open(O_RDWR);
		double start = seconds(), spent;

		EXPECT_EQ(write(fd, text, size), size);
		spent = seconds() - start;
		least = spent < least ? spent : least;
		close(fd);
	}
	return least / size;
}

/* This prints figures and judges none; `make test` leaves it out. */
TEST(benchmark_time_against_length_of_text)
{
	static const char *const kinds[][2] = {
		{ "empty lines", "\n" }, { "one number", "7" },
		{ "cells", "0 " },	 { "a comment", "#" },
		{ "boards", LINE },
	};
	unsigned int i;
	size_t size;

	module_use("none");
	printf("# time a byte at 8, 16, 32 and 64 KiB, over that at 4 KiB\n");
	for (i = 0; i < ARRAY_SIZE(kinds); i++) {
		char *text = repeated(kinds[i][1], TILESHIFT_MAX_TEXT);
		double base = time_a_byte(text, 4096);

		printf("# %-12s", kinds[i][0]);
		for (size = 8192; size <= TILESHIFT_MAX_TEXT; size *= 2)
			printf(" %5.2f", time_a_byte(text, size) / base);
		printf("\n");
	}
}
