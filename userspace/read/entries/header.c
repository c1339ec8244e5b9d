// SPDX-License-Identifier: GPL-2.0-only
/* Tells a table's header from other titles, and reads the columns' names. */

#include <strings.h>

#include "aligned.h"
#include "columns.h"

/* These may head a column of names, or else name the board on their own line. */
#define CASES " case puzzle board state position problem instance test "

/* These head a column of numbers that may be as small as a tile. */
#define LENGTHS " moves steps length depth cost "

/* These head a column, and are no board's name or note. */
#define COLUMN_NAMES \
	LENGTHS "student group team level run algorithm heuristic difficulty file nodes time seconds status result path "

/* These make a line a sentence, unless its spaces line up columns. */
#define PROSE " the with has have is are each both "

/* Does @line name a goal's column?  In "Final exam boards", no start comes first. */
static bool names_goal(const char *line)
{
	struct span words = span_of(line);

	return words_count(words, GOALS) ||
	       words_count(words_after(words, STARTS "board puzzle state "),
			   " end final expected desired destination ");
}

/* Does the name @b come after @a in a series: c1 c2, A B, or 0 1? */
static bool follows(struct span a, struct span b)
{
	struct token x, y;
	size_t stem;

	if (!field_first_token(a, &x) || !field_first_token(b, &y))
		return false;
	if (x.kind == TOKEN_NUMBER ||
	    (x.kind == TOKEN_GAP && y.kind == TOKEN_NUMBER))
		return y.kind == TOKEN_NUMBER && y.value == x.value + 1;
	stem = strcspn(x.text, DIGITS);
	if (x.text + stem >= a.end)
		return x.length == 1 && y.length == 1 && *y.text == *x.text + 1;
	return stem && !strncmp(x.text, y.text, stem) && is_digit(y.text[stem]);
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

	/* In "L,M,R" two letters follow each other by chance. */
	if (count < 2 ||
	    (count == 2 && names->count > 2 && is_letter(*names->at[0].start) &&
	     names->at[names->count - 1].end - names->at[0].start <
		     2 * (int)names->count))
		return (struct columns){};
	return (struct columns){ first, count };
}

/*
 * Could @line number the columns, as pandas does with ",0,1,2" or "NaN,0,1,2"?
 * They may count from 1 only at the @top, since ",1,2" can end a grid.
 */
bool table_counts_columns(const char *line, bool top)
{
	struct span rest = span_of(line);
	struct token token = {};
	unsigned int count = 0, first = 0, field = 0;

	/* Numbers alone, with no place for an index column, are cells. */
	if (is_digit(*line) && !is_letter(rest.end[-1]))
		return false;
	while (token_next(&rest, &token)) {
		if (token.kind == TOKEN_WORD ||
		    (!count && token.kind == TOKEN_GAP))
			continue;
		if (!count)
			first = token.value;
		if (token.kind != TOKEN_NUMBER || first > top ||
		    (count && token.field > field + 1) ||
		    token.value != first + count++)
			return false;
		field = token.field;
	}
	return count > 1;
}

/* Does @column hold the records' names, as "Case" above "easy" does? */
static bool heads_names(const struct fields *names, const struct fields *below,
			unsigned int column)
{
	static const char *const cases = CASES;
	struct span field;
	struct token word;

	if (words_topic(names->at[column]) == TOPIC_NAME)
		return true;
	if (column || names->separator == ' ' ||
	    names->count <= FLAT_CELLS + 1 ||
	    field_first_token(names->at[0], &word) != 1 ||
	    words_look_up(span_at(word.text, word.text + word.length), &cases,
			  1) < 0)
		return false;

	/*
	 * If the line below starts with "Goal" or "Case 2", this line is a labelled board.
	 * If it starts with "easy", "Case 0" or "Case 1", this line is a header.
	 */
	field = below->at[0];
	return field_first_token(field, &word) && is_letter(*word.text) &&
	       word.kind != TOKEN_GAP && !roles_claim_goal(field) &&
	       (!words_count(field, CASES) || words_count(field, " 0 1 "));
}

/*
 * Is @series, such as 1,2,...,9, column names rather than a board?  @below must have a flat
 * square with a gap under it, and there must be another column.  If @from_one, any that is
 * not empty will do.  0,1,...,8 is a board with its gap, so it needs a name such as "moves".
 */
static bool heads_flat_board(const struct fields *names,
			     const struct fields *below, struct columns series,
			     bool from_one)
{
	bool shown = false;
	unsigned int i;

	if (series.count <= FLAT_CELLS || !size_is_square(series.count) ||
	    below->count != names->count ||
	    !span_is_board_with_gap(span_of_columns(below, series)))
		return false;
	for (i = 0; i < names->count; i++) {
		struct span name = names->at[i], value = below->at[i];

		if (i - series.first < series.count)
			continue;
		if (span_count(name, DIGITS) || roles_claim_goal(name))
			return false;
		if (from_one)
			shown |= token_count(name) || token_count(value);
		else
			shown |= token_count(name) == 1 &&
				 words_count(name, COLUMN_NAMES);
	}
	return shown;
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
	unsigned int side, i;
	bool index, like_record;

	if (!next || strchr(line, ':') ||
	    (series.first &&
	     titles_line_kind(names->at[series.first - 1]) == LINE_CELLS))
		return false;
	field_first_token(names->at[series.first], &first);
	if (first.kind == TOKEN_NUMBER && first.value > 1)
		return false;
	like_record = is_digit(*next) || (is_letter(last_character(line)) &&
					  is_digit(last_character(next)));

	/* pandas' ",0,1,2" is a header even if its first record is damaged. */
	if (!first.value && *line == names->separator && *line != ' ' &&
	    (*next == '0' || (series.count > FLAT_CELLS && like_record)))
		return true;
	if (!fields_split(&below, next, names->separator))
		return false;
	index = field_first_token(below.at[*next == '|'], &cell) &&
		cell.kind == TOKEN_NUMBER && cell.value <= 1;

	/* Under ",0,1,2" stands a grid with numbered rows, so @next must start with 0 or 1. */
	if (first.kind == TOKEN_NUMBER && series.count < 4 && series.first &&
	    !index)
		return false;

	if (first.kind == TOKEN_NUMBER &&
	    heads_flat_board(names, &below, series, first.value))
		return true;

	/* With the gap first, ",1,2" may be a top row and ",1,...,8" a board. */
	side = side_of_square(series.count) + 1;
	if (first.value && series.first &&
	    (!index || series.count + 1 == side * side) &&
	    !heads_names(names, &below, series.first - 1))
		return false;
	if (below.count != names->count)
		return below.count == names->count + 1 && *line == ' ' &&
		       index && names->separator == ' ' &&
		       (first.value != 1 ||
			names->at[0].start - line >= below.at[0].end - next);
	for (i = 0; i < names->count; i++) {
		if (i - series.first < series.count ||
		    !field_first_token(below.at[i], &cell) ||
		    cell.kind == TOKEN_GAP)
			continue;
		if (field_first_token(names->at[i], &name) ?
			    heads_names(names, &below, i) ||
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

/* The first column that has @name, counting from 1; or zero. */
static unsigned int find_name(const struct fields *names, const char *name)
{
	unsigned int i;

	for (i = 0; i < names->count; i++)
		if (is_named(names->at[i], name))
			return i + 1;
	return 0;
}

/* Are the numbered @columns out of order, as in "x1,x10,x2"? */
static bool is_shuffled(const struct fields *names, struct columns columns)
{
	const struct span *name = &names->at[columns.first];

	for (; --columns.count; name++)
		if (strverscmp(name[0].start, name[1].start) > 0)
			return names->separator != ' ';
	return false;
}

/*
 * Are @names rather a title?  They are if only one is filled in, as when a
 * spreadsheet saves "Start,,,", or if they hold a number.  In a spreadsheet's
 * header "run 1" is a name; where they were @typed, no number is.
 */
static bool is_title(const struct fields *names, bool typed)
{
	unsigned int filled = 0, i;

	for (i = 0; i < names->count; i++) {
		struct span rest = names->at[i];
		struct token token = {};
		bool first = true;
		struct size size;

		for (; token_next(&rest, &token); first = false) {
			filled += first;
			if (token.kind != TOKEN_NUMBER &&
			    words_read_times(&size, token.text) != rest.start &&
			    (*token.text != '#' || !is_digit(token.text[1])))
				continue;
			if (first || typed ||
			    words_topic(names->at[i]) == TOPIC_BOARD)
				return true;
		}
	}
	return filled < 2;
}

/*
 * May @next be a record below @names?  A grid's row is none.  If the names were
 * @typed, it must also have a field with a board's worth of numbers alone.
 */
static bool may_be_record(const struct fields *names, const char *next,
			  bool typed)
{
	bool numbers = false, tiles = true;
	struct fields below;
	struct token token;
	struct tiles board;
	unsigned int i;

	/* A grid in one field goes on in the lines below. */
	if (span_count(span_of(next), "\"") % 2)
		return true;
	if (!fields_split(&below, next, names->separator) || below.count < 2 ||
	    next[strspn(next, "[ \t")] == '{')
		return !typed;
	for (i = 0; i < below.count; i++) {
		struct span field = below.at[i];
		unsigned int tokens = field_first_token(field, &token);

		numbers |= (span_count(field, DIGITS) > 4 ||
			    span_is_board(field, &board)) &&
			   titles_line_kind(field) == LINE_CELLS &&
			   !span_count(field, ":=");
		tiles &= !tokens || (tokens == 1 && token_is_cell(&token) &&
				     (token.length < 4 || token.value < 99));
	}

	/* In "1 2 3 4; 5 6 7 0" the fields are parts of one board. */
	if (span_is_board(span_of(next), &board) &&
	    (below.count > names->count ||
	     token_count(below.at[0]) * below.count == board.count))
		return false;
	if (typed)
		return numbers && !tiles;
	return !tiles || token_count(span_of(next)) < 2;
}

/* Is it pandas' ",0,1,2" above its first record, with a slip in place of the 0? */
static bool lacks_its_zero(const struct fields *names, struct columns series,
			   const char *next)
{
	return series.first == 2 && names->separator != '|' &&
	       names->at[0].start == names->at[0].end && next && *next == '0' &&
	       atoi(names->at[2].start) == 1;
}

/* Is @series the goal's?  "g0,g1" is only if the @other series is "s0,s1". */
static bool is_goal_series(const struct fields *names, struct columns series,
			   struct columns other)
{
	enum topic topic = words_topic(names->at[series.first]);

	return topic == TOPIC_GOAL || topic == TOPIC_END ||
	       (words_count(names->at[series.first], " g ") &&
		words_count(names->at[other.first], " s "));
}

/* The @count columns that have one name for a goal, as "goal,," has; or none. */
static struct columns find_merged_goal(const struct fields *names,
				       unsigned int count)
{
	unsigned int i;

	for (i = 0; i + count <= names->count; i++) {
		enum topic topic = words_topic(names->at[i]);

		if ((topic == TOPIC_GOAL || topic == TOPIC_END) &&
		    !token_count(
			    span_of_columns(names, (struct columns){
							   i + 1, count - 1 })))
			return (struct columns){ i, count };
	}
	return (struct columns){};
}

/* Of two series, one may be the goal.  In "a1,a2,b1,b2" both may be the board. */
static void take_second_series(struct header *header,
			       const struct fields *names)
{
	struct columns first = header->cells;
	struct columns second = find_series(names, first.first + first.count);
	bool goal_first;

	if (!second.count) {
		header->goal = find_merged_goal(names, first.count);
		if (first.count > FLAT_CELLS &&
		    words_topic(names->at[first.first]) == TOPIC_GOAL) {
			header->cells = second;
			header->goal = first;
		}
		return;
	}
	header->cells = (struct columns){};
	goal_first = is_goal_series(names, first, second);
	if (first.count != second.count ||
	    goal_first == is_goal_series(names, second, first))
		return;
	header->cells = goal_first ? second : first;
	header->goal = goal_first ? first : second;
	header->shuffled |= is_shuffled(names, second);
}

/*
 * Is a line such as "start,NaN", which looks like a @new header, just a record of the @old
 * table without its board?  It is if @next is a good record of @old, or the text ends.
 */
static bool lacks_its_board(const struct header *old, const struct header *new,
			    const char *next)
{
	const u8 *topic = memchr(old->topics, TOPIC_BOARD, old->count);
	unsigned int column = topic ? topic - old->topics : 0;
	struct fields below;

	if (!topic || !next || new->separator != old->separator ||
	    new->count != old->count || new->topics[column] == TOPIC_BOARD ||
	    (header_names_board(new) && new->names_goal))
		return false;
	return !*next || (fields_split(&below, next, old->separator) &&
			  below.count == old->count &&
			  span_is_board_with_gap(below.at[column]));
}

/* Does @next start with a 1 that has no name, and so move its board on, as R writes it? */
static bool heads_row_names(const struct fields *names, const char *next)
{
	struct fields below;
	unsigned int i;

	if (!is_among(names->separator, " \t") ||
	    !fields_split(&below, next, names->separator) ||
	    below.count != names->count + 1 || !is_named(below.at[0], "1") ||
	    !token_count(below.at[names->count]))
		return false;
	for (i = 0; i < names->count; i++)
		if (words_topic(names->at[i]) == TOPIC_BOARD)
			return !column_is_board(below.at[i]) &&
			       column_is_board(below.at[i + 1]);

	/* R quotes its row names, but no cells. */
	return *next == '"' && *below.at[names->count].start != '"';
}

/* Does @line, which may be NULL, start with an empty field and a word, as ",Goal,123804765" does? */
static bool is_keyed(const char *line)
{
	struct token key;

	return line && field_first_token(span_of(line), &key) && key.field &&
	       key.kind == TOKEN_WORD;
}

/* Is @line a goal with its label, as "Goal,0,1,2,3,4,5,6,7,8" is? */
static bool spells_goal(const char *line)
{
	struct span label = span_at(line, line + titles_label_length(line));

	return span_is_board_with_gap(span_of(label.end)) &&
	       roles_claim_goal(label) == GOAL_SURE;
}

/* @next is the line below, or NULL.  If @spaced, it only shows where the names end. */
static bool take_header(struct table *table, const char *line, const char *next,
			bool spaced)
{
	struct header header = {};
	bool known = false, above_pair = false, typed, prose;
	unsigned int wanted = 0, i;
	struct fields names;
	struct token first;

	if (spells_goal(line))
		return false;
	fields_split_any(&names, line);
	prose = spaced && !strstr(line, "  ") &&
		words_count(span_of(line), PROSE);
	header.names_goal = !prose && names_goal(line);
	if (names.separator == ' ' && next && !prose)
		header.has_record = aligned_find_names(&names, &header.ruler,
						       line, next);
	header.has_index = (*line == ' ' && names.separator == ' ') ||
			   (next && heads_row_names(&names, next));
	if (spaced && next)
		above_pair = header.names_goal && aligned_holds_pair(next);
	if (spaced)
		next = NULL;
	header.separator = names.separator;
	header.count = names.count;

	/* A program writes no punctuation of prose, and no empty last name. */
	typed = strstr(line, ", ") || strstr(line, "; ") ||
		strpbrk(line, ":?") ||
		(names.count && names.separator != '|' &&
		 !field_first_token(names.at[names.count - 1], &first));
	if (table->name)
		wanted = find_name(&names, table->name);

	header.cells = find_series(&names, 0);
	if (table->name ? !wanted : names.count < 2)
		return false;

	/* --column, a series or a start and its goal below each show that it is no title. */
	if (!wanted && !header.cells.count && !above_pair &&
	    (strchr(line, '=') || is_title(&names, typed)))
		return false;
	for (i = 0; i < names.count; i++) {
		header.topics[i] = words_topic(names.at[i]);

		/* As a height, "3x4" gives its first number. */
		if (words_put_rows_first(names.at[i]))
			header.topics[i] = TOPIC_HEIGHT;
		header.no_puzzle[i] = words_count(names.at[i], NO_PUZZLES);
		known |= header.topics[i] && header.topics[i] != TOPIC_NAME;
	}

	if (header.cells.count) {
		field_first_token(names.at[header.cells.first], &first);
		if (!token_is_cell(&first) || (first.kind == TOKEN_HEX &&
					       header.cells.count > FLAT_CELLS))
			header.shuffled = is_shuffled(&names, header.cells);
		else if (lacks_its_zero(&names, header.cells, next))
			header.cells =
				(struct columns){ 1, header.cells.count + 1 };
		else if (!wanted &&
			 !heads_next_line(&names, header.cells, line, next))
			return false;
		take_second_series(&header, &names);
		header.has_rows =
			parts_name(names.at[header.cells.first]).kind ==
			PART_NUMBERED_ROW;
	} else if (names.count > 2 && !strpbrk(line, DIGITS) &&
		   !field_first_token(names.at[0], &first) &&
		   is_among(names.separator, ",;\t") && !known && !typed &&
		   !is_keyed(next)) {
		/* A first column without a name is an index. */
		header.cells = (struct columns){ 1, names.count - 1 };
	}

	/* "Initial state" is one name. */
	known &= names.separator != ' ' || header.has_record ||
		 words_topic(span_of(line)) != TOPIC_BOARD;

	/* "Boards, old and new" is a title, unless a record follows. */
	known &= !next || may_be_record(&names, next, typed);
	known &= !lacks_its_board(&table->header, &header, next);
	if (!table->name && !header.cells.count && !known)
		return false;
	header.ends_in_length = header.cells.count > FLAT_CELLS &&
				header.cells.first + header.cells.count + 1 ==
					names.count &&
				words_count(names.at[names.count - 1], LENGTHS);
	header.w = find_name(&names, "w");
	header.h = find_name(&names, "h");
	table->wanted = wanted ?: table->wanted;
	table->header = header;
	table->headers++;
	table->count = 0;
	table->is_paused = false;
	return true;
}

/* Is one of @words a known name, or a letter of a series? */
static bool has_column_name(struct span words)
{
	struct span word;

	while (words_next(&words, &word))
		if (word.end - word.start == 1 || words_topic(word))
			return true;
	return false;
}

/* A quick test that settles most titles, such as "Case 7:", "Initial state" or a sentence. */
static bool is_plain_title(const char *line)
{
	const char *number = strpbrk(line, DIGITS);

	if (strstr(line, " the ") && !strstr(line, "  ") && !strchr(line, '"'))
		return true;
	if (!number)
		return (words_topic(span_of(line)) == TOPIC_BOARD &&
			!strstr(line, "#  ")) ||
		       !has_column_name(span_of(line));
	return strchr(line, ':') ||
	       (number > line && number[-1] == ' ' && !names_goal(line));
}

/* Should @line be passed over in the search for a record that shows @header to be one? */
static bool is_aside(const char *line, const char *header, bool first)
{
	if (!strpbrk(line, DIGITS))
		return true;

	/* A record without its index, or a stray line, says nothing of ",0,1,2". */
	if (first && starts_with(header, ",0,")) {
		if (*line == ',')
			return is_digit(last_character(header));
		if (*line != '0' && !strchr(line, ','))
			return true;
	}
	return strpbrk(header, DELIMITERS) &&
	       (starts_with(line, "# ") ||
		(!strpbrk(line, DELIMITERS) &&
		 titles_line_kind(span_of(line)) == LINE_TITLE));
}

/*
 * Take @line as a header if it is one.  If it has @delimiters, the line of @text
 * that would be its first record helps to tell.
 */
bool table_take_header(struct table *table, struct text *text, const char *line,
		       bool delimiters)
{
	size_t start = 0, offset = 0;
	char *next = NULL;
	bool spaced, taken;

	if (!delimiters && !table->name && is_plain_title(line))
		return false;

	spaced = !delimiters && token_count(span_of(line)) > 1;

	for (; (delimiters || spaced) && start < 256; start = offset) {
		next = text_peek(text, &offset);
		if (!next || offset == start || !is_aside(next, line, !start))
			break;
		free(next);
		next = NULL;
	}
	taken = take_header(table, line, next ? fields_unwrap(next) : NULL,
			    spaced);
	free(next);
	return taken;
}
