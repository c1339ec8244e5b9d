// SPDX-License-Identifier: GPL-2.0-only
/*
 * Notices words that speak of an unusual goal, but give none that can be read.  A board
 * beside them is refused or gets a warning, since its verdict may be wrong.
 */

#include <ctype.h>

#include "hints.h"
#include "roles.h"

/* The usual goal has its gap in none of these places. */
#define PLACES " first top upper middle centre center "
#define USUAL_PLACES " last bottom lower end "

/* How many words apart: "the blank square should be in the top", "the first cell is blank". */
#define GAP_TO_PLACE 8
#define PLACE_TO_GAP 5

/* How many words a list of tiles may have for each, as <td class="tile">1</td> has. */
#define WORDS_PER_TILE 4

/* These count something other than tiles. */
#define NO_TILES \
	" step move moves slide depth iteration distance task test q week "

/* With one of these, words that mention the goal are about some other board. */
#define OF_PUZZLE \
	" no not found reached near almost close closest halfway towards from test check "

/* A key with one of these may say "snail", or spell a goal out. */
#define NOTES " mode variant pattern order layout note notes comment "

/* Do @words end with the cells of a goal that is named, but is not the default? */
bool hints_end_with_goal(struct span words)
{
	return roles_is_unusual(roles_spelt_goal(span_after_words(words)));
}

/* Where a value ends, given the @rest after its first word: "first cost=5" ends before "cost". */
static const char *end_of_value(struct span rest)
{
	struct span key;

	if (words_next(&rest, &key) && is_among(*key.end, ":=") &&
	    is_digit(key.end[strspn(key.end, ":= ")]))
		return key.start;
	return rest.end;
}

/*
 * Is @word, after the @label of a goal, the start of cells that make no board?  It may be what
 * is left of a packed 3x3, as 123804 is, or have too many digits after it to be a figure.
 */
static bool is_broken_goal(struct span label, struct span word)
{
	struct span value =
		span_at(word.start,
			word.start + strspn(word.start, DIGITS "/"));
	struct token token = { .text = word.start,
			       .length = word.end - word.start };

	/* "87654 nodes" is a figure, and 123450 the usual goal of a 3x2. */
	if (token.length < 5 || !is_digit(*word.start) ||
	    is_letter(value.end[strspn(value.end, " ")]) ||
	    starts_with(word.start, "123450") ||
	    roles_claim_goal(label) != GOAL_SURE)
		return false;
	return span_count(value, DIGITS) > 2 * FLAT_CELLS ||
	       (token.length < FLAT_CELLS && !span_count(word, "9") &&
		token_distinct_cells(&token) == token.length);
}

/*
 * Do @words go on from "goal" as in "goal=first", "Goal: 0-15", "goal is 0 1 2 ... 8",
 * "Goal: 123804" or "Goal: reverse order"?
 */
static bool give_other_order(struct span words)
{
	const char *label = words.start, *start;
	struct span word;

	words = words_after(words, GOALS);
	start = words.start;
	while (words_next(&words, &word) &&
	       words_count(word, " is state reshape "))
		;
	if (span_count(span_at(start, word.start), ":=") &&
	    (is_broken_goal(span_at(label, word.start), word) ||
	     roles_is_unusual(roles_goal_name(
		     span_at(word.start, end_of_value(words))))))
		return true;
	if (words_count(word, " reverse descending "))
		return words_count(words, " order ");
	if (!words_count(word, " 0 ") ||
	    words_count(words, " last bottom end "))
		return false;
	while (words_next(&words, &word) && words_count(word, " to 1 2 3 "))
		;
	return words_count(word, " 8 15 24 ");
}

/* Does a sentence end right after @word? */
static bool ends_sentence(struct span word)
{
	return is_among(word.end[0], ".?") && word.end[1] == ' ' &&
	       isupper((u8)word.end[2]);
}

/*
 * The part of @words that may be about the goal: from its sentence on, but not past a
 * question such as "Is the goal reachable?".  "2 from goal" has no such part.
 */
static struct span about_goal(struct span words)
{
	struct span rest = words, word, before = {};
	const char *start = words.start;

	while (words_next(&rest, &word) && !words_count(word, GOALS)) {
		if (ends_sentence(word))
			start = word.end;
		if (!words_count(word, " the "))
			before = word;
	}
	if (word.start == word.end)
		return words;
	if (words_count(before, " from ") || words_have(words, "moves to goal"))
		return word;
	if (*rest.start != '?')
		rest.end = memchr(rest.start, '?', rest.end - rest.start) ?:
				   rest.end;
	return span_at(start, rest.end);
}

/* Do @words put the gap at the start or in the middle, within a few words? */
static bool move_gap(struct span words)
{
	int after_gap = 0, after_place = 0;
	struct span word, last = {};

	if (words_count(words, USUAL_PLACES))
		return false;
	for (; words_next(&words, &word); last = word) {
		bool gap = words_count(word, " 0 gap blank empty zero space ");
		bool place = words_count(word, PLACES) &&
			     !words_count(last, " breadth depth best ");

		if ((place && after_gap > 0) || (gap && after_place > 0))
			return true;
		after_gap = gap ? GAP_TO_PLACE : after_gap - 1;
		after_place = place ? PLACE_TO_GAP : after_place - 1;
		if (ends_sentence(word)) {
			after_gap = 0;
			after_place = 0;
		}
	}
	return false;
}

/* Are @words code that builds a goal, as "goal = f(3)", "goal[i] = i" and "goal.push(i)" do? */
bool hints_compute_goal(struct span words)
{
	struct span rest = words_after(words, GOALS), name = rest;
	const char *bracket = span_until(rest.start, OPENERS).end;

	if (words_have(words, "iota(goal"))
		return true;

	/* A bracket after a space starts a remark.  With "+ [0]", the goal is the usual one. */
	if (bracket >= words.end || words_have(words, "+ [0]") ||
	    (bracket[-1] == ' ' && bracket[-2] != '='))
		return false;
	if (*rest.start == '.' && words_count(rest, " append push add "))
		return true;

	/* A loop may stand before the name.  "goal == x" and "f(goal=x)" assign nothing. */
	while (name.start > words.start && !is_among(name.start[-1], " \t"))
		name.start--;
	name.end = span_until(rest.start, "=").end + 1;
	return name.end < words.end && *name.end != '=' &&
	       !span_count(name, "(,!<>") && words_count(name, " goal ") &&
	       token_count(span_at(name.end, words.end)) &&
	       roles_claim_goal(name) == GOAL_SURE;
}

/* Do @words, which mention a goal, say that it may not be the usual one? */
bool hints_describe_goal(struct span words)
{
	if (words_count(words, " range arange sorted ") &&
	    span_count(words, "="))
		return !words_have(words, "+ [0]");
	return (words_count(words, " snail spiral ") &&
		!words_have(words, "not snail")) ||
	       give_other_order(words) ||
	       (words_have(words, "same as above") &&
		!words_have(words, "goal is the same")) ||
	       move_gap(about_goal(words));
}

/* Do @words, without "goal", say that the gap ends in an unusual place? */
bool hints_describe_end(struct span words)
{
	struct span rest = words, word, last = {};
	bool is_rule = words_count(words, " when once if means ");
	bool after_gap = false;

	if (words_count(words, " line lines "))
		return false;
	for (; words_next(&rest, &word); last = word) {
		if ((words_count(last, " solved final ") &&
		     words_meaning(word)->topic == TOPIC_BOARD) ||
		    (is_rule &&
		     words_count(word, " solved finished complete ")))
			return move_gap(words);
		if (after_gap && words_count(word, " end ends "))
			return words_count(rest, PLACES) &&
			       !words_count(rest, USUAL_PLACES);
		after_gap |= words_meaning(word)->gap;
	}
	return false;
}

/* May such @words rather deny that goal, or say how the gap starts or moves? */
bool hints_are_unsure(struct span words)
{
	return !span_count(words, ":") && (words_have(words, "not the ") ||
					   words_have(words, "not have") ||
					   words_have(words, "not count") ||
					   words_have(words, "blank starts") ||
					   words_have(words, "move the blank"));
}

/* May @words be a goal's label?  "Path to the goal:" may, but "Moves to goal: 2" may not. */
bool hints_may_name_goal(struct span words)
{
	return !is_among(words.end[-1], DIGITS "?") &&
	       !words_count(words, OF_PUZZLE);
}

/*
 * Do @words, a label or a JSON key, hold a word that often stands for "goal"?  "END" alone often
 * closes a board, but "easy_end" is the name of one.
 */
bool hints_name_outcome(struct span words, struct gist gist)
{
	return gist.outcome || (gist.end && words_have(words, "_end"));
}

/* May @words be a part of a list of tiles, and not prose or moves?  Sets a bit for each in @tiles. */
bool hints_list_tiles(struct span words, u16 *tiles)
{
	unsigned int numbers = 0, others = 0;
	struct span word;

	*tiles = 0;
	if (words_count(words, STARTS NO_TILES) ||
	    is_among(words.start[strspn(words.start, DIGITS)], ".)"))
		return false;
	while (words_next(&words, &word)) {
		int number = is_digit(*word.start) ?
				     (int)words_number(word) :
				     words_meaning(word)->number;

		numbers += number >= 0;
		others += number < 0;
		if (number >= 0 && number < 16)
			*tiles |= BIT(number);
	}
	return others <= WORDS_PER_TILE * max(numbers, 1U);
}

/* Does the note or the unknown column @words, beside a board, seem to give its goal? */
bool hints_in_note(struct span words)
{
	if (words.end - words.start < (int)strlen("snail") ||
	    !is_letter(words.start[strspn(words.start, SPACES DELIMITERS)]))
		return false;
	return roles_goal_name(words) == GOAL_SNAIL ||
	       (words_count(words, GOALS) &&
		(hints_describe_goal(words) || hints_end_with_goal(words)));
}

/* Likewise for a @key and its @value, such as "mode": "snail" or "blank_first": true. */
bool hints_in_setting(struct span key, struct span value)
{
	if (words_count(value, " true yes ") && token_count(value) == 1)
		return roles_is_unusual(roles_goal_name(key)) &&
		       words_count(key, " blank gap snail spiral ");
	return hints_in_note(value) && words_count(key, NOTES);
}
