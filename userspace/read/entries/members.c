// SPDX-License-Identifier: GPL-2.0-only
/* Finds the boards in a parsed JSON value, with their sizes and goals. */

#include <strings.h>

#include "keys.h"
#include "members.h"
#include "read/words/hints.h"
#include "read/words/mentions.h"
#include "read/words/size_words.h"
#include "regroup.h"
#include "spread.h"

/* The size in an object of another name, such as "page", need not be obeyed. */
#define SETTINGS " meta metadata config settings options params defaults "

#define TWO_BOARDS \
	"two members look like boards; name one \"goal\", or use --column"
#define OTHER_BOARD \
	"another member holds a board too, and is passed over; name it \"goal\" if it is one, or use --column"
#define ROWS_OR_COLUMNS \
	"these members can be a board's rows or its columns; name them all row1, row2 and so on, in order"
#define NO_BOARD "the JSON object has no \"board\""
#define BAD_BOARD "the JSON object's \"board\" cannot be read as a board"
#define NO_COLUMN \
	"the JSON object has no board under the name that --column gives"

/* A search for boards, at one depth of a value. */
struct search {
	struct entry ***tail; /* where the next entry is to be linked in */
	const char *wanted; /* --column, or NULL */
	bool any_name; /* no member has a usual name, so try them all */
	bool has_cases; /* and none is the start, so "final" is one more case */
	struct json_object *object; /* the nearest object around */
	size_t starts; /* how many boards it has in a list */
	bool in_column; /* this object is a column of boards, as pandas writes one */
	bool has_column; /* an object around has such a column */
	struct heading heading; /* what the nearest object around says */
	struct span goal; /* likewise, the text of the goal */
	struct json_object *goals; /* or a goal for each key or index */
	struct json_object *sizes[3]; /* a size, width and height for each key */
};

static void link_entry(struct search search, struct entry *entry)
{
	**search.tail = entry;
	*search.tail = &entry->next;
}

static void add_entry(struct search search, struct span board)
{
	link_entry(search,
		   entry_new(board, search.goal, search.heading, NO_BOARD));
}

static void add_fault(struct search search, const char *fault)
{
	link_entry(search,
		   entry_new(span_of(""), span_of(""), search.heading, fault));
}

/* Say why @value gave no board. */
static void add_missing(struct search search, struct json_object *value)
{
	if (search.wanted)
		add_fault(search, NO_COLUMN);
	else if (is_object(value) && keys_member(value, "board"))
		add_fault(search, BAD_BOARD);
	else
		add_fault(search, NO_BOARD);
}

/* Is @value a list with an item for each board of a list beside it? */
static bool is_parallel(const struct search *search, struct json_object *value)
{
	return search->starts && is_list(value) &&
	       json_object_array_length(value) == search->starts;
}

/* Has @value, the member @key about @topic, a size for each board?  A list "w" may be weights. */
static bool gives_sizes(const struct search *search, const char *key,
			enum topic topic, struct json_object *value)
{
	if (is_object(value))
		return topic >= TOPIC_SIZE && value_at(value, "0");
	return topic > TOPIC_SIZE && strcasecmp(key, "w") &&
	       is_parallel(search, value);
}

/* Is the member @key one more board, though its name could be a goal's? */
static bool is_case(const struct search *search, const char *key)
{
	return search->has_cases && (!strcasecmp(key, "final") ||
				     words_count(span_of(key), GOAL_IF_NAMED));
}

/* The search inside @member, with what its @key says or stands for. */
static struct search search_member(struct search search, const char *key,
				   struct json_object *member)
{
	struct span goal = text_of(value_at(search.goals, key));
	size_t i;

	if (roles_give_goal(TOPIC_GOAL, goal))
		search.goal = goal;
	for (i = 0; i < ARRAY_SIZE(search.sizes); i++) {
		struct json_object *size = value_at(search.sizes[i], key);

		if (size)
			heading_read_value(&search.heading, TOPIC_SIZE + i,
					   text_of(size));
	}
	if (search.any_name)
		search.heading.names_outcome =
			hints_name_outcome(span_of(key),
					   words_gist(span_of(key))) ||
			words_count(span_of(key), " end ");
	if (strchr(key, 'x'))
		heading_read_value(&search.heading, TOPIC_NONE, span_of(key));
	search.in_column = keys_is_column(key, member, search.wanted);
	search.any_name |= search.wanted && search.in_column;
	return search;
}

/* Add @value as one entry.  Add its boards apart if they are strings, or each has a goal or a size. */
static void add_boards(struct search search, struct json_object *value)
{
	size_t count = is_list(value) ? json_object_array_length(value) : 0, i;
	bool apart = is_list(search.goals);
	char index[24];

	if (apart && count != json_object_array_length(search.goals))
		return add_fault(
			search,
			"a list of goals needs one list of as many boards");
	for (i = 0; i < ARRAY_SIZE(search.sizes); i++)
		apart |= count && is_list(search.sizes[i]);
	for (i = 0; i < min(count, 2); i++) {
		struct json_object *item = json_object_array_get_idx(value, i);

		apart |= !is_list(item) && value_spells_board(text_of(item));
	}
	if (!apart)
		add_entry(search, text_of(value));
	for (i = 0; apart && i < count; i++) {
		snprintf(index, sizeof(index), "%zu", i);
		add_entry(search_member(search, index, NULL),
			  text_of(json_object_array_get_idx(value, i)));
	}
}

/* Is @goal one on the face of it?  A "target" of [1, 2, 3, 4] may be anything. */
static bool is_plain_goal(struct span goal)
{
	struct tiles tiles;

	if (span_is_board(goal, &tiles))
		return tiles.seen[TILESHIFT_GAP];
	return span_resembles_board(goal) ||
	       roles_goal_name(goal) != GOAL_BOARD;
}

/*
 * Return the goal in @value, the member @key of @object.  Return NULL if it has a goal for
 * each board of @column, or none that can be read; @search then notes that.
 */
static struct json_object *read_goal_object(struct search *search,
					    struct json_object *object,
					    const char *key,
					    struct json_object *value,
					    struct json_object *column)
{
	size_t best;
	struct json_object *board = keys_best_member(value, NULL, &best);
	struct spread spread;

	if (board)
		return board;
	if (spread_find(&spread, value)) {
		search->heading.notes_goal |= !spread.are_rows;
		return spread.are_rows ? spread.parts : NULL;
	}
	if (keys_are_shared(value, column)) {
		search->goals = value;
		return NULL;
	}
	if (keys_topic(key, value) == TOPIC_GOAL) {
		/* Nothing says which goal is whose, but that does not matter if all are "last". */
		if (keys_count_boards(value, true) >
		    (column && !strcasecmp(key, "goals") ? 0 : 1)) {
			search->heading.notes_goal |=
				keys_count_boards(value, false) > 0;
			return NULL;
		}
		board = keys_first_board(value);
	}
	search->heading.notes_goal |= !board &&
				      keys_hide_goal(object, key, value);
	return board;
}

/* Note the size and the goal that @object states. */
static void read_members(struct search *search, struct json_object *object)
{
	bool is_step = json_object_object_get(object, "move"), has_goal = false;
	struct json_object *column = keys_find_column(object, search->wanted);
	struct goal_text own_goal = {};
	struct heading own = {};
	size_t best;

	json_object_object_foreach(object, key, value) {
		enum topic topic = keys_topic(key, value);
		struct search settings = {};
		bool goal = topic == TOPIC_GOAL;

		if (!is_object(value) && !is_list(value))
			search->heading.notes_goal |=
				hints_in_setting(span_of(key), text_of(value));

		if (json_object_is_type(value, json_type_boolean) &&
		    json_object_get_boolean(value))
			own.reordered |= parts_note_columns(span_of(key));

		if (json_object_is_type(value, json_type_int) &&
		    mentions_name_gap(span_of(key)))
			search->heading.gap_tile = json_object_get_int(value);

		/* "expected" is no goal after a "goal" member, or beside a "move" member. */
		goal |= topic == TOPIC_END && !has_goal &&
			(!is_step || words_count(span_of(key), GOALS));
		has_goal |= topic == TOPIC_GOAL &&
			    roles_give_goal(topic, text_of(value));

		if ((search->wanted && !strcasecmp(key, search->wanted)) ||
		    is_case(search, key))
			continue;

		/* "goal": { "tiles": [...] }, or "meta": { "rows": 2, ... } */
		if (is_object(value) && goal) {
			value = read_goal_object(search, object, key, value,
						 column);
		} else if (goal && is_object(first_item(value)) &&
			   json_object_array_length(value) > 1 &&
			   keys_hide_goal(object, key, value)) {
			search->heading.notes_goal = true;
			continue;
		} else if (gives_sizes(search, key, topic, value)) {
			search->sizes[topic - TOPIC_SIZE] = value;
			continue;
		} else if (topic == TOPIC_SIZE &&
			   json_object_object_get(value, "x")) {
			topic = TOPIC_WIDTH;
			value = json_object_object_get(value, "x");
		} else if (is_object(value)) {
			if (!keys_best_member(value, NULL, &best))
				read_members(&settings, value);
			if (!size_is_stated(own.size) &&
			    (topic == TOPIC_SIZE ||
			     size_is_valid(settings.heading.size))) {
				own.size = settings.heading.size;
				own.loose = !topic && !words_count(span_of(key),
								   SETTINGS);
			}
			if (settings.goal.start && !search->goal.start &&
			    is_plain_goal(settings.goal) &&
			    !keys_wrap_board(value))
				search->goal = settings.goal;
			if (settings.heading.notes_goal &&
			    !keys_wrap_board(value))
				search->heading.notes_goal = true;
			own.reordered |= settings.heading.reordered &&
					 words_count(span_of(key), SETTINGS);
			continue;
		}
		if (goal && value_is_batch(value) &&
		    (topic == TOPIC_GOAL || is_parallel(search, value)))
			search->goals = value;
		else if (goal && roles_give_goal(topic, text_of(value)))
			roles_offer_goal(&own_goal, topic, text_of(value));
		else if (topic == TOPIC_SIZE ||
			 (!is_list(value) &&
			  !(json_object_is_type(value, json_type_int) &&
			    words_count(span_of(key), NO_SIDES))))
			heading_read_value(&own, topic, text_of(value));
	}
	if (own_goal.topic) {
		search->goal = own_goal.text;
		search->heading.two_goals = own_goal.clashes;
	}
	if (keys_member(object, "w"))
		size_words_check_w(&own, text_of(keys_member(object, "h")));
	if (size_is_stated(own.size) &&
	    (!own.loose || !size_is_stated(search->heading.size))) {
		search->heading.size = own.size;
		search->heading.loose = own.loose;
	}
	search->has_column |= column != NULL;

	/* Two numbers of an object around may be the sides of all its boards. */
	if (__builtin_popcountll(search->heading.unnamed) < 2)
		search->heading.unnamed = 0;
	search->heading.unnamed |= own.unnamed;
	search->heading.reordered |= own.reordered;
	search->heading.names_rows |= own.names_rows;
	search->heading.goal = own.goal;
	search->heading.claim = own.claim;
	search->heading.start = own.start;
}

/* May @member hold boards, and not a goal or other small numbers? */
static bool may_wrap_boards(const struct search *search, const char *key,
			    struct json_object *member)
{
	static const char *const others =
		" index columns moves slides actions seeds ";
	enum topic topic = keys_topic(key, member);
	size_t best;

	if (topic == TOPIC_GOAL || topic == TOPIC_WIDTH ||
	    (member && member == search->goals) ||
	    (value_lists_numbers(member) &&
	     words_count(span_of(key), " id ids ") &&
	     is_parallel(search, member)) ||
	    (search->any_name && !words_look_up(span_of(key), &others, 1)))
		return false;
	if (is_case(search, key) ||
	    (search->has_cases && !strcasecmp(key, "solved")))
		return true;
	if (topic != TOPIC_END)
		return true;

	/* Beside a start, "final": { "tiles": [...] } is only the goal. */
	if (is_object(member) && keys_have_start(search->object))
		member = keys_best_member(member, NULL, &best) ?: member;
	return is_object(member) || !roles_give_goal(topic, text_of(member));
}

/* In a column of boards, each numbered member is one, however broken. */
static bool is_in_column(const struct search *search, const char *key,
			 struct json_object *member)
{
	return search->any_name && search->in_column && !is_object(member) &&
	       (!key[strspn(key, DIGITS)] ||
		(!is_list(member) && value_spells_board(text_of(member))));
}

static bool search_value(struct search search, struct json_object *value);

/* In a list of boards, an object without one is a mistake to report. */
static bool search_list(struct search search, struct json_object *list)
{
	struct entry **start = *search.tail, *entry;
	bool found = false;
	size_t i;

	for (i = 0; i < json_object_array_length(list); i++)
		if (search_value(search, json_object_array_get_idx(list, i)))
			found = true;
		else if (is_object(json_object_array_get_idx(list, i)))
			add_missing(search, json_object_array_get_idx(list, i));
	for (; !found && (entry = *start); *search.tail = start) {
		*start = entry->next;
		free(entry);
	}
	return found;
}

/* Add the boards in @member of an object whose @best rank is given.  Were there any? */
static bool search_for_member(const struct search *search, const char *key,
			      struct json_object *member, size_t best)
{
	if (best ? !keys_is_taken(key, keys_rank(key, member, search->wanted),
				  best) :
		   !may_wrap_boards(search, key, member))
		return false;
	if (!best && !is_in_column(search, key, member))
		return search_value(search_member(*search, key, member),
				    member);
	add_boards(search_member(*search, key, member), member);
	return true;
}

static void add_spread(struct search search, const struct spread *spread)
{
	/* The numbers in its rows are not the sides of a board. */
	search.heading.unnamed = 0;
	if (spread->are_rows)
		add_entry(search, text_of(spread->parts));
	else
		add_fault(search, ROWS_OR_COLUMNS);
}

/* Add the boards in @value, however they are wrapped.  Were there any? */
static bool search_value(struct search search, struct json_object *value)
{
	struct entry **first = *search.tail;
	bool found = false, unread = false, other, is_spread;
	struct spread spread;
	size_t best;

	if (search.any_name && value_seems_board(value, search.has_column)) {
		search.heading.has_name = true;
		add_boards(search, value);
		return true;
	}
	if (!is_object(value))
		return is_list(value) && search_list(search, value);

	regroup_cases(value);
	search.object = value;
	search.starts = keys_count_starts(value);
	search.has_cases = search.any_name && !keys_have_start(value) &&
			   !keys_find_column(value, NULL);
	read_members(&search, value);
	keys_best_member(value, search.wanted, &best);
	is_spread = !best && (search.any_name || search.in_column) &&
		    spread_find(&spread, value);
	if (is_spread)
		add_spread(search, &spread);
	other = !search.any_name && !search.wanted &&
		keys_have_other_board(value, best);
	if (other)
		search.heading.warning = OTHER_BOARD;

	/* Beside a start, that board is too likely to be the goal. */
	if (best == LEAST_RANK && other && !search.goal.start &&
	    keys_have_start(value)) {
		add_fault(search, TWO_BOARDS);
		return true;
	}
	json_object_object_foreach(value, key, member) {
		if ((is_spread && spread_has_part(&spread, key, member)) ||
		    search_for_member(&search, key, member, best))
			found = true;
		else if (!search.any_name && !search.wanted)
			unread |= keys_have_more_boards(key, member);
	}
	if (unread && *first)
		(*first)->heading.warning = OTHER_BOARD;
	return found;
}

/* An object that holds nothing but a goal is like a line that starts "Goal:". */
static void add_lone_goal(struct search search, struct json_object *value)
{
	struct span goal;

	if (is_object(value) && json_object_object_length(value) == 1)
		read_members(&search, value);
	goal = search.goal;
	if (!goal.start)
		return add_missing(search, value);
	search.goal = (struct span){};
	search.heading.goal = true;
	add_entry(search, goal);
}

/* Return at least one entry.  @wanted is --column, or NULL for the usual names. */
struct entry *members_search(struct json_object *value, const char *wanted)
{
	struct entry *entries = NULL, **tail = &entries;
	struct search search = { .tail = &tail, .wanted = wanted };

	regroup_columns(value, wanted);
	if (is_list(value))
		add_boards(search, value);
	else
		search.any_name = !search_value(search, value) && !wanted;
	if (!entries && !(search.any_name && search_value(search, value)))
		add_lone_goal(search, value);
	return entries;
}
