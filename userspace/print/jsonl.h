/* SPDX-License-Identifier: GPL-2.0-only */
/* JSON objects, one a line.  These exit if memory runs out. */
#ifndef TILESHIFT_JSONL_H
#define TILESHIFT_JSONL_H

#include <json_object.h>

#include "puzzle/board.h"

struct json_object *jsonl_new(void);
void jsonl_string(struct json_object *object, const char *key,
		  const char *value);
void jsonl_error(struct json_object *object, const char *message);
void jsonl_number(struct json_object *object, const char *key, u64 value);
void jsonl_bool(struct json_object *object, const char *key, bool value);
void jsonl_board(struct json_object *object, const char *key,
		 const struct ts_board *board);
void jsonl_size(struct json_object *object, const struct ts_board *board);
struct json_object *jsonl_list(struct json_object *object, const char *key);
void jsonl_append(struct json_object *list, struct json_object *value);
void jsonl_slides(struct json_object *list, const struct ts_board *start,
		  const u8 *tiles, size_t count);
void jsonl_print(struct json_object *object);

#endif /* TILESHIFT_JSONL_H */
