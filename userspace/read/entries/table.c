// SPDX-License-Identifier: GPL-2.0-only
/* Takes the board from the columns that --column or a header names. */

#include <strings.h>

#include "aligned.h"
#include "cells.h"
#include "shifts.h"

#define NOT_ALIGNED \
	"the line does not line up with the header that names its goal; separate the columns with tabs"
#define SHIFTED \
	"the boards are not in the columns of the start and the goal; put a name that has a comma in quotes"
#define TOO_SHORT "the line is too short for --column"
#define TWO_BOARDS \
	"two columns look like boards; name one 'goal', or use --column"

/* These start a spreadsheet's row of totals.  Max and Min may be students. */
#define SUMS " total totals subtotal grand sum count "
#define TOTALS SUMS "average avg mean median minimum maximum stdev stddev "

/* Are @cells all different, and small enough to be of one board? */
static bool are_one_board(struct span cells)
{
	struct token token = {};
	struct tiles tiles = {};

	while (token_next(&cells, &token))
		tiles_add(&tiles,
			  token_is_cell(&token) ? token.value : HUGE_NUMBER);
	return !tiles.spoilt && tiles.largest <= tiles.count;
}

/* The columns from @first on for the cells of --size, or of the largest square. */
static struct columns find_square(const struct table *table,
				  const struct fields *fields,
				  unsigned int first)
{
	unsigned int left = fields->count - first;
	unsigned int side = max(side_of_square(left), 3U);

	/* A 4x3 may start with the tiles of a 3x3.  One or two numbers may fit by chance. */
	if (!table->cells && left > side * side + 2 &&
	    are_one_board(span_of(fields->at[first].start)))
		return (struct columns){ first, left };
	return (struct columns){ first,
				 min(left, table->cells ?: side * side) };
}

/* A board in the last column may have no quotes around its commas.  Make it one field again. */
static void join_spilt_board(const struct header *header, struct fields *fields)
{
	unsigned int last = header->count - 1;
	struct span cells;

	if (header->topics[last] != TOPIC_BOARD ||
	    fields->count < last + LEAST_FLAT)
		return;
	cells = span_of_columns(fields,
				(struct columns){ last, fields->count - last });
	if (span_is_board_with_gap(cells)) {
		fields->at[last] = cells;
		fields->count = header->count;
	}
}

/* Take an index that has no name off @fields. */
static void drop_index(const struct header *header, struct fields *fields)
{
	struct token index;

	if (header->has_index && fields->count == header->count + 1 &&
	    field_first_token(fields->at[0], &index) == 1 &&
	    index.kind == TOKEN_NUMBER)
		memmove(fields->at, fields->at + 1,
			--fields->count * sizeof(*fields->at));
}

/* Does @separator cut @line into a field for each name of @header? */
static bool split_into(const struct header *header, struct fields *fields,
		       const char *line, char separator)
{
	if (!fields_split(fields, line, separator) || !fields->count ||
	    is_among(fields->at[0].end[-1], ":="))
		return false;
	drop_index(header, fields);
	return fields->count == header->count;
}

/* Below "rows cols board", the words of @line that follow the sizes are all the board. */
static bool split_after_sizes(const struct header *header,
			      struct fields *fields, const char *line)
{
	if (header->count < 2 ||
	    header->topics[header->count - 2] < TOPIC_SIZE ||
	    !fields_split(fields, line, ' '))
		return false;
	join_spilt_board(header, fields);
	return fields->count == header->count;
}

/* Cut @line as the header is cut, without an index column that has no name. */
static bool split_as_header(const struct header *header, struct fields *fields,
			    const char *line)
{
	struct span word = span_until(line + strspn(line, " "), " ");

	if (header->separator != ' ') {
		if (header->count < 2 ||
		    !fields_split(fields, line, header->separator))
			return false;

		drop_index(header, fields);
		join_spilt_board(header, fields);

		/* After an index, a field too many that is empty is no gap. */
		if (header->cells.first && fields->count == header->count + 1 &&
		    !token_count(fields->at[header->count]))
			fields->count--;
		return fields->count > 1;
	}

	/* A line that starts with a label is no record, nor is an assignment. */
	if (word.start == word.end || is_among(word.end[-1], ":=") ||
	    strstr(line, " = [") || strstr(line, " = {"))
		return false;

	/* Wide spaces part fields wherever they stand, unless an index may make up for an empty one. */
	if (!header->has_index && split_into(header, fields, line, WIDE) &&
	    columns_count_boards(fields))
		return true;
	return aligned_cut(&header->ruler, fields, line) ||
	       split_into(header, fields, line, WIDE) ||
	       split_into(header, fields, line, ' ') ||
	       split_after_sizes(header, fields, line);
}

/* How strongly a column claims to be the board's. */
enum claim {
	CLAIM_NONE,
	CLAIM_LIKE_BOARD, /* it holds a small flat board, or one with a slip */
	CLAIM_NAMED, /* the header says so, but it holds little or nothing */
	CLAIM_WHOLE, /* it holds a whole board */
	CLAIM_NAMED_CELLS,
	CLAIM_NAMED_WHOLE,
};

static enum claim claim_of(const struct header *header,
			   const struct fields *fields, unsigned int column)
{
	struct span field = fields->at[column];
	struct tiles tiles;

	/* Words with spaces between them may be a title, unless a record has shown otherwise. */
	bool is_sure = header->separator != ' ' || header->has_record;

	if (!header->topics[column] && column_is_board(field))
		return CLAIM_WHOLE;
	if (is_sure && !header->topics[column] && !header->no_puzzle[column] &&
	    !header->cells.count && fields->count == header->count &&
	    column_resembles_board(field))
		return CLAIM_LIKE_BOARD;
	if (header->topics[column] != TOPIC_BOARD)
		return CLAIM_NONE;
	if (header->separator == ' ' ? column_may_be_board(field) ||
					       (token_count(field) == 1 &&
						span_is_board_with_gap(field)) :
				       span_is_board(field, &tiles))
		return CLAIM_NAMED_WHOLE;
	if ((header->separator == ' ' &&
	     !(is_sure && column_resembles_board(field))) ||
	    (column_is_cell(field) && column_is_cell(fields->at[!column])))
		return CLAIM_NONE;
	return token_count(field) > 3 || span_count(field, DIGITS) > 6 ?
		       CLAIM_NAMED_CELLS :
		       CLAIM_NAMED;
}

/* A board that is cut short can look whole, with no gap or an empty field for it. */
static bool may_be_cut_short(struct span board, enum claim claim)
{
	if (claim == CLAIM_NAMED_WHOLE)
		return !span_is_board_with_gap(board);
	return board.start < board.end &&
	       is_among(board.end[-1], DELIMITERS "/");
}

/* Cut @line so that the wanted column is a board, or at least is there. */
static bool split_for_wanted(struct fields *fields, const char *line,
			     unsigned int column)
{
	const char *separator;
	struct tiles tiles;

	for (separator = field_separators; *separator; separator++)
		if (fields_split(fields, line, *separator) &&
		    column < fields->count &&
		    span_is_board(fields->at[column], &tiles))
			return true;
	fields_split_any(fields, line);
	return column < fields->count && fields->count > 1;
}

/* Is @line a row of totals, with no board in the column @board? */
static bool is_totals(const char *line, struct span board)
{
	struct span rest = span_of(line), figures = span_after_words(rest);
	struct span label = span_at(line, figures.start), word;

	if (!words_next(&rest, &word) ||
	    (!words_count(word, TOTALS) &&
	     strncasecmp(word.start, "std dev", strlen("std dev"))))
		return false;

	/* In "Total,3,40" that column counts the boards.  But "average" may be a board's name. */
	return !span_count(board, DIGITS) ||
	       (column_is_cell(board) &&
		(token_count(rest) <= 1 ||
		 (token_count(figures) <= 3 &&
		  words_count(label, SUMS) == token_count(label))));
}

/* Is all of @line one board that needs no size? */
static bool is_board_alone(const char *line)
{
	struct span cells = span_of(line);
	unsigned int rows = span_count(cells, "/") + 1, side;
	struct tiles tiles;

	if (!span_is_board(cells, &tiles))
		return false;
	side = max(side_of_square(tiles.count), 3U);
	return rows > 1 ? tiles.count % rows == 0 : side * side == tiles.count;
}

/* Does a board other than the usual goal come after @column, with no name that says what it is? */
static bool may_precede_goal(const struct header *header,
			     const struct fields *fields, unsigned int column)
{
	while (++column < fields->count)
		if (!header->topics[column] && !header->no_puzzle[column] &&
		    column_is_board(fields->at[column]) &&
		    roles_spelt_goal(fields->at[column]) != GOAL_LAST)
			return true;
	return false;
}

static struct entry *by_option(struct table *table, char *line,
			       struct heading *heading)
{
	const struct header *header = &table->header;
	unsigned int column = table->wanted - 1;
	struct fields fields;
	struct entry *entry;

	if (!table->wanted)
		return entry_refuse(
			"no header above has the name that --column gives");

	/* With only one column, there is nothing to cut off. */
	if (header->count == 1 ||
	    (!column && !header->count && !strpbrk(line, DELIMITERS) &&
	     strchr(line, '/') && is_board_alone(line)))
		return NULL;

	/* The frame of "| a | b |" has an empty field before its first column. */
	column += !table->name && line[strspn(line, " ")] == '|';
	if (!split_as_header(header, &fields, line) || column >= fields.count) {
		header = &no_header;
		if (!split_for_wanted(&fields, line, column))
			return column ? entry_refuse(TOO_SHORT) : NULL;
	}

	entry = table->name && header->count ? shifts_refuse(table, &fields) :
					       NULL;
	if (entry)
		return entry;

	/* In "id,a,b" the letters are no series if a whole board stands below one. */
	if (header->cells.count && column == header->cells.first &&
	    fields.count == header->count &&
	    fields.at[column].end - fields.at[column].start <= FLAT_CELLS)
		return cells_keep(header, &fields, header->cells, line,
				  heading);
	if (is_totals(line, fields.at[column]) &&
	    !columns_may_hold_cells(span_of(line), fields.at[column], true)) {
		*line = '\0';
		return NULL;
	}
	if (!column_is_cell(fields.at[column])) {
		entry = columns_make_entry(header, &fields, fields.at[column]);
		entry->heading.doubts_goal |= may_precede_goal(header, &fields,
							       column);
		return entry;
	}
	if (column + 1 == fields.count ||
	    columns_find_board(&fields, line, false) >= 0)
		return entry_refuse(NO_BOARD_IN_COLUMN);
	return cells_keep(header, &fields, find_square(table, &fields, column),
			  line, heading);
}

/* Keep the columns that hold a cell each, even if @line lacks some of them. */
static struct entry *by_series(const struct header *header,
			       const struct fields *fields, char *line,
			       struct heading *heading)
{
	struct columns cells = header->cells;

	if (fields->count >= cells.first + cells.count) {
		if (!is_totals(line, span_of_columns(fields, cells)))
			return cells_keep(header, fields, cells, line, heading);
		*line = '\0';
		return NULL;
	}

	/* A flat board's cells must not pass for some other board. */
	if (cells.count > FLAT_CELLS)
		return cells.count == header->count &&
				       token_count(span_of(line)) ==
					       cells.count ?
			       NULL :
			       entry_refuse(FEW_COLUMNS);

	/* A grid's short row is reported with its grid, without its index. */
	if (fields->count <= cells.first)
		return NULL;
	cells.count = fields->count - cells.first;
	if (!token_count(span_of_columns(fields, cells)))
		return NULL;
	return cells_keep(header, fields, cells, line, heading);
}

/* Is @line a record cut down to a number, which could pass for a count or a 2x2? */
static bool is_cut_to_number(const struct header *header, const char *line)
{
	bool like_2x2 = header->topics[0] != TOPIC_BOARD && strlen(line) == 4 &&
			strchr(line, '.') && strpbrk(line, DIGITS);

	return (header_names_board(header) ||
		header->cells.count > FLAT_CELLS) &&
	       (like_2x2 || column_is_cell(span_of(line))) &&
	       !strpbrk(line, OPENERS) &&
	       span_count(span_of(line), DELIMITERS) + 1 < header->count;
}

/* Is @line a record cut down to the start of its board, which looks whole with no 0? */
static bool is_cut_to_board(const struct header *header, const char *line)
{
	struct tiles tiles;

	return header_names_board(header) && !strchr(line, header->separator) &&
	       span_is_board(span_of(line), &tiles) &&
	       !tiles.seen[TILESHIFT_GAP];
}

/*
 * Refuse a record that ends inside a quoted board, or return NULL.  An open list
 * would take the next record, and the number before bare cells would join them.
 */
static struct entry *refuse_cut_field(const struct header *header,
				      const char *line)
{
	const char *quote = strrchr(line, '"');
	struct span all = span_of(line);

	if (!header_names_board(header) || span_count(all, "\"") % 2 == 0)
		return NULL;
	if (span_count(all, OPENERS) > span_count(all, CLOSERS))
		return entry_refuse(NEVER_CLOSED);
	if (quote > line && quote[-1] == header->separator &&
	    is_digit(quote[1]) && !span_count(all, OPENERS) &&
	    !span_is_board_with_gap(span_of(
		    strchr(quote, ':') ? strchr(quote, ':') + 1 : quote)))
		return entry_refuse("a quote is never closed");
	return NULL;
}

/* Must @line, which spaces cut, give a start and its goal?  Cut wrongly, it gives two puzzles. */
static bool needs_pair(const struct header *header, const char *line)
{
	return header->separator == ' ' && header->names_goal &&
	       memchr(header->topics, TOPIC_BOARD, header->count) &&
	       aligned_holds_pair(line);
}

/* How many of @fields hold a board below a name for a board or a goal? */
static unsigned int count_named_boards(const struct header *header,
				       const struct fields *fields)
{
	unsigned int boards = 0, i;

	for (i = 0; i < fields->count; i++)
		boards += header->topics[i] >= TOPIC_BOARD &&
			  header->topics[i] <= TOPIC_GOAL &&
			  column_may_be_board(fields->at[i]);
	return boards;
}

/* If the header names the board before the goal, is @column after it?  Then the names have slipped. */
static bool swaps_goal(const struct header *header, const struct fields *fields,
		       unsigned int column)
{
	bool named = false;
	unsigned int i;

	if (header->separator != ' ' && header->topics[column] == TOPIC_BOARD)
		return false;
	for (i = 0; i < column; i++) {
		if (named && roles_give_goal(header->topics[i], fields->at[i]))
			return true;
		named |= header->topics[i] == TOPIC_BOARD;
	}
	return false;
}

/* Do @fields, in which the header finds no board, give a goal?  The cells may have no usual names. */
static bool leaves_goal(const struct header *header,
			const struct fields *fields)
{
	bool fits = fields->count == header->count &&
		    fields->count > FLAT_CELLS;
	unsigned int i;

	for (i = 0; header->names_goal && i < fields->count; i++) {
		enum goal_kind name = roles_goal_name(fields->at[i]);

		if (roles_is_unusual(name) ||
		    (fits && name != GOAL_LAST &&
		     roles_give_goal(header->topics[i], fields->at[i])))
			return true;
	}
	return false;
}

/* Is @line like "Goal: ...", and so no record? */
static bool labels_goal(const char *line)
{
	struct span label = span_until(line, ":=" DELIMITERS);

	return is_among(*label.end++, ":=") &&
	       roles_claim_goal(label) == GOAL_SURE;
}

/*
 * Return the entry that --column or the header finds in @line.  Otherwise return
 * NULL, after blanking the columns that are known to hold no cells.  @heading is for
 * the words above it; the table may have ended if an empty line is among them.
 */
struct entry *table_by_header(struct table *table, char *line,
			      struct heading *heading)
{
	const struct header *header = &table->header;
	unsigned int best = 0, boards = 0, column = 0, i;
	bool unnamed = false, fits;
	struct fields fields;
	struct entry *entry;

	/* Below some records, a lone 0 or -1 closes the batch. */
	if ((table->count || table->wanted) &&
	    (!strcmp(line, "0") || !strcmp(line, "-1")))
		return NULL;
	if (table->wanted || table->name)
		return labels_goal(line) ? NULL :
					   by_option(table, line, heading);
	if (!header->count)
		return NULL;
	if (!heading->after_blank &&
	    (is_cut_to_number(header, line) || is_cut_to_board(header, line)))
		return entry_refuse(FEW_COLUMNS);
	if (!split_as_header(header, &fields, line))
		return needs_pair(header, line) ?
			       entry_refuse(NOT_ALIGNED) :
			       refuse_cut_field(header, line);

	/* "My boards" is a title if the next line only has a space too many. */
	if (header->separator == ' ' && !header->cells.count && !table->count &&
	    is_board_alone(line))
		return NULL;

	entry = shifts_refuse(table, &fields);
	if (entry)
		return entry;

	/* A field too many may be a part of the board. */
	fits = fields.count <= header->count ||
	       shifts_spare_names(header, &fields);
	for (i = 0; fits && i < min(fields.count, header->count); i++) {
		enum claim claim = claim_of(header, &fields, i);

		if (claim > best) {
			best = claim;
			boards = 0;
			column = i;
		}
		boards += claim == best;
		unnamed |= claim == CLAIM_WHOLE && !header->no_puzzle[i];
	}

	if (best == CLAIM_NAMED && !header->cells.count &&
	    is_totals(line, fields.at[column])) {
		*line = '\0';
		return NULL;
	}

	/* Beside the named board, another may be its goal under some other name. */
	if (boards + (unnamed && best != CLAIM_WHOLE) > 1 &&
	    (best == CLAIM_LIKE_BOARD || best == CLAIM_WHOLE ||
	     best == CLAIM_NAMED_WHOLE))
		return entry_refuse(TWO_BOARDS);
	if (swaps_goal(header, &fields, column))
		return entry_refuse(header->separator == ' ' ? NOT_ALIGNED :
							       SHIFTED);
	if (needs_pair(header, line) && count_named_boards(header, &fields) < 2)
		return entry_refuse(NOT_ALIGNED);
	if (best && fields.count < header->count &&
	    may_be_cut_short(fields.at[column], best))
		return entry_refuse(FEW_COLUMNS);
	if (best > CLAIM_NAMED || (best && !header->cells.count))
		return columns_take(table, header, &fields, column);
	if (header->cells.count && fields.count <= header->count)
		return by_series(header, &fields, line, heading);

	heading->notes_goal |= leaves_goal(header, &fields);
	return NULL;
}
