// SPDX-License-Identifier: GPL-2.0-only
/* Reads the calls and the other values around a list of cells in a program. */

#include "code.h"
#include "read/entries/columns.h"
#include "read/entries/values.h"
#include "read/words/hints.h"

/* Room for a call with the largest board in it. */
#define MAX_CALL 2048

#define QUOTES "\"'"

/* Does the call that starts at @c turn round or transpose the list before it? */
static bool reorders_list_before(const char *line, const char *c)
{
	/* MATLAB's ' must not be taken for the end of a string. */
	if (*c == '\'')
		return strchr(line, '\'') == c && strchr("; ", c[1]) &&
		       (memchr(line, ';', c - line) || !strpbrk(line, ",["));
	return (starts_with(c, ".T") && !is_letter(c[2])) ||
	       starts_with(c, ".t()") || starts_with(c, ".flip(") ||
	       starts_with(c, ".transpose(") || starts_with(c, ".reverse(") ||
	       (c[-1] == ']' && starts_with(c, "[::-1]"));
}

/*
 * Does R's matrix(c(...)) start on @line, and put its cells in columns?  It does unless it has
 * a TRUE, for byrow, and a t() around it turns it again.  The call may end @below.
 */
static bool fills_columns(const char *line, struct text *below)
{
	const char *start = strstr(line, "matrix(") ?:
						      strstr(line, "matrix (c(");
	size_t ahead = 0, length;
	char text[MAX_CALL];
	struct span call;
	int depth = 1;
	bool turned, by_row;

	if (!start || (start > line &&
		       (is_letter(start[-1]) || is_among(start[-1], "._"))))
		return false;
	while (ahead < MAX_CALL && !text_pauses(below, ahead, PAUSE_MS) &&
	       (length = text_line(below, ahead)))
		ahead += length;
	snprintf(text, sizeof(text), "%s %.*s", strchr(start, '(') + 1,
		 (int)ahead, below->next);
	for (call = span_at(text, text); *call.end && depth; call.end++)
		depth += bracket_step(*call.end);
	turned = start > line && start[-1] == '(' &&
		 words_count(span_at(max(line, start - 3), start), " t ");
	by_row = words_count(call, " t true ");
	return words_have(call, "c(") && span_count(call, DIGITS) >= 4 &&
	       (by_row ? turned : !turned);
}

/* Does @line put its cells in another order than they are written in? */
static bool reorders(const char *line)
{
	static const char *const marks[] = {
		"transpose([", "transpose(np.array([",
		"reversed([",  "flip([",
		"fliplr([",    "flipud([",
		"rot90([",     "order='F'",
		"order=\"F\"",
	};
	const char *c = strstr(line, "reshape([");
	size_t i;

	/* MATLAB fills a matrix a column at a time. */
	if (c && (c == line || c[-1] != '.'))
		return true;

	/* Each of the marks has one of these, and most titles have neither. */
	if (strpbrk(line, "[="))
		for (i = 0; i < ARRAY_SIZE(marks); i++)
			if (strstr(line, marks[i]))
				return true;
	for (c = line; (c = strpbrk(c, "])")); c++)
		if (reorders_list_before(line, c + 1))
			return true;
	return false;
}

/*
 * Take the rows and columns out of NumPy's "[...].reshape(2, 8)" or
 * "np.reshape([...], (2, 8))", whose name starts at @call.
 */
static void take_reshape(struct heading *heading, char *line, char *call)
{
	bool is_method = !words_count(span_at(max(line, call - 5), call),
				      " np numpy ") ||
			 !is_letter(call[-1]);
	char *shape = is_method ? call + strlen(".reshape") :
				  strrchr(call, ']');
	int rows, columns, length = 0;
	struct span taken;

	if (!shape ||
	    sscanf(shape, "%*[]([), ]%3d,%3d%n", &rows, &columns, &length) < 2)
		return;
	heading->size = (struct size){ max(columns, 0), max(rows, 0),
				       SIZE_EXACT };
	if (!is_method)
		call = strchrnul(shape, ',');

	/* What comes after its brackets may be the next board. */
	taken = span_at(call, shape + length);
	while (*taken.end &&
	       span_count(taken, OPENERS) > span_count(taken, CLOSERS) &&
	       taken.end < shape + length + 32)
		taken.end++;
	if (taken.end > call)
		memset(call, ' ', taken.end - call);
}

/* Note in @heading what the calls in @line say about its board. */
void code_take_calls(struct heading *heading, char *line, struct text *below)
{
	char *call;

	if (!strpbrk(line, "()'T") && !strstr(line, "::"))
		return;
	heading->reordered |= fills_columns(line, below) ||
			      (reorders(line) &&
			       titles_line_kind(span_of(line)) == LINE_CELLS);

	/* A call around these, or t() after them, may turn the rows into columns. */
	call = strstr(line, "rbind(") ?: strstr(line, "list(c(");
	heading->binds_rows |= call && strchr(line, '(') > call &&
			       !strstr(call, " t(");

	/* Without its c, R's list is a field like any other, and the sides beside it are read. */
	call = strstr(line, "matrix(c(");
	if (call && strchr(call, ')'))
		call[strlen("matrix(")] = ' ';
	for (call = line; (call = strstr(call, ".reshape(")); call++)
		take_reshape(heading, line, call);
}

/* Is @line like "int main(void) {" or "public class Main", with or without its brace? */
bool code_heads_block(const char *line)
{
	const char *call = strchr(line, '(');
	struct span head;

	if (!call && !strstr(line, "class "))
		return false;
	head = span_until(line + strspn(line, " \t"), "{");
	if (!is_letter(*head.start) || strpbrk(line, ":=}"))
		return false;
	while (head.end[-1] == ' ')
		head.end--;

	/* A function has a word before its name, or no arguments: "Board(easy)" is a title. */
	if (call)
		return is_letter(call[-1]) && head.end[-1] == ')' &&
		       (call[1] == ')' || strchrnul(head.start, ' ') < call) &&
		       !strpbrk(call, DIGITS);
	return starts_with(head.start, "class ") ||
	       starts_with(head.start, "public class ");
}

/* The bracket after @items, if they have a number beside a list or a string: "[4, 1], 8)". */
static char *end_of_record(char *items)
{
	bool has_value = false, has_part = false;
	int depth = 0;

	/* Most lists are plain, and end before any other bracket or quote. */
	if (is_among(items[strcspn(items, OPENERS CLOSERS "\"'")], CLOSERS))
		return NULL;
	for (; *items && depth >= 0; items++) {
		char c = *items;

		depth += bracket_step(c);
		has_value |= !depth && is_digit(c);
		has_part |= depth > 0 || c == '"' || c == '\'';
	}
	return depth < 0 && has_value && has_part ? items - 1 : NULL;
}

/*
 * A list such as ("easy", [4, 1, 3, ...], 8) is read like a line of a table.  If its
 * @items are one, note the others in @heading, and leave only the board.
 */
void code_take_record(struct heading *heading, char *items)
{
	char *end = end_of_record(items), closer;
	enum goal_claim claim = heading->claim;
	bool goal = heading->goal;
	struct fields fields;
	struct span board;
	int column = -1;
	unsigned int i;

	if (!end)
		return;
	closer = *end;
	*end = '\0';
	if (fields_split(&fields, items, ','))
		column = columns_find_board(&fields, items, false);
	*end = closer;
	if (column < 0)
		return;
	board = fields.at[column];

	/* After a board, "solved" or "goal=GOAL" does not make it the goal. */
	heading_read(heading, span_at(board.end, end));
	for (i = column + 1; i < fields.count; i++)
		heading->notes_goal |= hints_in_note(fields.at[i]);
	heading->goal = goal;
	heading->claim = claim;
	heading_read(heading, span_at(items, board.start));
	memset(items, ' ', board.start - items);
	memset((char *)board.end, ' ', end - board.end);
}

/* Is the string between @before and @after the value of a key that may name a board? */
static bool has_key(struct span before, const char *after)
{
	const char *value = after + strcspn(after, ":=" OPENERS CLOSERS);
	const char *key = memrchr(before.start, ',', before.end - before.start);

	if (words_count(span_at(key ?: before.start, before.end),
			" hash parent previous prev "))
		return false;
	while (before.end > before.start && before.end[-1] == ' ')
		before.end--;
	if (is_among(*value, ":="))
		value += 1 + strspn(value + 1, " ");

	/* Many digits beside it may be its start or its goal, which would become a puzzle. */
	return before.end - before.start > 1 &&
	       is_among(before.end[-1], ":=") &&
	       !is_among(before.end[-2], "=!") &&
	       span_count(before, DIGITS) < FLAT_CELLS &&
	       strspn(value, DIGITS) < FLAT_CELLS;
}

/*
 * In a list, a string that is a whole board counts as a list of its own.  Put brackets in place
 * of the quotes of the first in @text.  One without a key needs a list @of_strings.
 */
void code_bracket_string(char *text, bool of_strings)
{
	char *open = text + strcspn(text, OPENERS CLOSERS QUOTES), *close;

	for (; is_among(*open, QUOTES) && (close = strchr(open + 1, *open));
	     open = close + 1 + strcspn(close + 1, OPENERS CLOSERS QUOTES)) {
		struct span before = { text, open };

		if (close[1] == ':' ||
		    !value_spells_board(span_at(open + 1, close)))
			continue;
		if (!words_have(before, "//") && !words_have(before, "/*") &&
		    (span_count(before, ":=") ? has_key(before, close) :
						of_strings)) {
			*open = '[';
			*close = ']';
		}
		return;
	}
}
