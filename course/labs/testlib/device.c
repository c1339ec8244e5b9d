// SPDX-License-Identifier: GPL-2.0-only
/* /dev/tileshift, for test cases. */

#include <sys/mman.h>

#include "device.h"

#define REPORT_SIZE 8192

int device_open(int flags)
{
	int fd;

	EXPECT_OK(fd = open(DEVICE, flags));
	return fd;
}

int device_with(const char *text)
{
	int fd = device_open(O_RDWR);

	device_write(fd, text);
	return fd;
}

ssize_t device_try_write(int fd, const char *text)
{
	test_input_bytes(text, strlen(text));
	return write(fd, text, strlen(text));
}

void device_write(int fd, const char *text)
{
	ssize_t written;

	EXPECT_OK(written = device_try_write(fd, text));
	EXPECT_EQ(written, strlen(text));
}

void device_send(int fd, const struct tileshift_board *board)
{
	struct puzzle_text line = puzzle_text(board);

	device_write(fd, strcat(line.text, "\n"));
}

const char *device_report(int fd)
{
	static _Thread_local char report[REPORT_SIZE];
	size_t used = 0;
	ssize_t count;

	do {
		EXPECT_LE(used, sizeof(report) - 2);
		EXPECT_OK(count = read(fd, report + used,
				       sizeof(report) - 1 - used));
		used += count;
	} while (count);
	report[used] = '\0';
	EXPECT_EQ(strlen(report), used);
	return report;
}

const char *report_value(const char *report, const char *key)
{
	static _Thread_local char value[REPORT_SIZE];
	const char *line = report;
	size_t length = strlen(key);

	while (strncmp(line, key, length) || line[length] != ':') {
		line = strchr(line, '\n');
		if (!line++)
			return "(none)";
	}
	line += length + 1;
	line += *line == ' ';
	snprintf(value, sizeof(value), "%.*s", (int)strcspn(line, "\n"), line);
	return value;
}

void expect_report_replays(const char *report,
			   const struct tileshift_board *board,
			   const struct tileshift_board *goal)
{
	const char *slides = report_value(report, "slides");
	struct tileshift_board reached = *board;
	unsigned int tile, count = 0;
	int used;
	char way;

	while (sscanf(slides, "%u%c%n", &tile, &way, &used) == 2) {
		count++;
		if (puzzle_slide(&reached, tile) != way)
			FAIL("slide %u, %u%c, cannot be made\n%s", count, tile,
			     way, report);
		slides += used;
	}
	EXPECT_STR(slides, "");
	EXPECT_STR(puzzle_text(&reached).text, puzzle_text(goal).text);
	EXPECT_EQ(atoi(report_value(report, "length")), count);
}

struct tileshift_check device_check(int fd)
{
	struct tileshift_check check;

	poison(&check);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_CHECK, &check));
	EXPECT_LE(check.solvable, 1);
	EXPECT_ZEROS(check.reserved, sizeof(check.reserved));
	return check;
}

struct tileshift_board device_board(int fd)
{
	struct tileshift_board board;
	size_t size;

	poison(&board);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &board));
	EXPECT_LE(board.width, TILESHIFT_MAX_SIDE);
	EXPECT_LE(board.height, TILESHIFT_MAX_SIDE);
	size = board.width * board.height;
	EXPECT_ZEROS(board.reserved, sizeof(board.reserved));
	EXPECT_ZEROS(board.cells + size, sizeof(board.cells) - size);
	return board;
}

struct tileshift_fault device_fault(int fd)
{
	struct tileshift_fault fault;
	size_t length;

	poison(&fault);
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_GET_FAULT, &fault));
	length = strnlen(fault.message, sizeof(fault.message) - 1);
	EXPECT_ZEROS(fault.reserved, sizeof(fault.reserved));
	EXPECT_ZEROS(fault.message + length, sizeof(fault.message) - length);
	return fault;
}

void device_set_goal(int fd, const struct tileshift_board *goal)
{
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_SET_GOAL, goal));
}

struct tileshift_solve device_solve_with(int fd, struct tileshift_solve request)
{
	const size_t input_size = offsetof(struct tileshift_solve, status);
	struct tileshift_solve result;

	poison(&result);
	memcpy(&result, &request, input_size);
	memset(result.reserved, 0, sizeof(result.reserved));
	EXPECT_OK(ioctl(fd, TILESHIFT_IOC_SOLVE, &result));

	EXPECT_BYTES(&result, &request, input_size);
	EXPECT_ZEROS(result.reserved, sizeof(result.reserved));
	EXPECT_LE(result.length, TILESHIFT_MAX_SLIDES);
	EXPECT_ZEROS(result.slides + result.length,
		     sizeof(result.slides) - result.length);
	return result;
}

void expect_solution(const struct tileshift_solve *result,
		     const struct tileshift_board *board,
		     const struct tileshift_board *goal)
{
	EXPECT_EQ(result->status, TILESHIFT_STATUS_SOLVED);
	EXPECT(puzzle_replays(board, goal, result->slides, result->length));
}

void *before_unmapped_page(size_t size)
{
	size_t page = getpagesize();
	size_t usable = (size / page + 1) * page;
	char *memory = test_shared(usable + page);

	/* Forbid the page.  If it were unmapped, a later mmap() might fill it. */
	EXPECT_OK(mprotect(memory + usable, page, PROT_NONE));
	return memory + usable - size;
}
