// SPDX-License-Identifier: GPL-2.0-only
/*
 * Reading slides in any of the notations.  The first move settles whether a
 * number is a tile (11L 12U, or 11 12) or a count after a letter (R2D3).
 */

#include <ctype.h>
#include <json.h>

#include "moves.h"
#include "output.h"

/* Enough for a list copied from JSON or Python. */
#define SEPARATORS " \t\r\n,;[]\"'"
#define REPORT_KEY "slides:"

static char take_way(const char **text)
{
	char way = toupper((u8)(*text)[0]);

	if (!way || !strchr("UDLR", way))
		return 0;
	++*text;
	return way;
}

/* Returns zero unless the number is from 1 to 255. */
static u8 take_number(const char **text)
{
	unsigned int number = 0;

	for (; isdigit((u8)(*text)[0]); ++*text)
		if (number < TILESHIFT_MAX_CELLS)
			number = 10 * number + (*text)[0] - '0';
	return number < TILESHIFT_MAX_CELLS ? number : 0;
}

/* Returns NULL, or what is wrong. */
static const char *take_move(const char **text, bool tiles, struct move *move)
{
	*move = (struct move){ .count = 1 };
	if (tiles) {
		if (!isdigit((u8)(*text)[0]))
			return "should start with a tile, as the first does";
		move->tile = take_number(text);
		move->way = take_way(text);
		return move->tile ? NULL : "names no tile from 1 to 255";
	}

	move->way = take_way(text);
	if (!move->way)
		return "should start with U, D, L or R";
	if (isdigit((u8)(*text)[0]))
		move->count = take_number(text);
	return move->count ? NULL : "has a count that is not from 1 to 255";
}

/* How much of the word at @text is safe, and short enough, to quote. */
static int quotable(const char *text)
{
	int length = 0;

	while (length < 12 && isgraph((u8)text[length]))
		length++;
	return length;
}

static enum notation notation_of(const struct moves *moves)
{
	if (!moves->count)
		return NOTATION_SLIDES;
	if (!moves->items[0].tile)
		return NOTATION_TILE_MOVES;
	return moves->items[0].way ? NOTATION_SLIDES : NOTATION_TILES;
}

bool moves_from_string(struct moves *moves, const char *text)
{
	bool tiles = isdigit((u8)text[strspn(text, SEPARATORS)]);

	/* Every move takes up at least one byte. */
	moves->items = must(calloc(strlen(text) + 1, sizeof(*moves->items)));
	moves->count = 0;

	while (*(text += strspn(text, SEPARATORS))) {
		const char *start = text;
		const char *wrong = take_move(&text, tiles,
					      &moves->items[moves->count++]);

		if (!wrong)
			continue;
		if (quotable(start))
			complain("move %zu, at '%.*s', %s", moves->count,
				 quotable(start), start, wrong);
		else
			complain("move %zu, at byte 0x%02x, %s", moves->count,
				 (u8)*start, wrong);
		moves_free(moves);
		return false;
	}
	moves->notation = notation_of(moves);
	return true;
}

/* The rest of the first line of @text that starts with REPORT_KEY, or NULL. */
static char *report_slides(char *text)
{
	char *key = text;

	while ((key = strstr(key, REPORT_KEY))) {
		if (key == text || key[-1] == '\n')
			return key + strlen(REPORT_KEY);
		key++;
	}
	return NULL;
}

/* @text should be one line of solve --json. */
static bool parse_json(struct moves *moves, const char *text, const char *name)
{
	struct json_object *report = json_tokener_parse(text);
	struct json_object *slides = json_object_object_get(report, "slides");
	const char *end = strchr(text, '}');
	bool good = false;

	if (!report)
		complain("%s is not valid JSON", name);
	else if (strchr(end, '{'))
		complain("%s holds more than one JSON object", name);
	else if (!slides)
		complain("%s is a report without slides", name);
	else
		good = moves_from_string(moves, json_object_get_string(slides));
	json_object_put(report);
	return good;
}

/* Of a report from the device or from solve, only the slides count. */
static bool parse_file(struct moves *moves, char *text, const char *name)
{
	char *slides = report_slides(text);

	if (text[strspn(text, SEPARATORS)] == '{')
		return parse_json(moves, text + strspn(text, SEPARATORS), name);
	if (!slides && strstr(text, "status: ")) {
		complain("%s is a report without slides", name);
		return false;
	}
	if (!slides)
		return moves_from_string(moves, text);
	if (report_slides(slides)) {
		complain("%s holds more than one solution", name);
		return false;
	}
	slides[strcspn(slides, "\n")] = '\0';
	if (!moves_from_string(moves, slides))
		return false;
	if (strstr(text, "notation: gap-moves"))
		moves->notation = NOTATION_GAP_MOVES;
	return true;
}

static bool read_text(FILE *file, const char *name, char *text)
{
	size_t size = fread(text, 1, MOVES_MAX_TEXT + 1, file);

	if (ferror(file))
		complain("%s: %s", name, strerror(errno));
	else if (size > MOVES_MAX_TEXT)
		complain("%s: over %d MiB of moves", name,
			 MOVES_MAX_TEXT >> 20);
	else if (memchr(text, '\0', size))
		complain("%s is not plain text", name);
	else
		return true;
	return false;
}

bool moves_from_file(struct moves *moves, const char *path)
{
	bool piped = !strcmp(path, "-"), good;
	const char *name = piped ? "standard input" : path;
	FILE *file = piped ? stdin : fopen(path, "re");
	char *text;

	if (!file) {
		complain("%s: %s", name, strerror(errno));
		return false;
	}
	text = must(calloc(1, MOVES_MAX_TEXT + 1));
	good = read_text(file, name, text) && parse_file(moves, text, name);
	free(text);
	if (!piped)
		fclose(file);
	return good;
}

void moves_free(struct moves *moves)
{
	free(moves->items);
	*moves = (struct moves){};
}
