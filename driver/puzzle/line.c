// SPDX-License-Identifier: GPL-2.0-only
/*
 * The parser's first half: the bytes of one line become cells.
 *
 * It takes one byte at a time and never looks ahead or back, so it cannot tell
 * where a write() ended, even inside a number or a UTF-8 character.  It judges
 * nothing: what it sees is noted for the parser to weigh at the line's end.
 */

#include "line.h"

static const u8 middle_dot[] = { 0xc2, 0xb7 };
static const u8 byte_order_mark[] = { 0xef, 0xbb, 0xbf };

void ts_line_reset(struct ts_line *line)
{
	/* Each cell is cleared as it begins, which keeps short lines cheap. */
	memset(line, 0, offsetof(struct ts_line, cells));
}

static bool is_digit(u8 byte)
{
	return byte >= '0' && byte <= '9';
}

static bool is_one_of(u8 byte, const char *set)
{
	return byte && strchr(set, byte);
}

static void spoil_cell(struct ts_line *line, u8 byte)
{
	line->token = TS_TOKEN_BAD;
	if (line->bad_cell)
		return;
	line->bad_cell = line->count;
	line->bad_byte = byte;
}

static void add_digit(struct ts_line *line, u8 byte)
{
	unsigned int value;

	line->token = TS_TOKEN_NUMBER;
	if (line->count > TILESHIFT_MAX_CELLS)
		return;
	value = line->cells[line->count - 1] * 10 + (byte - '0');
	line->cells[line->count - 1] = value < TS_HUGE_NUMBER ? value :
								TS_HUGE_NUMBER;
}

static void begin_cell(struct ts_line *line, u8 byte)
{
	if (line->count < TILESHIFT_MAX_CELLS)
		line->cells[line->count] = TILESHIFT_GAP;
	line->count++;

	if (is_digit(byte))
		add_digit(line, byte);
	else if (is_one_of(byte, "_.xX*-"))
		line->token = TS_TOKEN_GAP;
	else if (byte == middle_dot[0])
		line->token = TS_TOKEN_HALF_DOT;
	else if (byte == byte_order_mark[0] && line->bytes == 1)
		line->token = TS_TOKEN_MARK;
	else
		spoil_cell(line, byte);
}

static void continue_mark(struct ts_line *line, u8 byte)
{
	if (byte != byte_order_mark[line->bytes - 1]) {
		spoil_cell(line, byte_order_mark[0]);
	} else if (line->bytes == sizeof(byte_order_mark)) {
		/* What began like a cell was none. */
		line->count = 0;
		line->marked = true;
		line->token = TS_TOKEN_NONE;
	}
}

static void add_to_cell(struct ts_line *line, u8 byte)
{
	if (line->token == TS_TOKEN_NONE)
		begin_cell(line, byte);
	else if (line->token == TS_TOKEN_NUMBER && is_digit(byte))
		add_digit(line, byte);
	else if (line->token == TS_TOKEN_MARK)
		continue_mark(line, byte);
	else if (line->token != TS_TOKEN_HALF_DOT)
		spoil_cell(line, byte);
	else if (byte == middle_dot[1])
		line->token = TS_TOKEN_GAP;
	else
		spoil_cell(line, middle_dot[0]);
}

static void end_cell(struct ts_line *line)
{
	if (line->token == TS_TOKEN_HALF_DOT)
		spoil_cell(line, middle_dot[0]);
	else if (line->token == TS_TOKEN_MARK)
		spoil_cell(line, byte_order_mark[0]);
	line->token = TS_TOKEN_NONE;
}

static void end_row(struct ts_line *line)
{
	unsigned int width = line->count - line->row_start;

	line->row_start = line->count;
	if (++line->rows == 1) {
		line->width = width;
	} else if (width != line->width && !line->ragged_row) {
		line->ragged_row = line->rows;
		line->ragged_width = width;
	}
}

/* Take the line's next byte; its newline, if it has one, comes last. */
void ts_line_take(struct ts_line *line, u8 byte)
{
	/* Such a line is refused whatever follows; stop before counts wrap. */
	if (line->bytes > TILESHIFT_MAX_TEXT)
		return;
	line->bytes++;

	if (line->token == TS_TOKEN_COMMENT)
		return;

	if (byte == '#') {
		end_cell(line);
		line->token = TS_TOKEN_COMMENT;
	} else if (byte == '/') {
		end_cell(line);
		end_row(line);
	} else if (is_one_of(byte, " \t,\r\n")) {
		end_cell(line);
	} else {
		add_to_cell(line, byte);
	}
}

void ts_line_end(struct ts_line *line)
{
	end_cell(line);

	/* The slash after the last row may be left out. */
	if (line->rows && line->count > line->row_start)
		end_row(line);
}
