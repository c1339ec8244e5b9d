// SPDX-License-Identifier: GPL-2.0-only
/* The parser: forms, faults, cuts and the limit on a text. */

#include "common.h"
#include "../../driver/puzzle/parser.h"
#include "../boards/texts.h"

/* Too big for the stack.  One parser serves a whole case, text after text. */
struct fixture {
	struct ts_parser parser;
	struct ts_reading reading;
	struct ts_reading whole;
};

static int parser_init(struct kunit *test)
{
	test->priv = kunit_kzalloc(test, sizeof(struct fixture), GFP_KERNEL);
	return test->priv ? 0 : -ENOMEM;
}

/* Feed @text in two pieces and end it.  Return the first error. */
static int parse(struct fixture *f, const char *text, size_t cut)
{
	int first = ts_parser_feed(&f->parser, text, cut);
	int second = ts_parser_feed(&f->parser, text + cut, strlen(text) - cut);

	ts_parser_end(&f->parser, &f->reading);
	return first ?: second;
}

static void good_texts_give_their_boards(struct kunit *test)
{
	struct fixture *f = test->priv;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(good_texts); i++) {
		const struct good_text *good = &good_texts[i];
		struct ts_board *board = test_board(test, good->board);

		KUNIT_EXPECT_EQ_MSG(test, parse(f, good->text, 0), 0, "%*pE",
				    (int)strlen(good->text), good->text);
		KUNIT_EXPECT_TRUE_MSG(test,
				      ts_board_equal(&f->reading.board, board),
				      "%*pE", (int)strlen(good->text),
				      good->text);
	}
}

static void bad_texts_give_their_faults(struct kunit *test)
{
	struct fixture *f = test->priv;
	const struct ts_fault *fault = &f->reading.fault;
	size_t i;

	for (i = 0; i < ARRAY_SIZE(bad_texts); i++) {
		const struct bad_text *bad = &bad_texts[i];
		int err = parse(f, bad->text, 0);
		bool right = err == (bad->late ? 0 : -EINVAL) &&
			     fault->code == bad->code &&
			     fault->line == bad->line &&
			     fault->tile == bad->tile &&
			     strstr(fault->message, bad->phrase);

		KUNIT_EXPECT_TRUE_MSG(test, right, "%*pE gave %d, code %u, %s",
				      (int)strlen(bad->text), bad->text, err,
				      fault->code, fault->message);
		KUNIT_EXPECT_EQ(test, f->reading.board.width, 0);
	}
}

static void try_each_cut(struct kunit *test, const char *text)
{
	struct fixture *f = test->priv;
	int err = parse(f, text, 0);
	int cut, length = strlen(text);

	f->whole = f->reading;
	for (cut = 1; cut < length; cut++) {
		KUNIT_ASSERT_EQ_MSG(test, parse(f, text, cut), err,
				    "%*pE cut at %d", length, text, cut);
		KUNIT_ASSERT_EQ_MSG(test,
				    memcmp(&f->reading, &f->whole,
					   sizeof(f->whole)),
				    0, "%*pE cut at %d", length, text, cut);
	}
}

static void cuts_change_nothing(struct kunit *test)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(good_texts); i++)
		try_each_cut(test, good_texts[i].text);
	for (i = 0; i < ARRAY_SIZE(bad_texts); i++)
		try_each_cut(test, bad_texts[i].text);
}

static void a_text_without_cells_means_nothing(struct kunit *test)
{
	struct fixture *f = test->priv;

	KUNIT_EXPECT_EQ(test, parse(f, "\n ,\t\r\n# 1 2/3 0", 0), 0);
	KUNIT_EXPECT_NULL(test, memchr_inv(&f->reading, 0, sizeof(f->reading)));
}

static void the_largest_board_reads_back(struct kunit *test)
{
	char *text = kunit_kmalloc(test, TS_BOARD_TEXT_SIZE, GFP_KERNEL);
	struct fixture *f = test->priv;

	KUNIT_ASSERT_NOT_NULL(test, text);
	ts_board_default_goal(&f->whole.board, 16, 16);
	ts_board_format(&f->whole.board, text);
	KUNIT_EXPECT_EQ(test, parse(f, text, 0), 0);
	KUNIT_EXPECT_TRUE(test,
			  ts_board_equal(&f->reading.board, &f->whole.board));
}

static void a_text_may_have_64_kib_and_no_more(struct kunit *test)
{
	struct fixture *f = test->priv;
	unsigned int i;

	for (i = 0; i < TILESHIFT_MAX_TEXT / 4; i++)
		KUNIT_ASSERT_EQ(test, ts_parser_feed(&f->parser, "0 0 ", 4), 0);
	KUNIT_EXPECT_EQ(test, parse(f, "0", 0), -EFBIG);
	KUNIT_EXPECT_EQ(test, f->reading.fault.code, FAULT(TEXT_TOO_LONG));
	KUNIT_EXPECT_EQ(test, parse(f, "1 2/3 0\n", 0), 0);
}

static struct kunit_case parser_cases[] = {
	KUNIT_CASE(good_texts_give_their_boards),
	KUNIT_CASE(bad_texts_give_their_faults),
	KUNIT_CASE(cuts_change_nothing),
	KUNIT_CASE(a_text_without_cells_means_nothing),
	KUNIT_CASE(the_largest_board_reads_back),
	KUNIT_CASE(a_text_may_have_64_kib_and_no_more),
	{}
};

static struct kunit_suite parser_suite = {
	.name = "tileshift_parser",
	.init = parser_init,
	.test_cases = parser_cases,
};
kunit_test_suite(parser_suite);
