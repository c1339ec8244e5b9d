// SPDX-License-Identifier: GPL-2.0-only
/* Finds a series of names in a header, such as "c1,c2,c3", and tells it from a row of cells. */

#include <ctype.h>

#include "series.h"

/* These may head a column of names, or else name the board on their own line. */
#define CASES " case puzzle board state position problem instance test "

/* These head a column of numbers that may be as small as a tile. */
#define LENGTHS " moves steps length depth cost optimal "

/* These head a column, and are seldom a board's name or note. */
#define COLUMN_NAMES \
	LENGTHS "student group team level run algorithm heuristic difficulty file nodes time seconds status result path name label id note notes remarks comment "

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
struct columns series_find(const struct fields *names, unsigned int first)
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
		    (token.kind == TOKEN_NAME && !is_digit(*line) &&
		     (count ? count > FLAT_CELLS : token.field)) ||
		    (!count && token.kind != TOKEN_NUMBER &&
		     (token.kind == TOKEN_GAP ||
		      (token.length == 1 && islower((u8)*token.text) &&
		       token_count(rest) > FLAT_CELLS))))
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

static bool is_same(struct span a, struct span b)
{
	return a.end - a.start == b.end - b.start &&
	       !memcmp(a.start, b.start, a.end - a.start);
}

/*
 * Is @series, such as 1,2,...,9, column names rather than a flat board?  It is beside a name such
 * as "moves", if the @next line has something else in that column.  If it counts @from_one, and so has no gap, any other
 * column will do, but the fields @below must have a board with a gap under it.
 */
static bool heads_flat_board(const struct fields *names,
			     const struct fields *below, const char *next,
			     struct columns series, bool from_one)
{
	bool shown = false,
	     fits = from_one && below->count == names->count &&
		    span_is_board_with_gap(span_of_columns(below, series));
	unsigned int i;

	if (series.count < LEAST_FLAT || !below->count ||
	    token_count(span_of(next)) + 1 < series.count ||
	    (below->count == series.count &&
	     span_is_board_with_gap(span_of(next))))
		return false;
	for (i = 0; i < names->count; i++) {
		struct span name = names->at[i];

		if (i - series.first < series.count)
			continue;
		if (span_count(name, DIGITS) || roles_claim_goal(name))
			return false;
		shown |= token_count(name) == 1 &&
			 words_count(name, COLUMN_NAMES) &&
			 !is_same(name, below->at[min(i, below->count - 1)]) &&
			 !is_same(name, below->at[below->count - 1]);
		shown |= fits &&
			 (token_count(name) || token_count(below->at[i]));
	}
	return shown;
}

/* Have @line and @next as many cells, and all different? */
static bool are_two_rows(const char *line, const char *next)
{
	struct span rows[] = { span_of(line), span_of(next) };
	struct token token = {};
	struct tiles tiles = {};

	while (token_next(&rows[0], &token) || token_next(&rows[1], &token))
		tiles_add(&tiles,
			  token_is_cell(&token) ? token.value : HUGE_NUMBER);
	return !tiles.spoilt && tiles.count == 2 * token_count(span_of(line));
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
	if (first.kind != TOKEN_HEX && !index &&
	    ((first.kind == TOKEN_NUMBER && series.first && series.count < 4) ||
	     are_two_rows(line, next)))
		return false;

	if (first.kind == TOKEN_NUMBER &&
	    heads_flat_board(names, &below, next, series, first.value))
		return true;

	/* With the gap first, ",1,2" may be a top row and ",1,...,8" a board. */
	side = side_of_square(series.count) + 1;
	if (first.value && series.first &&
	    (!index || series.count + 1 == side * side) &&
	    !heads_names(names, &below, series.first - 1))
		return false;
	/* In a printed table the index stands left of all the names, and spaces may stand for a gap. */
	if (!first.value && *line == ' ' &&
	    below.at[0].end - next < names->at[0].start - line) {
		if (*next == '0' && series.count == below.count &&
		    strstr(next, "    "))
			return true;
		index |= series.count > FLAT_CELLS &&
			 below.count > names->count;
	}
	if (below.count != names->count)
		return (below.count == names->count + 1 ||
			(below.count > names->count &&
			 is_letter(last_character(line)))) &&
		       *line == ' ' && index && names->separator == ' ' &&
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

/* Are the numbered @columns out of order, as in "x1,x10,x2"? */
static bool is_shuffled(const struct fields *names, struct columns columns)
{
	const struct span *name = &names->at[columns.first];

	for (; --columns.count; name++)
		if (strverscmp(name[0].start, name[1].start) > 0)
			return names->separator != ' ';
	return false;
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
	struct columns second = series_find(names, first.first + first.count);
	bool goal_first;

	if (!second.count) {
		bool is_goal = first.count > FLAT_CELLS &&
			       words_topic(names->at[first.first]) ==
				       TOPIC_GOAL;

		header->goal = is_goal ? first :
					 find_merged_goal(names, first.count);
		if (is_goal)
			header->cells = (struct columns){};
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
 * Settle what the series in @header holds.  Returns false if the @names on @line are rather cells,
 * as the @next line may show.  They are none if --column has @named one of them.
 */
bool series_take(struct header *header, const struct fields *names,
		 const char *line, const char *next, bool named)
{
	struct columns *cells = &header->cells;
	struct token first;

	field_first_token(names->at[cells->first], &first);
	if (!token_is_cell(&first) ||
	    (first.kind == TOKEN_HEX && cells->count > FLAT_CELLS))
		header->shuffled = is_shuffled(names, *cells);
	else if (lacks_its_zero(names, *cells, next))
		*cells = (struct columns){ 1, cells->count + 1 };
	else if (!named && !heads_next_line(names, *cells, line, next))
		return false;
	take_second_series(header, names);
	header->has_rows = parts_name(names->at[cells->first]).kind ==
			   PART_NUMBERED_ROW;
	header->ends_in_length =
		cells->count > FLAT_CELLS &&
		cells->first + cells->count + 1 == names->count &&
		words_count(names->at[names->count - 1], LENGTHS);
	return true;
}
