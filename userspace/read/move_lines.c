// SPDX-License-Identifier: GPL-2.0-only
/*
 * Reading the moves among the other lines that a program prints.  Titles, figures and counts
 * are taken off the top and the bottom.  Any line that may be a mistyped move is kept, so
 * that move_list.c reports it.
 */

#include <ctype.h>
#include <strings.h>

#include "move_lines.h"
#include "output.h"
#include "read/words/words.h"

/* A key with one of these is for one move, and with one of the others for all. */
#define ONE_MOVE EACH_MOVE "step slide tile "
#define ALL_MOVES " moves actions directions steps slides tiles path solution "

/* A number after one of these counts the moves. */
#define COUNTS " moves steps slides length "

/* A number after one of these is no tile and no count. */
#define NO_MOVES \
	FIGURES "states expanded explored visited generated cost depth max "

/* A key with one of these may have any value. */
#define SETTINGS \
	" algorithm heuristic method strategy solver status solvable student name "

/* A line with one of these, and without a key, is a title. */
#define TITLES                                                                                      \
	" solution solved solving solvable found path step steps moves goal reached done finished " \
	"running searching search bfs dfs ucs ida test case puzzle output yes "

/* A line with one of these may hold a move, or deny that there is a solution. */
#define NO_TITLES " u d l r up down left right no not "

enum kind {
	KIND_MOVES, /* or anything else that cannot be passed over */
	KIND_EMPTY, /* a label alone, or separators */
	KIND_OTHER, /* a title or a figure */
	KIND_COUNT, /* "Solved in 6 moves" */
	KIND_KEYED_COUNT, /* "Length: 6" */
};

/* The first number of @text, or -1. */
static long first_number(struct span text)
{
	struct span word;

	while (words_next(&text, &word))
		if (is_digit(*word.start))
			return words_number(word);
	return -1;
}

static bool is_number(struct span line)
{
	return line.start + strspn(line.start, DIGITS " \t") >= line.end &&
	       token_count(line) == 1;
}

/* Is @text one number, perhaps with a unit such as "0.2 s"? */
static bool is_figure(struct span text)
{
	text.start += strspn(text.start, " \t");
	if (text.start >= text.end || !is_digit(*text.start))
		return false;
	text.start += strspn(text.start, DIGITS ".e-");
	return !span_count(text, DIGITS) && token_count(text) <= 2;
}

/* Sort a line without a key.  If the text has @ways, a number alone is no tile. */
static enum kind sort_words(struct span line, bool ways)
{
	struct span front = span_until(line.start, DIGITS "\n");
	struct span rest = { front.end, line.end };
	bool known = words_count(line, TITLES NO_MOVES) ||
		     words_have(line, "a*") || starts_with(line.start, "==");

	/* Below "step,move", one number of each line would be no tile. */
	if (words_count(line, GAP_NAMES "tile ") ||
	    (!ways && words_count(line, " step ")))
		return KIND_MOVES;
	if (rest.start == rest.end) {
		known |= token_count(line) == 1 && words_count(line, EACH_MOVE);
		return known ? KIND_OTHER : KIND_MOVES;
	}
	if (is_figure(rest) && words_count(rest, COUNTS "move step slide "))
		return KIND_COUNT;

	/* A title may go on after its count: "Solved in 6 moves (0.1 s)". */
	if ((ways || words_count(rest, " s ms seconds ")) &&
	    words_count(front, " solved solution ") &&
	    words_count(front, " in ") && !words_count(line, " be or ") &&
	    starts_with(rest.start + strspn(rest.start, DIGITS), " moves"))
		return KIND_COUNT;

	/* Beside tiles, a word must explain the number: "Test 1", "Explored 25 states". */
	if (!ways)
		known = !words_count(line, ALL_MOVES) &&
			(words_count(front, NO_MOVES) ||
			 (is_number(rest) &&
			  words_count(front, " test case puzzle ")));
	return known && !words_count(line, ONE_MOVE) ? KIND_OTHER : KIND_MOVES;
}

/* Likewise for a @key with one number after it. */
static enum kind sort_number(struct span key, bool ways)
{
	if (words_count(key, NO_MOVES))
		return KIND_OTHER;
	if (words_count(key, ONE_MOVE))
		return KIND_MOVES;

	/* Beside tiles, it may be the first of them, so it must at least count them. */
	return !ways || words_count(key, ALL_MOVES COUNTS) ? KIND_KEYED_COUNT :
							     KIND_OTHER;
}

/* Likewise for a @key with any other @value. */
static enum kind sort_key(struct span key, struct span value, bool ways)
{
	struct span line = { key.start, value.end };

	/* The parser must see a label that tells the notation, and an empty list. */
	if (words_count(line, GAP_NAMES) || words_count(key, " slides tiles "))
		return KIND_MOVES;
	if (!token_count(value) && !span_count(value, "]"))
		return span_count(key, DIGITS) ? sort_words(key, ways) :
						 KIND_EMPTY;

	if (words_count(key, SETTINGS) && !words_count(key, ALL_MOVES))
		return KIND_OTHER;

	/* "Depth first: 5 8" has tiles, but "Nodes: 1,234" has a figure. */
	if (!ways &&
	    value.start + strspn(value.start, DIGITS " ,[]") >= value.end &&
	    span_count(value, " ") > 1 && !span_is_board_with_gap(value))
		return KIND_MOVES;
	if (words_count(line, ONE_MOVE ALL_MOVES) || span_count(key, DIGITS))
		return KIND_MOVES;
	if (words_count(key, NO_MOVES) ||
	    (words_topic(key) >= TOPIC_BOARD && span_is_board_with_gap(value)))
		return KIND_OTHER;
	return KIND_MOVES;
}

/* What kind is @line?  If it counts the moves, that number is put in @count. */
static enum kind sort_line(struct span line, bool ways, long *count)
{
	struct span key;

	while (line.start < line.end && is_among(*line.start, MOVE_SEPARATORS))
		line.start++;
	if (line.start + strspn(line.start, "=-*` ") >= line.end)
		return KIND_EMPTY;

	/* A name such as "Ulu" is no list of ways. */
	if (!strncasecmp(line.start, "name:", 5))
		return KIND_OTHER;
	if (words_count(line, NO_TITLES) || move_list_has_way(line) ||
	    move_list_is_typo(line) ||
	    move_list_is_typo(words_after(line, " step ")))
		return KIND_MOVES;
	key = span_until(line.start, ":=\n");
	*count = first_number(line);
	if (key.end >= line.end || !is_letter(*key.start))
		return sort_words(line, ways);
	line.start = key.end + 1;
	if (token_count(line))
		*count = first_number(line);
	return is_figure(line) ? sort_number(key, ways) :
				 sort_key(key, line, ways);
}

/* Is @number, alone on a line above the text @below, surely a count? */
static bool is_no_tile(long number, const char *below, bool ways)
{
	char next = *move_list_skip(below);

	return !number || is_letter(next) ||
	       (next && (ways || number >= TILESHIFT_MAX_CELLS));
}

/* In a last line such as "Moves: 6", unlike "Length: 6", the number is rather the one tile. */
static bool is_one_tile(struct span line)
{
	return !*move_list_skip(line.end) &&
	       !words_count(line,
			    " 0 length number total count minimum steps of in ");
}

/* Is this a second @count, unlike the one @stated?  Then one of them is rather a tile. */
static bool disagrees(enum kind kind, long count, long stated)
{
	return kind >= KIND_COUNT && stated >= 0 && count != stated;
}

/*
 * Return where the moves of @text start, or NULL if it has only titles and figures.  A count
 * above them is put in @stated.
 */
static char *skip_top(char *text, bool ways, long *stated)
{
	bool has_words = false, has_list = false;

	while (*text) {
		char *end = strchrnul(text, '\n');
		struct span line = { text, end };
		long count = 0;
		enum kind kind = sort_line(line, ways, &count);

		if (is_number(line) && *end && is_no_tile(count, end, ways))
			kind = KIND_COUNT;
		if (kind == KIND_MOVES || disagrees(kind, count, *stated) ||
		    (kind == KIND_KEYED_COUNT && is_one_tile(line)))
			return text;
		if (kind >= KIND_COUNT)
			*stated = count;

		/* A label such as "Moves:" shows that the list is empty. */
		has_list |= kind == KIND_EMPTY && words_count(line, ALL_MOVES);
		has_words |= kind == KIND_OTHER;
		text = end + !!*end;
	}
	return has_words && !has_list && *stated < 0 ? NULL : text;
}

/* Cut off what comes below the moves of @text, or after a last "->".  Returns its count, or -1. */
static long cut_bottom(char *text, bool ways)
{
	char *end = strchr(text, '\0'), *start;
	long stated = -1;

	for (;; end = start) {
		enum kind kind;
		long count = 0;

		*end = '\0';
		for (start = end; start > text && *start != '\n' &&
				  !starts_with(start, " -> ");)
			start--;
		if (start == text)
			return stated;
		kind = sort_line(span_at(start + strspn(start, "\n ->"), end),
				 ways, &count);

		/* Below ways, "Steps: 80" may count the steps of the search. */
		if (kind == KIND_KEYED_COUNT && ways)
			continue;
		if (kind == KIND_MOVES || disagrees(kind, count, stated))
			return stated;
		if (kind >= KIND_COUNT)
			stated = count;
	}
}

/* Take a count off the front of @text, as in "2 LU", "2 moves: LU" and "Moves (2): LU". */
static char *skip_count(char *text, long *stated)
{
	char *line = text + strspn(text, " \t(");
	int count = -1, length = 0;
	bool found;

	if ((sscanf(line, "%9d move%*[s:]%n", &count, &length) == 1 &&
	     length) ||
	    (sscanf(line, "%9d step%*[s:]%n", &count, &length) == 1 && length))
		found = true;
	else if (move_list_start(line))
		found = sscanf(line, "%9d%*[, ]%n", &count, &length) == 1 &&
			!strpbrk(line + length, DIGITS) &&
			(line[length] == '[' ||
			 strspn(line + length, "UDLR") > 1);
	else
		found = sscanf(line, "%*[a-zA-Z* ](%9d%*[a-z )]:%n", &count,
			       &length) == 1 ||
			sscanf(line, "%*[a-zA-Z* ]%9d move%*[s:]%n", &count,
			       &length) == 1;
	if (!found || !length || count < 0)
		return text;
	*stated = count;
	return line + length;
}

/*
 * Blank the one number of @text that is plainly no tile, and put it in @stated.  It stands outside
 * their list, as in "([5, 8], 2)", or below their numbered lines.
 */
static void take_outer_number(char *text, long *stated)
{
	const char *open = strchr(text, '['), *close = strrchr(text, ']');
	struct span before = { text, text },
		    after = span_of(strrchr(text, '\n') ?: "");
	struct span number;

	if (open && close > open) {
		before = span_after_words(span_at(text, open));
		after = span_of(close);
	} else if (*text != ',' || span_count(after, ",")) {
		return;
	}
	number = token_count(before) ? before : after;
	if (*stated >= 0 || token_count(before) + token_count(after) != 1 ||
	    span_count(number, DIGITS " ()],\n") != number.end - number.start)
		return;
	*stated = first_number(number);
	memset(text + (number.start - text), ' ', number.end - number.start);
}

/* Are there three lines or more, all like "1 7" and "2 4"? */
static bool are_numbered_tiles(const char *text)
{
	long lines = 0;

	for (; *text; text += strspn(text, "\n")) {
		struct span line = span_until(text, "\n");

		if (token_count(line) != 2 || first_number(line) != ++lines)
			return false;
		text = line.end;
	}
	return lines > 2;
}

/* Is @line one number that counts the other @moves? */
static bool may_count(const struct moves *moves, struct span line)
{
	return moves->count > 1 && moves->items[0].tile && is_number(line) &&
	       first_number(line) == (long)moves->count - 1;
}

/* Is @stated, if there is one, the number of @moves or of their slides?  If not, say so. */
static bool check_count(const struct moves *moves, long stated)
{
	long slides = 0;
	size_t i;

	for (i = 0; i < moves->count; i++)
		slides += moves->items[i].count;
	if (stated < 0 || stated == slides ||
	    stated == (long)moves->count - moves->first_may_count)
		return true;
	complain("the text counts %ld move%s, but lists %ld", stated,
		 plural(stated), slides);
	return false;
}

/* Returns false after saying what is wrong.  @text is overwritten. */
bool move_lines_parse(struct moves *moves, char *text)
{
	bool ways = move_list_has_way(span_of(text));
	long above = -1, below;
	struct span first;
	const char *last;

	text = skip_top(text, ways, &above);
	if (!text) {
		complain("the text has only titles and figures, and no moves");
		return false;
	}
	below = cut_bottom(text, ways);
	if (!ways)
		take_outer_number(text, &below);
	if (!ways && are_numbered_tiles(text)) {
		complain(
			"the first number of each line can be a tile or a step; write steps as '1.'");
		return false;
	}
	if (!move_list_parse(moves, skip_count(text, &above)))
		return false;
	first = span_until(text, "\n");
	last = strrchr(text, '\n');
	moves->first_may_count = above < 0 &&
				 moves->notation == NOTATION_TILES &&
				 may_count(moves, first);

	/* With a tile on each line, the last is as likely to be one move too many. */
	moves->last_may_count = last && may_count(moves, span_of(last + 1)) &&
				(moves->items[0].way || token_count(first) > 1);
	if (check_count(moves, above) && check_count(moves, below))
		return true;
	moves_free(moves);
	return false;
}

/*
 * Overwrite what numbers the lines of @text, as in "1. Up" or "Step 2: Left".
 * Spaces would leave "1. 2" looking like a count, so commas take its place.
 */
void move_lines_drop_numbering(char *text)
{
	long last = -1;

	for (; *text; text = strchrnul(text, '\n')) {
		long number;
		bool step;
		char *end;

		text += strspn(text, "\n");
		end = text + strspn(text, " \t");
		step = !strncasecmp(end, "step ", 5);
		if (step || !strncasecmp(end, "move ", 5))
			end += 5 + (end[5] == '#');
		if (!is_digit(*end))
			continue;
		number = strtol(end, &end, 10);
		if ((last < 0 ? number <= 1 : number == last + 1) &&
		    (is_among(*end, ".:)") ? is_among(end[1], " \t") :
					     step && *end == ' ')) {
			memset(text, ',', end + 1 - text);
			last = number;
		}
	}
}

/*
 * Overwrite each comment that starts with a word, unless it is all that @text holds.  Of
 * a label such as "# Moves:", overwrite only the #.
 */
void move_lines_drop_comments(char *text)
{
	const char *first = move_list_skip(text);
	char *hash, *next;

	for (hash = strchr(text, '#'); hash; hash = strchr(next, '#')) {
		char *words, *end;

		next = hash + 1;
		if (hash > text && !isspace((u8)hash[-1]))
			continue;
		words = hash + strspn(hash, "# \t");
		next = words;
		if (!is_letter(*words))
			continue;
		next += strcspn(words, ":=\n");
		if (hash == first && !*move_list_skip(strchrnul(next, '\n')))
			return;
		if (is_among(*next, ":=") &&
		    words_count(span_at(words, next), " moves path solution "))
			end = words;
		else
			end = strchrnul(next, '\n');
		memset(hash, ' ', end - hash);
		if (hash == first)
			first = move_list_skip(end);
	}
}
