// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 3: characters become lines, without comments.
 *
 * The limit on a board's text is kept here, where every character passes, so
 * that no later step can be kept busy by endless input.
 */

#include "lines.h"

/* A whole batch may be one line of JSON: past this, cut it between lists. */
#define LONG_LINE 4096

static enum line_status give_up(struct lines *lines, const char *reason)
{
	lines->fatal = reason;
	return LINE_FATAL;
}

static int next_character(struct lines *lines)
{
	int c = decode_next(&lines->decoder);

	lines->spent += c != EOF;
	return c;
}

static bool ends_list(const char *text, size_t used)
{
	return text[used - 1] == ',' && strchr("])}", text[used - 2]);
}

/* Read the line that starts with @c.  Sets @comment if it has one. */
static enum line_status read_line(struct lines *lines, int c, bool *comment)
{
	int *error = &lines->decoder.source.error;
	size_t used = 0;

	lines->number += !lines->cut;
	lines->cut = false;
	for (;; c = next_character(lines)) {
		if (lines->spent > TILESHIFT_MAX_TEXT)
			return give_up(lines,
				       "over 64 KiB of text for one board");
		if (c == EOF || c == '\n' || c == '\r')
			break;
		*comment |= c == '#';
		if (*comment)
			continue;
		if (!c)
			return give_up(lines,
				       "a NUL byte, so this is not text");

		lines->text[used++] = c;
		lines->cut = used > LONG_LINE && ends_list(lines->text, used);
		if (lines->cut)
			break;
	}
	lines->text[used] = '\0';
	lines->after_cr = c == '\r';
	return *error ? give_up(lines, strerror(*error)) : LINE_READY;
}

/* In a @hurry, do not wait for a line that the sender has not begun. */
enum line_status lines_next(struct lines *lines, bool hurry)
{
	const struct source *source = &lines->decoder.source;

	for (;;) {
		enum line_status status;
		bool comment = false;
		int c;

		if (hurry && source_pauses(source))
			return LINE_PAUSE;
		c = next_character(lines);
		if (c == EOF && !source->error)
			return LINE_END;
		if (c == '\n' && lines->after_cr) {
			lines->after_cr = false;
			continue;
		}

		/* A comment alone is no line at all, not an empty one. */
		status = read_line(lines, c, &comment);
		if (status != LINE_READY || !comment ||
		    lines->text[strspn(lines->text, " \t")])
			return status;
	}
}
