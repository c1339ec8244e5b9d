// SPDX-License-Identifier: GPL-2.0-only
/* Tells from the words beside a board whether it is a start or a goal. */

#include "roles.h"

/* The goal that @words name, as in "gap first", or GOAL_BOARD for none. */
enum goal_kind roles_goal_name(struct span words)
{
	static const char *const names[] = {
		[GOAL_LAST] = " last standard default ",
		[GOAL_FIRST] = " first ",
		[GOAL_SNAIL] = " snail spiral ",
		[GOAL_BOARD] = " gap blank ",
	};
	int kind = GOAL_BOARD;
	struct span word;

	while (words_next(&words, &word)) {
		int own = words_look_up(word, names, ARRAY_SIZE(names));

		if (own < 0)
			return GOAL_BOARD;
		kind = min(kind, own);
	}
	return kind;
}

/* Is @value, of a column or a member about @topic, meant as the goal? */
bool roles_give_goal(enum topic topic, struct span value)
{
	struct token token = {};

	if (topic != TOPIC_GOAL)
		return topic == TOPIC_END &&
		       (span_resembles_board(value) ||
			roles_goal_name(value) == GOAL_SNAIL);

	/* A small number is some other target; "null" and "false" are none. */
	return (token_count(value) > 1 ||
		!words_count(value, " true false yes no ")) &&
	       token_next(&value, &token) &&
	       (!token_is_cell(&token) || token.value > 999 ||
		strspn(token.text, DIGITS) > 3 || token_count(value));
}

/* Do @words, which mention a goal, say that it may not be the usual one? */
bool roles_describe_goal(struct span words)
{
	if (words_count(words, " range arange sorted ") &&
	    span_count(words, "="))
		return true;
	return words_count(words, " snail spiral ") ||
	       (words_count(words, " 0 gap blank empty zero space ") &&
		words_count(words, " first top upper middle centre center ") &&
		!words_count(words, " last bottom lower end "));
}

/* Do @words, which have no number, call a board the start? */
bool roles_name_start(struct span words)
{
	return words_count(words, " start starting initial ") ||
	       (token_count(words) <= 2 &&
		words_count(words,
			    " s from before input given current original "));
}

/* May @words mean the goal, the slides that reach it, or a verdict? */
bool roles_name_outcome(struct span words)
{
	return token_count(words) <= 2 &&
	       words_count(
		       words,
		       " g solution output answer result objective want win winning ");
}

/* The claim of @words that have "goal" among others that are not known. */
static enum goal_claim claim_of_sentence(struct span words, char end)
{
	struct span rest = words, word;

	if (words_count(words, " from near already reached found not "))
		return GOAL_UNCLAIMED;
	while (words_next(&rest, &word) && words_topic(word) != TOPIC_GOAL)
		;
	if (!words_next(&rest, &word))
		word = span_of("");
	if (words_count(words, " to ") && !words_count(words, " following "))
		return GOAL_MENTIONED;

	/* "Enter the goal:", "The goal looks like this:", "goal_node =" */
	if (end &&
	    (!is_letter(*word.start) || words_topic(word) ||
	     words_count(word, " is of for ") || words_count(rest, " like ")))
		return GOAL_SURE;
	if (span_count(words, DIGITS))
		return GOAL_UNCLAIMED;
	if (end == '=')
		return GOAL_SURE;
	return end || words_topic(word) ? GOAL_POSSIBLE : GOAL_MENTIONED;
}

/* The claim of @words that are all known, and have "end", "final" or the like. */
static enum goal_claim claim_of_end(struct span words, char end)
{
	if (token_count(words) > 1)
		return words_count(words, " puzzle to after ") ||
				       (!end && span_count(words, DIGITS)) ?
			       GOAL_UNCLAIMED :
			       GOAL_SURE;

	/* A tournament has a final too, and a list of results has solved cases. */
	if (end != '=' && words_count(words, " final solved "))
		return GOAL_POSSIBLE;
	return end || words_count(words, " to ") ? GOAL_SURE : GOAL_POSSIBLE;
}

/*
 * How sure is it that a goal comes after @words?  "Goal state" and "To:" leave no
 * doubt.  "Target depth 5:", "Final puzzle:", "Expected: 8" and the header
 * "board,goal" claim nothing.
 */
enum goal_claim roles_claim_goal(struct span words)
{
	struct span rest, word;
	bool goal, declares;
	enum topic topic;
	char end = '\0';

	while (words.end > words.start && is_among(words.end[-1], " \t,;*"))
		words.end--;
	if (words.end > words.start && is_among(words.end[-1], ":="))
		end = words.end[-1];
	words.end = min(words.end, strchrnul(words.start, '('));

	/* In Python the name comes first: "goal: list[int] =". */
	rest = span_at(words.start, strchrnul(words.start, ':') + 1);
	if (rest.end < words.end && end == '=' && roles_claim_goal(rest))
		return GOAL_SURE;
	if (!end && span_count(words, DELIMITERS ":="))
		return GOAL_UNCLAIMED;

	/* A declaration's name comes after its type: "final int[][] end =". */
	goal = words_count(words, " goal target ");
	declares = end && !goal;
	for (rest = words; declares && words_next(&rest, &word);)
		if (words_count(word, " int char byte short const let var "))
			words.start = word.end;

	topic = words_topic(words);
	if (topic == TOPIC_GOAL)
		return span_count(words, "!?") ? GOAL_POSSIBLE : GOAL_SURE;
	if (topic == TOPIC_END)
		return goal ? claim_of_sentence(words, end) :
			      claim_of_end(words, end);
	return roles_name_outcome(words) ? GOAL_MENTIONED : GOAL_UNCLAIMED;
}

/*
 * @title stands between a claim and its board.  In a homework sheet, "Goal" heads
 * a paragraph, and the boards below it are the puzzles.
 */
void roles_weaken_goal(struct heading *heading, struct span title)
{
	if (words_topic(title) == TOPIC_BOARD &&
	    (heading->claim < GOAL_SURE || span_count(title, DIGITS)))
		heading->claim = GOAL_UNCLAIMED;
	else if (token_count(title) > 3)
		heading->claim = min(heading->claim, GOAL_POSSIBLE);
	heading->goal = heading->claim == GOAL_SURE;
}
