// SPDX-License-Identifier: GPL-2.0-only
/* write(): the forms of a board, and where a text begins and ends. */

#include <sys/uio.h>
#include <termios.h>

#include "device.h"
#include "../../boards/texts.h"

static void expect_board(int fd, const char *expected)
{
	struct tileshift_board board = device_board(fd);

	EXPECT_STR(puzzle_text(&board).text, expected);
}

TEST(text_forms_give_their_boards)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(good_texts); i++)
		expect_board(device_with(good_texts[i].text),
			     good_texts[i].board);
}

/* Send @board after @head, with @separator in place of its slashes. */
static void expect_form(int fd, const struct tileshift_board *board,
			const char *head, char separator)
{
	struct puzzle_text body = puzzle_text(board);
	char *slash = body.text;

	while ((slash = strchr(slash, '/')))
		*slash++ = separator;
	device_write(fd, head);
	device_write(fd, body.text);
	expect_board(fd, puzzle_text(board).text);
}

TEST(text_forms_hold_every_size_they_can)
{
	int fd = device_open(O_RDWR);
	unsigned int width, height;
	uint64_t seed = 1;
	char size_line[16];

	for (width = 2; width <= 16; width++) {
		for (height = 2; height <= 16; height++) {
			struct tileshift_board board =
				puzzle_shuffled(width, height, &seed);

			expect_form(fd, &board, "", '/');
			if (width < 8)
				expect_form(fd, &board, "", '\n');
			if (width != height)
				continue;
			expect_form(fd, &board, "", ' ');
			sprintf(size_line, "%u\n", width);
			expect_form(fd, &board, size_line, '\n');
		}
	}
}

TEST(text_ends_at_a_read_or_any_ioctl_of_ours)
{
	static const unsigned long requests[] = {
		0,
		TILESHIFT_IOC_CHECK,
		TILESHIFT_IOC_SOLVE,
		TILESHIFT_IOC_GET_BOARD,
		TILESHIFT_IOC_GET_FAULT,
		TILESHIFT_IOC_SET_GOAL,
	};
	size_t i;

	for (i = 0; i < ARRAY_SIZE(requests); i++) {
		struct tileshift_solve zeros = {};
		int fd = device_with("1 2\n3 0");

		test_context("request %#lx", requests[i]);
		EXPECT_OK(requests[i] ? ioctl(fd, requests[i], &zeros) :
					read(fd, &zeros, 1));
		device_write(fd, "3 1\n2 0\n");
		expect_board(fd, "3 1/2 0");
	}
}

TEST(text_goes_on_after_a_terminal_ioctl_or_an_empty_write)
{
	int fd = device_with("1 2 3 4/5 6 7 8/9 1");
	struct termios terminal;

	EXPECT_ERRNO(tcgetattr(fd, &terminal), ENOTTY);
	EXPECT_EQ(write(fd, "", 0), 0);
	device_write(fd, "0 11 0");
	expect_board(fd, "1 2 3 4/5 6 7 8/9 10 11 0");
}

TEST(text_may_come_from_writev)
{
	struct iovec pieces[] = { { "1 2/", 4 }, { "", 0 }, { "3 0\n", 4 } };
	int fd = device_open(O_RDWR);

	EXPECT_EQ(writev(fd, pieces, ARRAY_SIZE(pieces)), 8);
	expect_board(fd, "1 2/3 0");
}

TEST(text_refuses_each_later_line_until_a_new_text_begins)
{
	int fd = device_with("1 2 3\n");

	EXPECT_ERRNO(device_try_write(fd, "4 4 5\n"), EINVAL);
	EXPECT_ERRNO(device_try_write(fd, "6 7 0\n"), EINVAL);
	EXPECT_ERRNO(device_try_write(fd, "2\n"), EINVAL);
	device_write(fd, "1 2/3 0\n");
	expect_board(fd, "1 2/3 0");

	EXPECT_ERRNO(device_try_write(fd, "1 1\n"), EINVAL);
	EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_TILE_REPEATED);
	device_write(fd, "2 1\n3 0\n");
	expect_board(fd, "2 1/3 0");
}

TEST(text_takes_the_good_board_after_a_mistake_in_one_write)
{
	int fd = device_open(O_RDWR);

	EXPECT_ERRNO(device_try_write(fd, "1 1/3 0\n1 2/3 0\n"), EINVAL);
	expect_board(fd, "1 2/3 0");
}

TEST(text_gives_no_other_byte_a_meaning)
{
	static const char known[] = "0123456789 \t,\r\n#/_.xX*-";
	int fd = device_open(O_RDWR);
	char text[] = "1 2/3 0 ?\n";
	int byte;

	for (byte = 0; byte < 256; byte++) {
		if (memchr(known, byte, strlen(known)))
			continue;
		text[8] = byte;
		test_input_bytes(text, 10);
		EXPECT_ERRNO(write(fd, text, 10), EINVAL);
		EXPECT_EQ(device_fault(fd).code, TILESHIFT_FAULT_BAD_CELL);
	}
}

TEST(text_with_a_nul_is_told_of_the_terminator)
{
	static const char with_newline[] = "1 2/3 0\n", without[] = "1 2/3 0";
	int fd = device_open(O_RDWR);

	EXPECT_OK(write(fd, with_newline, sizeof(with_newline)));
	EXPECT_STR(device_fault(fd).message,
		   "line 2: stray byte 0x00 in cell 1: the string's terminator was written");
	EXPECT_OK(write(fd, without, sizeof(without)));
	EXPECT_HAS(device_fault(fd).message, "cell 4: the string's terminator");
}
