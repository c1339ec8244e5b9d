/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells whether one JSON value, whatever its name, holds a board. */
#ifndef TILESHIFT_READ_VALUES_H
#define TILESHIFT_READ_VALUES_H

#include <json.h>

#include "read/text/token.h"

static inline bool is_list(struct json_object *value)
{
	return json_object_is_type(value, json_type_array);
}

static inline bool is_object(struct json_object *value)
{
	return json_object_is_type(value, json_type_object);
}

static inline struct json_object *first_item(struct json_object *value)
{
	return is_list(value) ? json_object_array_get_idx(value, 0) : NULL;
}

/* The member @key of an object, or the item of a list that @key numbers; or NULL. */
static inline struct json_object *value_at(struct json_object *value,
					   const char *key)
{
	if (is_list(value))
		return is_digit(*key) ?
			       json_object_array_get_idx(value, atol(key)) :
			       NULL;
	return json_object_object_get(value, key);
}

static inline bool value_lists_numbers(struct json_object *value)
{
	return json_object_is_type(first_item(value), json_type_int);
}

static inline struct span text_of(struct json_object *value)
{
	int flags = JSON_C_TO_STRING_NOSLASHESCAPE;

	if (is_list(value))
		return span_of(json_object_to_json_string_ext(value, flags));
	return span_of(json_object_get_string(value) ?: "");
}

bool value_spells_board(struct span text);
bool value_is_batch(struct json_object *value);
bool value_may_be_board(struct json_object *value);
bool value_holds_board(struct json_object *value);
bool value_has_tiles(struct json_object *value);
bool value_is_figure(struct json_object *value, bool column);
bool value_seems_board(struct json_object *value, bool column);

#endif /* TILESHIFT_READ_VALUES_H */
