// SPDX-License-Identifier: GPL-2.0-only
/*
 * Step 4: a JSON object, on any number of lines, becomes its board's line.
 *
 * Braces that turn out to be no object, such as a C array's, are passed on.
 */

#include <json.h>

#include "objects.h"
#include "token.h"

/* What may stand between the objects of a list. */
#define FILLER "[], \t"

static const char *const board_keys[] = { "board", "tiles", "grid", "puzzle" };

static bool may_be_object(const char *text)
{
	if (*text != '{')
		return false;
	text += 1 + strspn(text + 1, " \t");
	return !*text || is_among(*text, "\"'");
}

/* Copy from @from to the matching brace, or as far as there is any hope. */
static enum line_status gather(struct objects *objects, char *from)
{
	enum line_status status = LINE_READY;
	unsigned int depth = 0;
	size_t used = 0;

	do {
		if (*from) {
			depth += (*from == '{') - (*from == '}');
			objects->text[used++] = *from++;
			continue;
		}
		status = lines_next(&objects->lines, false);
		from = status == LINE_READY ? objects->lines.text : NULL;
		objects->text[used++] = ' ';

		/* An object that was cut short must not swallow the next. */
		if (!from || !strncmp(from, "{\"", 2))
			break;
	} while (depth && used < TILESHIFT_MAX_TEXT);

	objects->text[used] = '\0';
	objects->rest = from && from[strspn(from, FILLER)] ? from : NULL;
	return status == LINE_END ? LINE_READY : status;
}

static int member(struct json_object *object, const char *key)
{
	return json_object_get_int(json_object_object_get(object, key));
}

static void write_board(struct json_object *object, char *text, size_t size)
{
	int width = member(object, "width"), height = member(object, "height");
	struct json_object *board = NULL;
	size_t used = 0, i;

	for (i = 0; !board && i < ARRAY_SIZE(board_keys); i++)
		board = json_object_object_get(object, board_keys[i]);
	if (width && height)
		used = snprintf(text, size, "%dx%d:", width, height);
	snprintf(text + used, size - used, "%s",
		 board ? json_object_get_string(board) : "");
	if (!strpbrk(text + used, DIGITS))
		*text = '\0';
}

/* In a @hurry, do not wait for a line that the sender has not begun. */
enum line_status objects_next(struct objects *objects, bool hurry)
{
	enum line_status status = LINE_READY;
	struct json_object *object;
	char *start;

	if (!objects->rest)
		status = lines_next(&objects->lines, hurry);
	if (status != LINE_READY)
		return status;
	objects->line = objects->rest ?: objects->lines.text;
	objects->rest = NULL;
	objects->replaced = false;

	start = objects->line + strspn(objects->line, FILLER);
	if (!may_be_object(start))
		return LINE_READY;

	objects->line = objects->text;
	status = gather(objects, start);
	object = json_tokener_parse(objects->text);
	if (object) {
		write_board(object, objects->text, sizeof(objects->text));
		objects->replaced = true;
		json_object_put(object);
	}
	return status;
}
