// SPDX-License-Identifier: GPL-2.0-only
/* Tells what the members of a JSON object hold, by their keys and values. */

#include <strings.h>

#include "keys.h"
#include "read/words/roles.h"
#include "read/words/titles.h"
#include "spread.h"

/* A member with one of these in its name is the goal, if it holds a board. */
#define GOAL_IF_BOARD " solution expected objective win winning "

/* A member with one of these lists the boards that a search has met. */
#define OF_SEARCH \
	"path paths route sequence steps solution history trace children neighbors neighbours successors frontier visited "

/* The member of @object that has @name in any letter case, or NULL. */
struct json_object *keys_member(struct json_object *object, const char *name)
{
	json_object_object_foreach(object, key, value)
		if (!strcasecmp(key, name))
			return value;
	return NULL;
}

/*
 * Is @text, the value of "goal", an aim such as "Learn A*" and no board?  If the name is
 * "target" (@target), a short value such as "fast" or [1, 2, 3] is no board either.
 */
static bool is_other_aim(struct span text, bool target)
{
	unsigned int tokens = token_count(text);

	if (roles_goal_name(text) != GOAL_BOARD ||
	    roles_give_goal(TOPIC_END, text) ||
	    words_count(
		    text,
		    " gap blank empty zero hole first reverse reversed descending snail spiral same ditto "))
		return false;
	if (tokens == 1 && words_have(text, "row-major"))
		return true;
	if (tokens > 1 ?
		    titles_line_kind(text) == LINE_TITLE :
		    words_count(
			    text,
			    " solve solved ordered sorted ascending shortest optimal "))
		return true;
	return target && tokens < 4 && !span_count(text, "/");
}

/* What is this member about?  A "solution" that has a gap is no list of slides. */
enum topic keys_topic(const char *key, struct json_object *value)
{
	enum topic topic = words_topic(span_of(key));

	if (!strcasecmp(key, "goals") || !strcasecmp(key, "targets"))
		topic = TOPIC_GOAL;
	if (!topic && words_put_rows_first(span_of(key)))
		return TOPIC_HEIGHT;
	if (!topic && words_count(span_of(key), GOAL_IF_BOARD) &&
	    !words_count(span_of(key), " no without longest shortest ") &&
	    value_spells_board(text_of(value)))
		return TOPIC_END;
	if (!topic && words_count(span_of(key), GOAL_IF_NAMED) &&
	    roles_is_unusual(roles_spelt_goal(text_of(value))))
		return TOPIC_END;
	if (topic == TOPIC_GOAL && !is_object(value) &&
	    is_other_aim(text_of(value), !strcasecmp(key, "target")) &&
	    !value_has_tiles(value) && !value_is_batch(value))
		return TOPIC_NONE;
	return topic;
}

/* Is @value, of a member such as "rows", a board's rows?  [3, 3, 4] gives three boards' heights. */
static bool holds_rows(struct json_object *value)
{
	return is_list(value) && (!value_lists_numbers(value) ||
				  span_resembles_board(text_of(value)));
}

/* How likely is this member to be the board?  Zero means that it is not. */
size_t keys_rank(const char *key, struct json_object *value, const char *wanted)
{
	static const char *const best[] = { "puzzle", "grid", "tiles",
					    "board" };
	enum topic topic = words_topic(span_of(key));
	size_t i;

	if (is_object(value) ||
	    (wanted ? strcasecmp(key, wanted) :
		      topic != TOPIC_BOARD &&
			      (topic != TOPIC_HEIGHT || !holds_rows(value))))
		return 0;
	if (!value_may_be_board(value))
		return 0;
	for (i = ARRAY_SIZE(best); i && strcmp(key, best[i - 1]);)
		i--;
	return LEAST_RANK + i;
}

/* The likeliest board among the members of @object, or NULL; and its rank. */
struct json_object *keys_best_member(struct json_object *object,
				     const char *wanted, size_t *best)
{
	struct json_object *member = NULL;

	*best = 0;
	json_object_object_foreach(object, key, value) {
		size_t own = keys_rank(key, value, wanted);

		if (own > *best)
			member = value;
		*best = max(*best, own);
	}
	return member;
}

/* The first member that holds a board, or names a goal other than the default. */
struct json_object *keys_first_board(struct json_object *object)
{
	json_object_object_foreach(object, key, value)
		if (*key && (value_holds_board(value) ||
			     roles_is_unusual(roles_goal_name(text_of(value)))))
			return value;
	return NULL;
}

/* How many members of @object hold a board?  The goal "last" counts only @with_last. */
unsigned int keys_count_boards(struct json_object *object, bool with_last)
{
	unsigned int count = 0;

	json_object_object_foreach(object, key, value)
		count += *key && value_holds_board(value) &&
			 (with_last ||
			  roles_spelt_goal(text_of(value)) != GOAL_LAST);
	return count;
}

static bool names_boards(const char *key)
{
	return words_topic(span_of(key)) == TOPIC_BOARD ||
	       roles_name_start(span_of(key));
}

/* Is this member the boards by name or number, as pandas writes a column? */
bool keys_is_column(const char *key, struct json_object *value,
		    const char *wanted)
{
	return is_object(value) &&
	       (wanted ? !strcasecmp(key, wanted) : names_boards(key));
}

/* The member of @object that is such a column, by preference one with a board; or NULL. */
struct json_object *keys_find_column(struct json_object *object,
				     const char *wanted)
{
	struct json_object *column = NULL;

	json_object_object_foreach(object, key, value) {
		if (!keys_is_column(key, value, wanted))
			continue;
		if (keys_first_board(value))
			return value;
		column = column ?: value;
	}
	return column;
}

/* Has @goals an entry for some member of @column, which may be NULL? */
bool keys_are_shared(struct json_object *goals, struct json_object *column)
{
	json_object_object_foreach(goals, key, value)
		if (json_object_object_get(column, key))
			return true;
	return false;
}

/* How many boards are in the first list of starts that @object has?  Zero if it has none. */
size_t keys_count_starts(struct json_object *object)
{
	json_object_object_foreach(object, key, value)
		if (is_list(value) && value_holds_board(first_item(value)) &&
		    names_boards(key))
			return json_object_array_length(value);
	return 0;
}

/* Is there a board other than a goal or a path, at any depth of @value? */
bool keys_wrap_board(struct json_object *value)
{
	struct spread spread;

	if (!is_object(value))
		return (value_holds_board(value) &&
			!value_is_figure(value, false)) ||
		       (is_list(value) && keys_wrap_board(first_item(value)));
	json_object_object_foreach(value, key, member) {
		enum topic topic = keys_topic(key, member);

		if (topic != TOPIC_GOAL && topic != TOPIC_END &&
		    !words_count(span_of(key), NO_PUZZLES OF_SEARCH) &&
		    keys_wrap_board(member))
			return true;
	}
	return spread_find(&spread, value) && spread.are_rows &&
	       spread.width > 2;
}

/* Does some member of @object have a name such as "input" or "from"? */
bool keys_have_start(struct json_object *object)
{
	json_object_object_foreach(object, key, value)
		if (value && roles_name_start(span_of(key)))
			return true;
	return false;
}

/* Is the member @key of @object a goal, though its @value has no form that is read? */
bool keys_hide_goal(struct json_object *object, const char *key,
		    struct json_object *value)
{
	static const char *const ends = " end final end_state final_state ";

	if (keys_topic(key, value) == TOPIC_GOAL)
		return value_has_tiles(value);

	/* Beside a start, "end" is a goal too, but not "end": { "moves": [...] }. */
	return !words_look_up(span_of(key), &ends, 1) &&
	       value_has_tiles(value) && keys_have_start(object) &&
	       !words_count(text_of(value), NO_PUZZLES OF_SEARCH "slides ");
}

/* Read a member of rank @own if that is the @best, or if its name has a digit, as "board2". */
bool keys_is_taken(const char *key, size_t own, size_t best)
{
	return own && (own == best || strpbrk(key, DIGITS));
}

/* Has @object a whole board beside those that are read, the @best of which is given? */
bool keys_have_other_board(struct json_object *object, size_t best)
{
	json_object_object_foreach(object, key, value)
		if (!is_object(value) &&
		    !json_object_is_type(value, json_type_int) &&
		    words_topic(span_of(key)) <= TOPIC_BOARD &&
		    !keys_is_taken(key, keys_rank(key, value, NULL), best) &&
		    !words_count(span_of(key), NO_PUZZLES) &&
		    value_spells_board(text_of(value)) &&
		    keys_topic(key, value) <= TOPIC_BOARD &&
		    (best == LEAST_RANK ||
		     roles_spelt_goal(text_of(value)) != GOAL_LAST))
			return true;
	return false;
}

/* Is @value, of the member @key, a list or an object with boards that are no solver's notes? */
bool keys_have_more_boards(const char *key, struct json_object *value)
{
	return (is_object(value) || is_list(value)) &&
	       !words_count(span_of(key), NO_PUZZLES OF_SEARCH) &&
	       keys_topic(key, value) <= TOPIC_BOARD &&
	       (value_is_batch(value) || is_object(value) ||
		is_object(first_item(value))) &&
	       keys_wrap_board(value);
}
