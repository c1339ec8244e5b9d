// SPDX-License-Identifier: GPL-2.0-only
/*
 * Tokens become rows of cells, which wait in a queue.
 *
 * An empty field is not made a cell here: it may be the gap, a margin or a
 * doubled separator, and only the other rows can tell.  Each cell keeps its
 * place for that.
 */

#include <ctype.h>

#include "read/words/hints.h"
#include "row.h"

#define SHOWN_LENGTH 16

#define set_fault(row, ...) \
	snprintf((row)->fault, sizeof((row)->fault), __VA_ARGS__)

/* The message may reach a terminal: show only harmless characters. */
static void blame(struct row *row, const struct token *token)
{
	const char *c = token->text, *end = c + token->length;

	while (c < end && isascii(*c) && isgraph(*c))
		c++;
	if (c == end)
		set_fault(row,
			  "stray '%c': '%.*s%s' is neither a tile nor the gap",
			  token->text[strspn(token->text, DIGITS)],
			  (int)min(token->length, SHOWN_LENGTH), token->text,
			  token->length > SHOWN_LENGTH ? "..." : "");
	else if (is_foreign(*c))
		set_fault(row, "stray non-ASCII character in cell %u",
			  row->count + 1);
	else
		set_fault(row, "stray byte 0x%02x in cell %u", *c,
			  row->count + 1);
}

static void add_cell(struct row *row, const char *start,
		     const struct token *token)
{
	struct cell *cell = &row->cells[row->count];

	if (!token_is_cell(token) && (!row->fault[0] || row->noted)) {
		blame(row, token);
		row->noted = false;
	}
	if (row->count == ROW_CELLS_MAX) {
		set_fault(row, "more than the 256 cells of a 16x16");
		row->noted = false;
		return;
	}
	cell->value = token_is_cell(token) ? min(token->value, CELL_HUGE) :
					     CELL_BAD;
	cell->place[PLACE_FIELD] = token->field;
	cell->place[PLACE_LEFT] = token->text - start;
	cell->place[PLACE_RIGHT] = token->text + token->length - start;
	row->count++;
}

/*
 * Is @token a word beside the cells, rather than a cell with a slip in it?
 * A name such as "b2" may be a packed row, unless many @others are beside it.
 */
static bool is_note(struct token token, bool others)
{
	return (token.kind == TOKEN_WORD ||
		(token.kind == TOKEN_NAME && token.length > 1 && others)) &&
	       is_letter(*token.text) && (others || !token_unpack(&token)) &&
	       !token_may_be_board(&token, 6);
}

/* Is @token the first of some words, as in "blank on the left" or "- easy"? */
static bool starts_prose(const struct token *token, struct span rest)
{
	struct token next = { .field = token->field };

	if (starts_with(token->text, "<-"))
		return true;
	if (!token_next(&rest, &next) || next.kind != TOKEN_WORD ||
	    next.field != token->field)
		return false;
	if (token->kind == TOKEN_GAP)
		return strspn(token->text, "-*") == token->length ||
		       words_count(span_at(token->text, next.text),
				   " gap blank empty space ");

	/* A delimiter before "2 moves" keeps it from the cells. */
	return token->field && is_among(token->text[-1], DELIMITERS) &&
	       words_count(span_at(next.text, rest.start), " moves steps ") &&
	       (!token_next(&rest, &next) || next.field != token->field);
}

/* Is @token, with @rest after it, a part of a note and no cell of @row? */
static bool is_beside_cells(const struct row *row, const struct token *token,
			    struct span rest, bool first)
{
	bool others = row->count >= FLAT_CELLS || rest.end - rest.start > 16;

	/* "DEFx" with a long note is a row, but not with three digits after it. */
	if (first && others && is_letter(*token->text))
		others = span_count(rest, DIGITS) > 2;

	/* A time such as 0.25 may follow a flat board, and so may a date. */
	if (row->count > FLAT_CELLS && token->kind == TOKEN_OTHER &&
	    (strspn(token->text, DIGITS ".") == token->length ||
	     words_date_length(token->text)))
		return true;
	if (is_note(*token, others))
		return true;
	return row->count && (token->kind != TOKEN_NUMBER || token->field) &&
	       starts_prose(token, rest);
}

/*
 * Are @words all a note?  Each number in it must be explained, as "5 moves" is.  After
 * a @flat board, one number may have any name that is no size's, as in "manhattan: 4".
 */
static bool is_all_note(struct span words, bool flat)
{
	struct heading heading = {};

	if (span_count(words, DIGITS))
		heading_read(&heading, words);
	return !heading.numbers ||
	       (token_count(words) == 2 && words_count(words, FIGURES)) ||
	       (flat && span_count(words, DIGITS) <= 2 &&
		span_count(words, ":=") == 1 && is_digit(words.end[-1]) &&
		token_count(span_after_words(words)) == 1 &&
		!size_is_stated(heading.size) && !heading.gap_tile);
}

/* Note what the @words after the cells of @row say about it, as "cols=8" and "goal=first" do. */
static void read_note(struct row *row, struct span words)
{
	struct heading *own = &row->heading, note = {};

	if (!span_count(words, DIGITS ":="))
		return;
	heading_read(&note, words);
	own->notes_goal |= hints_in_note(words);
	if (row->count <= FLAT_CELLS && !row->packed)
		return;
	own->gap_tile = own->gap_tile ?: note.gap_tile;
	if (!row->packed)
		own->unnamed |= note.unnamed;
	heading_own_size(own, &note);
}

/* The row's only cell may be a packed row, even with a slip, as in 41z. */
static void unpack(struct row *row, const char *start, struct token token)
{
	struct span all = { token.text, token.text + token.length };
	size_t i;

	/* A contest's input may close with -1, as it may with 0. */
	if (token.kind == TOKEN_NUMBER ||
	    (token.length == 2 && starts_with(token.text, "-1")))
		row->number = token.value;
	if (token_unpack(&token))
		row->fault[0] = '\0';
	else if (token.kind == TOKEN_NUMBER ||
		 token.length > TILESHIFT_MAX_SIDE ||
		 2 * span_count(all, DIGITS "_") <= token.length)
		return;

	row->packed = true;
	row->count = 0;
	for (i = 0; i < token.length; i++) {
		char c = token.text[i];
		struct token cell = { token.text + i, 1, TOKEN_NUMBER,
				      cell_of_character(c), token.field };

		if (!isxdigit((u8)c) && !is_among(c, GAP_MARKS))
			cell.kind = TOKEN_OTHER;
		add_cell(row, start, &cell);
	}
}

/* Report a bracket that has no partner.  In "4 ( 5" it also counts as a bad cell. */
static void blame_bracket(struct row *row, struct span text)
{
	const char *c = text.start + strcspn(text.start, OPENERS CLOSERS);

	if (c >= text.end)
		return;
	set_fault(row, "stray '%c' without its other half", *c);

	/* One that opens after the last number hides nothing, so it is like a word. */
	row->noted = is_among(*c, OPENERS) &&
		     !span_count(span_at(c, text.end), DIGITS);
	if (!row->noted && (c == text.start || !isalnum((u8)c[-1])) &&
	    !isalnum((u8)c[1]) && row->count && row->count < ROW_CELLS_MAX)
		row->cells[row->count++] = (struct cell){ .value = CELL_BAD };
}

/* Does a field end at @c, or right after a quote there? */
static bool ends_field(const char *c)
{
	return is_among(*c == '"' ? c[1] : *c, DELIMITERS);
}

/* Fill a new @row with the cells of @text.  Words may come before or after. */
void row_parse(struct row *row, struct span text)
{
	struct token token = {}, first = {}, note = {};
	const char *start = text.start;
	bool ended = false, cut_off = false;
	struct tiles tiles;

	while (token_next(&text, &token)) {
		/* A number can start a note only after a delimiter. */
		if ((token.kind != TOKEN_NUMBER || token.field) &&
		    is_beside_cells(row, &token, text,
				    !row->count && !note.length)) {
			if (!ended)
				note = token;
			if (!row->count && ends_field(text.start))
				row->margin = token.field + 1;
			if (!ended && row->count &&
			    is_all_note(span_at(token.text, text.end),
					row->count > FLAT_CELLS))
				text.start = text.end;
			ended = row->count;
			continue;
		}
		cut_off |= ended;
		if (!row->count)
			first = token;

		/* A row that a word cuts is broken, but its tiles show whose it is. */
		if (ended && row->count >= FLAT_CELLS)
			continue;
		add_cell(row, start, &token);
		row->gap_marked |= token.length == 1 &&
				   is_among(*token.text,
					    row->count == 1 ? "_.xX" : "_.");
		row->reach = text.start - start;
	}
	if (row->reach)
		row->reach += strspn(start + row->reach, " /");

	/* Count the fields before a note.  In a frame, "| 1 | 2 | easy" is like "| 1 | 2 |". */
	row->fields = ended ? note.field + (start[strspn(start, " ")] == '|') :
			      token.field + 1;

	row->marked = first.length == 1 && is_among(*first.text, "-*_") &&
		      first.text[1] == ' ';
	row->bulleted = row->marked && *first.text != '_';
	row->dotted = first.length > 1 && first.kind == TOKEN_NUMBER &&
		      first.text[first.length - 1] == '.';
	if (row->count == 1 && !cut_off)
		unpack(row, start, first);
	else if (first.length > 3)
		row->board_first =
			span_is_board(span_at(first.text,
					      first.text + first.length),
				      &tiles);
	if (note.length && !row->fault[0]) {
		blame(row, &note);
		row->noted = !cut_off;
		row->number = -1;
		if (ended && row->noted)
			read_note(row, span_at(note.text, text.end));
	}

	/* A word beside the cells does not excuse a list that is cut short. */
	if (!row->fault[0] ||
	    (row->noted && span_count(span_at(start, text.end), OPENERS)))
		blame_bracket(row, span_at(start, text.end));
}

struct row *queue_add(struct queue *queue, enum row_kind kind)
{
	struct row *row = queue_row(queue, queue->count++);

	memcpy(row, &queue->next, offsetof(struct row, fault));
	row->kind = kind;
	row->goal_name = GOAL_BOARD;
	row->number = -1;
	row->fault[0] = '\0';
	if (kind == ROW_CELLS) {
		queue->next.heading = (struct heading){};
		if (row->heading.own_size)
			heading_own_size(&queue->next.heading, &row->heading);
		if (row->entry)
			heading_share(&queue->next.heading, &row->heading);
		queue->next.labelled = false;
		queue->next.unnumbered = false;
		queue->next.ruled = false;
		queue->next.margin = 0;
		queue->has_cells = true;
		if (size_is_valid(row->heading.size))
			queue->packs_six = size_cells(row->heading.size) ==
					   LEAST_FLAT;
		queue->last_line = row->line;
		if (row->heading.start && !row->heading.goal)
			queue->last_start = row->line;
	}
	return row;
}

/* Runs of marks are kept short, so that they cannot fill the queue. */
void queue_add_mark(struct queue *queue, enum row_kind kind)
{
	enum row_kind last = queue_last(queue)->kind;

	if (!queue->count || (last != kind && last != ROW_BREAK))
		queue_add(queue, kind);
}

void queue_add_fault(struct queue *queue, const char *fault)
{
	struct row *row = queue_add(queue, ROW_CELLS);

	/* If a list was cut short, its rows so far go with this one. */
	row->group = GROUP_LIST;
	set_fault(row, "%s", fault);
	queue_add_mark(queue, ROW_BREAK);
}

/*
 * Is @title rather a short row with words after it, as "780 is it hard?" may be?
 * It is if it makes the rows above it a board, or if such a row came before.
 */
bool queue_expects_row(struct queue *queue, const char *title)
{
	const struct row *above = queue_last(queue), *row;
	struct span rest = span_of(title);
	struct tiles tiles = {};
	struct token first = {};
	unsigned int rows;
	struct row last;

	if ((above->count != 2 && !above->packed && !queue->noted_width) ||
	    !token_next(&rest, &first) ||
	    (!token_is_cell(&first) && !token_unpack(&first)))
		return false;
	memset(&last, 0, offsetof(struct row, cells));
	row_parse(&last, span_of(title));
	if (!last.noted || last.count < 2)
		return false;

	row = &last;
	for (rows = 1; row->count == last.count && !row->group; rows++) {
		row_add_tiles(&tiles, row);
		if (tiles.spoilt)
			return false;
		if (rows > 1 && tiles_are_whole(&tiles) &&
		    tiles.seen[TILESHIFT_GAP])
			queue->noted_width = last.count;
		if (queue->noted_width == last.count)
			return true;
		row = queue_row(queue, queue->count - rows);
	}
	return false;
}

/* Would @cells go on with the grid that the last rows begin, and not start a board of their own? */
bool queue_is_inside_grid(struct queue *queue, struct span cells)
{
	const struct row *row = queue_last(queue);
	struct tiles tiles = {};
	unsigned int rows = 1;
	struct row own;

	memset(&own, 0, offsetof(struct row, cells));
	row_parse(&own, span_after_words(cells));
	if (!own.count || !row->count || row->count >= FLAT_CELLS ||
	    row->group || own.count > row->count + 1)
		return false;
	while (row->count == queue_last(queue)->count && !tiles.spoilt) {
		row_add_tiles(&tiles, row);

		/* "1 2 3/4 5 6" is whole too, but "7 8 0" has none of its tiles. */
		if (tiles_are_whole(&tiles) &&
		    own.cells[0].value <= tiles.count &&
		    tiles.seen[own.cells[0].value])
			return false;
		row = queue_row(queue, queue->count - ++rows);
	}
	return true;
}

/* Count the parts of @text between @separators that have @least cells. */
static unsigned int count_parts(const char *text, char separator,
				unsigned int least)
{
	unsigned int parts = 0;

	if (!strchr(text, separator))
		return 0;
	while (parts < 2 && *text) {
		struct span part = { text, strchrnul(text, separator) };
		struct token token = {};
		unsigned int cells = 0;

		text = part.end + !!*part.end;
		while (cells < least && token_next(&part, &token))
			cells += least == 1 || !is_note(token, false);
		parts += cells == least;
	}
	return parts;
}

/* Is it packed rows side by side, like "413 705 826"?  Then leave only them, with / between. */
static bool part_packed_rows(char *text)
{
	struct span cells = span_of(text), rest = cells;
	struct token token = {};
	size_t width = 0, rows = 0;
	bool large = false;

	/* Most lines of a batch start with a short number. */
	if ((is_digit(*text) && strcspn(text, " ,") < 3) ||
	    !strpbrk(text, SPACES DELIMITERS))
		return false;

	/* A command may come first, as in "setState 413 705 826". */
	if (token_next(&rest, &token) && is_note(token, false))
		cells = rest;
	for (rest = cells; token_next(&rest, &token);
	     width = token.length, rows++) {
		if (token.length < 3 || (width && token.length != width) ||
		    !token_unpack(&token))
			return false;
		large |= token.value > 99 || !token_is_cell(&token);
	}
	if (rows != width || rows > 4 || !large)
		return false;
	for (rest = cells; token_next(&rest, &token) && --rows;)
		text[rest.start - text] = '/';
	memset(text, ' ', cells.start - text);
	return true;
}

/*
 * "1,0;2,0" becomes "1.0;2.0".  It cannot be two rows, since a board has only
 * one gap.
 */
static void mend_decimal_commas(char *text)
{
	unsigned int commas = 0;
	char *comma;

	if (!strpbrk(text, ";\t"))
		return;
	for (comma = text; (comma = strchr(comma, ',')); commas++) {
		size_t zeros = strspn(++comma, "0");

		if (!zeros || is_among(comma[zeros], DIGITS))
			return;
	}
	while (commas > 1 && (text = strchr(text, ',')))
		*text = '.';
}

/* A slash always parts rows; the others do where they cannot be parting cells. */
static char row_separator(char *text)
{
	/* Most lines have none of the characters that the other tests look for. */
	if (!strpbrk(text, "/;|\t\"'"))
		return part_packed_rows(text) ? '/' : 0;
	mend_decimal_commas(text);
	if (count_parts(text, '/', 1) > 1 || part_packed_rows(text))
		return '/';
	if (count_parts(text, ';', 2) > 1)
		return ';';
	if (count_parts(text, '|', 2) > 1)
		return '|';
	return strpbrk(text, "\"'") && !strpbrk(text, ";|\t") &&
			       count_parts(text, ',', 2) > 1 &&
			       strstr(text, strchr(text, '"') ? "\"," : "',") ?
		       ',' :
		       0;
}

/* May @row, which was made from @text, be a whole packed board? */
static bool may_be_packed_board(const struct row *row, const char *text)
{
	if (row->packed && row->count == 4)
		return row->noted || span_is_board_with_gap(span_of(text));
	return row->packed && row->count > FLAT_CELLS;
}

/* Add the row that @text is, or all the rows of a board on one line. */
void queue_add_cells(struct queue *queue, char *text, enum row_group group)
{
	char separator = row_separator(text);
	unsigned int rows = 0;
	struct row *row;

	if (!separator) {
		row = queue_add(queue, ROW_CELLS);
		row->group = group;
		row->lettered = !group && !strpbrk(text, DIGITS);
		row_parse(row, span_of(text));
		queue->packs_boards = may_be_packed_board(row, text);
		queue->packs_six |= row->packed && row->count == LEAST_FLAT &&
				    span_is_board_with_gap(span_of(text));
		return;
	}

	/* One row too many is kept, so that it can be reported. */
	queue_add_mark(queue, ROW_BREAK);
	while (*text && rows <= TILESHIFT_MAX_SIDE) {
		struct span part = { text, strchrnul(text, separator) };

		if (text + strspn(text, SPACES DELIMITERS) < part.end) {
			row = queue_add(queue, ROW_CELLS);
			row->group = GROUP_LINE;
			row_parse(row, part);
			rows++;
		}
		text += part.end - text + !!*part.end;
	}
	queue_add_mark(queue, ROW_BREAK);
}
