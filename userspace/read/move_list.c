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
#define NAME_TILES " slide slides tile tiles blank square space "

/* Skip what stands between moves, also the words of "Move tile 5 up". */
const char *move_list_skip(const char *text)
{
	static const char *const fillers[] = {
		"->",	   "- ",     "move ",	 "slide ",     "tile ",
		"the ",	   "blank ", "action.",	 "direction.", "move.",
		"deque(",  "none,",  "start ->", "=>",	       "moved ",
		"empty ",  "gap ",   "move_",	 "start',",    "start\",",
		"to the ", "then ",  "space ",	 "square ",
	};
	size_t i;

	for (;; text += strlen(fillers[i])) {
		text += strspn(text, MOVE_SEPARATORS);
		if (*text == '.' && strchr("\n", text[1]))
			text += 1 + strspn(text + 1, MOVE_SEPARATORS);
		text += *text == '-' && is_letter(text[1]);
		if (*text == '-' && text[strspn(text, "-")] == '>')
			text += strspn(text, "-") - 1;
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

/* Does @text start with three cells or more? */
static bool starts_with_row(const char *text)
{
	struct span cells = span_at(text, text + strspn(text, DIGITS " ,_"));

	return is_digit(*text) && token_count(cells) > 2;
}

/* Is the word at @text only ways, unlike "done" or "length:"? */
static bool is_ways(const char *text)
{
	const char *end = text;

	while (take_way(&end))
		;
	return end > text && !is_letter(*end) && *end != ':';
}

/* Returns NULL, or what is wrong. */
static const char *take_move(const char **text, bool tiles, struct move *move)
{
	static const char *const before_way[] = { "moves ", "moved ", "slides ",
						  "to the " };
	size_t i;

	*move = (struct move){ .count = 1 };
	if (tiles) {
		if (!is_digit((*text)[0]))
			return "should start with a tile, as the first does";
		if ((*text)[0] == '0' && !is_digit((*text)[1]))
			return "names no tile, but the gap; give the moves, and not the boards on the way";
		move->tile = take_number(text);
		*text += strspn(*text, AFTER_TILE);
		for (i = 0; i < ARRAY_SIZE(before_way); i++)
			if (starts_with(*text, before_way[i]) &&
			    is_ways(move_list_skip(*text +
						   strlen(before_way[i]))))
				*text += strlen(before_way[i]);
		move->way = take_way(text);

		/* A dash may join two slides, as in 5U-8L. */
		*text += move->way && (*text)[0] == '-' && is_digit((*text)[1]);
		return move->tile ? NULL : "names no tile from 1 to 255";
	}

	move->way = take_way(text);
	if (!move->way && starts_with_row(*text))
		return "is a number; give the moves, and not the boards on the way";
	if (!move->way)
		return "should start with U, D, L or R";
	if (is_digit((*text)[0]))
		move->count = take_number(text);
	return move->count ? NULL : "has a count that is not from 1 to 255";
}

/* Is some word of @text only ways? */
bool move_list_has_way(struct span text)
{
	const char *c;

	for (c = text.start; c < text.end; c++)
		if ((c == text.start || !is_letter(c[-1])) && is_ways(c))
			return true;
	return false;
}

/* Does @text start with a way that has one slip, such as "Rihgt" or "Upp"? */
bool move_list_is_typo(struct span text)
{
	struct span word;
	const char *name;
	long length;

	if (!words_next(&text, &word) || !is_among(*word.start, "UDLRudlr") ||
	    words_count(word, " done len level "))
		return false;
	name = notation_way_name(toupper((u8)*word.start++));
	length = word.end - word.start;
	return labs(length + 1 - (long)strlen(name)) <= 1 &&
	       span_count(word, name) >= max(length - 1, 1);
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
	    (move_list_has_way(words) && is_digit(*move_list_skip(end + 1))))
		return text;
	return end + 1;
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
		if (value == line || move_list_is_typo(span_at(line, value)))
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

/* Skip "3 moves", "(3 steps)", or a 3 below the moves or after their list, if they are so many. */
static const char *skip_total(const char *text, long slides)
{
	const char *number = move_list_skip(text);
	char *end;

	if (!is_digit(*number) || strtol(number, &end, 10) != slides)
		return text;
	if (!strncasecmp(end, " moves", 6) || !strncasecmp(end, " steps", 6))
		return end + 6;
	if (span_count(span_at(text, number), "]\n") && !*move_list_skip(end))
		return end;
	return text;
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
	else if (is_foreign(*text))
		complain("move %zu, at a non-ASCII character, %s", number,
			 wrong);
	else
		complain("move %zu, at byte 0x%02x, %s", number, (u8)*text,
			 wrong);
}

/* Is the way of the move at @text a whole word, such as "left", and not a letter? */
static bool spells_way(const char *text)
{
	const char *way = text + strspn(text, DIGITS AFTER_TILE), *end = way;

	return take_way(&end) && end > way + 1;
}

/* Does @label say that the gap moves?  "Moves into the gap" and "Space-separated" do not. */
static bool is_of_gap(struct span label)
{
	struct span word, last = {};

	while (words_next(&label, &word) && !words_count(word, GAP_NAMES))
		if (!words_count(word, " the "))
			last = word;
	return word.start < word.end &&
	       !words_count(last, " to into toward towards fill not ") &&
	       !words_count(label, " separated delimited based indexed ");
}

/* Does @label say that the tile moves?  "Sliding tile solution:" does not. */
static bool is_of_tile(struct span label)
{
	return words_have(label, "move tile") ||
	       !strncasecmp(label.start, "tile moves", strlen("tile moves"));
}

/* Does a word of @text make its @count numbers tiles?  "Move" does, unless each of several has it. */
static bool names_tiles(struct span text, size_t count)
{
	unsigned int said = words_count(text, " move ");

	return words_count(text, NAME_TILES) || (said && said < max(count, 2));
}

/* Returns false after saying what is wrong. */
bool move_list_parse(struct moves *moves, const char *text)
{
	struct span label = { text, skip_label(text) }, each = label;
	const char *wrong = NULL;
	bool tiles, of_gap;
	long slides = 0;

	text = move_list_skip(label.end);
	tiles = is_digit(*text);
	of_gap = !tiles && is_of_gap(span_at(label.start, text));
	moves->either_way = spells_way(text) && !of_gap &&
			    !is_of_tile(span_at(label.start, text));
	moves->may_be_numbered = tiles;

	/* A label such as "Action:" is for one move, and "Moves:" for all. */
	if ((tiles && move_list_has_way(span_of(text))) ||
	    !words_count(each, EACH_MOVE "tile "))
		each.end = each.start;

	/* Every move takes up at least one byte. */
	moves->items = must(calloc(strlen(text) + 1, sizeof(*moves->items)));
	for (moves->count = 0; *text && !wrong; text = move_list_skip(text)) {
		struct move *move = &moves->items[moves->count++];
		const char *start = text;

		wrong = take_move(&text, tiles, move);
		if (!tiles && !wrong && islower((u8)*text) &&
		    !is_among(*text, "udlr"))
			wrong = "is not up, down, left or right";
		if (wrong)
			complain_of_move(moves->count, start, wrong);
		slides += move->count;
		moves->may_be_numbered &=
			move->tile == moves->count && move->way &&
			!is_letter(start[strspn(start, DIGITS)]);
		if (!tiles)
			text = skip_figures(skip_total(text, slides));
		text = skip_repeated(text, each);
	}
	if (!moves->count && strstr(label.start, "->")) {
		wrong = "an arrow is no move; write U, D, L or R";
		complain("%s", wrong);
	}

	if (moves->may_be_numbered &&
	    names_tiles(span_of(label.start), moves->count))
		moves->may_be_numbered = false;
	moves->notation = NOTATION_SLIDES;
	if (moves->count && !(tiles && moves->items[0].way))
		moves->notation = tiles ? NOTATION_TILES : NOTATION_TILE_MOVES;
	if (of_gap)
		moves->notation = NOTATION_GAP_MOVES;
	if (wrong)
		moves_free(moves);
	return !wrong;
}

/*
 * If @text starts with a number or with ways, unlike "done" or "length: 2",
 * return where.  Otherwise return NULL.
 */
const char *move_list_start(const char *text)
{
	const char *word = move_list_skip(text);

	return is_digit(*word) || is_ways(word) ? word : NULL;
}

/* How many slides are in @line, up to any mistake? */
long move_list_count(struct span line)
{
	const char *text = move_list_skip(line.start);
	bool tiles = is_digit(*text);
	struct move move;
	long count = 0;

	for (; text < line.end && !take_move(&text, tiles, &move);
	     text = move_list_skip(text))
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
