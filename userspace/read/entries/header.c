// SPDX-License-Identifier: GPL-2.0-only
/* Tells a table's header from other titles, and reads the columns' names. */

#include <strings.h>

#include "aligned.h"
#include "series.h"

/* These make a line a sentence, unless its spaces line up columns. */
#define PROSE " the with has have is are each both "

/* Does @line name a goal's column?  In "Final exam boards", no start comes first. */
static bool names_goal(const char *line)
{
	struct span rest = span_of(line), word;
	bool after_start = false;

	while (words_next(&rest, &word)) {
		enum topic topic = words_meaning(word)->topic;

		if (topic == TOPIC_GOAL ||
		    (topic == TOPIC_END && after_start &&
		     words_count(word,
				 " end final expected desired destination ")))
			return true;
		after_start |= topic == TOPIC_BOARD &&
			       words_count(word, STARTS "board puzzle state ");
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
	return *next == '"' &&
	       span_count(span_of(next), "\"") < 2 * below.count;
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

/* Has @line an "=", other than in a name's remark, as in "goal (blank=0)"? */
static bool is_assignment(const char *line)
{
	const char *equals = strchr(line, '='), *remark = strstr(line, " (");

	return equals &&
	       !(remark && remark < equals && equals < strchrnul(remark, ')'));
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
	if (table->name && strchr(table->name, ' ') &&
	    is_named(span_of(line), table->name))
		names = (struct fields){ ' ', 1, { span_of(line) } };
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

	header.cells = series_find(&names, 0);
	if (table->name ? !wanted : names.count < 2)
		return false;

	/* --column, a series or a start and its goal below each show that it is no title. */
	if (!wanted && !header.cells.count && !above_pair &&
	    (is_assignment(line) || is_title(&names, typed)))
		return false;
	for (i = 0; i < names.count; i++) {
		header.topics[i] = words_topic(names.at[i]);

		/* As a height, "3x4" gives its first number. */
		if (words_put_rows_first(names.at[i]))
			header.topics[i] = TOPIC_HEIGHT;
		header.no_side[i] = words_count(names.at[i], NO_SIDES);
		header.no_puzzle[i] = words_count(names.at[i], NO_PUZZLES);
		known |= header.topics[i] && header.topics[i] != TOPIC_NAME;
	}

	if (header.cells.count) {
		if (!series_take(&header, &names, line, next, wanted))
			return false;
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

/*
 * Is @line like "Another board to try", with only a short row of a grid @below it?  Once a @table
 * has a header or a wanted name, only take_header() can tell.
 */
static bool is_title_of_grid(const struct table *table, const char *line,
			     const char *below)
{
	struct span row;
	struct gist gist;

	if (!below || !*below || table->name || table->header.count)
		return false;
	row = span_of(below);
	gist = words_gist(span_of(line));
	return gist.board && gist.most < TOPIC_GOAL && !gist.numbered &&
	       !strstr(line, "  ") && !below[strspn(below, DIGITS " ")] &&
	       span_count(row, DIGITS) <= 2 * token_count(row) &&
	       token_count(row) < min(token_count(span_of(line)), FLAT_CELLS) &&
	       !names_goal(line);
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
	if (spaced && is_title_of_grid(table, line, next))
		taken = false;
	else
		taken = take_header(table, line,
				    next ? fields_unwrap(next) : NULL, spaced);
	free(next);
	return taken;
}
