// SPDX-License-Identifier: GPL-2.0-only
/* The words that the reader knows, and what each is about. */

#include <strings.h>

#include "words.h"

/* Right before "goal", these name a case, as in "near_goal". */
#define BEFORE_CASE " from to near almost already non no unreachable "

/* These announce no goal, but a board below one may get a warning. */
#define LIKE_OUTCOMES \
	"final desired into reaches objetivo objectif obiettivo doel ziel zielzustand endzustand "

/* Each word has a space on both sides. */
static const char *const keywords[] = {
	[TOPIC_NONE] =
		" the is of for my our n num matrix array defvar defparameter setq setf ",
	[TOPIC_BOARD] =
		" board tiles cells grid puzzle start starting initial state position configuration scramble scrambled shuffled boards grids puzzles states positions scrambles ",
	[TOPIC_END] =
		" end ending final terminal finish desired expected solved to into after destination dest dst ",
	[TOPIC_GOAL] = GOALS,
	[TOPIC_NAME] = " name id label index number type kind role ",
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

/* Take the next run of letters or of digits: "goalState2" has three.  At the end it is empty. */
bool words_next(struct span *rest, struct span *word)
{
	const char *c = rest->start;

	while (c < rest->end && !is_letter(*c) && !is_digit(*c))
		c++;
	*word = span_at(c, c);
	if (c >= rest->end)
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

		/* "goalstate" is two words, though no capital shows it. */
		if (c - word->start >= 8 && !strncasecmp(c - 5, "state", 5))
			c -= 5;
	}
	word->end = c;
	rest->start = c;
	return true;
}

/* The value of a run of digits, or zero for letters. */
unsigned int words_number(struct span word)
{
	return min(strtoul(word.start, NULL, 10), HUGE_NUMBER);
}

/* Is @word, in any letter case, in @list? */
static bool is_listed(struct span word, const char *list)
{
	size_t length = word.end - word.start;
	char first = length ? *word.start | 0x20 : ' ';

	while ((list = strchr(list + 1, first)))
		if (list[-1] == ' ' && !strncasecmp(list, word.start, length) &&
		    list[length] == ' ')
			return true;
	return false;
}

/* The index of the one of @count @lists that has @word, or -1. */
int words_look_up(struct span word, const char *const *lists, int count)
{
	while (count-- && !is_listed(word, lists[count]))
		;
	return count;
}

/* A batch repeats the words of its titles, so the last meanings are kept. */
const struct meaning *words_meaning(struct span word)
{
	static const struct meaning digits = { .number = -1 };
	static struct meaning known[1021];
	size_t length = min(word.end - word.start, WORD_SIZE - 1);
	struct meaning *meaning;

	if (!is_letter(*word.start))
		return &digits;
	meaning = &known[(101 * (u8)word.start[0] + 31 * (u8)word.end[-1] +
			  length) %
			 ARRAY_SIZE(known)];
	if (!meaning->word[length] &&
	    !memcmp(meaning->word, word.start, length))
		return meaning;
	*(char *)mempcpy(meaning->word, word.start, length) = '\0';
	meaning->topic = words_look_up(word, keywords, ARRAY_SIZE(keywords));
	meaning->number = words_look_up(word, spelt, ARRAY_SIZE(spelt));
	meaning->gap = words_count(word, " blank empty gap ");
	meaning->start = words_count(word, STARTS);
	meaning->outcome = words_count(word, OUTCOMES LIKE_OUTCOMES);
	meaning->has_role = words_count(word, STARTS SHORT_STARTS OUTCOMES);
	return meaning;
}

struct gist words_gist(struct span words)
{
	struct gist gist = {};
	struct span word;

	while (words_next(&words, &word)) {
		const struct meaning *meaning = words_meaning(word);

		gist.most = max(gist.most, meaning->topic);
		gist.unknown += meaning->topic == TOPIC_UNKNOWN;
		gist.board |= meaning->topic == TOPIC_BOARD;
		gist.goal |= meaning->topic == TOPIC_GOAL;
		gist.end |= meaning->topic == TOPIC_END;
		gist.gap |= meaning->gap;
		gist.numbered |= !is_letter(*word.start);
		gist.start |= meaning->start;
		gist.outcome |= meaning->outcome;
		gist.has_role |= meaning->has_role;
	}
	return gist;
}

/* The topic of @name.  An unknown word makes it TOPIC_NONE, or TOPIC_END as in "goal_time". */
enum topic words_topic(struct span name)
{
	struct span word, last = { name.start, name.start };
	bool unknown = false, goal = false;
	int topic = TOPIC_NONE;

	for (; words_next(&name, &word); last = word) {
		int own = words_meaning(word)->topic;

		unknown |= own < 0;
		goal |= own == TOPIC_GOAL && !words_count(last, BEFORE_CASE);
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
		count += is_listed(word, list);
	return count;
}

/* What comes after the first of @words that is in @list; no words if none is. */
struct span words_after(struct span words, const char *list)
{
	struct span word;

	while (words_next(&words, &word) && !words_count(word, list))
		;
	return words;
}

/* Is @phrase, in any letter case, among @words? */
bool words_have(struct span words, const char *phrase)
{
	size_t length = strlen(phrase);

	for (; words.start + length <= words.end; words.start++)
		if ((*words.start | 0x20) == (*phrase | 0x20) &&
		    !strncasecmp(words.start, phrase, length))
			return true;
	return false;
}

/* Do @words say that a size has the rows first, as "HxW" does? */
bool words_put_rows_first(struct span words)
{
	return words_have(words, "hxw") || words_have(words, "h x w") ||
	       words_have(words, "rxc") || words_have(words, "r x c") ||
	       words_have(words, "rows x col") ||
	       words_have(words, "rowsxcol") || words_have(words, "height x w");
}

/* Read "4x3" or "4 by 3" at @text.  Returns where it ends, or NULL. */
const char *words_read_times(struct size *size, const char *text)
{
	unsigned long width, height;
	char *end;

	text += strspn(text, SPACES "\t");
	if (!is_digit(*text) || *text == '0' ||
	    !is_among(text[strspn(text, DIGITS " ")], "xXb"))
		return NULL;
	width = strtoul(text, &end, 10);
	end += strspn(end, " ");
	if (!is_among(*end, "xX") && !starts_with(end, "by"))
		return NULL;
	end += *end == 'b' ? 2 : 1;
	end += strspn(end, " \t");
	if (width >= HUGE_NUMBER || !is_digit(*end))
		return NULL;
	height = strtoul(end, &end, 10);
	*size = (struct size){ width, min(height, HUGE_NUMBER), SIZE_TIMES };
	return end;
}

/* The length of a date such as 2026-12-25 or 25/12/2026 at @text, or zero. */
int words_date_length(const char *text)
{
	int year = 0, length = 0;

	if (is_letter(*text) || !is_among(text[strspn(text, DIGITS)], "-/."))
		return 0;
	if ((sscanf(text, "%4d-%*2d-%*2d%n", &year, &length) < 1 || !length) &&
	    sscanf(text, "%*2[0-9]%*1[/.]%*2[0-9]%*1[/.]%4d%n", &year,
		   &length) < 1)
		return 0;
	return year > 1999 && year < 2100 ? length : 0;
}

/* The length of a list's "2. " or "(b) " at the start of @words, or zero. */
size_t words_item_length(struct span words)
{
	int length = 0;

	if (is_digit(*words.start) &&
	    is_among(words.start[strspn(words.start, DIGITS)], ".)"))
		sscanf(words.start, "%*2[0-9]%*1[.)]%*[ ]%n", &length);
	else if (*words.start == '(')
		sscanf(words.start, "(%*1[a-z])%*[ ]%n", &length);
	return length < words.end - words.start ? length : 0;
}
