// SPDX-License-Identifier: GPL-2.0-only
/*
 * Finds the numbers in a title or a comment that may belong to a board.  "hole 7 8"
 * may be its last row, but "Problem 7.8" is not.
 */

#include <ctype.h>

#include "mentions.h"

/* These stand between the parts of a section number, a date or a time. */
#define JOINERS "./:-"

/* These explain the number after them, as in "Case 5". */
#define NAMES_BEFORE                                                           \
	" board case example exercise homework assignment instance lab level " \
	"no number of optimal problem puzzle scramble test week moves length " \
	"cost depth chapter due figure group id lecture page pages question "  \
	"round score section sheet version "

/* These explain the number before them, as in "5 moves" and "6th". */
#define UNITS \
	" move moves step steps slide slides marks points runs trials threads cores states nodes edges ms s seconds st nd rd th "

/* These may say which tile is the gap, as in "8 stands for the blank". */
#define GAPS " blank empty "
#define EQUATES " is as stands represents represented denotes means marks "
#define AROUND_GAP "the a by for tile cell space square value "

/* A day may stand on either side of these. */
#define MONTHS \
	" jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september october november december "

/* Does @word name @number, as in "Trial 2" or "c2"?  "m=2" and "row 2" may be a size instead. */
static bool is_named(struct span word, struct span number)
{
	static const char *const sides[] = { " row col dim len by and " };

	/* These are parts of "1.2", "2/8/26" and "8-puzzle". */
	if ((word.start < word.end && word.end + 1 == number.start &&
	     !is_letter(*word.start) && is_among(*word.end, JOINERS)) ||
	    (*number.end == '-' && is_letter(number.end[1])))
		return true;
	if (word.end == number.start || *number.start == '0')
		return word.start < word.end;
	return word.end - word.start > 1 && words_look_up(word, sides, 1) &&
	       word.end + strspn(word.end, " #") == number.start &&
	       !is_digit(number.end[strspn(number.end, " *")]);
}

/* The small number at @word, with any parts after it: "5", "6.7" or "6/7/26". */
static struct span figure_at(struct span word, const char *end)
{
	struct span rest = { word.end, end }, part;
	unsigned int parts = 1;

	while (parts++ < 3 && is_among(*word.end, JOINERS) &&
	       words_next(&rest, &part) && part.start == word.end + 1 &&
	       is_digit(*part.start) && part.end - part.start < 3)
		word.end = part.end;

	/* A time of day may go on with a fraction of a second. */
	if (span_count(word, ":") == 2 && *word.end == '.')
		word.end = min(word.end + 1 + strspn(word.end + 1, DIGITS),
			       end);
	return word;
}

/* Is @second a small number, with only a separator between @first and it? */
static bool continues(struct span first, struct span second)
{
	return is_digit(*first.start) && is_digit(*second.start) &&
	       second.end - second.start < 3 &&
	       first.end + strspn(first.end, " ./-" DELIMITERS) == second.start;
}

/*
 * "Case 5", "5 moves", "Problem 6.7", A*'s "g=2" and "17:00" say what their @figure is, so it
 * is no tile.  @before is the word before it, and the text goes on to @end.
 */
static bool is_explained(struct span before, struct span figure,
			 const char *end)
{
	struct span rest = { figure.end, end }, after;
	bool last = !words_next(&rest, &after);

	if (*figure.end == '_' || (!last && continues(figure, after)))
		return false;
	if (words_count(before, NAMES_BEFORE MONTHS))
		return true;
	if (words_count(before, " f g ") && *before.end == '=')
		return true;
	if (figure.end - figure.start > 3 &&
	    (figure.end[-3] == ':' || span_count(figure, ":") == 2))
		return true;

	/* Only its capital tells "8 May" from "8 may be wrong". */
	return !last &&
	       (words_count(after, UNITS) ||
		(isupper((u8)*after.start) && words_count(after, MONTHS)));
}

/* Do @words begin with a tile and the gap, as "8 0 is it hard?" does? */
static bool starts_with_gap(struct span words)
{
	bool tile = false, gap = false;
	struct token token = {};

	while (token_next(&words, &token) && token.kind != TOKEN_WORD) {
		/* Neither a bullet nor the end of "10,000" is a cell. */
		if (!token_is_cell(&token) ||
		    is_among(token.text[token.length - 1], "-*?"))
			continue;
		tile |= token.value != TILESHIFT_GAP;
		gap |= token.value == TILESHIFT_GAP && token.length < 3;

		/* "80" may be two packed cells of a last row, but "10" may not. */
		gap |= token.length == 2 && token.value >= 60 &&
		       token.value % 10 == 0;
	}
	return tile && gap;
}

/* A bit for each cell of @word if it may be a packed row, even with O for 0. */
static u16 packed_cells(struct span word)
{
	const char *allowed = islower((u8)*word.start) ? "abcdef" :
							 DIGITS "ABCDEFIOo";
	u16 cells = 0;
	const char *c;

	for (c = word.start; c < word.end; c++) {
		if (!is_among(*c, allowed))
			return 0;
		if (isxdigit((u8)*c))
			cells |= BIT(cell_of_character(*c));
	}

	/* A row has no tile twice, but for a slip.  A long fraction has. */
	return word.end - word.start > hweight16(cells) + PACKED_REPEATS ?
		       0 :
		       cells;
}

/* Is @word one digit, with "." or the like between it and another number? */
static bool is_joined_digit(struct span before, struct span word)
{
	if (word.end != word.start + 1 || !is_digit(*word.start))
		return false;
	return (is_among(word.end[0], JOINERS) && is_digit(word.end[1])) ||
	       (before.end + 1 == word.start && is_digit(*before.start) &&
		is_among(*before.end, JOINERS));
}

/* Is @between just "=" or words such as "stands for the"? */
static bool equates(struct span between)
{
	return !span_count(between, ",;.()") &&
	       (words_count(between, EQUATES) || span_count(between, ":="));
}

/* The number that @words give for the gap, as in "blank: 8" or "8 is the empty tile"; or zero. */
static unsigned int gap_tile(struct span words)
{
	struct span word, last = { words.start, words.start };

	if (words_count(words, GOALS "index position place "))
		return 0;
	while (words_next(&words, &word)) {
		struct span between = { last.end, word.start };

		if (words_count(word, EQUATES AROUND_GAP))
			continue;
		if (words_count(last, GAPS) && equates(between))
			return span_count(words, DIGITS) ? 0 :
							   words_number(word);
		if (words_count(word, GAPS) && words_number(last) &&
		    equates(between) && *last.end != ':')
			return words_number(last);
		last = word;
	}
	return 0;
}

/* Is @name like "blank" or "empty_tile"? */
bool mentions_name_gap(struct span name)
{
	struct span word;

	if (!words_count(name, GAPS))
		return false;
	while (words_next(&name, &word))
		if (!words_count(word, GAPS AROUND_GAP))
			return false;
	return true;
}

/* Is @line only the scores of an A* search, as "g: 2, h1: 8" and "f(n) = 10" are? */
bool mentions_only_scores(struct span line)
{
	const char *c = line.start + strspn(line.start, " \t");

	/* A plain h, with no g or f beside it, may be the height. */
	if (*c == 'h' && !is_among(c[1], "12(") && !span_count(line, "fg"))
		return false;
	while (c < line.end && is_among(*c, "fgh")) {
		c += 1 + is_among(c[1], "12");
		if (*c == '(' && is_letter(c[1]) && c[2] == ')')
			c += strlen("(n)");
		c += strspn(c, " ");
		if (!is_among(*c, ":="))
			return false;
		c += 1 + strspn(c + 1, " ");
		if (!is_digit(*c) || strspn(c, DIGITS) > 2)
			return false;
		c += strspn(c, DIGITS);
		c += strspn(c, " " DELIMITERS);
	}
	return c >= line.end && span_count(line, ":=");
}

/* Note the numbers in @words, so that none is passed over unseen. */
void mentions_note(struct heading *heading, struct span words)
{
	struct span all = words, word, last = { words.start, words.start };

	if (mentions_only_scores(words))
		return;
	heading->has_gap |= starts_with_gap(words);
	for (; words_next(&words, &word); last = word) {
		bool spelt = is_letter(*word.start);
		int number = spelt ? words_meaning(word)->number :
				     (int)words_number(word);
		int date = spelt ? 0 : words_date_length(word.start);

		if (!spelt && (date || word.end - word.start < 3)) {
			struct span figure = figure_at(word, words.end);

			if (date)
				figure.end = min(word.start + date, words.end);
			if (date || is_explained(last, figure, words.end)) {
				words.start = figure.end;
				continue;
			}
		}

		/* Neither a year nor "6.7" is a packed row without a gap. */
		if (number / 100 != 20 && !is_joined_digit(last, word))
			heading->digits |= packed_cells(word);
		if (number < 0)
			continue;
		heading->numbers |= 1ULL << min(number, 63);
		if (number < 64 && !is_named(last, word))
			heading->unnamed |= 1ULL << number;
	}
	if (heading->numbers &&
	    (words_have(all, "blank") || words_have(all, "empty")))
		heading->gap_tile = gap_tile(all);
}

/* The numbers of @heading that count beside a board, which may have a @gap. */
static u64 numbers_beside(const struct heading *heading, bool gap,
			  unsigned int width, bool packed)
{
	/* A board with no gap may well lack a row, so even the 5 of "Trial 5" counts. */
	if (!gap)
		return heading->numbers |
		       (packed || heading->has_gap ? heading->digits : 0);
	if (heading->hash)
		return 0;

	/* Digits may be a packed row, but at width 2 a title such as "Trial 45" is likelier. */
	if (packed && (width > 2 || heading->unnamed))
		return heading->unnamed | heading->digits;
	return heading->unnamed;
}

/* Does @heading mention the tiles that one more row would add to @tiles? */
bool mentions_row(const struct heading *heading, const struct tiles *tiles,
		  unsigned int width, bool packed)
{
	bool gap = tiles->seen[TILESHIFT_GAP] || tiles->count % width;
	unsigned int height = (tiles->count + width - 1) / width;
	unsigned int cells = min((height + 1) * width, TILESHIFT_MAX_CELLS);
	u64 numbers = numbers_beside(heading, gap, width, packed);
	unsigned int found = 0, again = 0, tile;

	for (tile = 1; numbers && tile < cells; tile++) {
		found += !tiles->seen[tile] && numbers >> min(tile, 63U) & 1;
		again += tiles->seen[tile] && numbers >> min(tile, 63U) & 1;
	}

	/* Words with this board's own tiles too hold another board, such as one that is switched off. */
	if (gap && again + 1 == tiles->count && again + found >= FLAT_CELLS)
		return false;

	/* A board without a gap would have it in that row. */
	if (found && !gap && heading->has_gap)
		found++;
	if (gap && (width == 2 || height == 1 || height >= width))
		return found >= width;
	return found >= width - 1;
}
