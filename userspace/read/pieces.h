/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 5: lines become pieces, free of prose and brackets. */
#ifndef TILESHIFT_READ_PIECES_H
#define TILESHIFT_READ_PIECES_H

#include "objects.h"
#include "reports.h"

#define MAX_NESTING 8

enum piece_kind {
	PIECE_NONE, /* nothing yet; never returned */
	PIECE_TEXT, /* a line, or an innermost list */
	PIECE_SIZE, /* text such as 4x3 */
	PIECE_BLANK, /* an empty line */
	PIECE_BREAK, /* a title, or either end of a list of lists */
	PIECE_FAULT, /* the text says what is wrong */
	PIECE_FATAL, /* likewise, and nothing can follow */
	PIECE_PAUSE,
	PIECE_END,
};

/**
 * struct pieces - the current piece of a text
 * @objects: the step before
 * @report: the part that its line plays in a text report
 * @rest: what is left of the current line, or NULL
 * @fresh: @rest is a whole line that has not been looked at
 * @depth: brackets open
 * @first_depth: @depth at the first cell, if on the outermost list's first line
 * @list_line: the line where that list began
 * @innermost: the last bracket was an opening one
 * @break_due: the next piece is a %PIECE_BREAK
 * @line: where the piece starts
 * @nested: it is a list in a list
 * @used: the length of @text while it is gathered
 * @text: the piece
 */
struct pieces {
	struct objects objects;
	enum report_line report;
	char *rest;
	bool fresh;
	unsigned int depth;
	unsigned int first_depth;
	unsigned long list_line;
	bool innermost;
	bool break_due;
	unsigned long line;
	bool nested;
	size_t used;
	char text[TILESHIFT_MAX_TEXT + 1];
};

enum piece_kind pieces_next(struct pieces *pieces, bool hurry);

#endif /* TILESHIFT_READ_PIECES_H */
