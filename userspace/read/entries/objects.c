// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds each JSON object, and has json-c parse it whole.
 *
 * A list around objects or numbers is left to lines.c, so that one of any length
 * can be read a board at a time.
 */

#include "members.h"
#include "values.h"

#define SAME_NAME "two JSON members have the same name; only the last is read"

/* json-c holds a whole value in memory. */
#define MAX_JSON (4 << 20)

/* A broken object may have run on into the next, which then gets its own try. */
#define SHORT_JSON 4096

/* In UTF-8, each character beyond ASCII starts with this byte or a higher one. */
#define UTF8_FIRST_BYTE 0xc2

/* Where an object or a list of boards in quotes starts on this line, or -1. */
static ssize_t find_start(struct text *text)
{
	size_t start = strspn(text->next, "[], \t");
	const char *c = text->next + start;
	struct span first;

	if (*c == '{') {
		c += 1 + strspn(c + 1, " \t");
		return !*c || is_among(*c, "\"'\n#") ? (ssize_t)start : -1;
	}
	if (*text->next != '[' || strcspn(text->next + 1, "[]") + 1 < start)
		return -1;
	if (*c == '\n') {
		text_line(text, start + 1);
		c = text->next + start + strspn(text->next + start, " \t\n");
	}
	if (!is_among(*c, "\"'"))
		return -1;
	first = span_at(c, strchrnul(c + 1, *c));
	if (value_spells_board(first) ||
	    span_count(first, DIGITS) >= FLAT_CELLS)
		return 0;
	return -1;
}

/* Parse from @*end on, and move that to where the parser stopped. */
static struct json_object *parse(struct text *text, size_t *end, bool one_line,
				 enum json_tokener_error *error)
{
	struct json_tokener *tokener = must(json_tokener_new());
	struct json_object *value;

	do {
		const char *from = text->next + *end;
		size_t length = strcspn(from, one_line ? "\n" : "}");

		/* Stop at each brace, so that json-c never looks past the last. */
		length += from[length] == '}';
		value = json_tokener_parse_ex(tokener, from, length);
		*end += json_tokener_get_parse_end(tokener);
		*error = json_tokener_get_error(tokener);
	} while (*error == json_tokener_continue && !one_line &&
		 *end <= MAX_JSON &&
		 (text->next[*end] || text_read_more(text)));
	json_tokener_free(tokener);
	return value;
}

/* Parse as above, but blank each # comment that stops json-c, and start again. */
static struct json_object *parse_commented(struct text *text, size_t *end,
					   bool one_line,
					   enum json_tokener_error *error)
{
	size_t start = *end, parsed = 0;
	struct json_object *value;

	while (!(value = parse(text, end, one_line, error))) {
		parsed += *end;
		if (text->next[*end] != '#' || parsed > MAX_JSON ||
		    is_among(text->next[*end + 1], ",]"))
			break;
		text_line(text, *end);
		memset(text->next + *end, ' ',
		       strcspn(text->next + *end, "\n"));
		*end = start;
	}
	return value;
}

/*
 * Python writes a character beyond ASCII as an escape, such as \u00e9, and json-c makes that
 * UTF-8.  If @cells have such a character, spell them as @text does.  They cannot grow.
 */
static void spell_escapes(struct text *text, char *cells)
{
	const char *c = cells;
	char *spelt;

	while (*c && (u8)*c < UTF8_FIRST_BYTE)
		c++;
	if (!*c)
		return;
	spelt = text_spell(text, cells);
	strcpy(cells, spelt);
	free(spelt);
}

/* Has json-c dropped a board from @source?  Of two members with one name, it keeps the last. */
static bool lost_member(struct span source, struct json_object *value)
{
	static const char *const lost[] = { ":", "1", "2", "3" };
	int colons = span_count(source, ":");
	struct span kept;
	size_t i;

	/* Most objects have a colon for each member, and no more.  A comment may well be lost. */
	if (!is_object(value) || colons <= json_object_object_length(value) ||
	    words_have(source, "/*") ||
	    (words_have(source, "//") && !words_have(source, "://")))
		return false;
	kept = span_of(json_object_to_json_string(value));

	/* Every board has the tiles 1, 2 and 3. */
	for (i = 0; i < ARRAY_SIZE(lost); i++)
		if (span_count(source, lost[i]) <= span_count(kept, lost[i]))
			return false;
	return true;
}

/**
 * objects_take() - use up the JSON value that the next line starts with
 * @text: the text; it is ended if the value is too long
 * @wanted: the name of the board's member in UTF-8, or NULL for the usual names
 * @depth: the lists that are open
 * @broken: is filled in if json-c refuses the value
 *
 * Return: at least one entry, or NULL if it is no JSON, such as a C array.
 */
struct entry *objects_take(struct text *text, const char *wanted,
			   unsigned int depth, struct broken_json *broken)
{
	size_t start = find_start(text), end = start;
	enum json_tokener_error error;
	struct json_object *value;
	struct entry *entries, *entry;
	bool lost, escapes;

	if (end == (size_t)-1)
		return NULL;
	value = parse_commented(text, &end, text->line < broken->long_end,
				&error);
	if (!value) {
		struct span front = { text->next, text->next + start };
		struct span seen = { text->next, text->next + end };
		unsigned long stop = text->line + span_count(seen, "\n");
		const char *name = front.end + 1 +
				   strspn(front.end + 1, " \t\n");

		if (error == json_tokener_continue)
			error = json_tokener_error_parse_eof;

		/* Without a name in double quotes, it is rather Python or C. */
		broken->cause = *name == '"' ? json_tokener_error_desc(error) :
					       NULL;
		broken->line = text->line;
		broken->cut_short = !*seen.end || *seen.end == '{';
		broken->stop = *seen.end ? stop : 0;
		broken->depth = depth + span_count(front, "[");
		if (end > SHORT_JSON)
			broken->long_end = max(broken->long_end, stop);
		if (end > MAX_JSON)
			text_fail(text, "over 4 MiB in one JSON object");
		return NULL;
	}

	lost = lost_member(span_at(text->next, text->next + end), value);
	escapes = memmem(text->next, end, "\\u", 2);

	/* Unless it is written with escapes, the name is spelt like the rest of the text. */
	if (wanted && (!escapes || memmem(text->next, end, text->column,
					  strlen(text->column))))
		wanted = text->column;
	entries = members_search(value, wanted);
	for (entry = entries; escapes && entry; entry = entry->next) {
		spell_escapes(text, entry->board);
		spell_escapes(text, entry->goal);
	}
	if (lost)
		entries->heading.warning = SAME_NAME;
	json_object_put(value);
	text_skip(text, end);
	return entries;
}
