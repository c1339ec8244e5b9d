// SPDX-License-Identifier: GPL-2.0-only
/*
 * Reading slides in any of the notations.  The first move settles whether a
 * number is a tile (11L 12U, or 11 12) or a count after a letter (R2D3).
 */

#include <ctype.h>
#include <strings.h>

#include "move_list.h"
#include "output.h"
#include "read/words/words.h"

/* What may stand between a tile and its way, as in (11, 'Left'). */
#define AFTER_TILE " \t,'\""

/* Among moves with one of these words, a number is a tile and no step number. */
#define NAME_TILES " move slide slides tile tiles blank "

/* These head a column of moves, or label each one. */
#define EACH_MOVE " action move direction "

/* What take_count() returns in place of a count. */
#define NO_COUNT (-1)
#define COUNT_OR_TILE (-2)

/* Skip what stands between moves, also the words of "Move tile 5 up". */
static const char *skip_separators(const char *text)
{
	static const char *const fillers[] = {
		"->",	 "- ",	   ".\n",    "move ",	"slide ",
		"tile ", "the ",   "blank ", "action.", "direction.",
		"move.", "deque(", "none,",  "start ->"
	};
	size_t i;

	for (;; text += strlen(fillers[i])) {
		text += strspn(text, MOVE_SEPARATORS);
		text += *text == '-' && is_letter(text[1]);
		for (i = 0; i < ARRAY_SIZE(fillers); i++)
			if (tolower((u8)*text) == *fillers[i] &&
			    !strncasecmp(text, fillers[i], strlen(fillers[i])))
				break;
		if (i == ARRAY_SIZE(fillers))
			return text;
	}
}

/* Take a way, as its letter or its word.  Returns the letter, or zero. */
static char take_way(const char **text)
{
	char way = toupper((u8)(*text)[0]);
	const char *name;

	if (!is_among(way, "UDLR"))
		return 0;
	name = notation_way_name(way);
	*text += strncasecmp(*text, name, strlen(name)) ? 1 : strlen(name);
	return way;
}

/* Returns zero unless the number is from 1 to 255. */
static u8 take_number(const char **text)
{
	unsigned int number = 0;

	for (; is_digit((*text)[0]); ++*text)
		if (number < TILESHIFT_MAX_CELLS)
			number = 10 * number + (*text)[0] - '0';
	return number < TILESHIFT_MAX_CELLS ? number : 0;
}

/* Returns NULL, or what is wrong. */
static const char *take_move(const char **text, bool tiles, struct move *move)
{
	*move = (struct move){ .count = 1 };
	if (tiles) {
		if (!is_digit((*text)[0]))
			return "should start with a tile, as the first does";
		move->tile = take_number(text);
		*text += strspn(*text, AFTER_TILE);
		move->way = take_way(text);
		return move->tile ? NULL : "names no tile from 1 to 255";
	}

	move->way = take_way(text);
	if (!move->way)
		return "should start with U, D, L or R";
	if (is_digit((*text)[0]))
		move->count = take_number(text);
	return move->count ? NULL : "has a count that is not from 1 to 255";
}

/* Is the word at @text only ways, unlike "done" or "length:"? */
static bool is_ways(const char *text)
{
	const char *end = text;

	while (take_way(&end))
		;
	return end > text && !is_letter(*end) && *end != ':';
}

/* Is some word of @text only ways? */
static bool has_way(struct span text)
{
	const char *c;

	for (c = text.start; c < text.end; c++)
		if ((c == text.start || !is_letter(c[-1])) && is_ways(c))
			return true;
	return false;
}

/*
 * Skip a label such as "Moves:", "Case 1:" or "path =".  "LU cost: 2" is none,
 * since its moves would be lost, and the 2 taken for a tile.
 */
static const char *skip_label(const char *text)
{
	struct span words;
	const char *end;

	/* This is asked after each move, so it must not scan the rest of the moves. */
	if (move_list_start(text))
		return text;
	end = text + strcspn(text, ":=\n" DIGITS);
	words = span_at(text, end);
	if (end[strspn(end, DIGITS)] == ':')
		end += strspn(end, DIGITS);
	if (end == text || !is_among(*end, ":=") ||
	    (has_way(words) && is_digit(*skip_separators(end + 1))))
		return text;
	return end + 1;
}

/*
 * Take a first line such as "12", "Length: 12", "Solved in 12 moves:" or
 * "Moves (12):" off @text, if it counts the moves below, and return the count.
 */
static long take_count(const char **text)
{
	const char *line = *text + strspn(*text, " \t\r\n");
	const char *number = skip_label(line), *end, *rest;
	bool bare = number == line;
	int count, length = 0;

	if ((sscanf(line, "%*[a-zA-Z ](%9d%*[a-z )]:%n", &count, &length) ==
		     1 ||
	     sscanf(line, "%*[a-zA-Z ]%9d move%*[s:]%n", &count, &length) ==
		     1) &&
	    length && count >= 0 && !is_ways(line)) {
		*text = line + length;
		return count;
	}
	number += strspn(number, " \t");
	end = number + strspn(number, DIGITS);
	if (end == number || end - number > 9)
		return NO_COUNT;
	end += strspn(end, " \t\r");
	if (!strncasecmp(end, "move", 4) || !strncasecmp(end, "step", 4) ||
	    !strncasecmp(end, "slide", 5)) {
		end += strcspn(end, "\n" DIGITS "[");
		bare = false;
	}
	if (*end != '\n')
		return NO_COUNT;

	if (!*skip_separators(skip_label(end + 1)) && atol(number))
		return NO_COUNT;

	/* Above tiles, the number may be a tile too, so it stays in @text. */
	rest = skip_separators(end + 1);
	if (bare && is_digit(*rest) && !strpbrk(rest, "UDLRudlr") &&
	    take_number(&line))
		return COUNT_OR_TILE;
	*text = end + 1;
	return atol(number);
}

/* Skip figures such as "nodes: 10" or "Time: 0.2s" after a move. */
static const char *skip_figures(const char *text)
{
	for (;;) {
		const char *line = text + strspn(text, MOVE_SEPARATORS);
		const char *value;

		if (line == text)
			return text;

		/* "Left moves: 2" is a figure, and no move. */
		value = line;
		if (line[-1] == '\n' && take_way(&value) &&
		    starts_with(value, " moves"))
			line = value;
		value = skip_label(line);
		if (value == line)
			return text;
		value += strspn(value, " \t");
		if (!is_digit(*value))
			return text;
		value += strspn(value, DIGITS ".e- ");
		if (!is_ways(value))
			while (is_letter(*value))
				value++;
		value += strspn(value, ". ");
		if (!strchr("\n,)", *value))
			return text;
		text = value;
	}
}

/* Is @line like "Solution found!", "step,move" or "Nodes: 10", and without moves? */
static bool is_title(struct span line)
{
	if (has_way(line) || words_count(line, " no not blank tile "))
		return false;
	if (token_count(line) == 1 && words_count(line, EACH_MOVE))
		return !span_count(line, DIGITS ":=");
	if (words_count(line, " nodes time expanded explored visited "))
		return !words_count(line, " moves path solution ");
	return !span_count(line, DIGITS ":=") &&
	       words_count(
		       line,
		       " solution solved solving solvable found path step steps moves running searching ");
}

/* Skip such lines, if ways or a label such as "Moves:" are below them. */
static const char *skip_titles(const char *text)
{
	const char *below = text, *end;
	struct span label;

	for (;; below = end) {
		below += strspn(below, " \t\n");
		end = strchrnul(below, '\n');
		if (!is_title(span_at(below, end)))
			break;
	}
	label = span_at(below, skip_label(below));
	if (token_count(label) == 1 && words_count(label, " moves tiles path "))
		return below;
	return has_way(span_of(below)) ? below : text;
}

/* Skip "3 moves" or "(3 steps)" if @text goes on with it, and it is so many. */
static const char *skip_total(const char *text, long slides)
{
	const char *number = skip_separators(text);
	char *end;

	if (!is_digit(*number) || strtol(number, &end, 10) != slides ||
	    (strncasecmp(end, " moves", 6) && strncasecmp(end, " steps", 6)))
		return text;
	return end + 6;
}

/* Is @line like "Goal reached!", "Nodes: 10", or "Moves: 2" after so many @slides? */
static bool is_closing(struct span line, long slides)
{
	struct span label = { line.start,
			      min(skip_label(line.start), line.end) };

	if (words_count(line, " u d l r up down left right no not ") ||
	    has_way(line))
		return false;
	if (!span_count(line, DIGITS))
		return is_title(line) || words_count(line, " goal done ");
	if (label.start == label.end || span_count(label, DIGITS))
		return false;
	return is_title(line) ||
	       (words_count(label, " moves steps length cost depth ") &&
		token_count(span_at(label.end, line.end)) == 1 &&
		atol(label.end) == slides);
}

/* Skip the rest of @text if it is only such lines. */
static const char *skip_closing(const char *text, long slides)
{
	const char *line = skip_separators(text);

	while (is_letter(*line) && !is_ways(line) &&
	       is_closing(span_at(line, strchrnul(line, '\n')), slides))
		line = skip_separators(strchrnul(line, '\n'));
	return *line ? text : line;
}

/* Skip @label if it stands before the next move too, as in "Action: Down\nAction: Right". */
static const char *skip_repeated(const char *text, struct span label)
{
	size_t length = label.end - label.start;

	return *text == '\n' && !strncmp(text + 1, label.start, length) ?
		       text + 1 + length :
		       text;
}

/* Quote only what is safe to print, and not too much of it. */
static void complain_of_move(size_t number, const char *text, const char *wrong)
{
	int length = 0;

	while (length < 12 && isgraph((u8)text[length]))
		length++;
	if (length)
		complain("move %zu, at '%.*s', %s", number, length, text,
			 wrong);
	else if (*text == FOREIGN_LETTER)
		complain("move %zu, at a non-ASCII character, %s", number,
			 wrong);
	else
		complain("move %zu, at byte 0x%02x, %s", number, (u8)*text,
			 wrong);
}

/*
 * Overwrite what numbers the lines of @text, as in "1. Up" or "Step 2: Left".
 * Spaces would leave "1. 2" looking like a count, so commas take its place.
 */
void move_list_drop_numbering(char *text)
{
	long expected = 1;
	char *end;

	for (; *text; text += strspn(text, "\n")) {
		const char *number = text + strspn(text, " \t");

		if (!strncasecmp(number, "step ", 5) ||
		    !strncasecmp(number, "move ", 5))
			number += 5;
		if (is_digit(*number) && strtol(number, &end, 10) == expected &&
		    is_among(*end, ".:)") && is_among(end[1], " \t")) {
			memset(text, ',', end + 1 - text);
			expected++;
		}
		text = strchrnul(text, '\n');
	}
}

/*
 * Overwrite each comment that starts with a word, unless it is all that @text holds.  Of
 * a label such as "# Moves:", overwrite only the #.
 */
void move_list_drop_comments(char *text)
{
	const char *first = skip_separators(text);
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
		if (hash == first && !*skip_separators(strchrnul(next, '\n')))
			return;
		if (is_among(*next, ":=") &&
		    words_count(span_at(words, next), " moves path solution "))
			end = words;
		else
			end = strchrnul(next, '\n');
		memset(hash, ' ', end - hash);
		if (hash == first)
			first = skip_separators(end);
	}
}

/* Is the way of the move at @text a whole word, such as "left", and not a letter? */
static bool spells_way(const char *text)
{
	const char *way = text + strspn(text, DIGITS AFTER_TILE), *end = way;

	return take_way(&end) && end > way + 1;
}

/* Returns false after saying what is wrong. */
bool move_list_parse(struct moves *moves, const char *text)
{
	const char *all = skip_titles(text), *label = all, *wrong = NULL;
	long stated = take_count(&label), slides = 0;
	struct span each = { label, skip_label(label) };
	bool tiles, of_gap;

	text = skip_separators(each.end);
	tiles = is_digit(*text);
	of_gap = !tiles && words_count(span_at(label, text), " blank ");
	moves->either_way = spells_way(text) && !of_gap;
	moves->may_be_numbered = tiles;

	/* A label such as "Action:" is for one move, and "Moves:" for all. */
	if (tiles || !words_count(each, EACH_MOVE))
		each.end = label;

	/* Every move takes up at least one byte. */
	moves->items = must(calloc(strlen(text) + 1, sizeof(*moves->items)));
	for (moves->count = 0; *text && !wrong; text = skip_separators(text)) {
		struct move *move = &moves->items[moves->count++];
		const char *start = text;

		wrong = take_move(&text, tiles, move);
		if ((moves->either_way || isupper((u8)*start)) && !tiles &&
		    !wrong && islower((u8)*text) && !is_among(*text, "udlr"))
			wrong = "is not up, down, left or right";
		if (wrong)
			complain_of_move(moves->count, start, wrong);
		slides += move->count;
		moves->may_be_numbered &=
			move->tile == moves->count && move->way &&
			!is_letter(start[strspn(start, DIGITS)]);
		if (!tiles)
			text = skip_figures(skip_total(text, slides));
		if (text[strspn(text, " .])'\"")] == '\n' ||
		    starts_with(text, " -> "))
			text = skip_closing(text, slides);
		text = skip_repeated(text, each);
	}
	if (!moves->count && strstr(label, "->")) {
		wrong = "an arrow is no move; write U, D, L or R";
		complain("%s", wrong);
	}
	if (moves->may_be_numbered && words_count(span_of(all), NAME_TILES))
		moves->may_be_numbered = false;
	moves->notation = NOTATION_SLIDES;
	if (moves->count && !(tiles && moves->items[0].way))
		moves->notation = tiles ? NOTATION_TILES : NOTATION_TILE_MOVES;
	if (of_gap)
		moves->notation = NOTATION_GAP_MOVES;
	moves->first_may_count = stated == COUNT_OR_TILE &&
				 moves->items[0].tile == moves->count - 1;
	if (!wrong &&
	    (stated < 0 || stated == slides || stated == (long)moves->count))
		return true;
	if (!wrong)
		complain("the first line counts %ld move%s, but %ld follow%s",
			 stated, plural(stated), slides,
			 slides == 1 ? "s" : "");
	moves_free(moves);
	return false;
}

/*
 * If @text starts with a number or with ways, unlike "done" or "length: 2",
 * return where.  Otherwise return NULL.
 */
const char *move_list_start(const char *text)
{
	const char *word = skip_separators(text);

	return is_digit(*word) || is_ways(word) ? word : NULL;
}

/* How many slides are in @line, up to any mistake? */
long move_list_count(struct span line)
{
	const char *text = skip_separators(line.start);
	bool tiles = is_digit(*text);
	struct move move;
	long count = 0;

	for (; text < line.end && !take_move(&text, tiles, &move);
	     text = skip_separators(text))
		count += move.count;
	return count;
}

/* Take the tiles of @moves for step numbers.  Its items are put in @ways. */
void moves_drop_numbers(struct moves *moves, struct move *ways)
{
	size_t i;

	for (i = 0; i < moves->count; i++)
		ways[i] = (struct move){ .way = moves->items[i].way,
					 .count = 1 };
	moves->items = ways;
	moves->notation = NOTATION_TILE_MOVES;
	moves->may_be_numbered = false;
}

void moves_free(struct moves *moves)
{
	free(moves->items);
	*moves = (struct moves){};
}
