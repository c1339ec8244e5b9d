// SPDX-License-Identifier: GPL-2.0-only
/* What the words around a board say: its size, its role, and other numbers. */

#include "hints.h"
#include "mentions.h"
#include "size_words.h"

/* A quick test: the "to" or "after" of a sentence claims nothing. */
static bool may_claim_goal(struct span words, struct gist gist)
{
	return gist.goal || (gist.end && (gist.unknown < 3 || gist.has_role ||
					  span_count(words, ":=(")));
}

/* Note what @words say of a goal, short of announcing one. */
static void note_hints(struct heading *heading, struct span words,
		       struct gist gist)
{
	/* Below the heading "Goal", a line may describe it without that word. */
	if ((gist.goal || (heading->names_goal && heading->claim)) &&
	    hints_describe_goal(words)) {
		heading->doubts_goal = true;
		heading->hints_goal |= !hints_are_unsure(words);
	}
	if (gist.gap && !gist.goal)
		heading->doubts_goal |= hints_describe_end(words);
	if (gist.goal || gist.end)
		heading->hints_goal |= hints_end_with_goal(words);
	if (hints_name_outcome(words, gist))
		heading->names_outcome |= hints_may_name_goal(words);

	/* A sentence may go on from the board above: "Can you get from ... to this one?" */
	heading->names_outcome |= gist.end && starts_with(words.start, "to ");
	if (!gist.goal)
		return;
	heading->doubts_goal |= hints_compute_goal(words);
	heading->names_goal |= hints_may_name_goal(words);
	heading->same_goal |= (words_have(words, "same goal") ||
			       words_have(words, "goal is the same")) &&
			      !words_count(words, " not ");
}

/*
 * Below "Goal:", lines such as "- value: 1" that name every tile of a 3x3 give a goal in a
 * form that is not read.  After a less sure label they must name the 0 too, as no list does.
 * A label with a value of its own, as in "Goal: reached", starts no list.
 */
static void note_tiles(struct heading *heading, struct span words,
		       struct gist gist)
{
	u16 tiles;

	if (may_claim_goal(words, gist)) {
		const char *label = words.start + strcspn(words.start, ":=");
		struct span value = span_at(min(label + 1, words.end),
					    words.end);
		enum goal_claim claim =
			roles_claim_goal(span_at(words.start, value.start));

		if (claim >= GOAL_POSSIBLE &&
		    (!token_count(value) || span_count(value, OPENERS) ||
		     span_count(value, DIGITS) > 3 ||
		     words_count(value, " below follows ")))
			heading->tiles_to_come = 0x1ff - (claim == GOAL_SURE);
	}
	if (!heading->tiles_to_come)
		return;
	if (!hints_list_tiles(words, &tiles)) {
		heading->tiles_to_come = 0;
		return;
	}
	heading->tiles_to_come &= ~tiles;
	heading->hints_goal |= !heading->tiles_to_come;
}

/* Note whether @words call their board a start or a goal. */
static void note_role(struct heading *heading, struct span words,
		      struct gist gist)
{
	bool start = gist.has_role && roles_name_start(words);

	note_hints(heading, words, gist);
	if (!start &&
	    (may_claim_goal(words, gist) || (gist.has_role && !gist.numbered)))
		heading->claim = max(heading->claim, roles_claim_goal(words));
	heading->goal |= heading->claim == GOAL_SURE;
	heading->has_words |= !gist.numbered;
	if (start || gist.goal)
		heading->has_colon = words.end[-1] == ':';
	heading->is_end |= gist.end && words.end - words.start == 3 &&
			   words_count(words, " end ");

	/* Nothing pairs the boards of "goals = [...]" with their starts. */
	heading->unpaired |= gist.unknown &&
			     (span_count(words, "=") ||
			      starts_with(words.start, "goals:")) &&
			     words_count(words, " goals targets ends ");

	/* A start ends any claim: a worksheet may leave "Goal:" empty. */
	if (start || (gist.most && words.end[-1] == '=' && !heading->goal &&
		      roles_name_start(words))) {
		heading->start = true;
		heading->says_start |= gist.start && roles_label_start(words);
		heading->sure_start = !gist.numbered && !gist.unknown &&
				      gist.start && !roles_name_several(words);
		heading->may_be_caption = roles_may_be_caption(words);
		heading->goal = false;
		heading->claim = GOAL_UNCLAIMED;
	} else if (gist.most == TOPIC_BOARD && !heading->goal &&
		   (!gist.numbered ||
		    (heading->claim && !words_have(words, "-puzzle"))) &&
		   words_topic(words) == TOPIC_BOARD) {
		heading->start |= !gist.numbered && !roles_name_several(words);
		heading->claim = GOAL_UNCLAIMED;
	}
}

/* Add what a title or a label says to @heading. */
void heading_read(struct heading *heading, struct span words)
{
	struct gist gist;

	if (words.start == words.end)
		return;
	heading->has_text = true;
	gist = words_gist(words);
	note_role(heading, words, gist);
	note_tiles(heading, words, gist);
	heading->part = gist.unknown ? parts_name(words) : (struct part){};
	heading->in_columns |= gist.unknown && parts_are_columns(words);
	heading->names_rows |= gist.unknown && parts_are_rows(words);
	mentions_note(heading, words);
	size_words_note(heading, words, gist);
}

/* Add to @heading what a column or a member about @topic holds. */
void heading_read_value(struct heading *heading, enum topic topic,
			struct span value)
{
	if (topic >= TOPIC_SIZE) {
		if (heading->loose && span_count(value, DIGITS))
			*heading = (struct heading){ .goal = heading->goal };
		return size_words_read(&heading->size, topic, value);
	}

	/* A name such as "8x2 strip" gives the shape of a board that fits it. */
	if (!size_is_stated(heading->size) &&
	    memchr(value.start, 'x', value.end - value.start) &&
	    token_count(value) < 4) {
		heading->size = size_words_find_times(value);
		heading->loose = heading->size.width;
	}

	if (!topic) {
		heading->notes_goal |= hints_in_note(value);
		heading->reordered |= parts_note_columns(value);
		heading->names_rows |= words_have(value, "row-major");
	}

	if (topic == TOPIC_NAME)
		heading->part = parts_name(value);

	/* A list of cases often has one named "solved". */
	if (topic == TOPIC_NAME && !heading->goal &&
	    !words_count(value, " solved "))
		note_role(heading, value, words_gist(value));
	else if (!topic && value.end - value.start < FLAT_CELLS &&
		 !memchr(value.start, '.', value.end - value.start))
		mentions_note(heading, value);
}

/* Give @heading the size of @own, for one record's boards alone. */
void heading_own_size(struct heading *heading, const struct heading *own)
{
	if (!size_is_stated(own->size))
		return;
	heading->size = own->size;
	heading->loose = own->loose;
	heading->own_size = true;
}

/* Add to @heading what @other says of all the boards of one record. */
void heading_share(struct heading *heading, const struct heading *other)
{
	heading->notes_goal |= other->notes_goal || other->two_goals;
	heading->two_goals |= other->two_goals;
	heading->reordered |= other->reordered;
	heading->unnamed |= other->unnamed;
	heading->gap_tile = other->gap_tile ?: heading->gap_tile;
}

/* Add to @heading what the @other columns or members of a record say. */
void heading_add(struct heading *heading, const struct heading *other)
{
	heading->has_text = true;
	heading->goal |= other->goal;
	heading->start |= other->start;
	heading->names_rows |= other->names_rows;
	heading->doubts_goal |= other->doubts_goal;
	heading->names_goal |= other->names_goal;
	heading->names_outcome |= other->names_outcome;
	heading->has_name = other->has_name;
	heading->warning = other->warning ?: heading->warning;
	heading->claim = max(heading->claim, other->claim);
	heading_share(heading, other);
	heading_own_size(heading, other);
}

/* Note an empty line.  An "END" right below a board then closes it, and is no goal's label. */
void heading_note_blank(struct heading *heading)
{
	if (heading->claim == GOAL_PAIRED && !heading->after_blank)
		heading->claim = GOAL_MENTIONED;
	heading->after_blank = true;
	heading->size_apart = true;
}

/*
 * @title stands between a claim and its board.  In a homework sheet, "Goal" heads
 * a paragraph, and the boards below it are the puzzles.
 */
void heading_weaken_goal(struct heading *heading, struct span title)
{
	struct span key = span_until(title.start, ":=");

	/* A remark, or a key such as "rows: 3" or TOML's "id = 2", belongs to the goal. */
	if (title.start[strspn(title.start, " ")] == '(' ||
	    words_count(title, " size ") ||
	    (key.end < title.end &&
	     words_topic(key) >= (*key.end == '=' ? TOPIC_NAME : TOPIC_SIZE)))
		return;
	if (words_topic(title) == TOPIC_BOARD &&
	    (heading->claim < GOAL_SURE ||
	     (span_count(title, DIGITS) && !words_have(title, "-puzzle"))))
		heading->claim = GOAL_UNCLAIMED;
	heading->claim = min(heading->claim, GOAL_POSSIBLE);
	heading->goal = false;
}
