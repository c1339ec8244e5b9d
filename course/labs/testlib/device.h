/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * /dev/tileshift, for test cases.  Each helper expects success and ends the
 * case otherwise; to expect an error, use EXPECT_ERRNO() on the system call.
 */
#ifndef TILESHIFT_TEST_DEVICE_H
#define TILESHIFT_TEST_DEVICE_H

#include <fcntl.h>
#include <sys/ioctl.h>

#include "puzzle.h"
#include "test.h"

#define DEVICE "/dev/tileshift"
#define POISON 0xa5
#define MILLISECOND 1000000ULL
/* A time limit that no test reaches, however slow the machine. */
#define NO_TIMEOUT (3600000 * MILLISECOND)

/* Fill an output buffer, so that a byte the driver did not set stands out. */
#define poison(object) memset(object, POISON, sizeof(*(object)))

int device_open(int flags);
/* A read-write file that has been sent @text. */
int device_with(const char *text);
/* One write(), with its result and errno; the text becomes the case's input. */
ssize_t device_try_write(int fd, const char *text);
void device_write(int fd, const char *text);
/* Send a board on one line. */
void device_send(int fd, const struct tileshift_board *board);

/* Read to the end of the report.  The text lasts until the next call. */
const char *device_report(int fd);
/* The value of @key, or "(none)".  It lasts until the next call. */
const char *report_value(const char *report, const char *key);
/* The report's slides are legal, move as it says, and lead to the goal. */
void expect_report_replays(const char *report,
			   const struct tileshift_board *board,
			   const struct tileshift_board *goal);

/* These poison the output first, and check what must be zero afterwards. */
struct tileshift_check device_check(int fd);
struct tileshift_board device_board(int fd);
struct tileshift_fault device_fault(int fd);
void device_set_goal(int fd, const struct tileshift_board *goal);
/* Only the input fields of @request count; they must come back unchanged. */
struct tileshift_solve device_solve_with(int fd,
					 struct tileshift_solve request);
/* device_solve(fd), or device_solve(fd, .max_nodes = 100) and the like. */
#define device_solve(fd, ...) \
	device_solve_with(fd, (struct tileshift_solve){ __VA_ARGS__ })

/* The status is "solved" and the slides lead from @board to @goal. */
void expect_solution(const struct tileshift_solve *result,
		     const struct tileshift_board *board,
		     const struct tileshift_board *goal);

/* The last @size bytes of a mapping: the byte after them cannot be touched. */
void *before_unmapped_page(size_t size);

#endif /* TILESHIFT_TEST_DEVICE_H */
