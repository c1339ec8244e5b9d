// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 3, for tables: a line gives up the columns that hold its board.
 *
 * --column or a header says which those are.  Without either, a column is the
 * board's if it holds a whole one and no other column could.
 */

#include <ctype.h>
#include <strings.h>

#include "table.h"

/* Stands for two spaces or more. */
#define WIDE '\n'

#define NO_BOARD "the board's column holds no board"
#define TWO_BOARDS \
	"two columns look like boards; give each its own line, or use --column"

/* A line is cut at the first of these that works. */
static const char separators[] = { '\t', '|', ';', ',', WIDE, ' ', '\0' };

struct fields {
	char separator;
	unsigned int count;
	struct span at[MAX_COLUMNS];
};

/* Cut @line, but not in quotes or brackets.  False if those do not pair up. */
static bool split(struct fields *fields, const char *line, char separator)
{
	bool spaces = separator == WIDE || separator == ' ', quoted = false;
	const char *c = line + strspn(line, " "), *start = c;
	int depth = 0;

	fields->separator = separator;
	fields->count = 0;
	if (separator == WIDE ? !strstr(c, "  ") : !strchr(c, separator))
		return false;
	for (; fields->count < MAX_COLUMNS && depth >= 0; c++) {
		if (isdigit((u8)*c))
			continue;
		quoted ^= *c == '"';
		if (!quoted)
			depth += (*c == '[' || *c == '(' || *c == '{') -
				 (*c == ']' || *c == ')' || *c == '}');
		if (*c && (quoted || depth ||
			   (separator == WIDE ? *c != ' ' || c[1] != ' ' :
						*c != separator)))
			continue;
		if (!spaces || c > start)
			fields->at[fields->count++] = (struct span){ start, c };
		if (!*c || *c == '\n')
			return !quoted && !depth;
		while (c[1] == ' ')
			c++;
		start = c + 1;
	}
	return false;
}

/* Returns the number of tokens in @field, but at most 2, and the first. */
static unsigned int first_token(struct span field, struct token *token)
{
	struct token second = {};

	*token = second;
	return token_next(&field, token) ? 1 + token_next(&field, &second) : 0;
}

/* Is it empty, or one cell? */
static bool is_small(struct span field)
{
	struct token token;
	unsigned int count = first_token(field, &token);

	return !count || (count == 1 && token_is_cell(&token) &&
			  token.value <= TILESHIFT_MAX_CELLS);
}

static bool is_row(const struct fields *fields)
{
	unsigned int i;

	for (i = 0; i < fields->count; i++)
		if (!is_small(fields->at[i]))
			return false;
	return true;
}

/* Does the name @b come after @a in a series: c1 c2, A B, or 0 1? */
static bool follows(struct span a, struct span b)
{
	struct token x, y;
	size_t stem;

	if (first_token(a, &x) != 1 || first_token(b, &y) != 1) {
		/* "col 1", "col 2" */
		stem = strcspn(a.start, DIGITS);
		return x.length && a.start + stem < a.end &&
		       !strncmp(a.start, b.start, stem) &&
		       isdigit((u8)b.start[stem]) && is_letter(*x.text);
	}
	if (x.kind == TOKEN_NUMBER)
		return y.kind == TOKEN_NUMBER && y.value == x.value + 1;
	if (x.length == 1)
		return y.length == 1 && *y.text == *x.text + 1;
	stem = strcspn(x.text, DIGITS);
	return stem && stem < x.length && !strncmp(x.text, y.text, stem) &&
	       isdigit((u8)y.text[stem]);
}

/* The first series of names from column @first on. */
static struct columns find_series(const struct fields *names,
				  unsigned int first)
{
	unsigned int count = 1;

	while (first + count < names->count) {
		bool more = follows(names->at[first + count - 1],
				    names->at[first + count]);

		if (!more && count > 1)
			break;
		count += more;
		first += !more;
	}
	return (struct columns){ first, count > 1 ? count : 0 };
}

static void split_header(struct fields *names, const char *line)
{
	const char *separator = separators;

	while (*separator &&
	       (*separator == WIDE || !split(names, line, *separator)))
		separator++;
	if (*separator)
		return;
	names->count = 1;
	names->at[0] = span_of(line);
}

/* Could @line number the columns, as pandas does with ",0,1,2"? */
bool table_counts_columns(const char *line)
{
	struct span rest = span_of(line);
	struct token token = {};
	unsigned int count = 0, first = 0;

	while (token_next(&rest, &token)) {
		if (token.kind == TOKEN_WORD)
			continue;
		if (!count)
			first = token.value;
		if (token.kind != TOKEN_NUMBER || first > 1 ||
		    token.value != first + count++)
			return false;
	}
	return count > 1 && (strcspn(line, DIGITS) || is_letter(rest.end[-1]));
}

/*
 * Names such as 0,1,2 or A,B,C may be cells.  They are names only if the @next
 * line has something under an empty name, or a number under a word.
 */
static bool heads_next_line(const struct fields *names, struct columns series,
			    const char *line, const char *next)
{
	struct token name, cell, first;
	struct fields below;
	unsigned int i;
	bool index;

	if (!next || !split(&below, next, names->separator))
		return false;
	first_token(names->at[series.first], &first);
	index = first_token(below.at[*next == '|'], &cell) &&
		cell.kind == TOKEN_NUMBER && cell.value <= 1;

	/* ",1,2" above "3,4,5" is the top of a board, with its gap first. */
	if (first.value && !index && series.first &&
	    words_topic(names->at[series.first - 1]) != TOPIC_NAME)
		return false;
	if (below.count != names->count)
		return below.count == names->count + 1 && *line == ' ' && index;
	for (i = 0; i < names->count; i++) {
		if (i - series.first < series.count ||
		    !first_token(below.at[i], &cell) || cell.kind == TOKEN_GAP)
			continue;
		if (first_token(names->at[i], &name) ?
			    words_topic(names->at[i]) == TOPIC_NAME ||
				    (cell.kind == TOKEN_NUMBER &&
				     (!first.value || i < series.first)) :
			    i < series.first)
			return true;
	}
	return false;
}

static bool is_named(struct span field, const char *name)
{
	size_t length = strlen(name);

	field.start += strspn(field.start, SPACES "#*");
	return field.start + length <= field.end &&
	       !strncasecmp(field.start, name, length) &&
	       field.start + length +
			       strspn(field.start + length, SPACES "*") >=
		       field.end;
}

/* Take the title @line as a header if it is one.  @next is the line after. */
bool table_take_header(struct table *table, const char *line, const char *next)
{
	struct header header = {};
	unsigned int wanted = 0, i;
	struct fields names;
	bool known = false, numbers = false;
	struct token first;

	split_header(&names, line);
	for (i = 0; i < names.count; i++) {
		header.topics[i] = words_topic(names.at[i]);
		numbers |= first_token(names.at[i], &first) == 1 &&
			   first.kind == TOKEN_NUMBER;
		known |= header.topics[i] && header.topics[i] != TOPIC_NAME;
		if (table->name && !wanted &&
		    is_named(names.at[i], table->name))
			wanted = i + 1;
	}
	header.separator = names.separator;
	header.count = names.count;
	header.indented = *line == ' ';
	header.cells = find_series(&names, 0);
	if (header.cells.count) {
		first_token(names.at[header.cells.first], &first);
		if (token_is_cell(&first) &&
		    !heads_next_line(&names, header.cells, line, next))
			return false;
		for (i = 1; i < header.cells.count && !token_is_cell(&first);
		     i++) {
			const struct span *name =
				&names.at[header.cells.first + i];

			header.shuffled |= names.separator != ' ' &&
					   strverscmp(name[-1].start,
						      name->start) > 0;
		}
		header.goal_cells =
			find_series(&names,
				    header.cells.first + header.cells.count);
	} else if (names.count > 2 && !strpbrk(line, DIGITS) &&
		   !first_token(names.at[0], &first) &&
		   names.separator != '|' && !known) {
		/* A first column without a name is an index. */
		header.cells = (struct columns){ 1, names.count - 1 };
	}

	/* "a1,a2,a3,b1,b2,b3" is one board, and "s1,s2,g1,g2" is two. */
	if (header.goal_cells.count) {
		first_token(names.at[header.goal_cells.first], &first);
		if (tolower(*first.text) != 'g' &&
		    header.topics[header.goal_cells.first] != TOPIC_GOAL)
			header.cells = (struct columns){};
	}
	/* "Initial state" is one name. */
	known &= names.separator != ' ' ||
		 words_topic(span_of(line)) != TOPIC_BOARD;
	if (table->name ? !wanted :
			  names.count < 2 ||
				  (!header.cells.count && (!known || numbers)))
		return false;
	table->wanted = wanted ?: table->wanted;
	table->header = header;
	table->count = 0;
	return true;
}

static struct span span_of_columns(const struct fields *fields,
				   struct columns columns)
{
	return (struct span){
		fields->at[columns.first].start,
		fields->at[columns.first + columns.count - 1].end
	};
}

/* Make the entry for @board, with what the header's other columns state. */
static struct entry *make_entry(const struct header *header,
				const struct fields *fields, struct span board)
{
	struct span goal = {};
	struct size size = {};
	unsigned int i;

	for (i = 0; i < min(header->count, fields->count); i++) {
		struct span field = fields->at[i];

		if (field.start >= board.start && field.start <= board.end)
			continue;
		words_read_size(&size, header->topics[i], field);
		if (words_give_goal(header->topics[i], field))
			goal = field;
	}
	if (header->cells.count && header->goal_cells.count &&
	    fields->count == header->count)
		goal = span_of_columns(fields, header->goal_cells);
	return entry_new(board, goal, size, NO_BOARD);
}

static struct entry *refuse(const char *fault)
{
	return entry_new(span_of(""), span_of(""), (struct size){}, fault);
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
	entry = make_entry(header, fields, cells);

	if (columns.count > 3 && (*entry->goal || size_is_stated(entry->size)))
		return entry;
	free(entry);
	memset(line, ' ', cells.start - line);
	line[cells.end - line] = '\0';
	return NULL;
}

/* The columns from @first on that hold the cells of the largest square. */
static struct columns find_square(const struct table *table,
				  const struct fields *fields,
				  unsigned int first)
{
	unsigned int cells = 0, side = 3, i;

	for (i = first; i < fields->count; i++)
		cells += span_count(fields->at[i], "/") + 1;
	while ((side + 1) * (side + 1) <= cells)
		side++;
	for (i = first, cells = 0;
	     i < fields->count && cells < (table->cells ?: side * side); i++)
		cells += span_count(fields->at[i], "/") + 1;
	return (struct columns){ first, i - first };
}

/* Cut @line as the header is cut, without an index column that has no name. */
static bool split_as_header(const struct header *header, struct fields *fields,
			    const char *line)
{
	const char *separator;
	struct token index;

	if (header->separator != ' ')
		return header->count > 1 &&
		       split(fields, line, header->separator);

	for (separator = strchr(separators, WIDE); *separator; separator++) {
		if (!split(fields, line, *separator) || !fields->count ||
		    is_among(fields->at[0].end[-1], ":="))
			continue;
		if (fields->count == header->count + 1 &&
		    first_token(fields->at[0], &index) == 1 &&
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

/* Cut @line so that the wanted column is a board, or at least is there. */
static bool split_for_wanted(const struct table *table, struct fields *fields,
			     const char *line)
{
	const char *separator;
	struct tiles tiles;
	char usable = 0;

	for (separator = separators; *separator; separator++) {
		if (!split(fields, line, *separator) ||
		    fields->count < table->wanted)
			continue;
		if (span_is_board(fields->at[table->wanted - 1], &tiles))
			return true;
		if (!usable || *separator == table->separator)
			usable = *separator;
	}
	return usable && split(fields, line, usable);
}

static struct entry *by_option(struct table *table, char *line)
{
	static const struct header no_header;
	const struct header *header = &table->header;
	unsigned int column = table->wanted - 1;
	struct fields fields;
	struct tiles tiles;

	if (!table->wanted)
		return refuse(
			"no header above has the name that --column gives");
	if (!column && span_is_board(span_of(line), &tiles) &&
	    header->count < 2 && !strchr(line, '"'))
		return NULL;
	if (!split_as_header(header, &fields, line)) {
		header = &no_header;
		if (!split_for_wanted(table, &fields, line))
			fields.count = 0;
	}
	if (column >= fields.count)
		return column ? refuse("the line is too short for --column") :
				NULL;
	if (header->cells.count && column == header->cells.first &&
	    fields.count == header->count)
		return keep_cells(header, &fields, header->cells, line);
	if (is_small(fields.at[column]) && column + 1 < fields.count &&
	    is_small(fields.at[column + 1]))
		return keep_cells(header, &fields,
				  find_square(table, &fields, column), line);
	return take_column(table, header, &fields, column);
}

/* Is @field a board on the face of it, and not just the start of a wide row? */
static bool is_plain_board(struct span field)
{
	struct tiles tiles;

	if (field.end - field.start < 7 || !span_is_board(field, &tiles))
		return false;
	return span_count(field, "/\"") || span_count(field, OPENERS) > 1 ||
	       (tiles.count > FLAT_CELLS &&
		(tiles.seen[TILESHIFT_GAP] || token_count(field) == 1));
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

	if (header->topics[column] != TOPIC_BOARD)
		return !header->topics[column] && is_plain_board(field) ?
			       CLAIM_WHOLE :
			       CLAIM_NONE;
	if (span_is_board(field, &tiles))
		return CLAIM_NAMED_WHOLE;
	if (fields->count != header->count || header->separator == ' ')
		return CLAIM_NONE;
	if (span_count(field, DIGITS) > 6 || token_count(field) > 3)
		return CLAIM_NAMED_CELLS;
	return token_count(field) && is_small(field) ? CLAIM_NONE : CLAIM_NAMED;
}

/*
 * Return the entry that --column or the header finds in @line.  Otherwise return
 * NULL, after blanking the columns that are known to hold no cells.
 */
struct entry *table_by_header(struct table *table, char *line)
{
	const struct header *header = &table->header;
	unsigned int best = 0, boards = 0, column = 0, i;
	struct fields fields;

	if (table->wanted || table->name)
		return by_option(table, line);
	if (!header->count || !split_as_header(header, &fields, line))
		return NULL;

	for (i = 0; i < min(fields.count, header->count); i++) {
		enum claim claim = claim_of(header, &fields, i);

		if (claim > best) {
			best = claim;
			boards = 0;
			column = i;
		}
		boards += claim == best;
	}
	if (boards > 1 && (best == CLAIM_WHOLE || best == CLAIM_NAMED_WHOLE))
		return refuse(TWO_BOARDS);
	if (best > CLAIM_NAMED || (best && !header->cells.count))
		return take_column(table, header, &fields, column);
	if (fields.count != header->count)
		return NULL;
	if (header->cells.count)
		return keep_cells(header, &fields, header->cells, line);
	return table->count && !is_row(&fields) &&
			       table->column < fields.count ?
		       take_column(table, header, &fields, table->column) :
		       NULL;
}

/* Is @line laid out like the header, or like the last line with a board? */
bool table_expects(const struct table *table, const char *line)
{
	const struct header *header = &table->header;
	struct fields fields;

	if (header->separator != ' ' &&
	    memchr(header->topics, TOPIC_BOARD, header->count) &&
	    header->count > 1 && split(&fields, line, header->separator) &&
	    fields.count == header->count)
		return true;
	return table->count && split(&fields, line, table->separator) &&
	       fields.count == table->count &&
	       span_count(fields.at[table->column], DIGITS) > 4 &&
	       !span_count(fields.at[table->column], "-:.");
}

/* May @columns be a board, or a part of one, and so not be passed over? */
static bool may_hold_cells(struct span columns, bool as_before)
{
	struct token token = {};
	unsigned int cells = 0;
	struct tiles tiles;

	if (!as_before && span_is_board(columns, &tiles))
		return true;
	while (token_next(&columns, &token)) {
		cells += token_is_cell(&token) &&
			 token.value <= TILESHIFT_MAX_CELLS;
		if (token.length >= FLAT_CELLS &&
		    token_distinct_cells(&token) >= 7)
			return true;
	}
	return cells > 3;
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
		if (token_count(before) + token_count(after) &&
		    !may_hold_cells(before, as_before) &&
		    !may_hold_cells(after, as_before))
			return i;
	}
	return -1;
}

/* A quick test that spares most lines of a batch the cutting into fields. */
static bool is_one_field(const char *line)
{
	size_t length = strlen(line), word = 0, longest = 0, i;

	if (is_among(*line, OPENERS) && is_among(line[length - 1], CLOSERS))
		return true;
	if (strpbrk(line, "\"" DELIMITERS) || strstr(line, "  "))
		return !strpbrk(line, "/\"" OPENERS) &&
		       span_count(span_of(line), DIGITS) < FLAT_CELLS;
	for (i = 0; i < length; i++) {
		word = line[i] == ' ' ? 0 : word + 1;
		longest = max(longest, word);
	}
	return longest == length || (longest < 7 && !strpbrk(line, OPENERS));
}

/* Return the entry in a @line that no header explains, or NULL. */
struct entry *table_by_content(struct table *table, const char *line)
{
	static const struct header no_header;
	const char *separator;
	struct fields fields;
	struct tiles tiles;

	if (!table->count && is_one_field(line))
		return NULL;

	for (separator = separators; *separator; separator++) {
		struct heading heading = {};
		struct entry *entry;
		bool as_before;
		int board;

		if (!split(&fields, line, *separator) || fields.count < 2)
			continue;
		as_before = *separator == table->separator &&
			    fields.count == table->count;
		board = find_board(&fields, line, as_before);

		/* "1 2 3 4 5 6 7 8 0,9" may as well be one board of ten cells. */
		if (board < 0 || (!as_before && !strchr(line, '"') &&
				  span_is_board(span_of(line), &tiles)))
			continue;
		entry = take_column(table, &no_header, &fields, board);
		words_read_heading(&heading,
				   (struct span){ line,
						  fields.at[board].start });
		words_read_heading(&heading, span_of(fields.at[board].end));
		entry->size = heading.size;
		return entry;
	}

	/* A line that is laid out like the last has a broken board. */
	if (!table->count || !split(&fields, line, table->separator) ||
	    fields.count != table->count || is_row(&fields) ||
	    span_is_board(span_of(line), &tiles) ||
	    span_is_board(fields.at[table->column], &tiles) ||
	    span_count(fields.at[table->column], DIGITS) < 4)
		return NULL;
	return take_column(table, &no_header, &fields, table->column);
}
