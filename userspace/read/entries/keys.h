/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells what the members of a JSON object hold, by their keys and values. */
#ifndef TILESHIFT_READ_KEYS_H
#define TILESHIFT_READ_KEYS_H

#include "read/words/words.h"
#include "values.h"

/* A member with one of these in its name may be a solver's attempt, so it must hold a named goal. */
#define GOAL_IF_NAMED " output answer result correct "

/* The rank of a board's name, such as "start", that is not among the best. */
#define LEAST_RANK 1

struct json_object *keys_member(struct json_object *object, const char *name);
enum topic keys_topic(const char *key, struct json_object *value);
size_t keys_rank(const char *key, struct json_object *value,
		 const char *wanted);
struct json_object *keys_best_member(struct json_object *object,
				     const char *wanted, size_t *best);
struct json_object *keys_first_board(struct json_object *object);
unsigned int keys_count_boards(struct json_object *object, bool with_last);
bool keys_is_column(const char *key, struct json_object *value,
		    const char *wanted);
struct json_object *keys_find_column(struct json_object *object,
				     const char *wanted);
bool keys_are_shared(struct json_object *goals, struct json_object *column);
size_t keys_count_starts(struct json_object *object);
bool keys_wrap_board(struct json_object *value);
bool keys_have_start(struct json_object *object);
bool keys_hide_goal(struct json_object *object, const char *key,
		    struct json_object *value);
bool keys_is_taken(const char *key, size_t own, size_t best);
bool keys_have_other_board(struct json_object *object, size_t best);
bool keys_have_more_boards(const char *key, struct json_object *value);

#endif /* TILESHIFT_READ_KEYS_H */
