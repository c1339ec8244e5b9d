/* SPDX-License-Identifier: GPL-2.0-only */
/* Follows the brackets.  Each innermost list goes into the queue as a row. */
#ifndef TILESHIFT_READ_LISTS_H
#define TILESHIFT_READ_LISTS_H

#include "row.h"

#define TOO_LONG "over 64 KiB of text for one board"

/**
 * struct lists - the brackets that are open
 * @depth: how many
 * @line: where the outermost was opened
 * @first_depth: @depth at the first cell, if that is on @line
 * @of_strings: bit N is set if the strings in the list at depth N may each be a board
 * @in_call: the outermost is that of a call, such as "solve("
 * @innermost: the last bracket was an opening one
 * @used: the length of @text
 * @text: what has come since the last bracket
 */
struct lists {
	unsigned int depth;
	unsigned long line;
	unsigned int first_depth;
	unsigned int of_strings;
	bool in_call;
	bool innermost;
	size_t used;
	char text[TILESHIFT_MAX_TEXT + 1];
};

void lists_unframe_cells(char *text);
const char *lists_scan(struct lists *lists, struct queue *queue, char **rest,
		       unsigned long line, struct text *below);
bool lists_start_afresh(const struct lists *lists, const char *line);
void lists_drop_continuation(const struct lists *lists, char *line);
bool lists_stay_open(const char *line);

#endif /* TILESHIFT_READ_LISTS_H */
