/* SPDX-License-Identifier: GPL-2.0-only */
/* Board text, taken in pieces of any size. */
#ifndef TILESHIFT_PUZZLE_PARSER_H
#define TILESHIFT_PUZZLE_PARSER_H

#include "text.h"

/**
 * struct ts_parser - a text in progress; all zeros before its first byte
 * @bytes: the length of the finished lines; it stops just past the limit
 * @text: the finished lines
 * @line: the unfinished one
 *
 * It holds no pointers.  To learn what a text would mean if it ended here, end
 * a copy.
 */
struct ts_parser {
	unsigned int bytes;
	struct ts_text text;
	struct ts_line line;
};

int ts_parser_feed(struct ts_parser *parser, const char *bytes, size_t count);
void ts_parser_end(struct ts_parser *parser, struct ts_reading *reading);

#endif /* TILESHIFT_PUZZLE_PARSER_H */
