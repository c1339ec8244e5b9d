// SPDX-License-Identifier: GPL-2.0-only
/* Rewrites JSON that spreads a case over several members, so that each case is one object. */

#include "keys.h"
#include "output.h"
#include "read/words/roles.h"
#include "regroup.h"

/* A column's name is copied into each record, so a longer one is left out. */
#define MAX_NAME 64

/* Make an object of two lists.  The caller frees it. */
static struct json_object *zip(struct json_object *names,
			       struct json_object *values)
{
	struct json_object *record = must(json_object_new_object());
	size_t i;

	for (i = 0; is_list(values) && i < json_object_array_length(values);
	     i++) {
		struct json_object *name = json_object_array_get_idx(names, i);
		struct json_object *value = json_object_array_get_idx(values,
								      i);
		int length = json_object_get_string_len(name);

		if (length && length <= MAX_NAME)
			json_object_object_add(record, text_of(name).start,
					       json_object_get(value));
	}
	return record;
}

/* pandas' {"columns": ["a"], "data": [[1]]} becomes {"data": [{"a": 1}]}. */
void regroup_columns(struct json_object *table, const char *wanted)
{
	struct json_object *names = json_object_object_get(table, "columns");
	struct json_object *data = json_object_object_get(table, "data");
	size_t i, best;

	if (!is_list(names) || !is_list(data))
		return;
	for (i = 0; i < json_object_array_length(data); i++) {
		struct json_object *record;

		record = zip(names, json_object_array_get_idx(data, i));

		/* Columns that hold a cell each are read as the lists that they are. */
		if (keys_best_member(record, wanted, &best) ||
		    keys_first_board(record))
			json_object_array_put_idx(data, i, record);
		else
			json_object_put(record);
	}
}

/* Is this member a goal or a size, with a case in its name, as "goal2" has? */
static bool sets_one_case(const char *key, struct json_object *value)
{
	char name[CASE_SIZE];
	enum topic topic;

	if (!*roles_case(name, span_of(key)))
		return false;
	topic = keys_topic(key, value);
	return topic >= TOPIC_SIZE ||
	       (topic > TOPIC_BOARD && roles_give_goal(topic, text_of(value)));
}

/* Is this member a board, even a broken one, and no goal? */
static bool is_start(const char *key, struct json_object *value)
{
	return keys_rank(key, value, NULL) ||
	       (keys_topic(key, value) <= TOPIC_BOARD &&
		value_holds_board(value));
}

/* The object of @cases that the member @key belongs in, or NULL. */
static struct json_object *case_of(struct json_object *cases, const char *key)
{
	char name[CASE_SIZE];

	return json_object_object_get(cases, roles_case(name, span_of(key)));
}

/* Is the member @key for all @cases, as "hw1_goal" is for "hw1_a" and "hw1_b"? */
static bool is_for_all(struct json_object *cases, const char *key)
{
	char name[CASE_SIZE];

	roles_case(name, span_of(key));
	json_object_object_foreach(cases, other, value)
		if (value && !starts_with(other, name))
			return false;
	return true;
}

/* An empty object for each case of @object that has a board.  The caller frees them. */
static struct json_object *find_cases(struct json_object *object)
{
	struct json_object *cases = must(json_object_new_object());
	char name[CASE_SIZE];

	json_object_object_foreach(object, key, value)
		if (is_start(key, value))
			json_object_object_add(cases,
					       roles_case(name, span_of(key)),
					       must(json_object_new_object()));
	return cases;
}

/* Move each member of @object into its case, and the @cases into @object. */
static void fill_cases(struct json_object *object, struct json_object *cases)
{
	struct json_object *plain = json_object_object_get(cases, "");

	json_object_object_foreach(object, key, value) {
		struct json_object *own = case_of(cases, key);

		/* A plain "goal" or "rows" stays outside, since it is for all cases. */
		if (!own || (own == plain && !is_start(key, value)))
			continue;
		json_object_object_add(own, key, json_object_get(value));
		json_object_object_del(object, key);
	}

	/* If @object has a member "cases" already, this flag makes it have two. */
	json_object_object_add_ex(object, "cases", json_object_get(cases),
				  JSON_C_OBJECT_ADD_KEY_IS_NEW);
}

/* "start1", "goal1", "start2" and "goal2" become {"cases": {"1": {...}, "2": {...}}}. */
void regroup_cases(struct json_object *object)
{
	struct json_object *cases = NULL, *shared = NULL;

	json_object_object_foreach(object, key, value) {
		struct json_object *own;

		if (!sets_one_case(key, value))
			continue;
		if (!cases)
			cases = find_cases(object);
		own = case_of(cases, key);
		if (own && own != shared && !is_for_all(cases, key)) {
			fill_cases(object, cases);
			break;
		}
		shared = own ?: shared;
	}
	json_object_put(cases);
}
