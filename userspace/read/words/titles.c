// SPDX-License-Identifier: GPL-2.0-only
/* Tells a title from a line of cells, and a label from the cells after it. */

#include <ctype.h>
#include <time.h>

#include "mentions.h"
#include "size_words.h"
#include "titles.h"

/* A packed 4x4 with slashes, and a name that touches it.  A link or a path is longer. */
#define MAX_ROWS_LENGTH 32

/* What a line is made of. */
struct census {
	unsigned int numbers; /* those small enough to be tiles */
	unsigned int hex; /* cells that are written with letters alone */
	unsigned int gaps; /* such as _ or blank */
	unsigned int words;
	unsigned int names; /* such as V1 */
	unsigned int longest; /* the most cells in a row */
	unsigned int leading; /* the cells that it begins with, up to a slash */
};

/* Is @text a number as in "3.21 seconds" or "2.13 Search", and no packed 2x2? */
static bool is_decimal(struct span text)
{
	struct span rest, word;

	if (text.end - text.start != 4 || !is_digit(text.start[0]) ||
	    !is_digit(text.end[-1]) || !span_count(text, "."))
		return false;
	rest = span_of(text.end);
	return words_next(&rest, &word) &&
	       (isupper((u8)*word.start) ||
		words_count(word, " s sec secs seconds ms min minutes "));
}

/* Count @token, and return how many cells it may be. */
static unsigned int count_token(struct census *census, struct token token,
				bool first)
{
	struct span text = { token.text, token.text + token.length };
	unsigned int least = FLAT_CELLS;
	struct tiles tiles;

	/* "2031 plans" and "3.21 seconds" may be titles, but not "0231 hard" or "2_31 hard". */
	if (first && token.length > 3 && token.kind != TOKEN_WORD &&
	    (token.kind != TOKEN_NUMBER || *token.text == '0') &&
	    !is_decimal(text) && span_is_board(text, &tiles))
		return tiles.count;
	if (token_is_cell(&token) && token.value <= TILESHIFT_MAX_CELLS) {
		census->numbers += token.kind == TOKEN_NUMBER;
		census->hex += token.kind == TOKEN_HEX;
		census->gaps += token.kind == TOKEN_GAP && *token.text != '-';
		return 1;
	}
	if (first && is_digit(*token.text) && token.kind == TOKEN_WORD)
		least = 6;
	if (token.length > 6 && token_may_be_board(&token, least))
		return token.length;
	if (token.kind == TOKEN_NUMBER)
		return token.length == 3 && !first ? 3 : first;
	/* "c1" and "A*" are more likely names than two packed cells. */
	if ((token.kind != TOKEN_NAME || token.length > 2 ||
	     !is_among(token.text[1], DIGITS "*?.")) &&
	    token_unpack(&token)) {
		census->hex += token.length;
		return first;
	}
	census->words += token.kind == TOKEN_WORD;
	census->names += token.kind == TOKEN_NAME;
	return 0;
}

static struct census take_census(struct span line)
{
	unsigned int cells = 0, run = 0, tokens = 0, skipped = 0;
	struct census census = {};
	struct token token = {};
	struct span last = {};

	/* Four numbers in a row are cells, whatever follows. */
	while (!(run >= 4 && census.numbers) && token_next(&line, &token)) {
		int date = census.words ? words_date_length(token.text) : 0;

		/* The full stop in "(4 x 4)." is no gap. */
		if (tokens && *token.text == '.' && token.text[-1] == ')')
			continue;

		/* Nor is the dash in "CS 440 - Fall". */
		if (census.words + census.names && token.length == 1 &&
		    *token.text == '-' && cells > 1) {
			run = 0;
			continue;
		}

		/* After words, a date is one more of them. */
		if (date) {
			line.start = min(token.text + date, line.end);
			token.kind = TOKEN_WORD;
		}

		/* The s for seconds, as in "3 moves 0.00 s", is a word too. */
		if (token.length == 1 && *token.text == 's' && census.words &&
		    run == 1 && span_count(last, ".") && is_digit(last.end[-1]))
			token.kind = TOKEN_WORD;
		last = span_at(token.text, line.start);
		cells = count_token(&census, token, !tokens++);
		run = cells ? run + cells : 0;
		census.longest = max(census.longest, run);

		/* Numbers with slashes between them are a date or a fraction. */
		skipped += !cells || token.kind == TOKEN_HEX ||
			   *line.start == '/';
		if (!skipped)
			census.leading = run;
	}
	return census;
}

/* Does @line hold packed rows between slashes, like 413/7_5/826 or 2x2:12/3? */
static bool has_packed_rows(struct span line)
{
	const char *start = line.start;
	struct tiles tiles;
	struct size size;

	while (line.start < line.end) {
		struct token word = { .text = line.start };
		struct span rows = line;

		word.length = strcspn(line.start, SPACES DELIMITERS ":=");
		rows.end = min(line.start + word.length, line.end);
		line.start = rows.end + 1;
		if (!word.length)
			continue;
		if (words_read_times(&size, rows.start) == rows.end &&
		    *rows.end == ':' &&
		    is_among(rows.end[1], DIGITS GAP_MARKS ","))
			return true;

		/* After words, "12/30" is a date or a score, unless they name a board. */
		if (span_count(rows, "/") && span_is_board(rows, &tiles) &&
		    (tiles.count > 4 || rows.start == start ||
		     span_count(rows, DIGITS) < 4))
			return true;
		if (span_count(rows, "/xX") && word.length <= MAX_ROWS_LENGTH &&
		    token_may_be_board(&word, 7))
			return true;

		/* Names and time stamps have a _ too: run_1234567, 2025_03_14_1630. */
		if (span_count(rows, "_") && !is_letter(*rows.start) &&
		    word.length <= FLAT_CELLS + 2 &&
		    token_distinct_cells(&word) > 6)
			return true;
	}
	return false;
}

/* Does a packed board end @line, though a word or a space cuts it? */
static bool has_cut_board(struct span line)
{
	struct span rest = { line.end, line.end };
	unsigned int seen = 0, digits = 0;
	struct census census;

	for (; rest.start > line.start; rest.start--) {
		char c = rest.start[-1];

		if (c == ':' || c == '=')
			break;
		if (is_digit(c)) {
			seen |= BIT(c - '0');
			digits++;
		}
	}
	if (hweight16(seen) < FLAT_CELLS || digits > hweight16(seen) + 1U ||
	    (span_count(rest, ".,-") &&
	     !(token_count(rest) > 2 && span_is_board_with_gap(rest))))
		return false;
	census = take_census(rest);
	return census.words <= 1 && census.names <= 2;
}

/* Is @line like "Enter the first row: 4 1 3" or "Enter the initial state: 4 1 3"? */
static bool is_labelled_row(struct span line)
{
	const char *colon = memchr(line.start, ':', line.end - line.start);
	struct span label = { line.start, colon };
	const char *last;

	if (!colon || token_count(span_at(colon + 1, line.end)) != 3 ||
	    take_census(span_at(colon + 1, line.end)).longest != 3)
		return false;
	if (colon - line.start > 4 && starts_with(colon - 4, " row"))
		return words_count(label,
				   " first second third top middle bottom ");
	last = memrchr(line.start, ' ', colon - line.start);
	return last && words_count(label, " enter ") &&
	       words_topic(span_at(last, colon)) == TOPIC_BOARD &&
	       !words_count(label, " size moves ");
}

/* Does @line start with two tiles and an empty field, as "7,,8,one slide from home" does? */
static bool has_empty_cell(struct span line)
{
	struct span cells = {
		line.start, line.start + strspn(line.start, "12345678 ,;\t")
	};

	return span_count(cells, DIGITS) == 2 && token_count(cells) == 2 &&
	       span_count(cells, DELIMITERS) == 3 &&
	       is_among(cells.end[-1 - (cells.end[-1] == ' ')], DELIMITERS);
}

/* Is @line like "Q1", "Q2b." or "Ex 3"?  "O1", "E1" and "Ex3" may be packed rows. */
static bool is_question_number(struct span line)
{
	const char *number, *end;

	line.start += strspn(line.start, "*\"" DELIMITERS);
	line.start += starts_with(line.start, "- ") ? 2 : 0;
	number = line.start + 1;
	if (starts_with(line.start, "Ex") && span_count(line, ". "))
		number += 1 + strspn(number + 1, ". ");
	else if (!is_among(*line.start, "GHJKLMNPQRSTUVWY"))
		return false;
	end = number + strspn(number, DIGITS);
	return end > number && end < number + 3 &&
	       end + strspn(end, "abcd. *\"" DELIMITERS) >= line.end;
}

/* Is @line like "3 x 3 puzzle" or "Size 4 x 3", where the x is no gap? */
static bool names_size(struct span line)
{
	struct span before = span_until(line.start, DIGITS);
	struct size size;
	const char *end = words_read_times(&size, before.end);
	enum topic topic;

	if (!end || end > line.end || !size_is_valid(size) ||
	    span_count(span_at(end, line.end), DIGITS) ||
	    span_count(before, ":=") || roles_name_start(before))
		return false;
	topic = max(words_topic(before), words_topic(span_at(end, line.end)));

	/* "7 x 8 goal" may be a goal's last row, but no row has a tile twice. */
	return topic == TOPIC_BOARD || topic == TOPIC_SIZE ||
	       (topic == TOPIC_GOAL && size.width == size.height);
}

/* Is @line like "Nodes expanded: 1,234,567" or "Student ID: A0481937"? */
static bool is_figure(struct span line)
{
	struct span label = span_until(line.start, ":="), number;
	struct tiles tiles;
	struct gist gist;
	const char *c;

	if (label.end >= line.end)
		return false;
	c = label.end + 1 + strspn(label.end + 1, " \t");
	if (!is_digit(*c) && !is_letter(*c))
		return false;
	if (words_count(label, " student roll ") &&
	    words_count(label, " id no number "))
		number = span_until(c, " /:=" DELIMITERS);
	else if (words_count(label, FIGURES "id timestamp runtime ram "))
		number = span_at(c, c + strspn(c, DIGITS "."));
	else
		return false;
	while (*number.end == ',' && strspn(number.end + 1, DIGITS) == 3)
		number.end += 4;
	gist = words_gist(label);
	return span_count(number, DIGITS) && number.end <= line.end &&
	       !span_is_board(number, &tiles) &&
	       span_count(number, DIGITS) == span_count(line, DIGITS) &&
	       !gist.board && !gist.goal;
}

/* Is @line like "Blank position: (1, 1)"? */
static bool is_gap_place(struct span line)
{
	struct span label = line;

	if (line.end - line.start < (int)strlen("gap at (1, 1)"))
		return false;
	label.end -= strlen("(1, 1)");
	return is_among(line.end[-1], CLOSERS) &&
	       (is_among(label.end[0], OPENERS) ||
		is_among(label.end[1], OPENERS)) &&
	       span_count(line, DIGITS) == 2 &&
	       words_count(label, " blank empty gap zero ") &&
	       words_count(label, " at pos position location ");
}

/*
 * Tell a title from cells.  A title is skipped, so a line is one only if it
 * cannot be a board with a slip in it.  It may still hold one short row, so its
 * numbers are noted in a &struct heading.
 */
enum line_kind titles_line_kind(struct span line)
{
	unsigned int slashes;
	struct census census;
	size_t item;

	/* Most lines of a batch are settled here. */
	if (line.start + strspn(line.start, DIGITS " ,;/|\t[]") >= line.end ||
	    line.start + strspn(line.start, "+-|= ") >= line.end)
		return line.start + strcspn(line.start, DIGITS) < line.end ?
			       LINE_CELLS :
			       LINE_RULE;

	/* A box's border is still one with a slip in it. */
	if (starts_with(line.start, "+-") && line.end - line.start > 6 &&
	    line.start + span_count(line, "+- ") + 1 >= line.end)
		return LINE_RULE;

	/* The numbers of "3. A*" and "2. Moves: 14" are no cells. */
	item = words_item_length(line);
	if (item && !strcmp(line.start + item, "A*"))
		return LINE_TITLE;
	if (item && is_letter(line.start[item]) && span_count(line, ":"))
		line.start += item;
	if (is_gap_place(line) || is_question_number(line) ||
	    names_size(line) || is_figure(line) || mentions_only_scores(line))
		return LINE_TITLE;

	census = take_census(line);
	if (!span_count(line, DIGITS)) {
		if (census.words || census.names || census.hex == 1)
			return LINE_TITLE;
		return census.hex ? LINE_CELLS : LINE_RULE;
	}

	/* With a slash and a gap, three cells are a 2x2 with a slip in it. */
	slashes = span_count(line, "/");
	if (census.longest + (slashes && census.gaps) >= 4)
		return LINE_CELLS;
	if ((span_count(line, "/_xX") && has_packed_rows(line)) ||
	    has_cut_board(line))
		return LINE_CELLS;

	/* Several names are those of columns; one may be a damaged size. */
	if (census.names > 1 && census.numbers <= span_count(line, "=") &&
	    !slashes)
		return LINE_TITLE;
	if (census.leading >= 3 || !census.words ||
	    (census.leading == 2 && has_empty_cell(line)) ||
	    (census.longest == 3 && is_labelled_row(line)))
		return LINE_CELLS;
	return census.numbers > census.words + slashes ? LINE_CELLS :
							 LINE_TITLE;
}

static bool names_board(struct span label)
{
	return words_topic(label) == TOPIC_BOARD ||
	       (span_count(label, "=") > 1 && roles_name_start(label)) ||
	       !strncasecmp(label.start, "case", 4);
}

/* Has @token so many different digits that it is meant as a board, even if a short one? */
static bool is_short_board(const struct token *token)
{
	struct span text = { token->text, token->text + token->length };

	/* A 3x2.  One that starts with 12345 is the usual goal, which needs no size. */
	if (token->length == 6)
		return span_is_board_with_gap(text) &&
		       !starts_with(token->text, "12345");

	/* A 3x3 that lacks two cells, or more digits than a 4x4 has.  A 9 is no tile of a 3x3. */
	return token->kind == TOKEN_NUMBER &&
	       token_distinct_cells(token) >= (span_count(text, "9") ? 8 : 7) &&
	       (token->length == 7 || token->length > 2 * FLAT_CELLS);
}

/* Is @line like "Start: 7318602" or "Goal,012345"? */
static bool labels_short_board(const char *line)
{
	struct span label, rest;
	struct token token = {};

	if (span_count(span_of(line), DIGITS) < 5)
		return false;
	label = span_at(line, line + titles_label_length(line));
	rest = span_of(label.end);
	return token_next(&rest, &token) && is_short_board(&token) &&
	       !token_count(rest) &&
	       (words_topic(label) == TOPIC_GOAL ||
		(words_topic(label) == TOPIC_BOARD &&
		 words_count(label, " start initial board ")));
}

/* Is @line like "Row 2: 406"? */
static bool labels_packed_row(const char *line)
{
	struct span label = span_until(line, ":=");
	struct token token = {};

	if (!*label.end || strncasecmp(line, "row", 3) ||
	    parts_name(label).kind != PART_NUMBERED_ROW)
		return false;
	label = span_of(label.end + 1);
	return token_count(label) == 1 && token_next(&label, &token) &&
	       (token.length == 3 || token.length == 4) &&
	       token_distinct_cells(&token) == token.length;
}

/* Does @line name a board, and go on with packed cells, as "start = 41/3_5"? */
bool titles_label_packed_cells(const char *line)
{
	struct span label, rest;
	struct size size = {};
	struct tiles tiles;

	if (labels_short_board(line) || labels_packed_row(line))
		return true;
	if (!strpbrk(line, "/_xX") || !strpbrk(line, DIGITS))
		return false;
	label = span_at(line, line + titles_label_length(line));
	rest.start = label.end + strspn(label.end, SPACES DELIMITERS);
	rest.end = strchrnul(rest.start, ' ');
	if (span_count(rest, "/_xX") && span_is_board(rest, &tiles) &&
	    words_topic(label) == TOPIC_GOAL &&
	    (tiles.count > 4 || (!*rest.end && words_count(label, " goal "))) &&
	    !size_words_find_times(rest).width)
		return true;
	if (span_count(rest, "/") && span_is_board(rest, &tiles))
		return names_board(label) || span_count(label, "=");
	words_read_times(&size, rest.start);
	return span_count(rest, DIGITS) >= 3 &&
	       (span_count(rest, "/") > 1 || span_count(rest, "_xX")) &&
	       (words_topic(label) == TOPIC_BOARD || span_count(label, "=")) &&
	       !take_census(rest).words && !size_is_valid(size) &&
	       !titles_is_date(rest.start);
}

/* Does @text start with many different digits?  "15327 nodes" is rather a figure. */
static bool starts_with_cut_board(struct span text)
{
	struct token token = {};

	return token_next(&text, &token) &&
	       !span_count(span_at(token.text + 1, text.start), ":-/.") &&
	       token_distinct_cells(&token) >= (token_count(text) ? 7 : 5);
}

/* Is @label like "id: 8, state:", and does its @value start with several digits? */
static bool ends_in_board_key(struct span label, struct span value)
{
	const char *key = label.end;

	while (key > label.start && !is_digit(key[-1]))
		key--;
	return key > label.start &&
	       words_topic(span_at(key, label.end)) == TOPIC_BOARD &&
	       span_count(span_at(label.start, key), ":=") &&
	       strspn(value.start + strspn(value.start, SPACES), DIGITS) > 3;
}

/* May @title be a packed board, as "2301 easy" and the cut "Case 2: 47160" may? */
bool titles_may_be_packed(const char *title)
{
	struct token token = {};
	struct span label, rest;
	bool is_case, numbered = false;
	unsigned int i;

	if (last_character(title) == ':' ||
	    (!strpbrk(title, ":=") &&
	     !(strchr(title, '1') && strchr(title, '2') && strchr(title, '3'))))
		return false;
	label = span_at(title, title + titles_label_length(title));
	rest = span_of(label.end);
	is_case = span_count(label, DIGITS) ||
		  (span_count(label, "=") && words_topic(label) == TOPIC_BOARD);

	if (!is_case || !span_count(rest, DIGITS))
		rest = span_of(title);
	else if (!roles_name_several(label) &&
		 ((names_board(label) && starts_with_cut_board(rest)) ||
		  ends_in_board_key(label, rest)))
		return true;

	/*
	 * It may come first, after a list number, or at the start of a field.  Past
	 * the first place, 2013 and 3.21 are only figures.
	 */
	for (i = 0; token_next(&rest, &token); i++) {
		bool figure = starts_with(token.text, "20") ||
			      memchr(token.text, '.', token.length);
		bool placed = !i || numbered ||
			      (i == 1 &&
			       words_count(label, GOALS STARTS
					   "easy trivial tiny small ")) ||
			      is_among(token.text[-1], DELIMITERS);

		if (placed && !(i && figure) && token.length == 4 &&
		    span_is_board_with_gap(span_at(token.text, rest.start)))
			return true;
		numbered = !i && token.kind == TOKEN_NUMBER;
	}
	return false;
}

/* Is @line a date such as 2026-12-25 or 25/12/2026, a time such as 17:15, or both? */
bool titles_is_date(const char *line)
{
	int length = words_date_length(line);

	if (!length && strchr(line, ':') && is_digit(*line)) {
		const char *end = strptime(line, "%H:%M", &(struct tm){});

		return end && end[-3] == ':' && is_digit(end[-2]) &&
		       (!*end || (*end == ':' && strlen(end) == 3));
	}
	line += length;
	return length && (!line[strspn(line, " " DELIMITERS)] ||
			  (strlen(line) < sizeof("T00:00:00+00:00 ") &&
			   strchr(line, ':')));
}

/* Does @line say how the gap is written, as "0 = blank" and "16 = gap" do? */
bool titles_is_legend(const char *line)
{
	struct census census;

	if (!strchr(line, '=') || strchr(line, '[') ||
	    span_count(span_of(line), DIGITS) > 4 ||
	    token_count(span_of(line)) != 3)
		return false;
	census = take_census(span_of(line));
	return census.longest == 1 && census.numbers == 1 && census.gaps == 1 &&
	       words_count(span_of(line), " 0 9 16 25 ");
}

/* May @cells be a whole board, slips and all, and not a row of a large one? */
static bool may_be_flat(struct span cells)
{
	struct token token = {};
	unsigned int count = token_count(cells), large = 0;

	while (token_next(&cells, &token))
		large += token.value > count + 1;
	return count > 4 && 2 * large < count;
}

/* Are the brackets of @text closed, with too few digits in them for a board? */
static bool is_remark(const char *text)
{
	struct span all = span_of(text);

	return span_count(all, DIGITS) < 3 &&
	       span_count(all, OPENERS) == span_count(all, CLOSERS);
}

/* Is the colon after @label that of a size in a field, as in "easy;3x3:4,1"? */
static bool ends_inside_field(struct span label)
{
	const char *field = label.end;
	struct span cells;

	while (field > label.start + 2 && is_among(field[-1], DIGITS "x"))
		field--;
	if (!span_count(span_at(field, label.end), "x") || label.end[1] == ' ')
		return false;
	if (field[-1] == '"')
		return is_among(field[-2], DELIMITERS);

	/* Without quotes, the field must be a board alone, or nearly one. */
	cells = span_at(label.end + 1, strchrnul(label.end, field[-1]));
	return is_among(field[-1], DELIMITERS) &&
	       cells.start + strspn(cells.start, DIGITS "_, ") >= cells.end &&
	       span_resembles_board(cells);
}

/* Where a label would start on @line.  A known one may have empty fields or a frame before it. */
static const char *start_of_label(const char *line)
{
	const char *start = line + strspn(line, SPACES "\t#*-"), *word;

	if (!is_among(*start, DELIMITERS))
		return start;
	word = start + strspn(start, SPACES DELIMITERS "*");
	if (is_letter(*word) &&
	    words_topic(span_until(word, ":=" DELIMITERS)) >= TOPIC_BOARD)
		return word;
	return start;
}

/* How many stars after the colon of @label only close it, as in "**Start:** 4 1 3"? */
static size_t closing_stars(const char *line, struct span label)
{
	size_t stars = strspn(label.end + 1, "*");

	return label.start > line && label.start[-1] == '*' && stars <= 2 ?
		       stars :
		       0;
}

/* Is @text a label such as "Q2." and then cells?  "Q2. 2013" may rather give a year or a date. */
static bool numbers_question(const char *text)
{
	return is_letter(*text) && is_digit(text[1]) &&
	       starts_with(text + 1 + strspn(text + 1, DIGITS), ". ") &&
	       is_question_number(span_until(text, " ")) &&
	       token_count(span_of(text)) > 2 &&
	       !words_date_length(strchr(text, ' ') + 1);
}

/* The length of a label such as "start =", "8-puzzle 2:", "goal" or "3)". */
static size_t one_label(const char *line)
{
	const char *start = start_of_label(line);
	const char *end = start + strspn(start, DIGITS);
	struct span label = span_until(start, ":=");
	enum topic topic;

	/* Lists are also lettered: "a)", "1b)", "Q2)". */
	if (is_letter(*end) && strncasecmp(start, "0x", 2) &&
	    end[1 + strspn(end + 1, DIGITS)] == ')')
		return strchr(end, ')') + 1 - line;
	if (numbers_question(start))
		return strchr(start, ' ') - line;
	if (!is_letter(*start) && !(*end == '-' && is_letter(end[1]))) {
		if (end == start || end - start >= FLAT_CELLS ||
		    span_count(span_at(line, start), "*-"))
			return 0;
		if (is_among(*end, ":)"))
			return end + 1 - line;

		/* In "1 - 4,1,3,..." commas part the cells, so the dash is no gap. */
		if (starts_with(end, " - ") &&
		    end[3 + strspn(end + 3, DIGITS)] == ',' &&
		    span_count(span_of(end), ",") >= FLAT_CELLS)
			return end + 2 - line;
		if (end[0] == '.' && end[1] == ' ' &&
		    !is_digit((strchr(end + 1, '.') ?: end + 2)[-1]) &&
		    may_be_flat(span_of(end)))
			return end + 1 - line;

		label.end = end;
		end += strspn(end, ". " DELIMITERS);
		if (!is_among(*end, OPENERS))
			return 0;

		/* In "0321 (easy)" the number is a board, and no label. */
		return span_is_board_with_gap(label) && is_remark(end) ?
			       0 :
			       end - line;
	}

	/* The dash in "Level 1 - " is no gap if the board after it has one. */
	end = strstr(start, " - ");
	if (end && end < label.end && is_digit(end[-1]) &&
	    span_count(span_at(start, end), DIGITS) <= 3 &&
	    span_count(span_of(end), DIGITS) >= FLAT_CELLS &&
	    span_is_board_with_gap(span_of(end + 2)))
		return end + 2 - line;
	if (*label.end == ':' && ends_inside_field(label))
		return 0;
	if (*label.end && take_census(label).longest < 4)
		return label.end + 1 - line + closing_stars(line, label);
	label.end = start + strcspn(start, DIGITS OPENERS DELIMITERS "_");
	if (*label.end == '_' && label.end > start &&
	    is_letter(label.end[-1]) && is_letter(label.end[1]) &&
	    is_letter(label.end[2]))
		label.end += strcspn(label.end, DIGITS OPENERS DELIMITERS " ");

	/* The first cell may be a letter, as in "goal x12345678". */
	end = start + strcspn(start, " ");
	if (end < label.end && is_digit(*label.end) &&
	    end + strspn(end, " xXABCDEF") == label.end)
		label.end = end + 1;
	topic = words_topic(label);
	if (topic == TOPIC_GOAL || topic == TOPIC_END ||
	    (!strncasecmp(start, "start", 5) &&
	     is_among(start[5], " \"" DELIMITERS) && topic == TOPIC_BOARD))
		return label.end - line;
	return 0;
}

/*
 * The label of @line has @length so far.  In "run=1 depth=2 board=" it goes on to the board's
 * key, and in "cols: 8, 1 2 3 ..." to the end of the size.
 */
static size_t add_keys(const char *line, size_t length)
{
	struct span key = { line, line + length };

	while (length && is_among(key.end[-1], ":=")) {
		const char *value = key.end + strspn(key.end, " ");
		const char *end = value + strspn(value, DIGITS ".x");
		struct tiles tiles;

		if (end == value || end - value > 6 || !is_among(*end, " ,;") ||
		    words_count(key, GOALS))
			break;
		end += *end != ' ';
		if (words_topic(key) >= TOPIC_SIZE &&
		    span_is_board(span_of(end), &tiles) &&
		    !span_is_board(span_of(value), &tiles))
			return end - line;
		key = span_until(end + strspn(end, " "), ":= ");
		key.end += strspn(key.end, " ");
		if (!is_among(*key.end++, ":=") || !is_letter(*key.start))
			break;
		if (words_topic(key) == TOPIC_BOARD)
			return key.end - line;
	}
	return length;
}

/* The length of the labels that @line starts with, as in "Case 2: start =". */
size_t titles_label_length(const char *line)
{
	size_t length = one_label(line), more = length;

	while (more) {
		char first = line[length + strspn(line + length, " ")];

		if (!is_letter(first) && first != '#')
			break;
		more = one_label(line + length);

		/* In "start = Ox2:8,11,..." it is a size with a slip in it. */
		if (is_digit(line[length + more]) &&
		    words_topic(span_at(line + length, line + length + more)) !=
			    TOPIC_BOARD)
			break;
		length += more;
	}
	return add_keys(line, length);
}
