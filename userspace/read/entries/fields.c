// SPDX-License-Identifier: GPL-2.0-only
/* Finds the end of a table's record, and cuts it into its fields. */

#include "table.h"

/* Room for the largest board and its goal, with wide columns. */
#define MAX_RECORD 4096

/* A line is cut at the first of these that works. */
const char field_separators[] = { '\t', '|', ';', ',', WIDE, ' ', '\0' };

/* The first quote of @text that is not written twice, or NULL. */
static const char *find_quote(struct span text)
{
	for (; text.start < text.end; text.start++)
		if (*text.start == '"' && *++text.start != '"')
			return text.start - 1;
	return NULL;
}

/* The quote of the field that @record leaves open, or NULL. */
static const char *open_field(struct span record)
{
	const char *open = NULL, *c;
	struct span rest = record;

	for (; (c = find_quote(rest)); rest.start = c + 1)
		open = open ? NULL : c;

	if (!open || memmem(record.start, open - record.start, "# ", 2))
		return NULL;

	/* A quote opens no field if the rest of its line is a border, or under 3 characters. */
	rest = span_at(open + 1, strchrnul(open, '\n'));
	if (rest.end - rest.start < 3 || titles_line_kind(rest) == LINE_RULE)
		return NULL;

	/* Words that are quoted after a space are prose, and no field. */
	for (c = open; c > record.start && c[-1] == ' ' && !is_letter(open[1]);)
		c--;
	return c == record.start || is_among(c[-1], DELIMITERS) ? open : NULL;
}

/*
 * A spreadsheet saves a grid that is in one cell as a quoted field of several
 * lines.  Returns the length of the record whose first line has @length.  A field
 * with no other beside it needs no joining, and is left as lines.
 */
size_t fields_record_length(struct text *text, size_t length)
{
	bool has_others = false;
	size_t end = length;
	const char *open;

	while ((open = open_field(span_at(text->next, text->next + end)))) {
		struct span line;
		const char *close;
		size_t more;

		has_others |= span_count(span_at(text->next, open),
					 DELIMITERS) > 0;
		more = text_line(text, end);
		line = span_at(text->next + end, text->next + end + more);
		close = find_quote(line);

		/* If this quote opens a field, the one above was never closed. */
		if (more < 2 || end > MAX_RECORD ||
		    (close && !strchr(DELIMITERS "\n", close[1])))
			return length;
		has_others |= close && token_count(span_at(close, line.end));
		end += more;
	}
	return has_others ? end : length;
}

/* Make one line of @record.  Among bare cells, a line end parts rows. */
void fields_join_lines(char *record)
{
	char *c = record;

	while ((c = strchr(c, '\n'))) {
		const char *open = memrchr(record, '"', c - record);
		struct span field = { open ?: record, strchrnul(c, '"') };
		bool rows = !span_count(field, "/" OPENERS) &&
			    titles_line_kind(field) == LINE_CELLS;

		for (; c < field.end; c++)
			if (*c == '\n')
				*c = rows ? '/' : ' ';
	}
}

/* Take off the tabs before a record with a field for each cell, or its quotes. */
char *fields_unwrap(char *record)
{
	char *start = record + strspn(record, "\t");
	char *close = *start == '"' ? strchr(start + 1, '"') : NULL;

	if ((start == record && !close) || strchr(start, '\t') ||
	    span_count(span_of(start), ",") <= FLAT_CELLS)
		return record;
	if (!close || close[1])
		return start;
	*close = '\0';
	return start + 1;
}

/* Cut @line, but not in quotes or brackets.  False if those do not pair up. */
bool fields_split(struct fields *fields, const char *line, char separator)
{
	bool spaces = separator == WIDE || separator == ' ', quoted = false;
	const char *c = line + strspn(line, " "), *start = c;
	int depth = 0;

	fields->separator = separator;
	fields->count = 0;
	if (separator == WIDE ? !strstr(c, "  ") : !strchr(c, separator))
		return false;
	for (; fields->count < MAX_COLUMNS && depth >= 0; c++) {
		if (is_digit(*c))
			continue;
		quoted ^= *c == '"';
		if (!quoted)
			depth += bracket_step(*c);
		if (*c && (quoted || depth ||
			   (separator == WIDE ? *c != ' ' || c[1] != ' ' :
						*c != separator)))
			continue;
		if (!spaces || c > start)
			fields->at[fields->count++] = span_at(start, c);
		if (!*c || *c == '\n')
			return !quoted && !depth;
		while (c[1] == ' ')
			c++;
		start = c + 1;
	}
	return false;
}

/* Cut @line at its likeliest separator, or else make it one field. */
void fields_split_any(struct fields *fields, const char *line)
{
	const char *separator;

	for (separator = field_separators; *separator; separator++) {
		const char *first = strchr(line, *separator);

		/* A tab or the like that only ends a line of commas parts nothing. */
		if (first && !first[1] && memchr(line, ',', first - line))
			continue;
		if (*separator != WIDE &&
		    fields_split(fields, line, *separator))
			return;
	}
	fields->count = 1;
	fields->at[0] = span_of(line);
}

/* Returns the number of tokens in @field, but at most 2, and the first. */
unsigned int field_first_token(struct span field, struct token *token)
{
	struct token second = {};

	*token = second;
	return token_next(&field, token) ? 1 + token_next(&field, &second) : 0;
}
