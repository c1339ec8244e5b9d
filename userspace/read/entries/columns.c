// SPDX-License-Identifier: GPL-2.0-only
/* Finds what the columns of a table's record hold, with or without a header. */

#include "columns.h"
#include "read/words/hints.h"
#include "read/words/size_words.h"

const struct header no_header;

/* Is it one cell alone? */
bool column_is_cell(struct span field)
{
	struct token token;

	return field_first_token(field, &token) == 1 && token_is_cell(&token) &&
	       token.value <= TILESHIFT_MAX_CELLS;
}

/* In a column such as "what", just "start" names a start, and "goal" may name its goal. */
static void note_role(struct heading *heading, struct span field)
{
	if (!is_letter(field.start[strspn(field.start, SPACES)]) ||
	    token_count(field) > 1 || span_count(field, DIGITS "_-"))
		return;
	heading->start |= words_count(field, STARTS);
	if (words_count(field, " goal "))
		heading->claim = max(heading->claim, GOAL_PAIRED);
}

/* Make the entry for @board, with what the header's other columns state. */
struct entry *columns_make_entry(const struct header *header,
				 const struct fields *fields, struct span board)
{
	struct goal_text goal = {};
	struct heading heading = {};
	unsigned int i;

	for (i = 0; i < min(header->count, fields->count); i++) {
		struct span field = fields->at[i];

		if ((field.start >= board.start && field.start <= board.end) ||
		    (header->no_side[i] && column_is_cell(field)))
			continue;
		heading_read_value(&heading, header->topics[i], field);
		if (!i && header->topics[i] <= TOPIC_BOARD)
			heading_read_value(&heading, TOPIC_NAME, field);
		else if (!header->topics[i] && field.start < board.start)
			note_role(&heading, field);
		if (roles_give_goal(header->topics[i], field))
			roles_offer_goal(&goal, header->topics[i], field);
	}
	heading.two_goals = goal.clashes;
	if (header->w && header->h <= fields->count)
		size_words_check_w(&heading, header->h ?
						     fields->at[header->h - 1] :
						     span_of(""));
	for (; i < fields->count; i++)
		if (fields->at[i].start > board.start)
			heading.notes_goal |= hints_in_note(fields->at[i]);
	if (header->goal.count && fields->count >= header->count)
		goal.text = span_of_columns(fields, header->goal);
	return entry_new(board, goal.text, heading, NO_BOARD_IN_COLUMN);
}

struct entry *columns_take(struct table *table, const struct header *header,
			   const struct fields *fields, unsigned int column)
{
	table->separator = fields->separator;
	table->count = fields->count;
	table->column = column;
	table->is_paused = false;
	return columns_make_entry(header, fields, fields->at[column]);
}

/* If @field starts with a @size and a colon, as "3x3:" does, return the colon. */
const char *column_size_colon(struct span field, struct size *size)
{
	const char *end = words_read_times(size, field.start);

	return end && end < field.end && *end == ':' ? end : NULL;
}

/* Is @field a board on the face of it, and not just the start of a wide row? */
bool column_is_board(struct span field)
{
	struct size size;
	const char *colon = column_size_colon(field, &size);
	struct tiles tiles;

	if (colon)
		return span_is_board(span_at(colon + 1, field.end), &tiles) &&
		       tiles.count == size_cells(size);
	if (field.end - field.start < 7 || is_among(field.end[-1], "/,;") ||
	    !span_is_board(field, &tiles))
		return false;

	/* In "4,[1 0; 3 2]" the number is another column, and no cell. */
	if (is_digit(*field.start) && span_count(field, OPENERS))
		return false;

	/* Hex that has no gap is the start of a longer number. */
	if (span_count(field, "xX") && !tiles.seen[TILESHIFT_GAP])
		return false;
	if (token_count(field) == 1 || span_count(field, "\"") == 2)
		return tiles.count > FLAT_CELLS || token_count(field) > 1;
	if (!tiles.seen[TILESHIFT_GAP])
		return false;
	if (tiles.count > FLAT_CELLS || span_count(field, "/"))
		return true;

	/* In "0,1,3,2;0" the last number is another column, and no cell. */
	if (span_count(field, ",") == 3 && is_among(*field.end, ";\t") &&
	    is_digit(field.end[1]) && !strchr(field.end, ','))
		return true;

	/* Any other small board must be in brackets. */
	return span_count(field, OPENERS);
}

/* Likewise, or is it a flat 3x2 or 4x2?  Only a header can show that such a field is complete. */
bool column_may_be_board(struct span field)
{
	return column_is_board(field) || (token_count(field) >= LEAST_FLAT &&
					  !is_among(field.end[-1], "/,;") &&
					  span_is_board_with_gap(field));
}

/* Likewise, or is it a board of 3x3 or more with a slip? */
bool column_resembles_board(struct span field)
{
	return column_may_be_board(field) ||
	       (span_count(field, DIGITS) >= FLAT_CELLS &&
		span_resembles_board(field));
}

unsigned int columns_count_boards(const struct fields *fields)
{
	unsigned int boards = 0, i;

	for (i = 0; i < fields->count; i++)
		boards += column_may_be_board(fields->at[i]);
	return boards;
}

/* Is @other, which may be a packed 2x2, rather a number such as 3.21 or 1230? */
static bool is_number_beside(struct span board, struct span other)
{
	struct tiles tiles;

	if (token_count(other) > 1 ||
	    (span_is_board(board, &tiles) && tiles.count == 4))
		return false;

	/* Two packed boards on a line would write their gaps alike. */
	return token_count(board) > 1 ||
	       span_count(other, ".") > span_count(board, ".");
}

/* May @columns be a board, or a part of one, and so not be passed over? */
bool columns_may_hold_cells(struct span columns, struct span board,
			    bool as_before)
{
	struct token token = {};
	unsigned int cells = 0;
	struct tiles tiles;

	/* No board has five cells, so 12.43 is a number too. */
	if (!as_before && span_is_board(columns, &tiles))
		return tiles.count > 5 || !is_number_beside(board, columns);
	while (token_next(&columns, &token)) {
		cells += token_is_cell(&token) &&
			 token.value <= TILESHIFT_MAX_CELLS;
		if (token.kind == TOKEN_WORD && token.length == 6 ?
			    token_distinct_cells(&token) == 6 :
			    token.length >= FLAT_CELLS &&
				    token_may_be_board(&token, 7))
			return true;
	}
	return cells > 3;
}

/*
 * May the first space of a line cut a name in two, as in "case 3,1,2,4"?  Then
 * the line is left whole, and the lines around say whether the 3 is a tile.
 */
static bool cuts_name(const struct fields *fields)
{
	struct span word = fields->at[0], cells = fields->at[1];
	size_t digits = strspn(cells.start, DIGITS);
	struct token token;

	return digits && is_among(cells.start[digits], DELIMITERS) &&
	       !span_count(cells, "/") && !strpbrk(cells.end, DIGITS) &&
	       field_first_token(word, &token) == 1 &&
	       token.kind == TOKEN_WORD && !span_count(word, DIGITS) &&
	       !token_unpack(&token);
}

/* The column of @line that alone holds a board, or -1. */
int columns_find_board(const struct fields *fields, const char *line,
		       bool as_before)
{
	unsigned int i;

	for (i = 0; i < fields->count; i++) {
		struct span before = { line, fields->at[i].start };
		struct span after;

		if (!column_is_board(fields->at[i]))
			continue;
		after = span_of(fields->at[i].end);

		/* A separator may be a slip in a board that goes on beyond it. */
		if (span_count(fields->at[i], "/") && after.start < after.end &&
		    after.start[1] == '/')
			continue;
		if (fields->separator == ' ' &&
		    (strpbrk(after.start, "/" DELIMITERS) ||
		     (i == 1 && cuts_name(fields)) ||
		     (span_count(before, "/") &&
		      span_count(fields->at[i], "/"))))
			continue;
		if (token_count(before) + token_count(after) &&
		    !columns_may_hold_cells(before, fields->at[i], as_before) &&
		    !columns_may_hold_cells(after, fields->at[i], as_before))
			return i;
	}
	return -1;
}
