// SPDX-License-Identifier: GPL-2.0-only
/* What the words around a board say: its size, its role, and other numbers. */

#include "hints.h"
#include "mentions.h"

/* "The first 2 rows" are not all of them. */
#define SOME_ROWS " first last top bottom left right solved scrambled "

/* After one of these, a width or a height is that of a search. */
#define OF_SEARCH " beam tree search frontier "

/* Before one of these, "2x8" is no board's size. */
#define OTHER_UNITS \
	" core cores thread threads cpu cpus gpu gpus runs gb mb cm mm px pixels "

/* One number this large is rather the size of a picture. */
#define PIXELS 50

/* Add to @size the @value of a name about @topic. */
static void read_size(struct size *size, enum topic topic, struct span value)
{
	unsigned int numbers[2] = {}, count = 0;
	struct span rest = value, word;

	while (count < 2 && words_next(&rest, &word))
		if (words_number(word))
			numbers[count++] = words_number(word);

	/* Other things have a size too, and "w": 1.5 is a weight. */
	if (!count || numbers[0] > TILESHIFT_MAX_CELLS ||
	    (count == 1 && numbers[0] >= PIXELS) ||
	    (count == 2 && topic > TOPIC_SIZE && span_count(value, ".")))
		return;

	if (topic > TOPIC_SIZE) {
		if (size->kind != SIZE_EXACT)
			*size = (struct size){};
		*(topic == TOPIC_WIDTH ? &size->width :
					 &size->height) = numbers[0];
	} else if (!size_is_stated(*size)) {
		*size = (struct size){ numbers[0], numbers[1], SIZE_PAIR };
		if (count == 1)
			size->kind = SIZE_ONE;
		else if (span_count(value, "xX"))
			size->kind = SIZE_TIMES;
	}
}

/*
 * @size has its width from the name "w", and @h is the value of "h" or empty.  These are
 * also the weight and the estimate of an A*, so they are a size only if both can be sides.
 */
void heading_check_w(struct size *size, struct span h)
{
	struct size both;
	struct span word;

	if (!size->width || size->height || size->kind == SIZE_ONE)
		return;
	both = (struct size){ size->width,
			      words_next(&h, &word) ? words_number(word) : 0,
			      SIZE_EXACT };
	*size = size_is_valid(both) ?
			both :
			(struct size){ size->width, 0, SIZE_MAYBE };
}

/* What comes after the first of @words that is in @list; empty if none is. */
static struct span after_word(struct span words, const char *list)
{
	struct span word;

	while (words_next(&words, &word))
		if (words_count(word, list))
			return words;
	return word;
}

/* Read the sides that are named: "rows=2 cols=8" or "2 rows of 8 columns". */
static void read_named_sides(struct size *size, struct span words)
{
	struct span all = words, word, last = {};

	while (words_next(&words, &word)) {
		enum topic topic = words_meaning(word)->topic;
		struct span value = last;

		last = word;
		if (topic <= TOPIC_SIZE || words_count(value, OF_SEARCH) ||
		    (word.end == word.start + 1 &&
		     words_count(all, " weight weighted ")))
			continue;
		if (!value.start || !words_number(value) ||
		    is_among(word.end[strspn(word.end, SPACES)], ":=")) {
			/* In "rows, cols = 2, 8" no number is by its name. */
			if (words_next(&words, &word))
				value = word;
			else if (!words_count(all, " board puzzle grid "))
				break;
		}
		if (value.start && ts_side_valid(words_number(value)))
			read_size(size, topic, value);
	}
}

/* Does @rest, which comes after "2x8", say that it counts something else? */
static bool has_unit(struct span rest)
{
	struct span word;

	return words_next(&rest, &word) && words_count(word, OTHER_UNITS);
}

/* Find the size such as 4x3 in @words, unless they have two.  "x2 x3" is none. */
static struct size find_times(struct span words)
{
	enum topic first_side = TOPIC_NONE;
	const char *start = words.start, *end;
	struct size found = {}, size;
	struct span word;

	while (words_next(&words, &word)) {
		if (!first_side && words_meaning(word)->topic > TOPIC_SIZE)
			first_side = words_meaning(word)->topic;
		end = words_read_times(&size, word.start);
		if (!end || !size_is_valid(size) ||
		    has_unit(span_at(end, words.end)) ||
		    (word.start > start && is_letter(word.start[-1]) &&
		     *word.end == ' '))
			continue;
		if (found.width && memcmp(&found, &size, sizeof(size)))
			return (struct size){};
		found = size;
	}

	if (!found.width)
		return found;
	words.start = start;

	/* "2x8 (rows x columns)" */
	if (first_side == TOPIC_HEIGHT || words_put_rows_first(words))
		return (struct size){ found.height, found.width, found.kind };

	/* A "3x4 matrix" may have the rows first too. */
	if (words_have(words, "matrix"))
		found.kind = SIZE_PAIR;
	return found;
}

/* Leave out what comes before the name of a size, as in "15 puzzle, size 4". */
static struct span from_size_on(struct span words)
{
	struct span rest = words, word;

	while (words_next(&rest, &word) &&
	       words_meaning(word)->topic < TOPIC_SIZE)
		;
	return span_count(rest, DIGITS) ||
			       words_meaning(word)->topic > TOPIC_SIZE ?
		       rest :
		       words;
}

/**
 * struct gist - what one pass over some words finds, so that most need no more
 * @most: the last of their topics
 * @unknown: how many are in no list; the x of a size is one
 * @goal: one is "goal" or "target"
 * @end: one is "end", "final" or the like
 * @numbered: one is a number
 * @has_role: one may name a start or an outcome
 */
struct gist {
	enum topic most;
	unsigned int unknown;
	bool goal;
	bool end;
	bool numbered;
	bool has_role;
};

static struct gist gist_of(struct span words)
{
	struct gist gist = {};
	struct span word;

	while (words_next(&words, &word)) {
		const struct meaning *meaning = words_meaning(word);

		gist.most = max(gist.most, meaning->topic);
		gist.unknown += meaning->topic == TOPIC_UNKNOWN;
		gist.goal |= meaning->topic == TOPIC_GOAL;
		gist.end |= meaning->topic == TOPIC_END;
		gist.numbered |= !is_letter(*word.start);
		gist.has_role |= meaning->has_role;
	}
	return gist;
}

/* Note what @words say of a goal, short of announcing one. */
static void note_hints(struct heading *heading, struct span words,
		       struct gist gist)
{
	/* Below the heading "Goal", a line may describe it without that word. */
	if (gist.goal || (heading->names_goal && heading->claim))
		heading->hints_goal |= hints_describe_goal(words);
	if (gist.goal || gist.end)
		heading->hints_goal |= hints_end_with_goal(words);
	if (gist.has_role && words_count(words, OUTCOMES))
		heading->names_outcome |= hints_may_name_goal(words);
	if (!gist.goal)
		return;
	heading->names_goal |= hints_may_name_goal(words);
	heading->same_goal |= (words_have(words, "same goal") ||
			       words_have(words, "goal is the same")) &&
			      !words_count(words, " not ");
}

/* Note whether @words call their board a start or a goal. */
static void note_role(struct heading *heading, struct span words,
		      struct gist gist)
{
	note_hints(heading, words, gist);
	if (gist.goal || gist.end || (gist.has_role && !gist.numbered))
		heading->claim = max(heading->claim, roles_claim_goal(words));
	heading->goal |= heading->claim == GOAL_SURE;
	heading->has_words |= !gist.numbered;

	/* A start ends any claim: a worksheet may leave "Goal:" empty. */
	if ((gist.has_role ||
	     (gist.most && words.end[-1] == '=' && !heading->goal)) &&
	    roles_name_start(words)) {
		heading->start = true;
		heading->sure_start = !gist.numbered && !gist.unknown &&
				      words_count(words, STARTS) &&
				      !roles_name_several(words);
		heading->goal = false;
		heading->claim = GOAL_UNCLAIMED;
	} else if (gist.most == TOPIC_BOARD && !heading->goal &&
		   (!gist.numbered || heading->claim) &&
		   words_topic(words) == TOPIC_BOARD) {
		heading->start |= !gist.numbered && !roles_name_several(words);
		heading->claim = GOAL_UNCLAIMED;
	}
}

/* Note the size that @words state or mention. */
static void note_size(struct heading *heading, struct span words,
		      struct gist gist)
{
	struct size size = {};
	bool loose;

	if (span_count(words, "xXyY"))
		size = find_times(words);

	/* A sentence may name a size in passing: "Harder than the 3x3". */
	loose = gist.unknown > 2 ||
		(size.width && words_count(words, " max maximum default "));
	if (!size.width && gist.most == TOPIC_SIZE &&
	    words_topic(words) == TOPIC_SIZE)
		read_size(&size, TOPIC_SIZE, from_size_on(words));
	if (!size.width && gist.most > TOPIC_SIZE) {
		bool some = words_count(words, SOME_ROWS);

		read_named_sides(&size, words);
		if (!size_is_valid(size) && some)
			return;
		if (size_is_stated(size) && !size_is_valid(heading->size) &&
		    heading->size.kind != SIZE_ONE) {
			size.width = size.width ?: heading->size.width;
			size.height = size.height ?: heading->size.height;
		}
		loose = !size_is_valid(size) && words_topic(words) < TOPIC_SIZE;
		if (loose)
			size.kind = SIZE_MAYBE;
		loose |= some;
		if (words_count(words, " w "))
			heading_check_w(&size, after_word(words, " h "));
	}
	heading->is_fifteen |= gist.numbered && gist.most == TOPIC_BOARD &&
			       words_have(words, "15-puzzle") &&
			       token_count(words) <= 2;
	if (size_is_stated(size)) {
		heading->size = size;
		heading->loose = loose;
	}
}

/* Add what a title or a label says to @heading. */
void heading_read(struct heading *heading, struct span words)
{
	struct gist gist;

	if (words.start == words.end)
		return;
	gist = gist_of(words);
	note_role(heading, words, gist);
	mentions_note(heading, words);
	note_size(heading, words, gist);
}

/* Add to @heading what a column or a member about @topic holds. */
void heading_read_value(struct heading *heading, enum topic topic,
			struct span value)
{
	if (topic >= TOPIC_SIZE) {
		if (heading->loose && span_count(value, DIGITS))
			*heading = (struct heading){ .goal = heading->goal };
		return read_size(&heading->size, topic, value);
	}

	/* A name such as "8x2 strip" gives the shape of a board that fits it. */
	if (!size_is_stated(heading->size) &&
	    memchr(value.start, 'x', value.end - value.start) &&
	    token_count(value) < 4) {
		heading->size = find_times(value);
		heading->loose = heading->size.width;
	}

	if (!topic)
		heading->notes_goal |= hints_in_note(value);

	/* A list of cases often has one named "solved". */
	if (topic == TOPIC_NAME && !heading->goal &&
	    !words_count(value, " solved "))
		note_role(heading, value, gist_of(value));
	else if (!topic && value.end - value.start < FLAT_CELLS &&
		 !memchr(value.start, '.', value.end - value.start))
		mentions_note(heading, value);
}

/* Words that touch the board above but not the next, as "END" does, close it. */
void heading_note_blank(struct heading *heading)
{
	if (heading->claim == GOAL_PAIRED && !heading->after_blank)
		heading->claim = GOAL_MENTIONED;
	heading->after_blank = true;
}

/*
 * @title stands between a claim and its board.  In a homework sheet, "Goal" heads
 * a paragraph, and the boards below it are the puzzles.
 */
void heading_weaken_goal(struct heading *heading, struct span title)
{
	if (title.start[strspn(title.start, " ")] == '(' ||
	    words_count(title, " size "))
		return;
	if (words_topic(title) == TOPIC_BOARD &&
	    (heading->claim < GOAL_SURE || span_count(title, DIGITS)))
		heading->claim = GOAL_UNCLAIMED;
	heading->claim = min(heading->claim, GOAL_POSSIBLE);
	heading->goal = false;
}
