// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 5: lines become pieces, free of prose and brackets.
 *
 * Outside brackets a piece is a line.  Inside them line ends mean nothing, and
 * a piece is an innermost list.  Only the depth is kept, never the outer lists,
 * so a list of a million boards streams like any other batch.
 */

#include "pieces.h"
#include "prose.h"
#include "tidy.h"

static unsigned long line_number(const struct pieces *pieces)
{
	return pieces->objects.lines.number;
}

static enum piece_kind fault(struct pieces *pieces, enum piece_kind kind,
			     unsigned long line, const char *reason)
{
	snprintf(pieces->text, sizeof(pieces->text), "%s%s", reason,
		 kind == PIECE_FATAL ? "; the rest is not read" : "");
	pieces->line = line;
	pieces->nested = pieces->depth;
	pieces->break_due = true;
	pieces->depth = 0;
	pieces->used = 0;
	return kind;
}

static enum piece_kind unclosed(struct pieces *pieces)
{
	return fault(pieces, PIECE_FAULT, pieces->list_line,
		     "a bracket is never closed");
}

static void gather(struct pieces *pieces, const char *text, size_t length)
{
	/* The limit on a board's text is reached about when this one is. */
	length = min(length, sizeof(pieces->text) - 1 - pieces->used);
	if (!pieces->used)
		pieces->line = line_number(pieces);
	memcpy(pieces->text + pieces->used, text, length);
	pieces->used += length;
	pieces->text[pieces->used] = '\0';
}

/* End the gathered text.  A row of a list of lists is never taken for prose. */
static enum piece_kind end_text(struct pieces *pieces, bool nested)
{
	pieces->text[pieces->used] = '\0';
	pieces->used = 0;
	pieces->nested = nested;
	if (!nested && prose_kind(pieces->text) != PROSE_NONE)
		return PIECE_NONE;
	return PIECE_TEXT;
}

static unsigned int leading_openers(const char *text)
{
	unsigned int count = 0;

	for (; is_among(*text, OPENERS " \t"); text++)
		count += is_among(*text, OPENERS);
	return count;
}

/*
 * Does the line begin another board, although a list is open?  Noticing that
 * keeps one missing bracket from spoiling the rest of a batch.
 */
static bool starts_afresh(const struct pieces *pieces, const char *text)
{
	if (pieces->first_depth && leading_openers(text) >= pieces->first_depth)
		return true;
	return strchr(text, '/') && !strpbrk(text, OPENERS CLOSERS ":\"");
}

static bool leaves_list_open(const char *text)
{
	const char *first = NULL;
	unsigned int depth = 0;

	for (; (text = strpbrk(text, OPENERS CLOSERS)); text++) {
		if (is_among(*text, CLOSERS))
			depth -= depth > 0;
		else if (!depth++)
			first = text;
	}
	return depth && prose_kind(first) != PROSE_TITLE;
}

/* The length of a leading "4x3" that stands alone or before a colon. */
static size_t size_prefix(const char *text)
{
	const char *width = text + strspn(text, " ");
	const char *times = width + strspn(width, DIGITS);
	const char *end;

	/* 0x begins packed cells. */
	if (!is_among(*width, "123456789") || !is_among(*times, "xX"))
		return 0;
	end = times + 1 + strspn(times + 1, DIGITS);
	if (end == times + 1)
		return 0;
	end += strspn(end, " \t");
	return !*end || *end == ':' ? end - text : 0;
}

/* Take what only a line outside brackets can start with. */
static enum piece_kind begin_outer_line(struct pieces *pieces)
{
	char *text = pieces->rest;
	size_t size;

	pieces->rest = NULL;
	if (!text[strspn(text, SPACES ",;\t")])
		return PIECE_BLANK;
	if (prose_kind(text) == PROSE_TITLE && !leaves_list_open(text))
		return PIECE_BREAK;

	tidy_boxed_cells(text);
	text += prose_label(text);
	size = size_prefix(text);
	pieces->rest = text;
	if (!size)
		return PIECE_NONE;

	gather(pieces, text, size);
	pieces->used = 0;
	pieces->rest += size + strspn(text + size, " :");
	return PIECE_SIZE;
}

static enum piece_kind begin_line(struct pieces *pieces)
{
	if (pieces->depth && starts_afresh(pieces, pieces->rest))
		return unclosed(pieces);

	pieces->fresh = false;
	if (!pieces->depth)
		return begin_outer_line(pieces);
	tidy_boxed_cells(pieces->rest);
	return PIECE_NONE;
}

static enum piece_kind take_line(struct pieces *pieces)
{
	const struct objects *objects = &pieces->objects;

	/* An object stands alone, whatever list it is in. */
	if (objects->replaced) {
		pieces->depth = 0;
		pieces->used = 0;
		pieces->break_due = true;
		if (prose_kind(objects->line) != PROSE_NONE)
			return fault(pieces, PIECE_FAULT, line_number(pieces),
				     "the JSON object has no \"board\"");
	}

	pieces->report = reports_classify(objects->line, pieces->report);
	if (pieces->report == REPORT_INVALID)
		return fault(pieces, PIECE_FAULT, line_number(pieces),
			     "the report has no board: its status is invalid");
	if (pieces->report == REPORT_DETAIL)
		return PIECE_NONE;

	pieces->rest = objects->line;
	pieces->fresh = true;
	return PIECE_NONE;
}

static enum piece_kind fetch_line(struct pieces *pieces, bool hurry)
{
	const struct lines *lines = &pieces->objects.lines;

	switch (objects_next(&pieces->objects, hurry)) {
	case LINE_READY:
		return take_line(pieces);
	case LINE_PAUSE:
		return PIECE_PAUSE;
	case LINE_FATAL:
		return fault(pieces, PIECE_FATAL, lines->number, lines->fatal);
	default:
		return pieces->depth ? unclosed(pieces) : PIECE_END;
	}
}

static enum piece_kind open_list(struct pieces *pieces)
{
	if (pieces->depth == MAX_NESTING)
		return fault(pieces, PIECE_FATAL, line_number(pieces),
			     "brackets are nested over 8 deep");
	if (!pieces->depth) {
		pieces->list_line = line_number(pieces);
		pieces->first_depth = 0;
	}
	pieces->break_due = pieces->depth && pieces->innermost;
	pieces->innermost = true;
	pieces->depth++;
	return end_text(pieces, false);
}

static enum piece_kind close_list(struct pieces *pieces)
{
	bool innermost = pieces->innermost;

	pieces->break_due = !innermost;
	pieces->innermost = false;
	pieces->depth--;
	return end_text(pieces, innermost && pieces->depth);
}

/* Gather text up to the next bracket or the line's end, and act on that. */
static enum piece_kind scan(struct pieces *pieces)
{
	const char *text = pieces->rest;
	size_t length = strcspn(text,
				pieces->depth ? OPENERS CLOSERS : OPENERS);

	gather(pieces, text, length);
	if (!pieces->first_depth && pieces->list_line == line_number(pieces) &&
	    strcspn(text, DIGITS) < length)
		pieces->first_depth = pieces->depth;

	if (text[length]) {
		pieces->rest += length + 1;
		return is_among(text[length], OPENERS) ? open_list(pieces) :
							 close_list(pieces);
	}
	pieces->rest = NULL;
	if (!pieces->depth)
		return end_text(pieces, false);
	gather(pieces, " ", 1);
	return PIECE_NONE;
}

/* In a @hurry, do not wait for a line that the sender has not begun. */
enum piece_kind pieces_next(struct pieces *pieces, bool hurry)
{
	enum piece_kind kind = PIECE_NONE;

	while (kind == PIECE_NONE) {
		if (pieces->break_due) {
			pieces->break_due = false;
			kind = PIECE_BREAK;
		} else if (!pieces->rest) {
			kind = fetch_line(pieces, hurry);
		} else if (pieces->fresh) {
			kind = begin_line(pieces);
		} else {
			kind = scan(pieces);
		}
	}
	return kind;
}
