// SPDX-License-Identifier: GPL-2.0-only
/* What the words around boards say: names, sizes, goals and other numbers. */

#include <ctype.h>

#include "roles.h"

/* Room for the longest word of any list. */
#define WORD_SIZE 16

/* Each word has a space on both sides. */
static const char *const keywords[] = {
	[TOPIC_NONE] = " the is of for my our n num matrix array ",
	[TOPIC_BOARD] =
		" board tiles cells grid puzzle start starting initial state position configuration scramble scrambled shuffled boards grids puzzles states positions scrambles ",
	[TOPIC_END] =
		" end final finish desired expected solved to after destination dest dst ",
	[TOPIC_GOAL] = " goal target ",
	[TOPIC_NAME] = " name id label index number type role ",
	[TOPIC_SIZE] = " size shape dim dims dimension dimensions ",
	[TOPIC_WIDTH] = " w width wide cols columns ncol ncols ",
	[TOPIC_HEIGHT] = " height high tall rows nrow nrows ",
};

static const char *const spelt[] = {
	" zero ",   " one ",	  " two ",	" three ",
	" four ",   " five ",	  " six ",	" seven ",
	" eight ",  " nine ",	  " ten ",	" eleven ",
	" twelve ", " thirteen ", " fourteen ", " fifteen ",
};

/* "The first 2 rows" are not all of them. */
#define SOME_ROWS " first last top bottom left right solved scrambled "

/* Take the next run of letters or of digits: "goalState2" has three. */
bool words_next(struct span *rest, struct span *word)
{
	const char *c = rest->start;

	while (c < rest->end && !is_letter(*c) && !is_digit(*c))
		c++;
	word->start = c;
	if (c == rest->end)
		return false;
	if (is_digit(*c)) {
		while (c < rest->end && is_digit(*c))
			c++;
	} else {
		/* A capital after a small letter starts the next word. */
		do
			c++;
		while (c < rest->end && is_letter(*c) &&
		       !(*c >= 'A' && *c <= 'Z' && c[-1] >= 'a' &&
			 c[-1] <= 'z'));
	}
	word->end = c;
	rest->start = c;
	return true;
}

/* The index of the one of @count @lists that has @word, or -1. */
int words_look_up(struct span word, const char *const *lists, int count)
{
	char wanted[WORD_SIZE] = " ", *c = wanted + 1;

	if (word.end - word.start > (int)sizeof(wanted) - 3)
		return -1;
	while (word.start < word.end)
		*c++ = tolower((u8)*word.start++);
	*c = ' ';
	while (count-- && !strstr(lists[count], wanted))
		;
	return count;
}

/* What the lists of words say about one word. */
struct meaning {
	char word[WORD_SIZE];
	enum topic topic;
	int number; /* the one that it spells, or -1 */
	bool has_role; /* it may help to name a start or a goal */
};

/* A batch repeats the words of its titles, so the last meanings are kept. */
static const struct meaning *meaning_of(struct span word)
{
	static const struct meaning digits = { .number = -1 };
	static struct meaning known[251];
	size_t length = min(word.end - word.start, WORD_SIZE - 1);
	struct meaning *meaning;

	if (!is_letter(*word.start))
		return &digits;
	meaning = &known[(7 * (u8)word.start[0] + 3 * (u8)word.end[-1] +
			  11 * length) %
			 ARRAY_SIZE(known)];
	if (!meaning->word[length] &&
	    !memcmp(meaning->word, word.start, length))
		return meaning;
	*(char *)mempcpy(meaning->word, word.start, length) = '\0';
	meaning->topic = words_look_up(word, keywords, ARRAY_SIZE(keywords));
	meaning->number = words_look_up(word, spelt, ARRAY_SIZE(spelt));
	meaning->has_role = roles_know(word);
	return meaning;
}

static enum topic topic_of_word(struct span word)
{
	return meaning_of(word)->topic;
}

bool words_know(struct span word)
{
	return topic_of_word(word) != TOPIC_UNKNOWN;
}

/* The value of a run of digits, or zero for letters. */
static unsigned int number_of(struct span word)
{
	return min(strtoul(word.start, NULL, 10), HUGE_NUMBER);
}

/* A name has a topic only if all its words are known; "goal_time" may be a goal. */
enum topic words_topic(struct span name)
{
	bool unknown = false, goal = false;
	int topic = TOPIC_NONE;
	struct span word;

	while (words_next(&name, &word)) {
		int own = topic_of_word(word);

		unknown |= own < 0;
		goal |= own == TOPIC_GOAL;
		topic = max(topic, own);
	}
	if (unknown || (goal && topic == TOPIC_NAME))
		return goal ? TOPIC_END : TOPIC_NONE;
	return topic;
}

/* How many of @words are in @list? */
unsigned int words_count(struct span words, const char *list)
{
	unsigned int count = 0;
	struct span word;

	while (words_next(&words, &word))
		count += !words_look_up(word, &list, 1);
	return count;
}

/* Read "4x3" or "4 by 3" at @text.  Returns where it ends, or NULL. */
const char *words_read_times(struct size *size, const char *text)
{
	char width[8], height[8];
	int length = 0;

	text += strspn(text, SPACES "\t");
	if (!is_among(*text, "123456789") ||
	    !is_among(text[strspn(text, DIGITS " ")], "xXb"))
		return NULL;
	if (sscanf(text, "%7[0-9] %*1[xX] %7[0-9]%n", width, height, &length) <
		    2 &&
	    sscanf(text, "%7[0-9] by %7[0-9]%n", width, height, &length) < 2)
		return NULL;
	*size = (struct size){ atoi(width), atoi(height), SIZE_TIMES };
	return text + length;
}

/* Add to @size the @value of a name about @topic. */
static void read_size(struct size *size, enum topic topic, struct span value)
{
	unsigned int numbers[2] = {}, count = 0;
	struct span rest = value, word;

	while (count < 2 && words_next(&rest, &word))
		if (number_of(word))
			numbers[count++] = number_of(word);
	if (!count || numbers[0] > TILESHIFT_MAX_CELLS)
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

/* "m=2", "row 2" and "b 2 8" may be a size, but not "Lab 2", "c2" or "-02". */
static bool is_named(struct span word, struct span number)
{
	static const char *const sides[] = { " row col dim len by and " };

	/* These are parts of "1.2", "2/8/26" and "8-puzzle". */
	if ((word.start < word.end && word.end + 1 == number.start &&
	     !is_letter(*word.start) && is_among(*word.end, "./:-")) ||
	    (*number.end == '-' && is_letter(number.end[1])))
		return true;
	if (word.end == number.start || *number.start == '0')
		return word.start < word.end;
	return word.end - word.start > 1 && words_look_up(word, sides, 1) &&
	       word.end + strspn(word.end, " #") == number.start &&
	       !is_digit(number.end[strspn(number.end, " ")]);
}

/* "Case 5" and "5 moves" say what their number is, so it is no tile. */
static bool is_explained(struct span before, struct span after)
{
	static const char *const nouns[] = {
		" board case example exercise homework assignment instance lab level no number of optimal problem puzzle scramble test week moves length cost depth ",
		" move moves step steps slide slides ",
	};
	struct span word;

	if (!words_next(&after, &word))
		return !words_look_up(before, nouns, 1);
	return is_letter(*word.start) && (!words_look_up(before, nouns, 1) ||
					  !words_look_up(word, nouns + 1, 1));
}

/* Note the numbers in @words, so that none is passed over unseen. */
static void note_numbers(struct heading *heading, struct span words)
{
	struct span word, last = { words.start, words.start };

	for (; words_next(&words, &word); last = word) {
		const char *c = word.start;
		int number = is_letter(*c) ? meaning_of(word)->number :
					     (int)number_of(word);
		u16 digits = 0;

		if (!is_letter(*c) && word.end - c < 3 &&
		    is_explained(last, words))
			continue;
		while (c < word.end && isxdigit((u8)*c))
			digits |= BIT(cell_of_character(*c++));
		if (c == word.end)
			heading->digits |= digits;
		if (number < 0)
			continue;
		heading->numbers |= 1ULL << number % 64;
		if (number < 64 && !is_named(last, word))
			heading->unnamed |= 1ULL << number;
	}
}

/* Read the sides that are named: "rows=2 cols=8" or "2 rows of 8 columns". */
static void read_named_sides(struct size *size, struct span words)
{
	struct span word, last = {};

	while (words_next(&words, &word)) {
		enum topic topic = topic_of_word(word);
		struct span value = last;

		last = word;
		if (topic <= TOPIC_SIZE)
			continue;
		if (!value.start || !number_of(value) ||
		    is_among(word.end[strspn(word.end, SPACES)], ":=")) {
			/* In "rows, cols = 2, 8" no number is by its name. */
			if (!words_next(&words, &value) || !number_of(value))
				continue;
		}
		if (ts_side_valid(number_of(value)))
			read_size(size, topic, value);
	}
}

/* Find the size such as 4x3 in @words, unless they have two.  "x2 x3" is none. */
static struct size find_times(struct span words)
{
	enum topic first_side = TOPIC_NONE;
	const char *start = words.start;
	struct size found = {}, size;
	struct span word;

	while (words_next(&words, &word)) {
		if (!first_side && topic_of_word(word) > TOPIC_SIZE)
			first_side = topic_of_word(word);
		if (!words_read_times(&size, word.start) ||
		    !size_is_valid(size) ||
		    (word.start > start && is_letter(word.start[-1]) &&
		     *word.end == ' '))
			continue;
		if (found.width && memcmp(&found, &size, sizeof(size)))
			return (struct size){};
		found = size;
	}

	/* "2x8 (rows x columns)" */
	if (first_side == TOPIC_HEIGHT)
		return (struct size){ found.height, found.width, found.kind };
	return found;
}

/* Add to @heading what a column or a member about @topic holds. */
void words_read_value(struct heading *heading, enum topic topic,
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
	if (topic == TOPIC_NAME)
		heading->goal |= words_topic(value) == TOPIC_GOAL;
	else if (!topic && value.end - value.start < FLAT_CELLS &&
		 !memchr(value.start, '.', value.end - value.start))
		note_numbers(heading, value);
}

/* Leave out what comes before the name of a size, as in "15 puzzle, size 4". */
static struct span from_size_on(struct span words)
{
	struct span rest = words, word;

	while (words_next(&rest, &word) && topic_of_word(word) < TOPIC_SIZE)
		;
	return span_count(rest, DIGITS) || topic_of_word(word) > TOPIC_SIZE ?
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
		const struct meaning *meaning = meaning_of(word);

		gist.most = max(gist.most, meaning->topic);
		gist.unknown += meaning->topic == TOPIC_UNKNOWN;
		gist.goal |= meaning->topic == TOPIC_GOAL;
		gist.end |= meaning->topic == TOPIC_END;
		gist.numbered |= !is_letter(*word.start);
		gist.has_role |= meaning->has_role;
	}
	return gist;
}

/* Note whether @words call their board a start or a goal. */
static void note_role(struct heading *heading, struct span words,
		      struct gist gist)
{
	if (gist.goal)
		heading->hints_goal |= roles_describe_goal(words);
	if (gist.goal || gist.end || (gist.has_role && !gist.numbered))
		heading->claim = max(heading->claim, roles_claim_goal(words));
	heading->goal |= heading->claim == GOAL_SURE;

	/* A start ends any claim: a worksheet may leave "Goal:" empty. */
	if ((gist.has_role || (gist.most && words.end[-1] == '=')) &&
	    roles_name_start(words)) {
		heading->start = true;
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
		if (loose && !span_count(from_size_on(words), ":="))
			size.kind = SIZE_MAYBE;
		loose |= some;
	}
	if (size_is_stated(size)) {
		heading->size = size;
		heading->loose = loose;
	}
}

/* Add what a title or a label says to @heading. */
void words_read_heading(struct heading *heading, struct span words)
{
	struct gist gist = gist_of(words);

	if (words.start == words.end)
		return;
	note_role(heading, words, gist);
	note_numbers(heading, words);
	note_size(heading, words, gist);
}
