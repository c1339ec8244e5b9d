// SPDX-License-Identifier: GPL-2.0-only
/*
 * Cuts a table whose columns are lined up with spaces.  Names and fields may have
 * spaces too, or be empty, so a field is what stands below its name.
 */

#include <ctype.h>

#include "aligned.h"
#include "columns.h"
#include "series.h"

/* A grid's row has this many cells at least. */
#define LEAST_CELLS 3

/* The side on which fields line up with their names. */
enum side {
	SIDE_RIGHT,
	SIDE_LEFT,
	SIDE_EITHER,
};

/* Which words of a header that are one space apart make one name. */
enum joining {
	JOIN_BY_RECORD, /* those that the record has no edge between */
	JOIN_KNOWN, /* only such as "Start State" */
	JOIN_ALL,
};

/* Has @record a space at offset @at?  It has past its end. */
static bool is_space(struct span record, long at)
{
	return at >= record.end - record.start || record.start[at] == ' ';
}

static struct span trimmed(struct span text)
{
	while (text.start < text.end && *text.start == ' ')
		text.start++;
	while (text.start < text.end && text.end[-1] == ' ')
		text.end--;
	return text;
}

static bool is_balanced(struct span text)
{
	return span_count(text, OPENERS) == span_count(text, CLOSERS) &&
	       span_count(text, "\"") % 2 == 0;
}

/* The offset of the space in @record that parts the fields below @name and @next, or -1. */
static long find_cut(const struct extent *name, const struct extent *next,
		     struct span record, enum side side)
{
	if (side != SIDE_RIGHT && is_space(record, next->start - 1))
		return next->start - 1;
	if (side != SIDE_LEFT && is_space(record, name->end))
		return name->end;
	return -1;
}

/* Is @field more cells right after the field @before, as when a 4x4 overflows a column of 3x3s? */
static bool is_overflow(struct span before, struct span field)
{
	return before.end + 1 == field.start && token_count(field) > 3 &&
	       span_count(field, DIGITS " ") == field.end - field.start &&
	       column_is_board(before) && !column_is_board(field);
}

/* Take an index, which stands left of the first @name, off the first @field of @record. */
static struct span without_index(struct span field, const struct extent *name,
				 struct span record)
{
	struct span rest = span_at(strchrnul(field.start, ' '), field.end);

	if (rest.start >= field.end || rest.start - record.start >= name->start)
		return field;
	rest = trimmed(rest);
	return column_may_be_board(rest) || !span_resembles_board(field) ?
		       rest :
		       field;
}

/* Cut @record below the names of @ruler.  Does each field line up with its name on @side? */
static bool cut(const struct ruler *ruler, struct fields *fields,
		struct span record, enum side side)
{
	long length = record.end - record.start, from = 0, to;
	unsigned int i;

	fields->separator = ' ';
	fields->count = ruler->count;
	for (i = 0; i < ruler->count; i++, from = to) {
		const struct extent *name = &ruler->names[i];
		struct span field;

		to = i + 1 < ruler->count ?
			     min(find_cut(name, name + 1, record, side),
				 length) :
			     length;
		if (to < 0)
			return false;
		field = trimmed(
			span_at(record.start + from, record.start + to));
		if (!i)
			field = without_index(field, name, record);
		if (field.start < field.end &&
		    (!is_balanced(field) ||
		     (i && is_overflow(fields->at[i - 1], field)) ||
		     (side == SIDE_RIGHT &&
		      field.end - record.start != name->end) ||
		     (side == SIDE_LEFT &&
		      field.start - record.start != name->start)))
			return false;
		fields->at[i] = field;
	}
	return true;
}

/* May @field of @record be a board only by chance, with its other cells a space away? */
static bool may_be_part(struct span field, const char *record)
{
	bool touches = (field.start > record + 1 &&
			is_digit(field.start[-2])) ||
		       (*field.end && is_digit(field.end[1]));
	struct tiles tiles;

	return touches && !is_among(*field.start, OPENERS) &&
	       span_is_board(field, &tiles) &&
	       (tiles.count == 4 || !size_is_square(tiles.count));
}

/* Is one of @fields, which are cut from @record, surely a board? */
static bool has_board(const struct fields *fields, const char *record)
{
	unsigned int i;

	for (i = 0; i < fields->count; i++) {
		struct span field = fields->at[i];

		/* Only wide spaces show that a board with a slip is no wrong cut. */
		bool is_board = fields->separator == WIDE ?
					column_resembles_board(field) :
					column_may_be_board(field);

		if (is_board && !may_be_part(field, record))
			return true;
	}
	return false;
}

/* Do the @fields below names such as "c1" hold a cell each, or a row each? */
static bool has_series(const struct ruler *ruler, const struct fields *fields)
{
	unsigned int filled = 0, empty = 0, width = 0, i;
	bool ends_empty = false;
	struct token first;

	for (i = 0; i < ruler->count; i++) {
		if (!ruler->names[i].numbered)
			continue;
		ends_empty = !field_first_token(fields->at[i], &first);
		if (ends_empty) {
			empty++;
		} else if (token_is_cell(&first)) {
			if (filled++ && token_count(fields->at[i]) != width)
				return false;
			width = token_count(fields->at[i]);
		}
	}

	/* One cell may be left out for the gap, but no row may.  A short line is a grid with no index. */
	return width > 1 ? !empty && filled >= LEAST_CELLS :
			   filled + (empty == 1 && !ends_empty) >= LEAST_CELLS;
}

/* Cut @record below the names of @ruler, if that shows a board or its cells. */
bool aligned_cut(const struct ruler *ruler, struct fields *fields,
		 const char *record)
{
	enum side side;

	for (side = SIDE_RIGHT; ruler->count > 1 && side <= SIDE_EITHER; side++)
		if (cut(ruler, fields, span_of(record), side) &&
		    (has_board(fields, record) || has_series(ruler, fields)))
			return true;
	return false;
}

/* Wherever they stand, a start and its goal are two names, and so are "c1 c2". */
static bool starts_name(struct span before, struct span word)
{
	enum topic topic = words_topic(word);

	return words_count(word, STARTS) ||
	       (is_digit(before.end[-1]) && is_digit(word.end[-1]) &&
		is_letter(*word.start)) ||
	       ((topic == TOPIC_GOAL || topic == TOPIC_END) &&
		words_topic(before) == TOPIC_BOARD);
}

/* Wherever they stand, "Start State" and "Tile 1" are one name each. */
static bool continues_name(struct span before, struct span word)
{
	enum topic topic = words_topic(before);

	if (is_digit(*word.start))
		return !is_digit(before.end[-1]) &&
		       words_count(before, " tile cell pos position ");
	if (words_topic(word) != TOPIC_BOARD)
		return false;
	if (token_count(before) > 1)
		return words_count(before, GOALS) && !words_gist(before).board;
	return topic >= TOPIC_BOARD && topic <= TOPIC_GOAL;
}

/* Does a field of @record start or end beside a space at offset @at? */
static bool has_edge(struct span record, long at)
{
	return is_space(record, at) &&
	       !(is_space(record, at - 1) && is_space(record, at + 1));
}

/* May @name be one of a series, as "c1" and "A" may? */
static bool is_numbered(struct span name)
{
	return is_digit(name.end[-1]) ||
	       (name.end == name.start + 1 && isupper((u8)*name.start));
}

/* Make @names of the @words in @header, which stands above @record. */
static void join(struct fields *names, const struct fields *words,
		 const char *header, const char *record, enum joining joining)
{
	unsigned int i;

	*names = *words;
	for (names->count = i = 1; i < words->count; i++) {
		struct span *last = &names->at[names->count - 1],
			    word = words->at[i];
		bool joins = joining == JOIN_BY_RECORD ?
				     !has_edge(span_of(record),
					       last->end - header) :
				     joining == JOIN_ALL;

		if (last->end + 1 == word.start && !starts_name(*last, word) &&
		    (joins || continues_name(*last, word)))
			last->end = word.end;
		else
			names->at[names->count++] = word;
	}
}

/* Does @record line up with the @names in @header, and fill two of them?  Then fill in @ruler. */
static bool lines_up(struct ruler *ruler, const struct fields *names,
		     const char *header, const char *record)
{
	unsigned int filled = 0, i;
	struct fields fields;

	ruler->count = names->count;
	for (i = 0; i < names->count; i++)
		ruler->names[i] = (struct extent){ names->at[i].start - header,
						   names->at[i].end - header,
						   is_numbered(names->at[i]) };
	if (aligned_cut(ruler, &fields, record))
		for (i = 0; i < fields.count; i++)
			filled += fields.at[i].start < fields.at[i].end;
	if (filled < 2)
		ruler->count = 0;
	return ruler->count;
}

/* Does @separator cut @record into a field for each of @names, perhaps after an index? */
static bool has_as_many(const struct fields *names, const char *record,
			char separator)
{
	struct fields fields;

	return names->count > 1 && fields_split(&fields, record, separator) &&
	       has_board(&fields, record) &&
	       (fields.count == names->count ||
		(fields.count == names->count + 1 &&
		 column_is_cell(fields.at[0])));
}

/*
 * @names are the words of @header.  Is @record plainly one of their table?  If so, join the
 * words of each name.  If it lines up with them, also fill in @ruler.
 */
bool aligned_find_names(struct fields *names, struct ruler *ruler,
			const char *header, const char *record)
{
	struct fields words = *names;
	enum joining joining;

	/* If a long series and most of its cells are one space apart, nobody lined them up. */
	if (!strstr(header, "  ") &&
	    span_count(span_of(record), " ") < words.count + LEAST_FLAT &&
	    *header != ' ' && token_count(span_of(record)) == words.count &&
	    series_find(&words, 0).count >= LEAST_FLAT)
		return true;

	/* With a field for each word, and none that may be an index, any edges are chance. */
	join(names, &words, header, record, JOIN_KNOWN);
	if (has_as_many(names, record, ' ') &&
	    (*header != ' ' ||
	     !column_is_cell(span_until(record + strspn(record, " "), " ")))) {
		lines_up(ruler, names, header, record);
		return true;
	}
	for (joining = JOIN_BY_RECORD; joining <= JOIN_ALL; joining++) {
		join(names, &words, header, record, joining);
		if (lines_up(ruler, names, header, record))
			return true;
	}
	for (joining = JOIN_KNOWN; joining <= JOIN_ALL; joining++) {
		join(names, &words, header, record, joining);
		if (has_as_many(names, record, WIDE) ||
		    has_as_many(names, record, ' '))
			return true;
	}
	*names = words;
	return false;
}

/* Does @record hold two boards, with nothing to say that the second is a goal? */
bool aligned_holds_pair(const char *record)
{
	struct fields fields;
	unsigned int last;

	if (strpbrk(record, ":=>") || !fields_split(&fields, record, ' ') ||
	    columns_count_boards(&fields) != 2)
		return false;
	last = fields.count - 1;
	while (!column_may_be_board(fields.at[last]))
		last--;
	return !words_count(fields.at[last - 1], GOALS "to into ");
}
