// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 3, for tables: a line gives up the columns that hold its board.
 *
 * --column or a header says which those are.  Without either, a column is the
 * board's if it holds a whole one and no other column could.
 */

#include "table.h"

#define FEW_COLUMNS "the line has fewer columns than the header"
#define TOO_SHORT "the line is too short for --column"
#define TWO_BOARDS \
	"two columns look like boards; name one 'goal', or use --column"

/* This takes the place of the columns before a goal's cells. */
#define GOAL_LABEL "goal:"
#define GOAL_ROOM ((int)sizeof(GOAL_LABEL) - 1)

static const struct header no_header;

/* Is it one cell alone? */
static bool is_cell(struct span field)
{
	struct token token;

	return field_first_token(field, &token) == 1 && token_is_cell(&token) &&
	       token.value <= TILESHIFT_MAX_CELLS;
}

static struct span span_of_columns(const struct fields *fields,
				   struct columns columns)
{
	return span_at(fields->at[columns.first].start,
		       fields->at[columns.first + columns.count - 1].end);
}

static struct entry *refuse(const char *fault)
{
	return entry_new(span_of(""), span_of(""), (struct heading){}, fault);
}

/* Make the entry for @board, with what the header's other columns state. */
static struct entry *make_entry(const struct header *header,
				const struct fields *fields, struct span board)
{
	struct span goal = {};
	struct heading heading = {};
	unsigned int i;

	for (i = 0; i < min(header->count, fields->count); i++) {
		struct span field = fields->at[i];

		if (field.start >= board.start && field.start <= board.end)
			continue;
		heading_read_value(&heading, header->topics[i], field);
		if (!i && header->topics[i] <= TOPIC_BOARD)
			heading_read_value(&heading, TOPIC_NAME, field);
		if (roles_give_goal(header->topics[i], field))
			goal = field;
	}
	if (header->goal.count && fields->count >= header->count)
		goal = span_of_columns(fields, header->goal);
	return entry_new(board, goal, heading, NO_BOARD_IN_COLUMN);
}

/* Does one of @separators stand in @cells, with a cell on both sides? */
static bool is_cut_in_two(struct span cells, const char *separators)
{
	const char *cut = strpbrk(cells.start, separators);

	return cut && cut < cells.end &&
	       token_count(span_at(cells.start, cut)) &&
	       token_count(span_at(cut, cells.end));
}

/* Keep only @columns, which hold a cell each: a board, or one of its rows. */
static struct entry *keep_cells(const struct header *header,
				const struct fields *fields,
				struct columns columns, char *line)
{
	struct span cells = span_of_columns(fields, columns);
	struct entry *entry;

	if (header->shuffled)
		return refuse("the header's numbered columns are not in order");
	if (header->goal.count && fields->count < header->count)
		return refuse(FEW_COLUMNS);

	/* A grid's long row is reported with its grid; a flat board could pass. */
	if (columns.count > FLAT_CELLS &&
	    token_count(cells) == columns.count + 1 && !span_count(cells, ":="))
		return refuse("a cell's column holds two numbers");
	if (columns.count > FLAT_CELLS &&
	    is_cut_in_two(cells, header->separator == ',' ? "/;" : "/"))
		return refuse("a cell's column holds a stray separator");
	entry = make_entry(header, fields, cells);

	if (columns.count > 3 &&
	    (*entry->goal || size_is_stated(entry->heading.size) ||
	     (entry->heading.goal && cells.start - line < GOAL_ROOM) ||
	     (columns.count > FLAT_CELLS &&
	      (entry->heading.start || entry->heading.claim))))
		return entry;
	memset(line, ' ', cells.start - line);
	if (entry->heading.goal && cells.start - line >= GOAL_ROOM)
		memcpy(line, GOAL_LABEL, GOAL_ROOM);
	free(entry);
	line[cells.end - line] = '\0';
	return NULL;
}

/* The columns from @first on for the cells of --size, or of the largest square. */
static struct columns find_square(const struct table *table,
				  const struct fields *fields,
				  unsigned int first)
{
	unsigned int left = fields->count - first;
	unsigned int side = max(side_of_square(left), 3U);

	return (struct columns){ first,
				 min(left, table->cells ?: side * side) };
}

/* Cut @line as the header is cut, without an index column that has no name. */
static bool split_as_header(const struct header *header, struct fields *fields,
			    const char *line)
{
	const char *separator;
	struct token index;

	if (header->separator != ' ') {
		if (header->count < 2 ||
		    !fields_split(fields, line, header->separator))
			return false;

		/* After an index, a field too many that is empty is no gap. */
		if (header->cells.first && fields->count == header->count + 1 &&
		    !token_count(fields->at[header->count]))
			fields->count--;
		return fields->count > 1;
	}

	for (separator = strchr(field_separators, WIDE); *separator;
	     separator++) {
		if (!fields_split(fields, line, *separator) || !fields->count ||
		    is_among(fields->at[0].end[-1], ":="))
			continue;
		if (fields->count == header->count + 1 &&
		    field_first_token(fields->at[0], &index) == 1 &&
		    index.kind == TOKEN_NUMBER && header->indented)
			memmove(fields->at, fields->at + 1,
				--fields->count * sizeof(*fields->at));
		if (fields->count == header->count)
			return true;
	}
	return false;
}

static struct entry *take_column(struct table *table,
				 const struct header *header,
				 const struct fields *fields,
				 unsigned int column)
{
	table->separator = fields->separator;
	table->count = fields->count;
	table->column = column;
	return make_entry(header, fields, fields->at[column]);
}

/* If @field starts with a @size and a colon, as "3x3:" does, return the colon. */
static const char *size_colon(struct span field, struct size *size)
{
	const char *end = words_read_times(size, field.start);

	return end && end < field.end && *end == ':' ? end : NULL;
}

/* Is @field a board on the face of it, and not just the start of a wide row? */
static bool is_plain_board(struct span field)
{
	struct size size;
	const char *colon = size_colon(field, &size);
	struct tiles tiles;
	unsigned int lists;

	if (colon)
		return span_is_board(span_at(colon + 1, field.end), &tiles) &&
		       tiles.count == size.width * size.height;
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

	/* A small board must be lists of rows, MATLAB's list, or a 2x2's list. */
	lists = span_count(field, OPENERS);
	return lists > 1 ||
	       (lists && (span_count(field, ";") || tiles.count == 4));
}

/* How strongly a column claims to be the board's. */
enum claim {
	CLAIM_NONE,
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

	if (!header->topics[column] && is_plain_board(field))
		return CLAIM_WHOLE;
	if (header->topics[column] != TOPIC_BOARD)
		return CLAIM_NONE;
	if (header->separator == ' ' ? is_plain_board(field) :
				       span_is_board(field, &tiles))
		return CLAIM_NAMED_WHOLE;
	if (header->separator == ' ' ||
	    (is_cell(field) && is_cell(fields->at[!column])))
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
static bool may_hold_cells(struct span columns, struct span board,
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
				    token_distinct_cells(&token) >= 7)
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
static int find_board(const struct fields *fields, const char *line,
		      bool as_before)
{
	unsigned int i;

	for (i = 0; i < fields->count; i++) {
		struct span before = { line, fields->at[i].start };
		struct span after;

		if (!is_plain_board(fields->at[i]))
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
		    !may_hold_cells(before, fields->at[i], as_before) &&
		    !may_hold_cells(after, fields->at[i], as_before))
			return i;
	}
	return -1;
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

static struct entry *by_option(struct table *table, char *line)
{
	const struct header *header = &table->header;
	unsigned int column = table->wanted - 1;
	struct fields fields;

	if (!table->wanted)
		return refuse(
			"no header above has the name that --column gives");
	if (!split_as_header(header, &fields, line) || column >= fields.count) {
		header = &no_header;
		if (!split_for_wanted(&fields, line, column))
			return column ? refuse(TOO_SHORT) : NULL;
	}
	if (header->cells.count && column == header->cells.first &&
	    fields.count == header->count)
		return keep_cells(header, &fields, header->cells, line);
	if (!is_cell(fields.at[column]))
		return make_entry(header, &fields, fields.at[column]);
	if (column + 1 == fields.count || find_board(&fields, line, false) >= 0)
		return refuse(NO_BOARD_IN_COLUMN);
	return keep_cells(header, &fields, find_square(table, &fields, column),
			  line);
}

/* Keep the columns that hold a cell each, even if @line lacks some of them. */
static struct entry *by_series(const struct header *header,
			       const struct fields *fields, char *line)
{
	struct columns cells = header->cells;

	if (fields->count >= cells.first + cells.count)
		return keep_cells(header, fields, cells, line);

	/* A flat board's cells must not pass for some other board. */
	if (cells.count > FLAT_CELLS)
		return cells.count == header->count &&
				       token_count(span_of(line)) ==
					       cells.count ?
			       NULL :
			       refuse(FEW_COLUMNS);

	/* A grid's short row is reported with its grid, without its index. */
	if (fields->count <= cells.first)
		return NULL;
	cells.count = fields->count - cells.first;
	if (!token_count(span_of_columns(fields, cells)))
		return NULL;
	return keep_cells(header, fields, cells, line);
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

/* Do delimiters part its columns, and is one of them the board's? */
static bool names_board(const struct header *header)
{
	return header->separator != ' ' && header->count > 1 &&
	       memchr(header->topics, TOPIC_BOARD, header->count);
}

/* Is @line a record cut down to a number, which could pass for a count or a 2x2? */
static bool is_cut_to_number(const struct header *header, const char *line)
{
	bool like_2x2 = header->topics[0] != TOPIC_BOARD && strlen(line) == 4 &&
			strchr(line, '.') && strpbrk(line, DIGITS);

	return (names_board(header) || header->cells.count > FLAT_CELLS) &&
	       (like_2x2 || is_cell(span_of(line))) &&
	       !strpbrk(line, OPENERS) &&
	       span_count(span_of(line), DELIMITERS) + 1 < header->count;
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

	if (!names_board(header) || span_count(all, "\"") % 2 == 0)
		return NULL;
	if (span_count(all, OPENERS) > span_count(all, CLOSERS))
		return refuse(NEVER_CLOSED);
	if (quote > line && quote[-1] == header->separator &&
	    is_digit(quote[1]) && !span_count(all, OPENERS) &&
	    !span_is_board_with_gap(span_of(
		    strchr(quote, ':') ? strchr(quote, ':') + 1 : quote)))
		return refuse("a quote is never closed");
	return NULL;
}

/* A parenthesis among words, as in "hard :(" or "1) try", opens or closes no list. */
static void blank_lone_parenthesis(char *line)
{
	char *c = strpbrk(line, "()");

	if (c && c > line && !strpbrk(c + 1, "()") &&
	    (c[-1] == ':' || is_letter(*c == '(' ? c[1] : c[-1]) ||
	     (*c == ')' && c[1] == ' ' && is_letter(c[2]))))
		*c = ' ';
}

/*
 * Return the entry that --column or the header finds in @line.  Otherwise return
 * NULL, after blanking the columns that are known to hold no cells.  The table may
 * have ended if @line comes @after_blank lines.
 */
struct entry *table_by_header(struct table *table, char *line, bool after_blank)
{
	const struct header *header = &table->header;
	unsigned int best = 0, boards = 0, column = 0, i;
	bool unnamed = false;
	struct fields fields;

	if (table->wanted || table->name)
		return by_option(table, line);
	if (!header->count)
		return NULL;
	if (!after_blank && is_cut_to_number(header, line))
		return refuse(FEW_COLUMNS);
	if (names_board(header))
		blank_lone_parenthesis(line);
	if (!split_as_header(header, &fields, line))
		return refuse_cut_field(header, line);

	/* "My boards" is a title if the next line only has a space too many. */
	if (header->separator == ' ' && !header->cells.count && !table->count &&
	    is_board_alone(line))
		return NULL;

	/* A field too many may be a part of the board. */
	for (i = 0; fields.count <= header->count && i < fields.count; i++) {
		enum claim claim = claim_of(header, &fields, i);

		if (claim > best) {
			best = claim;
			boards = 0;
			column = i;
		}
		boards += claim == best;
		unnamed |= claim == CLAIM_WHOLE;
	}

	/* Beside the named board, another may be its goal under some other name. */
	if (boards + (unnamed && best != CLAIM_WHOLE) > 1 &&
	    (best == CLAIM_WHOLE || best == CLAIM_NAMED_WHOLE))
		return refuse(TWO_BOARDS);
	if (best && fields.count < header->count &&
	    may_be_cut_short(fields.at[column], best))
		return refuse(FEW_COLUMNS);
	if (best > CLAIM_NAMED || (best && !header->cells.count))
		return take_column(table, header, &fields, column);
	if (!header->cells.count || fields.count > header->count)
		return NULL;
	return by_series(header, &fields, line);
}

/* Cut @line like the last that had a board.  Are there digits in that column? */
static bool is_as_before(const struct table *table, struct fields *fields,
			 const char *line)
{
	return table->count && fields_split(fields, line, table->separator) &&
	       fields->count == table->count &&
	       span_count(fields->at[table->column], DIGITS) > 4 &&
	       (!span_count(fields->at[table->column], "-:.") ||
		span_count(fields->at[table->column], "+"));
}

/* Is @line laid out like the header, or like the last line with a board? */
bool table_expects(const struct table *table, const char *line)
{
	const struct header *header = &table->header;
	struct fields fields;

	if (names_board(header) &&
	    fields_split(&fields, line, header->separator) &&
	    (fields.count == header->count || strpbrk(line, DIGITS)))
		return true;
	return is_as_before(table, &fields, line);
}

/* Is @line a whole record, with a whole board, like those above it? */
bool table_has_record(const struct table *table, const char *line)
{
	const struct header *header = &table->header;
	bool named = names_board(header);
	struct fields fields;

	return (named || table->count) &&
	       fields_split(&fields, line,
			    named ? header->separator : table->separator) &&
	       fields.count == (named ? header->count : table->count) &&
	       find_board(&fields, line, true) >= 0;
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
	    names_board(&table->header) || !strchr(" ,\t", separator) ||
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
	if (strpbrk(line, "\"" DELIMITERS) || strstr(line, "  "))
		return !strpbrk(line, "/:\"" OPENERS) &&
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

/* The entry for "X -> Y" or "X, goal: Y", or NULL. */
static struct entry *by_arrow(const char *line)
{
	const char *arrow = strchr(line, '>'), *end, *goal;

	if (arrow && arrow > line && is_among(arrow[-1], "-=")) {
		end = arrow - 1;
		goal = arrow + 1;
	} else {
		end = strcasestr(line, " goal");
		if (!end || strpbrk(line, OPENERS))
			return NULL;
		goal = end + titles_label_length(end);
	}
	if (!span_resembles_board(span_at(line, end)) ||
	    titles_line_kind(span_at(line, end)) != LINE_CELLS ||
	    !span_resembles_board(span_of(goal)))
		return NULL;
	while (is_among(end[-1], " " DELIMITERS))
		end--;
	return entry_new(span_at(line, end), span_of(goal), (struct heading){},
			 NO_BOARD_IN_COLUMN);
}

/* The entry for "X - easy", "X: 8" or "X -> solvable", or NULL. */
static struct entry *by_remark(const char *line)
{
	struct span board = { line, line + strcspn(line, ":-=") };
	struct span remark = span_of(board.end + strspn(board.end, ":-=>"));
	struct heading heading = {};

	if (*remark.start != ' ' || !is_plain_board(board) ||
	    !span_is_board_with_gap(board) ||
	    (titles_line_kind(remark) != LINE_TITLE && !is_cell(remark)) ||
	    may_hold_cells(remark, board, false) ||
	    words_count(remark, GOALS "first snail spiral "))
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
	unsigned int cells, side;

	while (token_next(&field, &token) && !tiles.spoilt) {
		if (!token_is_cell(&token))
			return false;
		tiles_add(&tiles, token.value);
	}
	cells = tiles.count + 1;
	if (tiles.spoilt || cells < 6 || tiles.largest > cells ||
	    (table->cells && cells != table->cells))
		return false;

	/* Whole as it is, it would be read, unless it is flat and no square. */
	side = side_of_square(tiles.count);
	if (tiles_are_whole(&tiles) && (has_rows || side * side == tiles.count))
		return false;
	return size_exists(cells);
}

/*
 * The one field of a named record that holds a broken board, or -1.  It starts
 * with a size, or lacks one cell.  Read as one row, "case 3,1 2 4 5 6 7 8 0"
 * would take its lost 3 from the name.
 */
static int find_broken_board(const struct table *table,
			     const struct fields *fields, const char *line)
{
	bool named = false, has_others = false;
	struct span field;
	struct size size;
	int board = -1;
	unsigned int i;

	for (i = 0; i < fields->count; i++) {
		struct token first = {};

		field = fields->at[i];
		if (field_first_token(field, &first) > 1 &&
		    first.kind != TOKEN_WORD) {
			if (board >= 0 || !named)
				return -1;
			board = i;
			continue;
		}
		named |= first.kind == TOKEN_WORD;
		has_others |= span_count(field, DIGITS);
	}
	if (board < 0)
		return -1;
	field = fields->at[board];
	if (!(size_colon(field, &size) ||
	      (has_others && lacks_one_cell(table, field))) ||
	    is_plain_board(field) ||
	    may_hold_cells(span_at(line, field.start), field, false) ||
	    may_hold_cells(span_of(field.end), field, false))
		return -1;
	return board;
}

/* Return the entry in a @line that no header explains, or NULL. */
struct entry *table_by_content(struct table *table, const char *line,
			       bool after_rows)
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
		board = find_board(&fields, line, as_before);
		if (board < 0 && is_among(*separator, DELIMITERS))
			board = find_broken_board(table, &fields, line);

		if (board < 0 ||
		    (!as_before &&
		     has_other_reading(&fields, board, line,
				       after_rows && !table->count)))
			continue;
		entry = take_column(table, &no_header, &fields, board);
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
	    span_is_board(fields.at[table->column], &tiles))
		return NULL;
	return take_column(table, &no_header, &fields, table->column);
}
