// SPDX-License-Identifier: GPL-2.0-only
/* Step 7: the rows to come, read no further ahead than is asked. */

#include "tidy.h"
#include "window.h"

static struct row *slot(struct window *window, unsigned int at)
{
	return &window->rows[(window->first + at) % WINDOW_ROWS];
}

static enum row_kind newest(struct window *window)
{
	return window->count ? slot(window, window->count - 1)->kind :
			       ROW_CELLS;
}

static struct row *add_row(struct window *window, enum row_kind kind)
{
	struct row *row = slot(window, window->count++);

	row_begin(row, kind, window->pieces.line);
	return row;
}

/* Runs of marks are kept short, so that they cannot fill the window. */
static void add_mark(struct window *window, enum row_kind kind)
{
	if (newest(window) != kind && newest(window) != ROW_BREAK)
		add_row(window, kind);
}

/* Count the parts between @separators that have at least @words words. */
static unsigned int count_parts(const char *text, const char *separator,
				unsigned int words)
{
	unsigned int count = 0;
	struct token part;

	if (!strchr(text, *separator))
		return 0;
	while (token_next(&text, separator, &part))
		count += token_count(part.text, part.length) >= words;
	return count;
}

/* A slash always parts rows; ; and | do where they cannot be parting cells. */
static const char *row_separator(const char *text)
{
	if (count_parts(text, "/", 1) > 1)
		return "/";
	if (count_parts(text, ";", 2) > 1)
		return ";";
	return count_parts(text, "|", 2) > 1 ? "|" : NULL;
}

/* One row too many is kept, so that it can be reported. */
static void add_line_of_rows(struct window *window, char *text,
			     const char *separator)
{
	unsigned int rows = 0;
	char *part;

	add_mark(window, ROW_BREAK);
	while (rows <= TILESHIFT_MAX_SIDE &&
	       (part = strsep(&text, separator))) {
		struct row *row;

		if (!part[strspn(part, SPACES DELIMITERS)])
			continue;
		row = add_row(window, ROW_CELLS);
		row->group = GROUP_LINE;
		row_parse(row, part);
		rows++;
	}
	add_mark(window, ROW_BREAK);
}

static struct row *add_piece(struct window *window)
{
	struct row *row = add_row(window, ROW_CELLS);

	row->group = window->pieces.nested ? GROUP_LIST : GROUP_NONE;
	return row;
}

static void add_text(struct window *window, char *text)
{
	const char *separator;
	char *slash;

	tidy_decimal_commas(text);
	separator = row_separator(text);
	if (separator) {
		add_line_of_rows(window, text, separator);
		return;
	}

	/* Any slash left only ends the row. */
	for (slash = text; (slash = strchr(slash, '/'));)
		*slash = ' ';
	row_parse(add_piece(window), text);
}

static void add_fault(struct window *window, const char *reason)
{
	struct row *row = add_piece(window);

	snprintf(row->fault, sizeof(row->fault), "%.*s",
		 (int)sizeof(row->fault) - 1, reason);
}

static void read_piece(struct window *window)
{
	char *text = window->pieces.text;

	/* A person who types an empty line expects an answer. */
	bool hurry = window->hurry || (window_source(window)->terminal &&
				       newest(window) == ROW_BLANK);

	switch (pieces_next(&window->pieces, hurry)) {
	case PIECE_TEXT:
		add_text(window, text);
		break;
	case PIECE_SIZE:
		row_parse_size(add_row(window, ROW_CELLS), text);
		break;
	case PIECE_BLANK:
		add_mark(window, ROW_BLANK);
		break;
	case PIECE_BREAK:
		add_mark(window, ROW_BREAK);
		break;
	case PIECE_FAULT:
		add_fault(window, text);
		break;
	case PIECE_FATAL:
		add_fault(window, text);
		window->ended = true;
		break;
	case PIECE_PAUSE:
		window->paused = true;
		break;
	default:
		window->ended = true;
	}
}

/* The row @at rows ahead.  It stays valid until it is dropped. */
const struct row *window_row(struct window *window, unsigned int at)
{
	static const struct row pause = { .kind = ROW_PAUSE, .number = -1 };
	static const struct row end = { .kind = ROW_END, .number = -1 };

	while (at >= window->count) {
		if (window->ended)
			return &end;
		if (window->paused || at >= WINDOW_REACH)
			return &pause;
		read_piece(window);
	}
	return slot(window, at);
}

/* The first row from @at on that is neither an empty line nor a break. */
unsigned int window_skip_marks(struct window *window, unsigned int at)
{
	while (window_row(window, at)->kind == ROW_BLANK ||
	       window_row(window, at)->kind == ROW_BREAK)
		at++;
	return at;
}

/* Be done with the first @count rows, and with any hurry over them. */
void window_drop(struct window *window, unsigned int count)
{
	window->first = (window->first + count) % WINDOW_ROWS;
	window->count -= count;
	window->hurry = false;
	window->paused = false;
}
