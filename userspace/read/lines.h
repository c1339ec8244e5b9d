/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 3: characters become lines, without comments. */
#ifndef TILESHIFT_READ_LINES_H
#define TILESHIFT_READ_LINES_H

#include "decode.h"

enum line_status {
	LINE_READY,
	LINE_PAUSE, /* in a hurry, and no line has begun */
	LINE_END,
	LINE_FATAL, /* the text cannot be read any further */
};

/**
 * struct lines - the current line of a text
 * @decoder: the step before
 * @number: its number, from 1
 * @spent: characters read for the current board; zeroed by whoever ends one
 * @after_cr: the last character was a CR, so a LF now would end no line
 * @cut: the last line was only a part of one
 * @fatal: the reason for %LINE_FATAL
 * @text: the line, without its end
 */
struct lines {
	struct decoder decoder;
	unsigned long number;
	size_t spent;
	bool after_cr;
	bool cut;
	const char *fatal;
	char text[TILESHIFT_MAX_TEXT + 1];
};

enum line_status lines_next(struct lines *lines, bool hurry);

#endif /* TILESHIFT_READ_LINES_H */
