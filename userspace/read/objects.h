/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 4: a JSON object, on any number of lines, becomes its board's line. */
#ifndef TILESHIFT_READ_OBJECTS_H
#define TILESHIFT_READ_OBJECTS_H

#include "lines.h"

/**
 * struct objects - the current line, once objects are replaced
 * @lines: the step before
 * @rest: text of its line that has yet to be looked at, or NULL
 * @line: the result
 * @replaced: @line was an object; it is empty if that had no board
 * @text: holds an object
 */
struct objects {
	struct lines lines;
	char *rest;
	char *line;
	bool replaced;
	char text[TILESHIFT_MAX_TEXT + 1];
};

enum line_status objects_next(struct objects *objects, bool hurry);

#endif /* TILESHIFT_READ_OBJECTS_H */
