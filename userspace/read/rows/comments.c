// SPDX-License-Identifier: GPL-2.0-only
/*
 * Cuts each comment off its line, and notes what it says.
 *
 * A comment may give a size, a header or a goal, and its # may be the gap.
 */

#include <ctype.h>

#include "comments.h"
#include "margins.h"

/* How far below a commented goal the first live assignment may stand. */
#define LINES_AHEAD 8

/* Does a spreadsheet's error, such as #REF! or #DIV/0!, start at @hash? */
static bool is_failed_formula(const char *hash)
{
	const char *end = hash + 1 + strspn(hash + 1, "ADEFILMNRUV/0");

	return end > hash + 1 && is_among(*end, "!?") &&
	       strchr(DELIMITERS "\"", end[1]);
}

/* Was a line's last cell saved in quotes with its comment, as "8 # hard"? */
static bool is_quoted_comment(const char *line, const char *hash)
{
	const char *open = memrchr(line, '"', hash - line);

	return hash[-1] == ' ' && !strchr(hash, '"')[1] &&
	       titles_line_kind(span_at(open, hash)) == LINE_CELLS;
}

/* Is the @hash that starts a line a column's name, as in "#,board,goal", and no comment's mark? */
static bool heads_columns(const char *hash, char separator)
{
	return hash[1] == separator && is_letter(hash[2]) &&
	       strchr(hash + 2, separator);
}

/* Is the first # of @line in a column's name, as in "| Case # | Board |" or "id,# Moves,goal"? */
static bool is_header(const char *line, const char *hash)
{
	const char *separator = strpbrk(line, DELIMITERS), *before = hash;

	while (before > line && before[-1] == ' ')
		before--;
	if (!separator ||
	    (hash == line + strspn(line, " \t") &&
	     !heads_columns(hash, *separator)) ||
	    span_count(span_at(line, hash), DIGITS))
		return false;
	return (hash[1 + strspn(hash + 1, " ")] == *separator ||
		(before[-1] == *separator && strchr(hash, *separator))) &&
	       titles_line_kind(span_of(line)) == LINE_TITLE;
}

/* Does @hash start a field such as "#1" or "#ff0000", between others of a whole record? */
static bool starts_field(const char *line, const char *hash,
			 const struct header *header)
{
	char separator = header->separator;
	struct fields fields;

	return is_among(separator, DELIMITERS) && hash > line + 1 &&
	       hash[1] != ' ' && hash[-1 - (hash[-1] == ' ')] == separator &&
	       token_count(span_of(strchrnul(hash, separator))) &&
	       fields_split(&fields, line, separator) &&
	       fields.count == header->count;
}

/* Is @hash a field among cells, as in "3,1,2,#,4,5"?  In the first field it may switch off a record. */
static bool stands_for_cell(const char *line, const char *hash)
{
	struct span before = span_at(line, hash), rest = span_of(hash + 1);
	bool first = hash == line + strspn(line, " \t|"), counts = true;
	char mark = hash[1 + strspn(hash + 1, " ")];
	struct token token = {};
	unsigned int cells = 0;

	while (before.end > line && before.end[-1] == ' ')
		before.end--;
	if (!is_among(hash[1], ",;/") && !starts_with(hash - !first, "\t#\t") &&
	    (first || !is_among(mark, ",;|") || before.end[-1] != mark))
		return false;
	if (token_count(before) > FLAT_CELLS && span_is_board_with_gap(before))
		return false;
	while (token_next(&rest, &token) &&
	       (token.kind == TOKEN_NUMBER || token.kind == TOKEN_GAP)) {
		if (first && token.value == TILESHIFT_GAP)
			return false;
		counts &= token.value == ++cells;
	}

	/* "#,1,2,...,9" is a header, but "#,1,2,...,8" may be a board. */
	return first ? cells > 4 && !size_is_square(cells) &&
			       (!counts || size_is_square(cells + 1)) :
		       cells > 1;
}

/* Is the # at @hash no comment: in quotes, or as in "Board #1", "C#" or "/# 7/"? */
static bool is_no_comment(const char *line, const char *hash,
			  const struct header *header)
{
	bool more_columns = header->count && strpbrk(hash, DELIMITERS);
	struct span before = { line, hash };
	struct token token = {}, last = {};

	if (span_count(before, "\"") % 2 && strchr(hash, '"'))
		return !is_quoted_comment(line, hash);
	if (is_failed_formula(hash) ||
	    (hash > line && starts_with(hash - 1, "'#',")))
		return true;
	if (hash > line && is_among(hash[-1], DIGITS "/") &&
	    strchr(hash, '/') && !hash[1 + strspn(hash + 1, DIGITS " ,/")])
		return true;

	if (starts_field(line, hash, header) || stands_for_cell(line, hash))
		return true;

	/* The tests below would say the same of most comments, but they take time. */
	if (hash > line && starts_with(hash - 1, " # ") && !more_columns)
		return false;
	before.start = hash - min(hash - line, 64);
	while (token_next(&before, &token))
		last = token;
	if (!last.length)
		return more_columns && is_digit(hash[1]);
	if (token_is_cell(&last))
		return is_letter(hash[-1]) &&
		       (more_columns || is_among(hash[1], DELIMITERS));
	if ((!is_letter(*last.text) && last.kind != TOKEN_WORD) ||
	    (last.length > 2 && token_unpack(&last)))
		return false;
	return more_columns || is_letter(hash[-1]) || is_among(hash[1], ",;") ||
	       (is_digit(hash[1]) &&
		(strpbrk(hash, ":=") ||
		 (last.kind == TOKEN_WORD && strpbrk(line, DIGITS) > hash &&
		  !hash[1 + strspn(hash + 1, DIGITS DELIMITERS)]) ||
		 (strchr(hash, ' ') &&
		  titles_line_kind(span_of(line)) == LINE_CELLS)));
}

/* Is @text the usual goal with something left out, as "1 2 3 ... 8 0" and "12345678" are? */
static bool shortens_usual_goal(struct span text)
{
	struct token token = {};
	unsigned int last = 0;
	bool has_dots = false;

	if (token_count(text) == 1)
		return span_count(text, DIGITS) == 8 &&
		       words_have(text, "12345678") &&
		       !span_is_board_with_gap(text);
	while (token_next(&text, &token)) {
		if (starts_with(token.text, ".."))
			has_dots = true;
		else if (has_dots ? token.value > last :
				    token.value == last + 1)
			last = token.value;
		else
			return has_dots && last >= 8 && !token.value &&
			       !token_count(text);
	}
	return has_dots && last >= 8;
}

/* Is @comment a goal's label with its name or cells, or more of those cells? */
static bool is_commented_goal(const struct lines *lines, const char *comment)
{
	struct span label = { comment, comment + titles_label_length(comment) };
	struct span rest = span_of(label.end);
	bool labelled = label.end > label.start;
	struct tiles tiles;

	if (!lines->in_commented_goal &&
	    (!labelled || roles_claim_goal(label) != GOAL_SURE))
		return false;
	if (labelled && shortens_usual_goal(rest))
		return false;
	return roles_goal_name(rest) != GOAL_BOARD ||
	       span_is_board(rest, &tiles) ||
	       (token_count(rest) > 1 && titles_line_kind(rest) == LINE_CELLS);
}

/* Does @text start like "goal = [", "int goal[] = {" or "s = new State("? */
static bool is_assignment(const char *text)
{
	const char *start = text + strspn(text, " \t");
	const char *end = start + strcspn(start, "=#\n"), *value;

	if (!is_letter(*start) || *end != '=' ||
	    token_count(span_at(start, end)) > 4)
		return false;
	for (value = end + 1; is_letter(*value) || is_among(*value, " ._");)
		value++;

	/* A call must have cells, which "f(n) = g(n) + h(n)" and "level = easy (3x3)" lack. */
	return is_among(*value, OPENERS) &&
	       (!token_count(span_at(end + 1, value)) ||
		span_count(span_until(value, "\n"), DIGITS) > 2);
}

/* What the key of YAML's "start: ..." is about, if @text starts with one. */
static enum topic key_topic(const char *text)
{
	const char *start = text + strspn(text, " \t"), *end = start;

	while (islower((u8)*end) || *end == '_')
		end++;
	return *end == ':' ? words_topic(span_at(start, end)) : TOPIC_NONE;
}

/* The next line of @text that is not empty and no comment, or an empty string. */
static const char *next_line(struct text *text)
{
	size_t at = 0, length;
	unsigned int i;

	for (i = 0; i < LINES_AHEAD && !text_pauses(text, at, PAUSE_MS); i++) {
		const char *line;

		length = text_line(text, at);
		line = text->next + at + strspn(text->next + at, " \t");
		if (!is_among(*line, "\n#%") && !starts_with(line, "//"))
			return line;
		at += length;
	}
	return "";
}

/* Is @comment an assignment that was switched off, among others that are live? */
static bool is_dead_code(struct lines *lines, const char *comment)
{
	return is_assignment(comment) &&
	       (lines->has_assignment ||
		is_assignment(next_line(&lines->text)));
}

/* Likewise for a "goal:" in YAML.  At the top, it is rather a note on the file. */
static bool is_dead_key(struct lines *lines, const char *comment)
{
	return key_topic(comment) == TOPIC_GOAL &&
	       (lines->has_key ||
		key_topic(next_line(&lines->text)) == TOPIC_GOAL);
}

/* Do the @slashes of @line start a note such as "// 8", which cannot be one more row? */
static bool notes_number(const char *line, const char *slashes)
{
	struct span cells = { line, slashes };

	return token_count(span_of(slashes)) == 1 &&
	       (span_count(cells, CLOSERS) ||
		(token_count(cells) > 2 && !span_count(cells, "/") &&
		 strlen(slashes) <= strlen("// 99")));
}

/* Write # for the // before words.  On a line of their own, they are a title. */
static void spell_comment(struct lines *lines, char *line)
{
	char *slashes = strstr(line, "// ");
	char *start = line + strspn(line, " \t");
	size_t marks = strspn(start, "/*%");
	const char *close = marks ? strstr(start, "*/") : NULL;

	/* C and MATLAB switch off code with other marks.  Its list may go on below. */
	if ((*start == '%' || (*start == '/' && marks > 1)) &&
	    !(close && strpbrk(close, DIGITS)) &&
	    (lines->dead_line == lines->number ||
	     is_dead_code(lines, start + marks))) {
		memset(start, '#', marks);
		if (is_among(last_character(line), "," OPENERS))
			lines->dead_line = lines->number + 1;
		return;
	}
	if (!slashes || (slashes > line && !is_among(slashes[-1], " \t")))
		return;
	if (strcasestr(slashes, "goal") ||
	    (slashes == start && lines->lists.depth && strchr(slashes, '"')) ||
	    notes_number(line, slashes) ||
	    ((slashes > line || lines->lists.depth) &&
	     (titles_line_kind(span_of(slashes + 3)) == LINE_TITLE ||
	      titles_is_legend(slashes + 3))))
		memcpy(slashes, "# ", 2);
}

/*
 * Note what @comment says about the board beside it.  Returns true if it gives
 * a goal, and so has to be read like any other line.
 */
static bool read_comment(struct lines *lines, const char *comment, bool alone)
{
	struct heading *next = &lines->queue.next.heading, heading = {};

	heading_read(&heading, span_of(comment));
	next->numbers |= heading.numbers;
	next->unnamed |= heading.unnamed;
	next->digits |= heading.digits;
	next->gap_tile = heading.gap_tile ?: next->gap_tile;
	next->hash |= !comment[strspn(comment, DIGITS SPACES DELIMITERS OPENERS
						       CLOSERS "/")] &&
		      (heading.numbers || !alone);
	if (lines->lists.depth)
		return false;

	if (!alone && heading.goal &&
	    words_topic(span_of(comment)) == TOPIC_GOAL &&
	    !strpbrk(comment, DIGITS)) {
		margins_note_goal(&lines->queue, span_of(lines->line),
				  GOAL_SURE);
		return false;
	}
	if (is_commented_goal(lines, comment)) {
		const char *cells = comment + titles_label_length(comment);
		bool unusual = roles_spelt_goal(span_of(cells)) != GOAL_LAST &&
			       roles_goal_name(span_of(cells)) != GOAL_LAST;

		if (alone && (is_dead_code(lines, comment) ||
			      is_dead_key(lines, comment))) {
			lines->has_dead_goal |= unusual;
			return false;
		}

		/* Cells with their goal in a comment are a start, never the goal. */
		next->hints_goal |= !alone && unusual;
		next->notes_goal |= !alone && unusual;
		next->start |= !alone;
		lines->in_commented_goal = alone;
		return alone;
	}
	if (alone && next->claim &&
	    (token_count(span_of(comment)) > 2 ||
	     (!next->goal && words_topic(span_of(comment)) == TOPIC_BOARD)))
		heading_weaken_goal(next, span_of(comment));
	lines->in_commented_goal = alone && heading.goal &&
				   !strpbrk(comment, DIGITS);
	next->goal |= lines->in_commented_goal;
	next->hints_goal |= heading.hints_goal && !is_dead_code(lines, comment);
	next->doubts_goal |= heading.doubts_goal && !heading.hints_goal;
	next->names_goal |= heading.names_goal && alone;
	next->names_outcome |= heading.names_outcome && alone;
	next->in_columns |= heading.in_columns &&
			    (alone || parts_note_columns(span_of(comment)));
	next->names_rows |= heading.names_rows;
	next->is_fifteen |= heading.is_fifteen;
	next->same_goal |= heading.same_goal;
	next->start |= heading.start;
	if (alone && !strpbrk(comment, DIGITS))
		next->claim = max(next->claim, heading.claim);
	if (alone && !lines->queue.has_cells && strpbrk(comment, DELIMITERS))
		table_take_header(&lines->table, &lines->text, comment,
				  !heading.numbers);
	if (size_is_stated(heading.size) && !size_is_stated(next->size)) {
		struct span name = span_until(comment, DIGITS);

		next->size = heading.size;
		next->size_is_key = heading.size_is_key;
		next->has_order = heading.has_order;
		next->size_apart = false;
		next->loose = heading.loose || !alone ||
			      words_topic(name) != TOPIC_SIZE;
	}
	return false;
}

/*
 * Follow C's comments of several lines.  Is @line a part of "goal = [...]" in one?  Such a goal is
 * switched off, unless the comment has a start before it: that start is read, and needs its goal.
 */
static bool is_dead_goal(struct lines *lines, const char *line)
{
	const char *close = strstr(line, "*/"), *value = strchr(line, '=');
	char after = close ? close[2 + strspn(close + 2, " \t")] : '\0';
	bool inside = lines->in_block_comment && (!after || after == '/');
	struct span all = span_of(line);

	lines->in_block_comment =
		!close &&
		(inside || starts_with(line + strspn(line, " \t"), "/*"));
	if (!inside) {
		lines->dead_depth = 0;
		lines->block_has_start = false;
	}
	if (!inside || lines->block_has_start ||
	    (lines->dead_depth <= 0 && !is_assignment(line)))
		return false;
	if (lines->dead_depth <= 0) {
		lines->block_has_start =
			roles_claim_goal(span_at(line, value + 1)) != GOAL_SURE;
		if (lines->block_has_start)
			return false;
		lines->has_dead_goal |= roles_spelt_goal(span_of(value + 1)) !=
					GOAL_LAST;
	}
	lines->dead_depth += span_count(all, OPENERS) -
			     span_count(all, CLOSERS);
	return true;
}

/* Would @comment be a square board if its # were the gap? */
static bool lacks_only_gap(const char *comment)
{
	struct tiles tiles;

	return span_is_board(span_of(comment), &tiles) &&
	       !tiles.seen[TILESHIFT_GAP] && size_is_square(tiles.count + 1);
}

/* Is @text a number and then a board's worth of cells, as "2,413705826" is? */
static bool numbers_board(const char *text)
{
	size_t length = strspn(text, DIGITS);
	const char *cells = text + length +
			    strspn(text + length, ".:) " DELIMITERS);
	struct tiles tiles;

	/* Even with a slip, a 3x3 has seven of the ten digits. */
	if (!length || length > 4 || span_count(span_of(DIGITS), cells) < 7 ||
	    titles_line_kind(span_of(cells)) != LINE_CELLS ||
	    titles_is_date(cells))
		return false;

	/* The number may be the first cell of a board that is switched off. */
	return !span_is_board(span_of(text), &tiles) ||
	       (!size_is_square(tiles.count) && !strchr(text, '/'));
}

/* Is the @hash in the name of the board after it, as in "Puzzle #2,413705826" or "| #2 | ..."? */
static bool is_in_name(const char *line, const char *hash)
{
	return ((hash - line > 2 && hash[-1] == ' ' && is_letter(hash[-2]) &&
		 titles_line_kind(span_at(line, hash)) == LINE_TITLE) ||
		(*line == '|' && hash == line + strspn(line, "| "))) &&
	       numbers_board(hash + 1 + (hash[1] == ' '));
}

/* Take a comment such as "#  board  goal" or "#  c1  c2  c3" as a header, if its record follows. */
static bool take_header(struct lines *lines, char *line, char *hash)
{
	struct span words = span_of(line);
	struct gist gist = words_gist(words);
	bool may_be_series = is_digit(last_character(line)) &&
			     strstr(hash + 1, "  ");
	struct table table;
	bool taken;

	if (!(gist.board || may_be_series) || strpbrk(line, ":=" DELIMITERS))
		return false;

	/* Words that are only one space apart must all be usual names, unlike "# start to goal". */
	if (!strstr(hash + 1, "  ") &&
	    (gist.unknown > words_count(words, " moves length cost depth ") ||
	     words_count(words, " to the ")))
		return false;
	table = lines->table;

	/* In "# board goal", the # names no column. */
	if (hash == line && starts_with(hash, "# ") && is_letter(hash[2]))
		*hash = ' ';
	taken = table_take_header(&table, &lines->text, line, false) &&
		table.header.has_record;
	*hash = '#';
	if (taken)
		lines->table = table;
	return taken;
}

/*
 * Returns what is left to read of @line.  That is NULL for a comment alone, which
 * is no line at all, not an empty one.
 */
char *comments_take(struct lines *lines, char *line)
{
	unsigned int i;
	char *comment;
	bool alone;

	if (!lines->has_assignment && strchr(line, '='))
		lines->has_assignment = is_assignment(line);
	if (!lines->has_key && strchr(line, ':'))
		lines->has_key = key_topic(line) == TOPIC_BOARD;
	if ((lines->in_block_comment || strchr(line, '*')) &&
	    is_dead_goal(lines, line))
		return NULL;
	if (strpbrk(line, "/%"))
		spell_comment(lines, line);
	comment = strchr(line, '#');
	if (comment && is_header(line, comment))
		comment = NULL;
	if (comment && is_in_name(line, comment)) {
		*comment = ' ';
		comment = strchr(comment, '#');
	}

	/* Each look takes time, and no table has more columns with a # than this. */
	for (i = 0;
	     comment && is_no_comment(line, comment, &lines->table.header); i++)
		comment = i < MAX_COLUMNS ? strchr(comment + 1, '#') : NULL;
	alone = comment == line + strspn(line, " \t");
	lines->in_commented_goal &= alone;
	if (!comment)
		return line;
	if (alone && take_header(lines, line, comment))
		return NULL;

	/* "#2" may number its board, or switch off line 2 of a list. */
	if (alone &&
	    (numbers_board(comment + 1) ||
	     (comment[1] != ' ' && table_has_record(&lines->table, line))))
		lines->hidden_board = lines->number;
	*comment++ = '\0';
	comment += strspn(comment, "#");

	/* Markdown's next heading ends a section "Goal" that had only a paragraph. */
	if (alone && comment[-1] == '#' && *comment == ' ' &&
	    !lines->queue.next.heading.goal)
		lines->queue.next.heading.claim = GOAL_UNCLAIMED;
	if (alone && !lines->in_commented_goal && lacks_only_gap(comment)) {
		lines->queue.next.line = lines->number;
		queue_add_mark(&lines->queue, ROW_BREAK);
		queue_add_fault(&lines->queue, HASH_HINT);
		return NULL;
	}
	if (read_comment(lines, comment, alone))
		return comment;
	return alone ? NULL : line;
}
