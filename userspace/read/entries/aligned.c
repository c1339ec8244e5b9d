// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds the names in a header whose columns are lined up with spaces.  In pandas'
 * "Start State Goal State", only the record below shows which spaces part names.
 */

#include "aligned.h"
#include "columns.h"

/* The sides on which names line up with their fields. */
enum {
	RIGHT = 1,
	LEFT = 2,
	EITHER = RIGHT | LEFT
};

static unsigned int count_boards(const struct fields *fields)
{
	unsigned int boards = 0, i;

	for (i = 0; i < fields->count; i++)
		boards += column_is_board(fields->at[i]);
	return boards;
}

/* Does a field of @record touch the space at offset @at with one of @sides? */
static bool has_edge(const struct fields *fields, const char *record, long at,
		     int sides)
{
	unsigned int i;

	for (i = 0; i < fields->count; i++)
		if (((sides & RIGHT) && fields->at[i].end - record == at) ||
		    ((sides & LEFT) && fields->at[i].start - record == at + 1))
			return true;
	return false;
}

/* Wherever they stand, a start and its goal are two names. */
static bool starts_name(struct span before, struct span word)
{
	enum topic topic = words_topic(word);

	return words_count(word, STARTS) ||
	       ((topic == TOPIC_GOAL || topic == TOPIC_END) &&
		words_topic(before) == TOPIC_BOARD);
}

/* Join the words in @names, if that leaves one name for each field but an index. */
static bool join(struct fields *names, const char *header,
		 const struct fields *fields, const char *record, int sides)
{
	bool has_index = fields->at[0].end - record <
			 names->at[0].start - header;
	struct fields joined = *names;
	unsigned int i;

	for (joined.count = i = 1; i < names->count; i++) {
		struct span *last = &joined.at[joined.count - 1];

		if (last->end + 1 == names->at[i].start &&
		    !starts_name(*last, names->at[i]) &&
		    !has_edge(fields, record, last->end - header, sides))
			last->end = names->at[i].end;
		else
			joined.at[joined.count++] = names->at[i];
	}
	if (joined.count < 2 || joined.count + has_index != fields->count)
		return false;
	*names = joined;
	return true;
}

/* @names are the words of @header.  They stay as they are unless @record lines up with them. */
void aligned_join_names(struct fields *names, const char *header,
			const char *record)
{
	static const char separators[] = { ' ', WIDE };
	struct fields fields;
	unsigned int i;
	int sides;

	for (i = 0; i < sizeof(separators); i++) {
		if (!fields_split(&fields, record, separators[i]) ||
		    !count_boards(&fields))
			continue;
		for (sides = RIGHT; sides <= EITHER; sides++)
			if (join(names, header, &fields, record, sides))
				return;
	}
}

/* Does @record hold two boards, with nothing to say that the second is a goal? */
bool aligned_holds_pair(const char *record)
{
	struct fields fields;
	unsigned int last;

	if (strpbrk(record, ":=>") || !fields_split(&fields, record, ' ') ||
	    count_boards(&fields) != 2)
		return false;
	last = fields.count - 1;
	while (!column_is_board(fields.at[last]))
		last--;
	return !words_count(fields.at[last - 1], GOALS "to into ");
}
