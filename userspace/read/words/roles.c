// SPDX-License-Identifier: GPL-2.0-only
/* Tells from the words beside a board whether it is a start or a goal. */

#include <ctype.h>

#include "roles.h"

/* A goal's label may have these, as in "Enter the goal, row by row:". */
#define FILLERS \
	" enter please use all both every custom new common shared same default input problem problems case cases share your this looks like as follows following shown below given row by values elements node list arr config layout arrangement set "

/* These say how a search went. */
#define RESULTS " not cannot reached found "

/* With these, the words are about a start, or about such a result. */
#define NO_GOALS STARTS "scrambled shuffled" RESULTS

/* With these, they are rather about the way to the goal. */
#define NEAR_GOAL " to from towards near almost non reach reaching "

/* The goal that @words name, as in "gap first", or GOAL_BOARD for none. */
enum goal_kind roles_goal_name(struct span words)
{
	static const char *const names[] = {
		[GOAL_LAST] =
			" last standard default classic normal usual canonical ",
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

/* The name of the goal that @board is, or GOAL_BOARD. */
enum goal_kind roles_goal_kind(const struct ts_board *board)
{
	enum goal_kind kind;
	struct ts_board named;

	for (kind = 0; kind < GOAL_BOARD; kind++) {
		goal_named(kind, board->width, board->height, &named);
		if (ts_board_equal(&named, board))
			break;
	}
	return kind;
}

/* If @text is a whole board, fill in its @cells and return how many they are.  Otherwise return zero. */
static unsigned int read_cells(struct span text, u8 *cells)
{
	struct token token = {};
	struct tiles tiles;
	bool packed;
	size_t i;

	if (!span_is_board(text, &tiles) || tiles.count > TILESHIFT_MAX_CELLS)
		return 0;
	packed = token_count(text) < tiles.count;
	while (token_next(&text, &token))
		if (packed && token_unpack(&token))
			for (i = 0; i < token.length; i++)
				*cells++ = cell_of_character(token.text[i]) %
					   tiles.count;
		else
			*cells++ = token.value % tiles.count;
	return tiles.count;
}

/* The name of the goal that @text is, if it is the cells of a square of 3x3 or more. */
enum goal_kind roles_spelt_goal(struct span text)
{
	struct ts_board board;
	unsigned int count = read_cells(text, board.cells);

	if (count <= FLAT_CELLS || !size_is_square(count))
		return GOAL_BOARD;
	board.width = side_of_square(count);
	board.height = board.width;
	return roles_goal_kind(&board);
}

/* Is @value, of a column or a member about @topic, meant as the goal? */
bool roles_give_goal(enum topic topic, struct span value)
{
	struct token token = {};

	if (topic != TOPIC_GOAL)
		return topic == TOPIC_END &&
		       ((span_resembles_board(value) &&
			 (value.end - value.start > 4 ||
			  *value.start == '0')) ||
			roles_is_unusual(roles_goal_name(value)));

	/* A "goal" of 20, "20 moves", null or false is no board, and is passed over. */
	if (token_count(value) == 2 &&
	    words_count(value, " move moves steps ") && is_digit(*value.start))
		return false;
	return (token_count(value) > 1 ||
		!words_count(value, " true false yes no ")) &&
	       token_next(&value, &token) &&
	       (!token_is_cell(&token) || token.value > 999 ||
		strspn(token.text, DIGITS) > 3 || token_count(value));
}

/* Are these @count @cells the goal @name, on a board of some shape? */
static bool are_named(const u8 *cells, unsigned int count, enum goal_kind name)
{
	struct ts_board named;
	unsigned int width;

	for (width = TILESHIFT_MIN_SIDE; width <= TILESHIFT_MAX_SIDE; width++) {
		if (count % width || !ts_side_valid(count / width))
			continue;
		goal_named(name, width, count / width, &named);
		if (!memcmp(named.cells, cells, count))
			return true;
	}
	return false;
}

/* Are @a and @b two different goals?  Each may be a name or cells, in any form. */
static bool are_two_goals(struct span a, struct span b)
{
	u8 cells_a[TILESHIFT_MAX_CELLS], cells_b[TILESHIFT_MAX_CELLS];
	enum goal_kind name_a = roles_goal_name(a), name_b = roles_goal_name(b);
	unsigned int count_a, count_b;

	if ((name_a == GOAL_BOARD && !span_resembles_board(a)) ||
	    (name_b == GOAL_BOARD && !span_resembles_board(b)))
		return false;
	count_a = read_cells(a, cells_a);
	count_b = read_cells(b, cells_b);
	if (count_a && count_b)
		return count_a != count_b || memcmp(cells_a, cells_b, count_a);
	if (name_a != GOAL_BOARD && name_b != GOAL_BOARD)
		return name_a != name_b;
	if (name_a != GOAL_BOARD)
		return !are_named(cells_b, count_b, name_a);
	return name_b == GOAL_BOARD || !are_named(cells_a, count_a, name_b);
}

/* Note a @value that is meant as the goal.  A name such as "goal" wins over one such as "final". */
void roles_offer_goal(struct goal_text *goal, enum topic topic,
		      struct span value)
{
	/* A word such as "custom" is no goal if another column has the cells. */
	if (!span_count(value, DIGITS) && roles_goal_name(value) == GOAL_BOARD)
		topic = TOPIC_BOARD;
	if (topic == goal->topic &&
	    (goal->clashes || are_two_goals(goal->text, value)))
		*goal = (struct goal_text){ .topic = topic, .clashes = true };
	else if (topic >= goal->topic)
		*goal = (struct goal_text){ value, topic, false };
}

/* Fill in and return the @name of the case that @key is for: "easy " for "easy_goal", "" for "goal". */
const char *roles_case(char name[CASE_SIZE], struct span key)
{
	struct span word;
	char *end = name;

	key.end = min(key.end, key.start + CASE_SIZE / 2 - 1);
	while (words_next(&key, &word)) {
		const struct meaning *meaning = words_meaning(word);

		if (is_letter(*word.start) &&
		    (meaning->topic != TOPIC_UNKNOWN || meaning->has_role ||
		     words_count(word, FILLERS)))
			continue;
		while (word.start < word.end)
			*end++ = tolower((u8)*word.start++);
		*end++ = ' ';
	}
	*end = '\0';
	return name;
}

/* Are @words like "Final state", and no declaration such as "final board"? */
static bool is_end_state(struct span words)
{
	return token_count(words) == 2 && words_topic(words) == TOPIC_END &&
	       !words_count(words, GOALS) &&
	       (isupper((u8)*words.start) || words_count(words, " state "));
}

/*
 * The name in the label @words, without its ":" or "=", which is put in @end.  In
 * a declaration, such as "final int[][] board =", that is the last word.
 */
static struct span name_of(struct span words, char *end)
{
	const char *c;

	while (words.end > words.start &&
	       is_among(words.end[-1], " */_+-\"" DELIMITERS))
		words.end--;
	while (words.start < words.end &&
	       is_among(*words.start, " \"" DELIMITERS))
		words.start++;
	words.start += words_item_length(words);
	*end = words.end > words.start && is_among(words.end[-1], ":=") ?
		       *--words.end :
		       '\0';

	/* YAML's first key of a record has a dash before it. */
	if (*end == ':' && starts_with(words.start, "- "))
		words.start += 2;

	/* Other keys may come first, as in "moves: 5, goal:". */
	c = *end ? memrchr(words.start, ',', words.end - words.start) : NULL;
	if (c && span_count(span_at(words.start, c), ":=") &&
	    !words_count(span_at(words.start, c), GOALS) &&
	    !words_count(span_at(words.start, c), RESULTS "failed ") &&
	    words_count(span_at(c, words.end), " goal target end" STARTS))
		words.start = c + 1;

	/* Python's log puts a level and a source first, as in "INFO:root:goal". */
	if (*end == '=' && isupper((u8)*words.start) &&
	    span_count(words, ":") == 2) {
		c = memrchr(words.start, ':', words.end - words.start);
		if (is_letter(c[1]))
			words.start = c + 1;
	}
	for (c = words.start; c < words.end; c++)
		if ((*c == '(' && c > words.start) ||
		    (*end && *c == ',' && c > words.start &&
		     is_letter(c[-1])) ||
		    (*end == '=' && *c == ':'))
			words.end = c;
	for (c = words.start; *end == '=' && c + 1 < words.end; c++) {
		if (!is_among(*c, " .*") || !is_letter(c[1]) ||
		    !is_letter(c[2]))
			continue;
		if (words_count(span_at(words.start, c), GOALS) ||
		    is_end_state(words))
			break;
		words.start = c + 1;
	}
	if (*end == '=' && is_letter(*words.start))
		words.end = min(words.end, strchrnul(words.start, '['));
	return words;
}

/* Do @words call a board the start? */
bool roles_name_start(struct span words)
{
	char end;

	words = name_of(words, &end);
	return !words_count(words, GOALS) &&
	       (words_count(words, STARTS "given ") ||
		(end == '=' && words_topic(words) == TOPIC_BOARD) ||
		(token_count(words) <= 2 && words_count(words, SHORT_STARTS)));
}

/* Do @words begin with a label that says no more than "Start:" or "Initial state ="? */
bool roles_label_start(struct span words)
{
	words.end = min(words.end, span_until(words.start, ":=").end);
	return words_count(words, STARTS) && !roles_name_several(words) &&
	       words_topic(words) == TOPIC_BOARD;
}

/* Are @words like "(b) Initial." or "== Start ==", and no label with a colon or "Starting..."? */
bool roles_may_be_caption(struct span words)
{
	struct gist gist;

	words.start += words_item_length(words);
	if (span_count(words, ":!") || span_count(words, "=") == 1 ||
	    (span_count(words, ".") > 1 && words.end[-1] == '.'))
		return false;
	gist = words_gist(words);
	return gist.start && !gist.numbered && !gist.unknown &&
	       !roles_name_several(words);
}

/* Do @words speak of more than one board? */
bool roles_name_several(struct span words)
{
	return words_count(words,
			   " boards grids puzzles states positions scrambles ");
}

/* Is every one of @words usual in the label of a goal? */
static bool are_plain(struct span words)
{
	struct span word;

	while (words_next(&words, &word))
		if (word.end - word.start > 1 &&
		    words_meaning(word)->topic == TOPIC_UNKNOWN &&
		    !words_count(word, FILLERS))
			return false;
	return true;
}

/* Do @words end like "assume the goal is", and not like "the board nearest the goal is"? */
static bool introduce_goal(struct span words)
{
	struct span word, before = {};

	while (words_next(&words, &word) && !words_count(word, GOALS))
		if (!words_count(word, " the my our that "))
			before = word;
	while (words_next(&words, &word) &&
	       words_count(word, " state board configuration should must "))
		;
	return words_count(word, " is be ") && !token_count(words) &&
	       (!before.start ||
		words_count(before, " assume suppose and where "));
}

/* Are @words like "Goal for all tests"? */
static bool is_for_all(struct span words)
{
	struct span rest = words_after(words, " for "), word;
	struct span name = span_at(words.start, rest.start);

	return words_topic(name) == TOPIC_GOAL && words_next(&rest, &word) &&
	       words_count(word, " all both every each ") &&
	       words_count(rest,
			   " test tests case cases puzzle puzzles board boards ") ==
		       token_count(rest);
}

/*
 * How sure is it that a goal comes after @words?  "Goal state" leaves no doubt.
 * "Target depth 5:", "Start to goal:", "Final puzzle:", "Expected: 8" and the
 * header "board,goal" claim nothing.
 */
static enum goal_claim claim_of(struct span words)
{
	bool goal, of_goal, numbered;
	struct gist gist;
	char end;

	words = name_of(words, &end);
	gist = words_gist(words);
	goal = gist.goal;
	numbered = gist.numbered;
	if (gist.board && words_have(words, "what is the") &&
	    token_count(words) == 5 && (goal || words_count(words, " final ")))
		return GOAL_PAIRED;
	of_goal = goal || (gist.most == TOPIC_END && !gist.unknown) ||
		  ((end || words_count(words, " enter ")) &&
		   words_count(words, " final desired end ") &&
		   !words_count(words, " problem case set input row ") &&
		   are_plain(words));
	if (!of_goal && (numbered || token_count(words) > 2))
		return GOAL_UNCLAIMED;
	if (span_count(words, end ? "!?" : "!?:=" DELIMITERS) ||
	    words_count(words, NO_GOALS))
		return GOAL_UNCLAIMED;

	/* "The goal is the same:" stands above a puzzle. */
	if (words_have(words, "is the same") && !words_count(words, " for "))
		return GOAL_UNCLAIMED;
	if (roles_name_several(words) && !words_count(words, " all both "))
		return words_count(words, " goal ") && are_plain(words) ?
			       GOAL_POSSIBLE :
			       GOAL_UNCLAIMED;
	if (!of_goal)
		return words_count(words, OUTCOMES) ? GOAL_MENTIONED :
						      GOAL_UNCLAIMED;
	if (introduce_goal(words))
		return GOAL_SURE;
	if (goal && is_for_all(words))
		return GOAL_SURE;
	if (!are_plain(words))
		return end && !numbered && !words_count(words, NEAR_GOAL) ?
			       GOAL_POSSIBLE :
			       GOAL_MENTIONED;

	/* In "3x3 goal" the x is part of a size, and no unknown word. */
	if (goal && numbered && words_count(words, " x "))
		return GOAL_SURE;
	if (goal)
		return end || words_topic(words) == TOPIC_GOAL ? GOAL_SURE :
								 GOAL_POSSIBLE;
	if (token_count(words) == 1 && words_count(words, " to into "))
		return GOAL_SURE;
	if (token_count(words) == 1)
		return end ? GOAL_POSSIBLE : GOAL_PAIRED;
	return words_count(words, " puzzle to after ") || (numbered && !end) ?
		       GOAL_UNCLAIMED :
		       GOAL_POSSIBLE;
}

/* "Figure 2: Goal state" claims a goal beside a start; "Test 2:" names a board. */
enum goal_claim roles_claim_goal(struct span words)
{
	const char *colon = memchr(words.start, ':', words.end - words.start);
	enum goal_claim claim = claim_of(words);

	/* "Goal (7 and 8 swapped)" may be a case that is made from the goal. */
	if (claim == GOAL_SURE && span_count(words, "(") && !colon &&
	    words_count(words, " swapped exchanged "))
		return GOAL_POSSIBLE;

	/* More words follow in "Goal (10 points): write A*", which may head any board. */
	if (claim == GOAL_SURE && colon && colon > words.start &&
	    colon[-1] == ')' && token_count(span_at(colon, words.end)) > 1)
		return GOAL_POSSIBLE;
	if (claim || !colon || colon == words.start || !is_digit(colon[-1]) ||
	    words_count(span_at(words.start, colon), " test case "))
		return claim;
	return claim_of(span_at(colon + 1, words.end)) == GOAL_SURE ?
		       GOAL_PAIRED :
		       GOAL_UNCLAIMED;
}
