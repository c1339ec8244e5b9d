// SPDX-License-Identifier: GPL-2.0-only
/*
 * A libFuzzer target for the command's board reader.  On any text it holds that
 *
 * - each finding is a valid board, or a cause in printable ASCII;
 * - there are never more findings than bytes, so the reader gets on;
 * - the last board reads back from a form that the text picks;
 * - if the device takes the text, the reader finds the same board.
 */

#undef NDEBUG
#include <assert.h>

#include "output.h"
#include "print/writer.h"
#include "puzzle/parser.h"
#include "read/reader.h"

static const struct shape any_size;

static void check_finding(const struct finding *finding)
{
	const char *c;

	assert(finding->line);
	assert(finding->cause[0] || ts_board_valid(&finding->board));
	for (c = finding->cause; *c; c++)
		assert(*c >= ' ' && *c <= '~');
}

/* Returns the number of findings, and the last board among them in @board. */
static size_t read_all(const char *text, size_t length, struct shape size,
		       struct ts_board *board)
{
	struct reader *reader = must(reader_from_text(text, length, size));
	struct finding finding;
	size_t count = 0;

	board->width = 0;
	while (reader_next(reader, &finding)) {
		check_finding(&finding);
		count++;
		assert(count <= length);
		if (!finding.cause[0])
			*board = finding.board;
	}
	reader_destroy(reader);
	return count;
}

static void check_reads_back(const struct ts_board *board, enum form form)
{
	struct writer writer = { .form = form };
	struct ts_board again;
	size_t length, count;
	char *text;

	writer.out = must(open_memstream(&text, &length));
	writer_put(&writer, board);
	writer_put(&writer, board);
	fclose(writer.out);

	count = read_all(text, length, any_size, &again);
	assert(count == writer.written);
	assert(!count || ts_board_equal(board, &again));
	free(text);
}

/*
 * The reader ends a line at a CR, which the device takes for a space, and
 * takes a text whose second byte is zero for UTF-16.
 */
static bool is_read_otherwise(const char *text, size_t length)
{
	size_t i;

	if (length > 1 && !text[1])
		return true;
	for (i = 0; i + 1 < length; i++)
		if (text[i] == '\r' && text[i + 1] != '\n')
			return true;
	return false;
}

/*
 * The device keeps only the last of several texts, and forgets the mistakes
 * before it.  A text that it never began afresh has all its lines counted.
 */
static bool device_takes(const char *text, size_t length,
			 struct ts_board *board)
{
	struct ts_parser parser = {};
	struct ts_reading reading;
	bool one_text;

	if (ts_parser_feed(&parser, text, length) ||
	    ts_parser_feed(&parser, "\n", 1))
		return false;
	one_text = parser.bytes == length + 1;
	ts_parser_end(&parser, &reading);
	*board = reading.board;
	return one_text && board->width;
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t length)
{
	const struct shape size = { 2 + length % 3, 2 + length / 3 % 3 };
	const char *text = (const char *)data;
	struct ts_board board, expected;
	size_t count;

	read_all(text, length, size, &board);
	assert(!board.width ||
	       (board.width == size.width && board.height == size.height));

	count = read_all(text, length, any_size, &board);
	if (board.width)
		check_reads_back(&board, length % FORM_SVG);
	if (device_takes(text, length, &expected) &&
	    !is_read_otherwise(text, length))
		assert(count == 1 && ts_board_equal(&board, &expected));
	return 0;
}
