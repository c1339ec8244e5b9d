// SPDX-License-Identifier: GPL-2.0-only
/* Finds a board that is spread over the members of a JSON object. */

#include "output.h"
#include "read/words/parts.h"
#include "read/words/words.h"
#include "spread.h"

static bool is_row_name(const char *key)
{
	return parts_name(span_of(key)).kind >= PART_NUMBERED_ROW;
}

/* Does the name @key put a row at @index?  Numbered rows count from @base. */
static bool is_at(const char *key, size_t index, size_t base)
{
	struct part part = parts_name(span_of(key));

	if (part.kind == PART_NUMBERED_ROW)
		return part.index == base + index;
	return part.index == PART_BOTTOM ? index > 0 : part.index == index;
}

/*
 * May @member be a row or a column of @spread?  It may if it has a row's name, or
 * if it has as many numbers as the others and is no goal or size.
 */
bool spread_has_part(const struct spread *spread, const char *key,
		     struct json_object *member)
{
	unsigned int cells;
	struct span text;
	enum topic topic;

	if (is_object(member))
		return false;
	text = text_of(member);
	cells = token_count(text);
	if (cells >= FLAT_CELLS || value_spells_board(text))
		return false;
	if (is_row_name(key))
		return true;
	if (cells < 2 || (spread->width ? cells != spread->width : cells == 2))
		return false;
	topic = words_topic(span_of(key));
	return topic != TOPIC_GOAL && topic < TOPIC_SIZE &&
	       span_count(text, DIGITS) + 1 >= cells;
}

/* How many cells has the first member of @object with a row's name?  Zero if none has one. */
static unsigned int named_width(struct json_object *object)
{
	json_object_object_foreach(object, key, member)
		if (is_row_name(key) && !is_object(member))
			return token_count(text_of(member));
	return 0;
}

static void free_parts(struct json_object *object __attribute__((unused)),
		       void *parts)
{
	json_object_put(parts);
}

/* The list for the parts of @object.  It is freed with the object, so its text lasts as long. */
static struct json_object *parts_of(struct json_object *object)
{
	if (!json_object_get_userdata(object))
		json_object_set_userdata(object, must(json_object_new_array()),
					 free_parts);
	return json_object_get_userdata(object);
}

/*
 * Are some members of @object together one board, perhaps with a slip?  If so, fill
 * in @spread.
 */
bool spread_find(struct spread *spread, struct json_object *object)
{
	size_t count = 0, placed = 0, called = 0, base = 1;

	spread->parts = parts_of(object);
	spread->width = named_width(object);
	json_object_object_foreach(object, key, member) {
		if (!spread_has_part(spread, key, member))
			continue;
		if (!count && strchr(key, '0') && !strchr(key, '1'))
			base = 0;
		if (is_row_name(key)) {
			placed += is_at(key, count, base);
			called += words_count(span_of(key), " row ") > 0;
		}
		spread->width = spread->width ?: token_count(text_of(member));
		json_object_array_put_idx(spread->parts, count++,
					  json_object_get(member));
	}
	spread->are_rows = placed == count;

	/* Unless they are called rows, the parts must look like a board. */
	return count > 1 && !value_is_batch(spread->parts) &&
	       ((called > 1 &&
		 span_count(text_of(spread->parts), DIGITS) > 2) ||
		(placed ? value_holds_board(spread->parts) :
			  span_resembles_board(text_of(spread->parts))));
}
