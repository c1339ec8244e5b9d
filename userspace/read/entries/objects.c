// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds each JSON object, and has json-c parse it whole.
 *
 * A list around objects or numbers is left to lines.c, so that one of any length
 * can be read a board at a time.
 */

#include "keys.h"
#include "members.h"

#define SAME_NAME "two JSON members have the same name; only the last is read"

/* json-c holds a whole value in memory. */
#define MAX_JSON (4 << 20)

/* A broken object may have run on into the next, which then gets its own try. */
#define SHORT_JSON 4096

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

/* Where the value starts in a line such as `case = {"` or `cases = [{"`, or -1. */
static ssize_t find_assigned(struct text *text)
{
	struct span name = span_until(text->next, "=#,\n\"'");
	size_t start, at;

	if (*name.end != '=' ||
	    !is_letter(name.start[strspn(name.start, " \t")]))
		return -1;
	start = name.end + 1 + strspn(name.end + 1, " ") - text->next;

	/* Many digits may be a board of their own, and a goal is no puzzle. */
	if (!is_among(text->next[start], "[{") ||
	    span_count(name, DIGITS) > 3 ||
	    words_count(name, GOALS SEVERAL_GOALS) || words_gist(name).end)
		return -1;

	/* The first string may be on one of the next lines. */
	for (at = start; is_among(text->next[at], "[{ \t\n"); at++)
		if (at > SHORT_JSON ||
		    (text->next[at] == '\n' && !text_line(text, at + 1)))
			return -1;
	return is_among(text->next[at], "\"'") ? (ssize_t)start : -1;
}

/* Make an object whose one member is @value, with the name that @line assigns it to. */
static struct json_object *name_value(const char *line,
				      struct json_object *value)
{
	struct json_object *object = must(json_object_new_object());
	char *name = must(strndup(line, strcspn(line, "=")));

	json_object_object_add(object, name, value);
	free(name);
	return object;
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

static unsigned long line_at(const struct text *text, size_t offset)
{
	return text->line +
	       span_count(span_at(text->next, text->next + offset), "\n");
}

/* Note in @broken that json-c has refused an object, with @error, after it had @seen this much. */
static void note_broken(struct broken_json *broken, const struct text *text,
			struct span seen, enum json_tokener_error error)
{
	const char *name = seen.start + 1 + strspn(seen.start + 1, " \t\n");

	if (error == json_tokener_continue)
		error = json_tokener_error_parse_eof;

	/* Without a name in double quotes, it is rather Python or C. */
	broken->cause = *name == '"' ? json_tokener_error_desc(error) : NULL;
	broken->line = text->line;
	broken->cut_short = !*seen.end || *seen.end == '{';
	broken->stop = *seen.end ? line_at(text, seen.end - text->next) : 0;
}

/**
 * objects_take() - use up the JSON value that the next line starts with or assigns
 * @text: the text; it is ended if the value is too long
 * @wanted: the name of the board's member, or NULL for the usual names
 * @depth: the lists that are open
 * @broken: is filled in if json-c refuses the value
 *
 * Return: at least one entry, or NULL if it is no JSON, such as a C array.
 */
struct entry *objects_take(struct text *text, const char *wanted,
			   unsigned int depth, struct broken_json *broken)
{
	ssize_t assigned = depth ? -1 : find_assigned(text);
	size_t start = assigned < 0 ? find_start(text) : assigned, end = start;
	enum json_tokener_error error;
	struct json_object *value;
	struct entry *entries;

	if (end == (size_t)-1)
		return NULL;
	value = parse_commented(text, &end, text->line < broken->long_end,
				&error);
	if (!value && end > SHORT_JSON)
		broken->long_end = max(broken->long_end, line_at(text, end));

	/* A program's other values are read as lists, which may hold tuples and calls. */
	if (assigned >= 0 && !keys_show_start(value)) {
		json_object_put(value);
		return NULL;
	}
	if (!value) {
		note_broken(broken, text,
			    span_at(text->next + start, text->next + end),
			    error);
		broken->depth = depth + span_count(span_at(text->next,
							   text->next + start),
						   "[");
		if (end > MAX_JSON)
			text_fail(text, "over 4 MiB in one JSON object");
		return NULL;
	}

	if (assigned >= 0)
		value = name_value(text->next, value);
	entries = members_search(value, wanted);
	if (lost_member(span_at(text->next, text->next + end), value))
		entries->heading.warning = SAME_NAME;
	json_object_put(value);
	text_skip(text, end);
	return entries;
}
