// SPDX-License-Identifier: GPL-2.0-only
/*
 * Notices words that speak of an unusual goal, but give none that can be read.  A board
 * beside them is refused or gets a warning, since its verdict may be wrong.
 */

#include "hints.h"
#include "roles.h"

/* The usual goal has its gap in none of these places. */
#define PLACES " first top upper middle centre center "

/* From "blank" to "top" in "the blank should be in the top left". */
#define FEW_WORDS 6

/* With one of these, words that mention the goal are about some other board. */
#define OF_PUZZLE \
	" same no not found reached near almost close closest halfway towards from test check "

/* Do @words end with the cells of a goal that is named, but is not the default? */
bool hints_end_with_goal(struct span words)
{
	struct span cells = { words.end, words.end };

	while (cells.start > words.start && !is_letter(cells.start[-1]) &&
	       !is_among(cells.start[-1], ":="))
		cells.start--;
	return roles_is_unusual(roles_spelt_goal(cells));
}

/* Do @words go on from "goal" as in "Goal: 0-15", "goal is 0 1 2 ... 8" or "Goal: reverse order"? */
static bool give_other_order(struct span words)
{
	struct span word;

	while (words_next(&words, &word) && !words_count(word, GOALS))
		;
	while (words_next(&words, &word) &&
	       words_count(word, " is state reshape "))
		;
	if (words_count(word, " reverse descending "))
		return words_count(words, " order ");
	if (!words_count(word, " 0 ") ||
	    words_count(words, " last bottom end "))
		return false;
	while (words_next(&words, &word) && words_count(word, " to 1 2 3 "))
		;
	return words_count(word, " 8 15 24 ");
}

/*
 * The part of @words that may be about the goal.  Before that word they are about the
 * puzzle, unless they lead to it as "in the goal" does.  "2 from goal" has no such part.
 */
static struct span about_goal(struct span words)
{
	struct span rest = words, word, before = {};

	while (words_next(&rest, &word) && !words_count(word, GOALS))
		if (!words_count(word, " the "))
			before = word;
	if (word.start == word.end ||
	    words_count(before, " in for left " PLACES))
		return words;
	if (words_count(before, " from "))
		return word;

	/* After a question about the goal, the words go back to the puzzle. */
	rest.end = memchr(rest.start, '?', rest.end - rest.start) ?: rest.end;
	return rest;
}

/* Do @words put the gap at the start or in the middle, within a few words? */
static bool move_gap(struct span words)
{
	int gap = -1, place = -1, at;
	struct span word, last = {};

	if (words_count(words, " last bottom lower end "))
		return false;
	for (at = 0; words_next(&words, &word); at++, last = word) {
		if (words_count(word, " 0 gap blank empty zero space "))
			gap = at;
		if (words_count(word, PLACES) &&
		    !words_count(last, " breadth depth best "))
			place = at;
		if (min(gap, place) >= 0 && abs(gap - place) <= FEW_WORDS)
			return true;
		if (*word.end == '.') {
			gap = -1;
			place = -1;
		}
	}
	return false;
}

/* Do @words, which mention a goal, say that it may not be the usual one? */
bool hints_describe_goal(struct span words)
{
	if (words_count(words, " range arange sorted ") &&
	    span_count(words, "="))
		return !words_have(words, "+ [0]");
	return (words_count(words, " snail spiral ") &&
		!words_have(words, "not snail")) ||
	       give_other_order(words) || words_have(words, "same as above") ||
	       move_gap(about_goal(words));
}

/* May @words, which mention a goal, be about it?  "Moves to goal: 2" is not. */
bool hints_may_name_goal(struct span words)
{
	return !is_digit(words.end[-1]) && !words_count(words, OF_PUZZLE);
}

/* Does the note or the unknown column @words, beside a board, seem to give its goal? */
bool hints_in_note(struct span words)
{
	if (words.end - words.start < (int)strlen("snail") ||
	    !is_letter(words.start[strspn(words.start, SPACES DELIMITERS)]))
		return false;
	return roles_goal_name(words) == GOAL_SNAIL ||
	       (words_count(words, GOALS) &&
		(words_count(words, " snail spiral ") ||
		 hints_end_with_goal(words)));
}
