// SPDX-License-Identifier: GPL-2.0-only
/* write(): the cuts in a text never change what it means. */

#include "device.h"
#include "../../boards/texts.h"

struct meaning {
	struct tileshift_fault fault;
	struct tileshift_board board;
	bool write_failed;
};

/* Like bash's printf, write on after an error.  A '|' in @marks is a cut. */
static struct meaning send_cut(int fd, const char *text, const char *marks)
{
	struct meaning meaning = {};
	size_t i, start = 0;

	for (i = 0; text[i]; i++) {
		if (text[i + 1] && marks[i] != '|')
			continue;
		if (write(fd, text + start, i + 1 - start) < 0) {
			EXPECT_EQ(errno, EINVAL);
			meaning.write_failed = true;
		}
		start = i + 1;
	}
	meaning.fault = device_fault(fd);
	if (!meaning.fault.code)
		meaning.board = device_board(fd);
	return meaning;
}

static void expect_same(int fd, const char *text, const char *marks,
			const struct meaning *whole)
{
	struct meaning cut;

	test_context("cuts after the bytes marked: %s", marks);
	cut = send_cut(fd, text, marks);
	EXPECT_STR(cut.fault.message, whole->fault.message);
	EXPECT_BYTES(&cut.fault, &whole->fault, sizeof(cut.fault));
	EXPECT_BYTES(&cut.board, &whole->board, sizeof(cut.board));
	EXPECT_EQ(cut.write_failed, whole->write_failed);
}

static void try_each_cut(int fd, const char *text)
{
	size_t i, length = strlen(text);
	struct meaning whole;
	char marks[200] = "";

	EXPECT_LE(length, sizeof(marks) - 1);
	test_input_bytes(text, length);
	memset(marks, '.', length);
	whole = send_cut(fd, text, marks);

	for (i = 0; i < length; i++) {
		marks[i] = '|';
		expect_same(fd, text, marks, &whole);
		marks[i] = '.';
	}
	memset(marks, '|', length);
	expect_same(fd, text, marks, &whole);
}

TEST(cuts_anywhere_in_a_good_text)
{
	int fd = device_open(O_RDWR);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(good_texts); i++)
		try_each_cut(fd, good_texts[i].text);
}

TEST(cuts_anywhere_in_a_bad_text)
{
	int fd = device_open(O_RDWR);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(bad_texts); i++)
		try_each_cut(fd, bad_texts[i].text);
}

TEST(cuts_in_every_combination)
{
	static const char text[] = "1 02\n\xc2\xb7 3#\n";
	const size_t places = strlen(text) - 1;
	struct meaning whole = { .board = puzzle_parse("1 2/0 3") };
	int fd = device_open(O_RDWR);
	char marks[sizeof(text)] = "";
	unsigned int cuts, i;

	test_input_bytes(text, strlen(text));
	for (cuts = 0; cuts < 1U << places; cuts++) {
		for (i = 0; i < places; i++)
			marks[i] = cuts >> i & 1 ? '|' : '.';
		expect_same(fd, text, marks, &whole);
	}
}
