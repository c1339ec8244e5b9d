// SPDX-License-Identifier: GPL-2.0-only
/*
 * In a record that no header explains, a column is the board's if it
 * holds a whole one and no other column could.
 */

#include "columns.h"
#include "read/words/hints.h"
#include "read/words/size_words.h"

/* How far to look for the next record, past empty lines and comments. */
#define LINES_AHEAD 4

#define MARKS "\"" OPENERS CLOSERS

#define TWO_BOARDS \
	"two boards on one line; give each a line, or a header such as start,goal, or use --column"

/* Cut @line like the last that had a board.  Are there digits in that column? */
static bool is_as_before(const struct table *table, struct fields *fields,
			 const char *line)
{
	/* By now, each character of a spreadsheet's "#N/A" has become "_". */
	return table->count && fields_split(fields, line, table->separator) &&
	       fields->count == table->count &&
	       !(fields->count == 2 && table->column &&
		 words_count(fields->at[0], FIGURES)) &&
	       (span_count(fields->at[table->column], DIGITS) > 4 ||
		span_count(fields->at[table->column], "_") == strlen("#N/A")) &&
	       (!span_count(fields->at[table->column], "-:.") ||
		span_count(fields->at[table->column], "+"));
}

/* Does @line have two fields or more, with its quotes and brackets in pairs? */
static bool splits(const char *line)
{
	struct fields fields;

	fields_split_any(&fields, line);
	return fields.count > 1;
}

/* Is @field words or a smiley, and neither a board nor the start of a list, as "b = [4," is? */
static bool is_note(struct span field)
{
	struct gist gist = words_gist(field);

	if (*field.end == ',' && span_count(field, OPENERS) &&
	    is_among(field.end[-1], DIGITS GAP_MARKS))
		return false;
	return (gist.unknown || gist.most || span_count(field, ":")) &&
	       !columns_may_hold_cells(field, field, true);
}

/* If a quote or a bracket in a note, as in "hard :(", keeps a record from being cut, blank it. */
void table_drop_lone_marks(const struct table *table, char *line)
{
	const char *marks = MARKS;
	char *copy, *c, *end;

	if (!(table->wanted || header_names_board(&table->header) ||
	      table->header.cells.count ||
	      is_among(table->separator, DELIMITERS)) ||
	    !strpbrk(line, MARKS) || !strpbrk(line, DELIMITERS) || splits(line))
		return;
	if (span_count(span_of(line), "\"") % 2 == 0)
		marks = OPENERS CLOSERS;
	copy = must(strdup(line));
	for (c = copy; *c; c = end + !!*end) {
		struct span field = span_until(c, DELIMITERS);

		end = c + (field.end - c);
		if (!is_note(field))
			continue;
		for (; c < end; c++)
			if (is_among(*c, marks))
				*c = ' ';
	}
	if (splits(copy))
		strcpy(line, copy);
	free(copy);
}

/* Is @line what a database prints below a table, such as "(2 rows)", and so no board's height? */
bool table_is_footer(const char *line)
{
	const char *count = line + (*line == '(');
	const char *words = count + strspn(count, DIGITS);

	if (count == line)
		return words > count && starts_with(words, " rows in set");
	return !strcmp(words, " rows)") || !strcmp(words, " row)");
}

/* Has @line, cut into @fields, a grid's row below the series?  Or "#REF!" for each cell of a flat board? */
static bool fills_series(const struct header *header,
			 const struct fields *fields, const char *line)
{
	struct columns cells = header->cells;

	if (cells.count > FLAT_CELLS)
		return span_count(span_of(line), "#_") >= cells.count;
	return header->separator != ' ' &&
	       column_is_cell(fields->at[cells.first + 1]) &&
	       titles_line_kind(span_of_columns(fields, cells)) == LINE_CELLS;
}

/* Is @line laid out like the header, or like the last line with a board? */
bool table_expects(const struct table *table, const char *line)
{
	const struct header *header = &table->header;
	const u8 *board = memchr(header->topics, TOPIC_BOARD, header->count);
	struct fields fields;

	if (table->is_paused &&
	    !columns_may_hold_cells(span_of(line), span_of(line), true))
		return false;
	if (header_names_board(header) &&
	    fields_split(&fields, line, header->separator) &&
	    (fields.count == header->count || strpbrk(line, DIGITS)))
		return true;

	if ((header->cells.count || board) &&
	    fields_split(&fields, line, header->separator) &&
	    fields.count == header->count &&
	    ((header->cells.count && fills_series(header, &fields, line)) ||
	     (board &&
	      span_is_board_with_gap(fields.at[board - header->topics]))))
		return true;
	return is_as_before(table, &fields, line);
}

/* Is @line a whole record, with a whole board, like those above it? */
bool table_has_record(const struct table *table, const char *line)
{
	const struct header *header = &table->header;
	bool named = header_names_board(header);
	struct fields fields;

	return (named || table->count) &&
	       fields_split(&fields, line,
			    named ? header->separator : table->separator) &&
	       fields.count == (named ? header->count : table->count) &&
	       columns_find_board(&fields, line, true) >= 0;
}

/*
 * Is @line, a title below an empty line, no record though it is cut like one?  It may start with a
 * label, or be padded with empty fields.  Or it may head another table, which pauses this one.
 */
bool table_take_pause(struct table *table, const char *line)
{
	struct span first = span_until(line + strspn(line, SPACES DELIMITERS),
				       DELIMITERS);

	/* By now, a spreadsheet's "#N/A" is "____". */
	if (strstr(line, "__"))
		return false;
	if (span_count(first, ":") || !token_count(span_of(first.end)))
		return !columns_may_hold_cells(span_of(line), first, true);
	table->is_paused |= !strpbrk(line, DIGITS);
	return table->is_paused;
}

/*
 * Is @line only numbers and one kind of separator, none of them long enough to
 * be a packed board among other columns, in a text that has shown no table?
 */
bool table_ignores(const struct table *table, const char *line)
{
	unsigned int digits = 0, longest = 0, numbers = 0;
	char separator = line[strspn(line, DIGITS)];
	char parts = table->header.count ? table->header.separator : '\n';
	const char *c;

	if (table->name || table->wanted || table->count ||
	    header_names_board(&table->header) || !strchr(" ,\t", separator) ||
	    parts == ' ' || parts == separator)
		return false;
	for (c = line; *c; c++) {
		if (*c != separator && !is_digit(*c))
			return false;
		digits = *c == separator ? 0 : digits + 1;
		numbers += digits == 1;
		longest = max(longest, digits);
	}

	/* Two spaces may part a column from a flat board. */
	return numbers && (longest < 7 || !separator) &&
	       (numbers <= FLAT_CELLS || !strstr(line, "  "));
}

/* A quick test that spares most lines of a batch the cutting into fields. */
static bool is_one_field(const char *line)
{
	size_t length = strlen(line), word = 0, longest = 0, i;

	if (is_among(*line, OPENERS) && is_among(line[length - 1], CLOSERS))
		return true;

	/* After a label such as "start =", a list has a space before it. */
	if (starts_with(line, " [") && strchr(line, ']') == line + length - 1)
		return true;
	if (strpbrk(line, "\"" DELIMITERS) || strstr(line, "  "))
		return !strpbrk(line, "/:\"" OPENERS) &&
		       !(strchr(line, ',') && strpbrk(line, ";\t")) &&
		       span_count(span_of(line), DIGITS) < FLAT_CELLS;
	for (i = 0; i < length; i++) {
		word = line[i] == ' ' ? 0 : word + 1;
		longest = max(longest, word);
	}
	return longest == length || (longest < 7 && !strpbrk(line, OPENERS));
}

/*
 * May the cut beside column @board be a slip?  "1 2 3 4 5 6 7 8 0,9" may be one
 * board of ten cells, and "1 2 3 4 5 6 7 8 0  1" a list number and a board.  Any
 * cut may be one in a line that comes @after_plain lines without columns.
 */
static bool has_other_reading(const struct fields *fields, int board,
			      const char *line, bool after_plain)
{
	struct span rest = span_of(line);
	struct token first = {};
	struct tiles tiles;

	if (span_count(fields->at[board], "\"") == 2 ||
	    is_among(*fields->at[board].start, OPENERS))
		return false;
	if (span_is_board(rest, &tiles))
		return true;
	return !board &&
	       (after_plain || fields->separator == WIDE ||
		strchr(fields->at[1].start, ',')) &&
	       token_next(&rest, &first) && span_is_board(rest, &tiles);
}

/*
 * May @field be no small board, but a row of a large one, as in YAML's "- [0, 1, 2, 3]"?
 * With no other number on its @line, it needs no columns to be read either way.
 */
static bool may_be_row(struct span field, const char *line)
{
	return span_count(field, OPENERS) == 1 &&
	       token_count(field) <= FLAT_CELLS && !span_count(field, ";") &&
	       !span_count(field, "/") &&
	       (span_count(span_of(line), DIGITS) ==
			span_count(field, DIGITS) ||
		words_count(span_of(line), " row "));
}

/* What comes before figures such as "cost=5" in @text, if it is larger than a 2x2; or all. */
static struct span before_figures(const char *text)
{
	struct span cells = span_until(text, ":=");

	while (*cells.end && cells.end > text &&
	       !is_among(*cells.end, " " DELIMITERS))
		cells.end--;
	if (!*cells.end || !is_letter(cells.end[1]) ||
	    span_count(cells, DIGITS) < 5)
		return span_of(text);
	while (is_among(cells.end[-1], " " DELIMITERS))
		cells.end--;
	return cells;
}

/* After @tokens separate cells, may @rest start with one more?  A bare number may, or the next tile. */
static bool may_go_on(struct span rest, unsigned int tokens)
{
	struct token next;

	return tokens > 1 && field_first_token(rest, &next) &&
	       (token_count(rest) == 1 ||
		(*rest.start != ' ' && next.value == tokens));
}

/* The board that @text starts with, in brackets or with as many tokens as @model; or else all but its figures. */
static struct span cells_like(struct span model, const char *text)
{
	struct span rest = span_of(text + strspn(text, " "));
	unsigned int tokens = token_count(model), i;
	struct token token = {};
	int depth = 0;
	bool is_note;

	if (is_among(*rest.start, OPENERS)) {
		do
			depth += bracket_step(*rest.start++);
		while (depth && *rest.start);
	} else {
		for (i = 0; i < tokens && token_next(&rest, &token); i++)
			;
		if (!span_is_board_with_gap(span_at(text, rest.start)) ||
		    may_go_on(rest, tokens))
			return before_figures(text);
	}
	is_note = span_count(rest, DIGITS) &&
		  (token_count(rest) == 1 ||
		   titles_line_kind(rest) == LINE_TITLE);
	if (is_note && span_resembles_board(span_at(text, rest.start)))
		return span_at(text, rest.start);
	return before_figures(text);
}

/* The entry for "X -> Y" or "X, goal: Y", or NULL. */
static struct entry *by_arrow(const char *line)
{
	const char *arrow = strchr(line, '>'), *end;
	struct heading heading = {};
	struct span goal, figures;

	if (arrow && arrow > line && is_among(arrow[-1], "-=")) {
		end = arrow - 1;
		goal.start = arrow + 1;
	} else {
		end = strcasestr(line, " goal") ?: strcasestr(line, " target");
		if (!end || strpbrk(line, OPENERS))
			return NULL;
		goal.start = end + titles_label_length(end);
	}

	goal = cells_like(span_at(line, end), goal.start);
	figures = span_of(goal.end);
	if (!span_resembles_board(span_at(line, end)) ||
	    titles_line_kind(span_at(line, end)) != LINE_CELLS ||
	    !span_resembles_board(goal) ||
	    columns_may_hold_cells(figures, goal, false))
		return NULL;
	heading_read(&heading, figures);
	while (is_among(end[-1], " " DELIMITERS))
		end--;
	return entry_new(span_at(line, end), goal, heading, NO_BOARD_IN_COLUMN);
}

/* Is @text a board with its gap, or a square one with a wrong tile? */
static bool is_meant_as_board(struct span text)
{
	struct token first;
	struct tiles tiles;

	if (span_is_board(text, &tiles))
		return column_is_board(text) && tiles.seen[TILESHIFT_GAP];
	return size_is_square(field_first_token(text, &first) == 1 ?
				      first.length :
				      token_count(text)) &&
	       span_resembles_board(text);
}

/* The entry for "X: 8", "X - 8" or "X -> solvable", or NULL. */
static struct entry *by_remark(const char *line)
{
	struct span board = span_until(line, ":-=");
	struct span remark = span_of(board.end + strspn(board.end, ":-=>"));
	struct heading heading = {};

	/* In "7, 8, - | 0" the dash is the last cell. */
	if (board.end > line + 1 && starts_with(board.end - 2, ", -") &&
	    (span_count(remark, "|") || !span_is_board_with_gap(board)))
		return NULL;
	if (*remark.start != ' ' || remark.start == line ||
	    !is_meant_as_board(board) ||
	    (titles_line_kind(remark) != LINE_TITLE &&
	     !column_is_cell(remark)) ||
	    columns_may_hold_cells(remark, board, false) ||
	    roles_name_start(remark) || roles_claim_goal(remark) ||
	    roles_goal_name(remark) != GOAL_BOARD)
		return NULL;
	heading_read_value(&heading, TOPIC_NONE, remark);
	return entry_new(board, span_of(""), heading, NO_BOARD_IN_COLUMN);
}

/* Would one more cell make @field a board, larger than 2x2, that --size allows? */
static bool lacks_one_cell(const struct table *table, struct span field)
{
	bool has_rows = span_count(field, "/;");
	struct token token = {};
	struct tiles tiles = {};
	unsigned int cells;

	while (token_next(&field, &token) && !tiles.spoilt) {
		if (!token_is_cell(&token))
			return false;
		tiles_add(&tiles, token.value);
	}
	cells = tiles.count + 1;
	if (tiles.spoilt || cells < 6 || tiles.largest > cells ||
	    (table->cells && cells != table->cells))
		return false;

	/* "1 2 3/4 5 0" and a flat square are whole, but "1 2 3 4 5 6 7 0" may lack its 8. */
	if (tiles_are_whole(&tiles) &&
	    (has_rows || size_is_square(tiles.count)))
		return false;
	return size_exists(cells);
}

/* Has @field the cells of a board, or all but one? */
static bool fills_column(const struct table *table, struct span field)
{
	if (lacks_one_cell(table, field))
		return true;
	return table->cells ? token_count(field) == table->cells :
			      is_meant_as_board(field);
}

/* Is a line @below cut like @fields, with a whole board in column @board? */
static bool is_above_record(struct text *below, const struct fields *fields,
			    int board)
{
	bool alike = false;
	struct fields next;
	size_t offset = 0;
	unsigned int i;
	char *line;

	for (i = 0; i < LINES_AHEAD && !alike; i++) {
		line = text_peek(below, &offset);
		if (!line)
			break;
		alike = fields_split(&next, line, fields->separator) &&
			next.count == fields->count &&
			(columns_find_board(&next, line, true) == board ||
			 (next.count > 2 &&
			  column_may_be_board(next.at[board])));
		free(line);
	}
	return alike;
}

/*
 * The one field of a record that holds a broken board, or -1.  It starts with a
 * size, or lacks one cell.  Read as one row, "3,1 2 4 5 6 7 8 0" would take its
 * lost 3 from the first column.  But that comma may be a slip.  So the line counts as
 * a record only if its board is in quotes, another field is no cell, or a line above
 * or below has the same columns.
 */
static int find_broken_board(const struct table *table,
			     const struct fields *fields, const char *line,
			     bool as_before, struct text *below)
{
	bool is_record = as_before, has_others = false;
	struct span field;
	struct size size;
	int board = -1;
	unsigned int i;

	for (i = 0; i < fields->count; i++) {
		struct token first = {};
		unsigned int tokens = field_first_token(fields->at[i], &first);

		if (tokens > 1 && first.kind != TOKEN_WORD) {
			if (board >= 0)
				return -1;
			board = i;
			continue;
		}
		is_record |= tokens && !column_is_cell(fields->at[i]) &&
			     !column_size_colon(fields->at[i], &size);
		has_others = has_others || span_count(fields->at[i], DIGITS);
	}
	if (board < 0)
		return -1;
	field = fields->at[board];
	if (!(column_size_colon(field, &size) ||
	      (has_others && fills_column(table, field))) ||
	    column_is_board(field) ||
	    columns_may_hold_cells(span_at(line, field.start), field, false) ||
	    columns_may_hold_cells(span_of(field.end), field, false))
		return -1;
	if (is_record || *field.start == '"' ||
	    is_above_record(below, fields, board))
		return board;
	return -1;
}

/* The entry in "1,easy,4,1,3,...": a number, a name and the cells of a square.  Or NULL. */
static struct entry *after_name(const struct fields *fields)
{
	struct columns square = { 2, fields->count - 2 };
	struct span name = fields->at[1], cells;
	struct heading heading = {};

	if (square.count <= FLAT_CELLS || !size_is_square(square.count) ||
	    !column_is_cell(fields->at[0]) ||
	    titles_line_kind(name) != LINE_TITLE ||
	    words_gist(name).most >= TOPIC_SIZE)
		return NULL;
	cells = span_of_columns(fields, square);
	if (!span_resembles_board(cells))
		return NULL;
	heading_read_value(&heading, TOPIC_NAME, name);
	return entry_new(cells, span_of(""), heading, NO_BOARD_IN_COLUMN);
}

/* Do two of @fields each list a board's cells, with no brackets to part them? */
static bool has_two_boards(const struct fields *fields)
{
	unsigned int boards = 0, i;

	for (i = 0; i < fields->count; i++)
		boards += column_is_board(fields->at[i]) &&
			  span_count(fields->at[i], DIGITS) >= FLAT_CELLS &&
			  !span_count(fields->at[i], OPENERS);
	return boards > 1;
}

/* The first token of @text that is a packed 3x2 or 2x3, and is not called a figure; or a span of NULLs. */
struct span table_find_six(struct span text)
{
	struct span last = {}, word;
	struct token token = {};

	for (; token_next(&text, &token); last = word) {
		word = span_at(token.text, text.start);
		if (token.length == LEAST_FLAT &&
		    span_is_board_with_gap(word) &&
		    !words_count(last, FIGURES "expanded id date "))
			return word;
	}
	return (struct span){};
}

/* The entry for such a board among the other words and numbers of @line, or NULL. */
struct entry *table_by_six(const char *line)
{
	struct span board = table_find_six(span_of(line)), before, after;
	struct heading heading = {};

	if (!board.start || token_count(span_of(line)) == 1 ||
	    strpbrk(line, "/" OPENERS))
		return NULL;
	before = span_at(line, board.start);
	after = span_of(board.end);
	if (table_find_six(after).start)
		return entry_refuse(TWO_BOARDS);
	if (columns_may_hold_cells(before, board, true) ||
	    columns_may_hold_cells(after, board, true))
		return entry_refuse(
			"other numbers on the line may be cells too; use --column");
	heading.notes_goal = hints_in_note(after);
	size_words_note(&heading, after, words_gist(after));
	heading_read(&heading, before);
	return entry_new(board, span_of(""), heading, NO_BOARD_IN_COLUMN);
}

/* Return the entry in a @line that no header explains, or NULL. */
struct entry *table_by_content(struct table *table, const char *line,
			       bool after_rows, struct text *below)
{
	struct entry *entry = strpbrk(line, ">gG") ? by_arrow(line) : NULL;
	const char *separator;
	struct fields fields;
	struct tiles tiles;

	entry = entry ?: by_remark(line);
	if (entry || is_one_field(line))
		return entry;

	for (separator = field_separators; *separator; separator++) {
		bool as_before;
		int board;

		if (!fields_split(&fields, line, *separator) ||
		    fields.count < 2)
			continue;
		as_before = *separator == table->separator &&
			    fields.count == table->count;
		board = columns_find_board(&fields, line, as_before);
		if (board >= 0 && !as_before &&
		    (may_be_row(fields.at[board], line) ||
		     has_other_reading(&fields, board, line,
				       after_rows && !table->count)))
			continue;
		if (board < 0 && *separator != ' ')
			board = find_broken_board(table, &fields, line,
						  as_before, below);
		if (board < 0 && has_two_boards(&fields))
			return entry_refuse(TWO_BOARDS);
		if (board < 0 && is_among(*separator, DELIMITERS))
			entry = after_name(&fields);
		if (entry)
			return entry;
		if (board < 0)
			continue;
		entry = columns_take(table, &no_header, &fields, board);
		heading_read(&entry->heading, span_of(fields.at[board].end));

		/* After a board, "solved" is what became of it. */
		entry->heading.claim = GOAL_UNCLAIMED;
		heading_read(&entry->heading,
			     span_at(line, fields.at[board].start));
		return entry;
	}

	/* A line that is laid out like the last has a broken board. */
	if (!is_as_before(table, &fields, line) ||
	    span_is_board(span_of(line), &tiles) ||
	    column_is_board(fields.at[table->column]))
		return NULL;
	return columns_take(table, &no_header, &fields, table->column);
}
