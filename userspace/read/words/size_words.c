// SPDX-License-Identifier: GPL-2.0-only
/* Finds the size that words state or mention, and tells it from the sizes of other things. */

#include "size_words.h"

/* "The first 2 rows" are not all of them. */
#define SOME_ROWS " first last top bottom left right solved scrambled "

/* After one of these, a width or a height is that of a search. */
#define OF_SEARCH " beam tree search frontier "

/* With one of these, "width = 8" is a line of a program, and no prose. */
#define DECLARATIONS " int const let var self "

/* Before one of these, "2x8" is no board's size. */
#define OTHER_UNITS \
	" cpus gpus core cores thread threads gb mb cm mm px pixels "

/* A number this large is rather the size of a picture. */
#define PIXELS 50

/* Does the size end before @word, as it does after the 3 in "3, board 2" and "3 (8-puzzle)"? */
static bool ends_size(struct span word)
{
	return is_letter(*word.start) ?
		       words_meaning(word)->topic == TOPIC_BOARD :
		       starts_with(word.end, "-puzzle");
}

/* Add to @size the @value of a name about @topic. */
void size_words_read(struct size *size, enum topic topic, struct span value)
{
	unsigned int numbers[2] = {}, count = 0;
	struct span rest = value, word;

	while (count < 2 && words_next(&rest, &word) &&
	       !(count && ends_size(word) && !words_count(value, " x by ")))
		if (words_number(word))
			numbers[count++] = words_number(word);

	/* Other things have a size too, and "w": 1.5 is a weight. */
	if (!count || numbers[0] >= PIXELS ||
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
 * @heading has its width from the name "w", and @h is the value of "h" or empty.  These are
 * also the weight and the estimate of an A*, so unless they are equal, a square need not obey them.
 */
void size_words_check_w(struct heading *heading, struct span h)
{
	struct size *size = &heading->size;
	struct span word;

	if (!size->width || size->height || size->kind == SIZE_ONE)
		return;
	*size = (struct size){ size->width,
			       words_next(&h, &word) ? words_number(word) : 0,
			       SIZE_EXACT };
	if (size_is_valid(*size))
		heading->loose |= size->width != size->height;
	else
		*size = (struct size){ size->width, 0, SIZE_MAYBE };
}

/* Read "rows, cols = 2, 8" or "Enter rows and columns: 2 8", if @words are like that. */
static bool read_both_sides(struct size *size, struct span words)
{
	struct span names = span_until(words.start, ":=" DIGITS), name, value;
	struct span values = span_at(names.end + 1, words.end);
	struct size both = {};

	if (names.end >= words.end || is_digit(*names.end) ||
	    token_count(values) != 2 ||
	    words_gist(names).unknown >
		    words_count(names, " enter please and self "))
		return false;
	while (words_next(&names, &name))
		if (words_meaning(name)->topic > TOPIC_SIZE &&
		    words_next(&values, &value))
			size_words_read(&both, words_meaning(name)->topic,
					value);
	if (size_is_valid(both))
		*size = both;
	return size_is_valid(both);
}

/* Read the sides that are named: "rows=2 cols=8" or "2 rows of 8 columns". */
static void read_named_sides(struct size *size, struct span words)
{
	bool weighted = words_count(words, " weight weighted ");
	struct span all = words, word, last = { words.start, words.start };

	while (words_next(&words, &word)) {
		enum topic topic = words_meaning(word)->topic;
		struct span value = last;

		last = word;
		if (topic <= TOPIC_SIZE ||
		    (weighted && word.end == word.start + 1) ||
		    (value.end + 1 >= word.start &&
		     words_count(value, OF_SEARCH)))
			continue;
		if (value.start == value.end || !words_number(value) ||
		    is_among(word.end[strspn(word.end, SPACES)], ":=")) {
			/* A name at the end may come after its number. */
			if (words_next(&words, &word))
				value = word;
			else if (!words_count(all, " board puzzle grid "))
				break;
		}
		if (value.start < value.end &&
		    ts_side_valid(words_number(value)))
			size_words_read(size, topic, value);
	}
}

/* Does @rest, which comes after "2x8", say that it counts something else? */
static bool has_unit(struct span rest)
{
	struct span word;

	return words_next(&rest, &word) && words_count(word, OTHER_UNITS);
}

/* Find the size such as 4x3 in @words, unless they have two.  "x2 x3" is none. */
struct size size_words_find_times(struct span words)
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
		    (word.start >= start + 6 &&
		     starts_with(word.start - 6, ", not ")) ||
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

/* Note the size that @words state or mention. */
void size_words_note(struct heading *heading, struct span words,
		     struct gist gist)
{
	struct size size = {};
	bool loose;

	if (gist.numbered && span_count(words, "xXyY"))
		size = size_words_find_times(words);

	/* A sentence may name a size in passing: "Harder than the 3x3". */
	loose = gist.unknown > 2 ||
		(size.width &&
		 words_count(words, " max maximum default up bottom corner "));
	if (!size.width && gist.most == TOPIC_SIZE &&
	    words_topic(words) == TOPIC_SIZE)
		size_words_read(&size, TOPIC_SIZE, from_size_on(words));
	if (!size.width && gist.most > TOPIC_SIZE) {
		bool some = words_count(words, SOME_ROWS);

		if (!read_both_sides(&size, words))
			read_named_sides(&size, words);
		if (!size_is_valid(size) && some)
			return;
		if (size_is_stated(size) && !size_is_valid(heading->size) &&
		    heading->size.kind != SIZE_ONE) {
			size.width = size.width ?: heading->size.width;
			size.height = size.height ?: heading->size.height;
		}
		loose = !size_is_valid(size) && words_topic(words) < TOPIC_SIZE;
		if (loose && !words_count(words, DECLARATIONS))
			size.kind = SIZE_MAYBE;
		loose |= some;
	}
	heading->is_fifteen |= gist.numbered && gist.most == TOPIC_BOARD &&
			       words_have(words, "15-puzzle") &&
			       token_count(words) <= 2;
	if (size_is_stated(size)) {
		bool rows_first = words_put_rows_first(words);

		heading->size = size;
		heading->loose = loose;
		heading->size_is_key = gist.most >= TOPIC_SIZE || rows_first;
		heading->has_order = rows_first || words_have(words, "wxh") ||
				     words_have(words, "width x");
		heading->size_apart = false;
		if (gist.most > TOPIC_SIZE && words_count(words, " w "))
			size_words_check_w(heading, words_after(words, " h "));
		heading->size_touches = !heading->after_blank &&
					gist.most >= TOPIC_SIZE &&
					span_count(words, ":=");
	}
}
