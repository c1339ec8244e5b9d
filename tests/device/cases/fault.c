// SPDX-License-Identifier: GPL-2.0-only
/* TILESHIFT_IOC_GET_FAULT, and what a refused text does to the other calls. */

#include <ctype.h>

#include "device.h"
#include "../../boards/texts.h"

static int refused(const struct bad_text *bad)
{
	int fd = device_open(O_RDWR);

	EXPECT_ERRNO(device_try_write(fd, bad->text), bad->late ? 0 : EINVAL);
	return fd;
}

TEST(fault_names_the_code_line_and_tile)
{
	const struct bad_text *bad;

	for (bad = bad_texts; bad < bad_texts + ARRAY_SIZE(bad_texts); bad++) {
		struct tileshift_fault fault = device_fault(refused(bad));
		char line[32];

		test_context("%s", fault.message);
		EXPECT_EQ(fault.code, bad->code);
		EXPECT_EQ(fault.line, bad->line);
		EXPECT_EQ(fault.tile, bad->tile);

		sprintf(line, "line %u: ", bad->line);
		EXPECT_HAS(fault.message, line);
		EXPECT_HAS(fault.message, bad->phrase);
		EXPECT_LACKS(fault.message, "tile 0");
	}
}

TEST(fault_is_all_that_the_report_says)
{
	const struct bad_text *bad;

	for (bad = bad_texts; bad < bad_texts + ARRAY_SIZE(bad_texts); bad++) {
		int fd = refused(bad);
		const char *report = device_report(fd);
		char expected[200];

		sprintf(expected, "status: invalid\nerror: %s\n",
			device_fault(fd).message);
		EXPECT_STR(report, expected);
	}
}

TEST(fault_makes_every_question_fail_with_einval)
{
	struct tileshift_solve solve = {};
	struct tileshift_check check;
	struct tileshift_board board;
	int fd = device_with(BOARD_B);

	device_solve(fd);
	device_write(fd, "1 2 0\n");
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_CHECK, &check), EINVAL);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_SOLVE, &solve), EINVAL);
	EXPECT_ERRNO(ioctl(fd, TILESHIFT_IOC_GET_BOARD, &board), EINVAL);
}

TEST(fault_is_all_zeros_for_a_good_board)
{
	int fd = refused(&bad_texts[0]);
	struct tileshift_fault fault;

	device_write(fd, BOARD_A "\n");
	fault = device_fault(fd);
	EXPECT_ZEROS(&fault, sizeof(fault));
}

TEST(fault_never_echoes_raw_input)
{
	int fd = device_open(O_RDWR);
	int byte;

	for (byte = 1; byte < 256; byte++) {
		struct tileshift_fault fault;
		char text[32], *next;

		if (byte == '\n' || byte == '#')
			continue;
		sprintf(text, "1 2/3 %csecret%%s", byte);
		device_write(fd, text);
		fault = device_fault(fd);
		EXPECT_EQ(fault.code, TILESHIFT_FAULT_BAD_CELL);
		EXPECT_LACKS(fault.message, "secret");
		for (next = fault.message; *next; next++)
			EXPECT(isprint((unsigned char)*next));
	}
}

TEST(fault_is_not_logged)
{
	int log = open("/dev/kmsg", O_RDONLY | O_NONBLOCK);
	char record[2048];
	ssize_t length;
	size_t i;

	EXPECT_OK(lseek(log, 0, SEEK_END));
	for (i = 0; i < ARRAY_SIZE(bad_texts); i++)
		device_report(refused(&bad_texts[i]));

	/* The rest of the kernel may speak at any time. */
	while ((length = read(log, record, sizeof(record) - 1)) > 0) {
		record[length] = '\0';
		EXPECT_LACKS(record, "tile");
		EXPECT_LACKS(record, "line ");
	}
	EXPECT_ERRNO(length, EAGAIN);
}
