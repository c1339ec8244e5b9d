// SPDX-License-Identifier: GPL-2.0-only
/* Cuts a line of a table into its fields. */

#include <ctype.h>

#include "table.h"

/* A line is cut at the first of these that works. */
const char field_separators[] = { '\t', '|', ';', ',', WIDE, ' ', '\0' };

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

	for (separator = field_separators; *separator; separator++)
		if (*separator != WIDE &&
		    fields_split(fields, line, *separator))
			return;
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
