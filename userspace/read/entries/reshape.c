// SPDX-License-Identifier: GPL-2.0-only
/* Rewrites JSON that spreads a board over several members. */

#include "output.h"
#include "read/words/words.h"
#include "reshape.h"

/* Is @value a flat list or a string of a few cells, too few for a 3x3? */
static bool may_be_row(struct json_object *value)
{
	unsigned int cells;

	if (is_object(value) || is_list(first_item(value)) ||
	    is_object(first_item(value)))
		return false;
	cells = token_count(text_of(value));
	return cells > 1 && cells < FLAT_CELLS;
}

/* The place of the row that @key names, as "row2" and "middle" do, or -1. */
static int row_place(const char *key)
{
	static const char *const places[] = { " row r line ", " top first one ",
					      " mid middle second two ",
					      " bottom third three ",
					      " fourth four " };
	struct span name = span_of(key), word;
	int place = -1, found = -1;

	while (words_next(&name, &word)) {
		/* A number is a place only after "row". */
		if (!found && is_digit(*word.start))
			return words_number(word) <= FLAT_CELLS &&
					       !*name.start ?
				       (int)words_number(word) :
				       -1;
		found = words_look_up(word, places, ARRAY_SIZE(places));
		if (found < 0)
			return -1;
		place = found ?: place;
	}
	return place;
}

/* If @object has members such as "row1" and "row2", make them one, its "board". */
static bool join_rows(struct json_object *object)
{
	struct json_object *rows = must(json_object_new_array());
	size_t i;

	json_object_object_foreach(object, key, member)
		if (row_place(key) >= 0 && may_be_row(member))
			json_object_array_put_idx(rows, row_place(key),
						  json_object_get(member));

	/* Some places stay empty: rows may count from 1, or have no middle. */
	for (i = json_object_array_length(rows); i--;)
		if (!json_object_array_get_idx(rows, i))
			json_object_array_del_idx(rows, i, 1);
	if (json_object_array_length(rows) < 2 || !value_holds_board(rows) ||
	    value_is_batch(rows)) {
		json_object_put(rows);
		return false;
	}
	json_object_object_foreach(object, name, row)
		if (row_place(name) >= 0 && may_be_row(row))
			json_object_object_del(object, name);
	json_object_object_add(object, "board", rows);
	return true;
}

/* Are the short lists in @object together one board, and larger than 3x2? */
static bool lists_make_board(struct json_object *object)
{
	struct json_object *lists = must(json_object_new_array());
	struct tiles tiles;
	bool whole;

	json_object_object_foreach(object, key, member)
		if (*key && may_be_row(member) &&
		    span_count(text_of(member), DIGITS) > 1)
			json_object_array_add(lists, json_object_get(member));
	whole = json_object_array_length(lists) > 1 &&
		span_is_board(text_of(lists), &tiles) &&
		tiles.count >= FLAT_CELLS;
	json_object_put(lists);
	return whole;
}

/*
 * Join the rows of @object, if they are its members.  Returns false if their
 * names leave open whether they are rows or columns.
 */
bool reshape_rows(struct json_object *object)
{
	return join_rows(object) || !lists_make_board(object);
}
