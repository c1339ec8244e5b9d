/* SPDX-License-Identifier: GPL-2.0-only */
/* The parser's first half: the bytes of one line become cells. */
#ifndef TILESHIFT_PUZZLE_LINE_H
#define TILESHIFT_PUZZLE_LINE_H

#include "env.h"

/* Numbers stop growing here, so that none can wrap round to a real tile. */
#define TS_HUGE_NUMBER U16_MAX

/* What the last byte was part of. */
enum ts_token {
	TS_TOKEN_NONE,
	TS_TOKEN_NUMBER,
	TS_TOKEN_GAP,
	TS_TOKEN_HALF_DOT, /* the first of the middle dot's two bytes */
	TS_TOKEN_MARK, /* the first bytes of a byte-order mark */
	TS_TOKEN_BAD,
	TS_TOKEN_COMMENT,
};

/**
 * struct ts_line - a line, as far as it has come; all zeros at its start
 * @bytes: bytes taken
 * @token: what the last of them was part of
 * @count: cells begun, bad ones included
 * @bad_cell: the first bad cell, counting from 1; zero if none is
 * @bad_byte: the byte that made it bad
 * @marked: the line starts with a byte-order mark
 * @rows: rows ended by a slash; zero for a line without one
 * @row_start: @count when the last of them ended
 * @width: cells in the first of them
 * @ragged_row: the first of them that has another width, from 1; or zero
 * @ragged_width: its width
 * @cells: the first cells' values; a line with more is refused by its @count
 */
struct ts_line {
	unsigned int bytes;
	enum ts_token token;
	unsigned int count;
	unsigned int bad_cell;
	u8 bad_byte;
	bool marked;
	unsigned int rows;
	unsigned int row_start;
	unsigned int width;
	unsigned int ragged_row;
	unsigned int ragged_width;
	u16 cells[TILESHIFT_MAX_CELLS];
};

void ts_line_reset(struct ts_line *line);
void ts_line_take(struct ts_line *line, u8 byte);
void ts_line_end(struct ts_line *line);

#endif /* TILESHIFT_PUZZLE_LINE_H */
