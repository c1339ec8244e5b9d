// SPDX-License-Identifier: GPL-2.0-only
/*
 * Follows the brackets.  Each innermost list goes into the queue as a row.
 *
 * Inside brackets line ends mean nothing.  Only the depth is kept, never the
 * outer lists, so a list of a million boards streams like any other batch.
 */

#include "code.h"
#include "lists.h"

#define MAX_NESTING 8

/* Brackets around one cell only frame it: "[4] [ ] [5]" becomes "4 _ 5". */
void lists_unframe_cells(char *text)
{
	char *open;

	while ((open = strpbrk(text, OPENERS))) {
		unsigned int tokens;

		text = open + 1 + strcspn(open + 1, OPENERS CLOSERS DELIMITERS);
		if (!is_among(*text, CLOSERS))
			continue;
		tokens = token_count(span_at(open, text));
		if (tokens > 1)
			continue;
		*open = ' ';
		*text = ' ';
		if (!tokens)
			open[text > open + 1] = '_';
	}
}

/*
 * Note whether the list that @opener has just begun is one of puzzles, as in "tests = [".  A tuple,
 * or a list without a name, may rather be a start and its goal.
 */
static void note_opener(struct lists *lists, char opener,
			const struct heading *name)
{
	bool is_named = lists->depth == 1 ? name->has_name :
					    strchr(lists->text, '=') != NULL;

	lists->of_strings &= BIT(lists->depth) - 1;
	if (opener != '(' && is_named && !name->claim && !name->names_goal &&
	    !name->unpaired)
		lists->of_strings |= BIT(lists->depth);
}

/* Note what @words say.  In "'moves': 8, 'end':", the last key alone also names the next list. */
static void read_keys(struct heading *heading, const char *words)
{
	const char *last = strrchr(words, ',');

	heading_read(heading, span_of(words));
	if (last && memchr(words, ':', last - words) && strchr(last, ':') &&
	    !strpbrk(last, DIGITS) &&
	    !token_count(span_of(strchr(last, ':') + 1)))
		heading_read(heading, span_of(last + 1));
}

/* Queue the text since the last bracket.  A @nested list is never a title. */
static void end_piece(struct lists *lists, struct queue *queue, bool nested)
{
	char *text = lists->text;
	struct span piece = { text, text + lists->used };
	enum line_kind kind;

	text[lists->used] = '\0';
	lists->used = 0;
	kind = nested ? LINE_CELLS : titles_line_kind(piece);
	if (kind == LINE_CELLS ||
	    (kind == LINE_RULE && strpbrk(text, OPENERS)) ||
	    (kind == LINE_TITLE && queue->next.entry && !strpbrk(text, ":=") &&
	     (!queue->has_cells || strpbrk(text, DIGITS))))
		queue_add_cells(queue, text, nested ? GROUP_LIST : GROUP_NONE);
	else if (kind == LINE_TITLE)
		read_keys(&queue->next.heading, text);
}

/* The outermost bracket that @line leaves open, or NULL. */
static const char *first_unclosed(const char *line)
{
	const char *first = NULL;
	unsigned int depth = 0;

	for (; (line = strpbrk(line, OPENERS CLOSERS)); line++)
		if (is_among(*line, CLOSERS))
			depth -= depth > 0;
		else if (!depth++)
			first = line;
	return depth ? first : NULL;
}

/* Inside a list, MATLAB's "..." at the end of @line is no gap. */
void lists_drop_continuation(const struct lists *lists, char *line)
{
	char *dots = strstr(line, " ...");

	if (dots && !dots[4 + strspn(dots + 4, " ")] &&
	    (lists->depth || first_unclosed(line)))
		*dots = '\0';
}

/* Do the lines @below leave a list open, as far as one may reach? */
static bool is_never_closed(struct text *below)
{
	size_t offset = 0, length, i;
	int depth = 1;

	while (!text_pauses(below, offset, PAUSE_MS)) {
		length = text_line(below, offset);
		for (i = offset; i < offset + length; i++) {
			depth += is_among(below->next[i], OPENERS);
			if (is_among(below->next[i], CLOSERS) && !--depth)
				return false;
		}
		offset += length;
		if (!length || offset > TILESHIFT_MAX_TEXT ||
		    depth > MAX_NESTING)
			return true;
	}
	return false;
}

/*
 * Is the bracket at @open a slip among the cells of @text, as in "7 8 (6", or
 * one that nothing @below closes?  As a list it would swallow the next boards.
 */
static bool is_slip(const char *text, const char *open, struct text *below)
{
	const char *more = *open ? strpbrk(open + 1, OPENERS CLOSERS) : NULL;
	const char *digit;

	/* Other brackets may follow, as long as they hold only words. */
	if (!*open ||
	    (more && (strpbrk(more, DIGITS) || first_unclosed(open) != open)))
		return false;
	digit = strpbrk(text, DIGITS);
	if (!digit && strpbrk(open, "_.x") && !strchr(open, '"') && below &&
	    is_never_closed(below))
		return true;
	if (!digit)
		return open > text && open[-1] == ' ' && *open == '(' &&
		       is_letter(open[1]) && !strchr(open, ',');
	if (digit < open &&
	    (open[1] ? !is_among(last_character(open), ",;") :
		       span_count(span_of(text), DIGITS) > 1) &&
	    titles_line_kind(span_at(text, open)) == LINE_CELLS)
		return true;
	return below && titles_line_kind(span_of(text)) == LINE_CELLS &&
	       is_never_closed(below);
}

/* Does the bracket right after @words open a call, other than one that collects boards? */
static bool opens_call(struct span words)
{
	const char *end = words.end -
			  (words.end > words.start && words.end[-1] == ' ');

	while (end > words.start && is_digit(end[-1]))
		end--;
	return *words.end == '(' && end > words.start && is_letter(end[-1]) &&
	       !words_count(words, " list aslist of push in ");
}

/*
 * Take the text at @rest, on @line, up to the next bracket, and move @rest past
 * that or to NULL.  Returns NULL, or the limit that the text has passed.
 */
const char *lists_scan(struct lists *lists, struct queue *queue, char **rest,
		       unsigned long line, struct text *below)
{
	char *text = *rest;
	size_t room = sizeof(lists->text) - 1 - lists->used, length;
	bool innermost = lists->innermost;

	if (lists->depth && !queue->next.entry)
		code_bracket_string(text,
				    lists->of_strings & BIT(lists->depth));
	length = strcspn(text, lists->depth ? OPENERS CLOSERS : OPENERS);

	/* A field or a JSON string cannot go on in the lines below. */
	if (!lists->depth &&
	    is_slip(text, text + length, queue->next.entry ? NULL : below)) {
		/* Words in a bracket may go on in the next line. */
		if (length && text[length - 1] == ' ' &&
		    is_letter(text[length + 1]) &&
		    !strpbrk(text + length, DIGITS GAP_MARKS "ABCDEF"))
			text[length] = '\0';
		length = strlen(text);
	}
	if (length + (lists->depth && !text[length]) > room)
		return TOO_LONG;
	if (!lists->used)
		queue->next.line = line;
	memcpy(lists->text + lists->used, text, length);
	lists->used += length;
	if (!lists->first_depth && lists->line == line &&
	    strcspn(text, DIGITS) < length)
		lists->first_depth = lists->depth;

	*rest = text[length] ? text + length + 1 : NULL;
	if (!text[length] && lists->depth) {
		lists->text[lists->used++] = ' ';
	} else if (!text[length]) {
		end_piece(lists, queue, false);
	} else if (is_among(text[length], CLOSERS)) {
		lists->innermost = false;
		queue->next.unnumbered = true;
		end_piece(lists, queue, --lists->depth && innermost);
		queue->next.unnumbered = false;
		if (!innermost)
			queue_add_mark(queue, ROW_BREAK);
	} else {
		if (lists->depth == MAX_NESTING)
			return "brackets are nested over 8 deep";
		queue->next.unnumbered |= lists->depth > 0;
		end_piece(lists, queue, false);

		/* A row that lacks its closing bracket stays with the next. */
		if (lists->depth && innermost &&
		    (lists->depth == 1 ||
		     token_count(span_of(lists->text)) < 4))
			queue_add_mark(queue, ROW_BREAK);

		/* The second list of "solve([...], [...])" may be the goal of the first. */
		if (lists->depth == 1 && lists->in_call && !innermost)
			queue->next.heading.names_outcome = true;
		if (!lists->depth++) {
			lists->in_call =
				opens_call(span_at(text, text + length));
			lists->line = line;
			lists->first_depth = 0;
		}
		note_opener(lists, text[length], &queue->next.heading);
		lists->innermost = true;
		code_take_record(&queue->next.heading, *rest);
	}
	return NULL;
}

/*
 * Does @line begin another board, although a list is open?  Noticing that keeps
 * one missing bracket from spoiling the rest of a batch.
 */
bool lists_start_afresh(const struct lists *lists, const char *line)
{
	/* An indented label, such as "tiles=", names a part of the open list. */
	size_t label = is_among(*line, " \t\"'") ? 0 :
						   titles_label_length(line);
	const char *start = line + (label ?: strspn(line, DIGITS "."));
	struct span front = { start, start + strspn(start, OPENERS " \t") };

	if (lists->first_depth &&
	    span_count(front, OPENERS) >= lists->first_depth)
		return true;

	/* If the open list has no cells yet, "2: [" starts the next of a numbered batch. */
	if (!lists->first_depth && is_digit(*line) && span_count(front, "["))
		return true;
	return strchr(line, '/') && !strpbrk(line, OPENERS CLOSERS ":\"");
}

bool lists_stay_open(const char *line)
{
	const char *first = first_unclosed(line);

	/* A tuple would have a comma, so "Week 2 (3" only lacks a bracket. */
	if (first && *first == '(' && first[1] &&
	    !strpbrk(first + 1, "," OPENERS))
		return false;
	return first && titles_line_kind(span_of(first)) != LINE_TITLE;
}
