// SPDX-License-Identifier: GPL-2.0-only
/*
 * Board text, taken in pieces of any size.
 *
 * line.c turns bytes into cells and text.c turns lines into a board.  This file
 * joins them, decides where one text ends and the next begins, and limits a
 * text's length.  Cells are kept but never the text, so memory stays flat.
 */

#include "parser.h"

static int refuse_long_text(struct ts_text *text, unsigned int line)
{
	if (!text->fault.code) {
		ts_fault_begin(&text->fault, TILESHIFT_FAULT_TEXT_TOO_LONG,
			       line);
		ts_fault_say(&text->fault, "the text is longer than 64 KiB");
	}
	return -EFBIG;
}

/* Endless input may have no line ends, so the limit cannot wait for one. */
static int check_unfinished_line(struct ts_parser *parser)
{
	struct ts_text *text = &parser->text;

	if (parser->bytes + parser->line.bytes <= TILESHIFT_MAX_TEXT)
		return 0;

	/* A line that begins a new text, or still may, answers for itself. */
	if (parser->line.bytes <= TILESHIFT_MAX_TEXT &&
	    (parser->bytes > TILESHIFT_MAX_TEXT ||
	     ts_text_ends_before(text, &parser->line)))
		return 0;

	return refuse_long_text(text, text->lines + 1);
}

static int end_line(struct ts_parser *parser)
{
	struct ts_text *text = &parser->text;
	struct ts_line *line = &parser->line;
	int too_long = 0;
	int err;

	ts_line_end(line);
	if (ts_text_ends_before(text, line)) {
		memset(text, 0, sizeof(*text));
		parser->bytes = 0;
	}

	parser->bytes += line->bytes;
	if (parser->bytes > TILESHIFT_MAX_TEXT) {
		parser->bytes = TILESHIFT_MAX_TEXT + 1;
		too_long = refuse_long_text(text, text->lines + 1);
	}

	err = ts_text_add_line(text, line);
	ts_line_reset(line);
	return too_long ?: err;
}

/**
 * ts_parser_feed() - take the next piece of text
 * @parser: the text so far
 * @bytes: the piece, cut anywhere
 * @count: its length
 *
 * The whole piece is taken even after a fault, since a new text may begin
 * further on, and would have if the piece had been cut there.
 *
 * Return: 0, or the piece's first error: -EINVAL if it finished a line of a
 * refused text, -EFBIG if the text is too long.
 */
int ts_parser_feed(struct ts_parser *parser, const char *bytes, size_t count)
{
	int first_err = 0;
	size_t i;

	for (i = 0; i < count; i++) {
		int err;

		ts_line_take(&parser->line, bytes[i]);
		if (bytes[i] == '\n')
			err = end_line(parser);
		else
			err = check_unfinished_line(parser);
		first_err = first_err ?: err;
	}
	return first_err;
}

/* End the text, say what it means, and get ready for the next. */
void ts_parser_end(struct ts_parser *parser, struct ts_reading *reading)
{
	if (parser->line.bytes)
		end_line(parser);
	ts_text_end(&parser->text, reading);
	memset(parser, 0, sizeof(*parser));
}
