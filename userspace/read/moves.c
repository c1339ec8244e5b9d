// SPDX-License-Identifier: GPL-2.0-only
/* Finding the moves in a file or an argument: alone, in a report or in JSON. */

#include <json.h>

#include "move_lines.h"
#include "output.h"
#include "read/words/words.h"

#define WAY_LETTERS "UDLRudlr"

/* The rest of the first line of @text that starts with @key, or NULL. */
static char *report_value(const char *text, const char *key)
{
	char *at = strstr(text, key);

	while (at && at > text && at[-1] != '\n')
		at = strstr(at + 1, key);
	return at ? at + strlen(key) : NULL;
}

/* The member of @report that holds its moves, or NULL.  A number only counts them. */
static struct json_object *find_slides(struct json_object *report)
{
	static const char *const names[] = { "slides", "moves", "solution",
					     "path", "actions" };
	size_t i;

	for (i = 0; i < ARRAY_SIZE(names); i++) {
		struct json_object *slides = json_object_object_get(report,
								    names[i]);

		if (slides && !json_object_is_type(slides, json_type_int))
			return slides;
	}
	return NULL;
}

/* @text should be one line of solve --json, or another object with moves. */
static bool parse_json(struct moves *moves, const char *text, const char *name)
{
	struct json_tokener *tokener = must(json_tokener_new());
	struct json_object *report = json_tokener_parse_ex(tokener, text,
							   strlen(text));
	struct json_object *slides = find_slides(report);
	const char *rest = text + json_tokener_get_parse_end(tokener);
	char *list = slides ? must(strdup(json_object_get_string(slides))) :
			      NULL;
	struct json_object *notation;
	bool good = false;

	notation = json_object_object_get(report, "notation");
	if (!report)
		complain("%s is not valid JSON", name);
	else if (strchr(rest, '{'))
		complain("%s holds more than one JSON object", name);
	else if (move_list_start(rest))
		complain("%s has more moves after its JSON object", name);
	else if (!slides)
		complain("%s is a report without slides; name them \"moves\"",
			 name);
	else
		good = move_lines_parse(moves, list);
	if (good && notation && moves->notation == NOTATION_TILE_MOVES &&
	    !strcmp(json_object_get_string(notation), "gap-moves"))
		moves->notation = NOTATION_GAP_MOVES;
	moves->may_be_numbered = false;
	free(list);
	json_object_put(report);
	json_tokener_free(tokener);
	return good;
}

/* Has @line two or more tokens and no U, D, L or R, as a board's row does? */
static bool is_row(const char *line)
{
	struct span row = { line, strchrnul(line, '\n') };

	return token_count(row) > 1 && !span_count(row, WAY_LETTERS);
}

/* Where do the @slides of @report end?  A long line may have been wrapped. */
static char *end_of_slides(const char *report, char *slides)
{
	const char *length = report_value(report, "length:"), *more;
	char *end = strstr(slides, "\nnodes:");
	bool has_ways;

	if (end && !memchr(slides, ':', end - slides))
		return end;

	/* The report is cut short, so a prompt or anything else may follow. */
	end = strchrnul(slides, '\n');
	if (length &&
	    atol(length) == move_list_count((struct span){ slides, end }))
		return end;

	/* Below "5U 8L", a line such as "1 2 3" is a board and no more slides. */
	has_ways = !length && span_count(span_at(slides, end), WAY_LETTERS);
	while (end[0] && end[1] != '\n' && (more = move_list_start(end)) &&
	       !(has_ways && is_row(more)))
		end = strchrnul(more, '\n');
	return end;
}

/* Of a report from the device or from solve, only the slides count. */
static bool parse_file(struct moves *moves, char *text, const char *name)
{
	char *slides = report_value(text, "slides:");

	if (text[strspn(text, MOVE_SEPARATORS)] == '{')
		return parse_json(moves, text + strspn(text, MOVE_SEPARATORS),
				  name);
	if (!slides && strstr(text, "status: ") &&
	    !words_count(span_of(text), " moves path ")) {
		complain("%s is a report without slides", name);
		return false;
	}
	if (!slides) {
		move_lines_drop_comments(text);
		move_lines_drop_numbering(text);
		return move_lines_parse(moves, text);
	}
	if (report_value(slides, "slides:")) {
		complain("%s holds more than one solution", name);
		return false;
	}
	*end_of_slides(text, slides) = '\0';
	if (!move_lines_parse(moves, slides))
		return false;
	if (moves->notation == NOTATION_TILE_MOVES &&
	    strstr(text, "notation: gap-moves"))
		moves->notation = NOTATION_GAP_MOVES;
	moves->may_be_numbered = false;
	return true;
}

/* Read all of @text, and close it. */
static bool read_text(struct moves *moves, struct text *text, const char *name)
{
	bool good = false;

	while (text->spent + (text->end - text->next) <= MOVES_MAX_TEXT &&
	       text_read_more(text))
		;
	if (text->error)
		complain("%s: %s", name, text->error);
	else if (strchr(text->next, NUL_MARK))
		complain("%s is not plain text", name);
	else if (!text->ended)
		complain("%s: over %d MiB of moves", name,
			 MOVES_MAX_TEXT >> 20);
	else
		good = parse_file(moves, text->next, name);
	text_close(text);
	return good;
}

bool moves_from_string(struct moves *moves, const char *string)
{
	struct text text;

	text_from_string(&text, string, strlen(string));
	return read_text(moves, &text, "--moves");
}

bool moves_from_file(struct moves *moves, const char *path)
{
	struct text text;

	text_from_file(&text, path);
	return read_text(moves, &text,
			 strcmp(path, "-") ? path : "standard input");
}
