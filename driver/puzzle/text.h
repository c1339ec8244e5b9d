/* SPDX-License-Identifier: GPL-2.0-only */
/* The parser's second half: the lines of one text become a board. */
#ifndef TILESHIFT_PUZZLE_TEXT_H
#define TILESHIFT_PUZZLE_TEXT_H

#include "board.h"
#include "fault.h"
#include "line.h"

/**
 * struct ts_reading - what a text means: a board, a fault, or (all zeros) nothing
 * @board: valid if its width is not zero
 * @fault: set if its code is not zero
 */
struct ts_reading {
	struct ts_board board;
	struct ts_fault fault;
};

/* The first line with cells picks the form. */
enum ts_form {
	TS_FORM_UNKNOWN,
	TS_FORM_ONE_LINE, /* the whole board, square or with slashes */
	TS_FORM_SIZED, /* a number N, then N rows of N cells */
	TS_FORM_ROWS, /* rows of equal width, until the text ends */
};

/**
 * struct ts_text - a text's finished lines; all zeros at its start
 * @form: how they are laid out
 * @lines: lines so far, with cells or without
 * @rows: rows so far, refused ones included
 * @row_line: the line that each row was on
 * @count: cells accepted into @board
 * @board: those cells; the height is zero while it is unknown
 * @fault: the first fault, which is final
 */
struct ts_text {
	enum ts_form form;
	unsigned int lines;
	unsigned int rows;
	unsigned int row_line[TILESHIFT_MAX_SIDE];
	unsigned int count;
	struct ts_board board;
	struct ts_fault fault;
};

bool ts_text_ends_before(const struct ts_text *text,
			 const struct ts_line *line);
int ts_text_add_line(struct ts_text *text, const struct ts_line *line);
void ts_text_end(struct ts_text *text, struct ts_reading *reading);

#endif /* TILESHIFT_PUZZLE_TEXT_H */
