// SPDX-License-Identifier: GPL-2.0-only
/* JSON objects, one a line. */

#include "jsonl.h"
#include "output.h"

struct json_object *jsonl_new(void)
{
	return must(json_object_new_object());
}

static void add(struct json_object *object, const char *key,
		struct json_object *value)
{
	if (json_object_object_add(object, key, must(value)))
		must(NULL);
}

void jsonl_string(struct json_object *object, const char *key,
		  const char *value)
{
	add(object, key, json_object_new_string(value));
}

/* Add "error".  Its text may quote anything, and json-c passes bad UTF-8 on. */
void jsonl_error(struct json_object *object, const char *message)
{
	char *copy = must(strdup(message));

	jsonl_string(object, "error", safe_text(copy));
	free(copy);
}

void jsonl_number(struct json_object *object, const char *key, u64 value)
{
	add(object, key, json_object_new_uint64(value));
}

void jsonl_bool(struct json_object *object, const char *key, bool value)
{
	add(object, key, json_object_new_boolean(value));
}

/* In the device's one-line form. */
void jsonl_board(struct json_object *object, const char *key,
		 const struct ts_board *board)
{
	char text[TS_BOARD_TEXT_SIZE];

	ts_board_format(board, text);
	jsonl_string(object, key, text);
}

/* Add "size", such as "4x4". */
void jsonl_size(struct json_object *object, const struct ts_board *board)
{
	char text[sizeof("255x255")];

	snprintf(text, sizeof(text), "%ux%u", board->width, board->height);
	jsonl_string(object, "size", text);
}

/* Add an empty list, which @object owns, and return it. */
struct json_object *jsonl_list(struct json_object *object, const char *key)
{
	struct json_object *list = json_object_new_array();

	add(object, key, list);
	return list;
}

void jsonl_append(struct json_object *list, struct json_object *value)
{
	if (json_object_array_add(list, must(value)))
		must(NULL);
}

/* Fill @list with legal slides from @start, such as ["11L","12U"]. */
void jsonl_slides(struct json_object *list, const struct ts_board *start,
		  const u8 *tiles, size_t count)
{
	struct ts_board board = *start;
	char text[sizeof("255U")];
	size_t i;

	for (i = 0; i < count; i++) {
		snprintf(text, sizeof(text), "%u%c", tiles[i],
			 ts_board_slide(&board, tiles[i]));
		jsonl_append(list, json_object_new_string(text));
	}
}

/* Print @object as one line of standard output, and free it. */
void jsonl_print(struct json_object *object)
{
	int style = JSON_C_TO_STRING_PLAIN | JSON_C_TO_STRING_NOSLASHESCAPE;

	puts(must((void *)json_object_to_json_string_ext(object, style)));
	json_object_put(object);
}
