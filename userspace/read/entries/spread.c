// SPDX-License-Identifier: GPL-2.0-only
/* Finds a board that is spread over the members of a JSON object. */

#include "output.h"
#include "read/words/words.h"
#include "spread.h"

/* Does @key name the row at @index?  Numbered rows count from @base. */
static bool names_row(const char *key, size_t index, long base)
{
	static const char *const places[] = {
		" top first one ", " second two mid middle center bottom ",
		" third three bottom last ", " fourth four bottom last "
	};
	const char *number = strpbrk(key, DIGITS);
	struct span name = span_of(key);

	if (words_count(name, " col column goal "))
		return false;
	if (number)
		return words_count(name, " row r line ") &&
		       atol(number) == base + (long)index;
	return index < ARRAY_SIZE(places) && words_count(name, places[index]);
}

/* Is @member a list, or a string such as "4 1 3", and neither the goal nor a size? */
bool spread_may_be_part(const char *key, struct json_object *member)
{
	enum topic topic = words_topic(span_of(key));

	if (topic == TOPIC_GOAL || topic >= TOPIC_SIZE || is_object(member))
		return false;
	return is_list(member) || words_count(span_of(key), " row ") ||
	       (is_digit(*text_of(member).start) &&
		token_count(text_of(member)) > 1);
}

/*
 * If the members of @object that may hold cells are together one board, perhaps with a
 * slip, return a list of them, which the caller frees.  Otherwise return NULL.
 * @are_rows tells whether their names show them to be its rows, in order.
 */
struct json_object *spread_board(struct json_object *object, bool *are_rows)
{
	struct json_object *parts = must(json_object_new_array());
	bool are_short = true;
	size_t count = 0, named = 0;
	long base = 1;

	json_object_object_foreach(object, key, member) {
		if (!spread_may_be_part(key, member))
			continue;
		are_short = token_count(text_of(member)) < FLAT_CELLS &&
			    !value_spells_board(text_of(member));
		if (!are_short)
			break;
		if (!count && strchr(key, '0') && !strchr(key, '1'))
			base = 0;
		named += names_row(key, count++, base);
		json_object_array_add(parts, json_object_get(member));
	}
	*are_rows = named == count;
	if (are_short && count > 1 && !value_is_batch(parts) &&
	    (named ? value_holds_board(parts) :
		     span_resembles_board(text_of(parts))))
		return parts;
	json_object_put(parts);
	return NULL;
}

bool spread_holds_board(struct json_object *object)
{
	bool are_rows;

	/* json_object_put() is true if it frees something. */
	return json_object_put(spread_board(object, &are_rows));
}
