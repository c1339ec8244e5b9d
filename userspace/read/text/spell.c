// SPDX-License-Identifier: GPL-2.0-only
/* Rewrites what other programs print, in place, as the tokenizer knows it. */

#include "spell.h"
#include "token.h"

/* Is the @mark in @text among digits that cannot be packed cells, as in 3x3, 4.0 or a date? */
static bool joins_numbers(const char *text, const char *mark)
{
	unsigned int seen = BIT(TILESHIFT_GAP);
	const char *c = mark;

	while (c > text && mark - c < (long)strlen(DIGITS) &&
	       (is_digit(c[-1]) || c[-1] == *mark))
		c--;
	for (; is_digit(*c) || *c == *mark; c++) {
		if (is_digit(*c) && (seen & BIT(*c - '0')))
			return true;
		seen |= BIT(cell_of_character(*c));
	}
	return false;
}

/* Write _ for @gap, except where it is a part of a longer word or number. */
static void replace_gap(char *text, const char *gap)
{
	size_t length = strlen(gap);
	char *c;

	for (c = text; length && (c = strcasestr(c, gap)); c++) {
		char sides[] = { c > text ? c[-1] : ' ', c[length], '\0' };
		const char *near = strpbrk(sides, DIGITS);

		if (near && length == 1 && is_among(*c, GAP_MARKS) &&
		    joins_numbers(text, c))
			continue;
		if (is_digit(c[length - 1]) ? !near && !strpbrk(sides, ".-") :
					      near || !is_letter(*c) ||
						      (!is_letter(sides[0]) &&
						       !is_letter(sides[1])))
			memset(c, '_', length);
	}
}

/* Write spaces for the dashes of "4-1-3-7-0-5-8-2-6" or "413-705-826", if that is a board. */
static void part_at_dashes(char *text)
{
	char cells[4 * TILESHIFT_MAX_CELLS], *c;
	size_t length;

	for (; (text = strpbrk(text, DIGITS)); text += length) {
		length = strspn(text, DIGITS "-");
		if (length < strlen("413-705-826") || length >= sizeof(cells) ||
		    text[length - 1] == '-' ||
		    span_count(span_at(text, text + length), "-") < 2 ||
		    memmem(text, length, "--", 2))
			continue;
		*(char *)mempcpy(cells, text, length) = '\0';
		while ((c = strchr(cells, '-')))
			*c = ' ';
		if (span_is_board_with_gap(span_of(cells)))
			memcpy(text, cells, length);
	}
}

/* Spell as one token what means an empty cell to --gap, Excel or pandas, and no other dash. */
void spell_gap(char *text, const char *gap)
{
	if (gap)
		replace_gap(text, gap);
	if (strchr(text, '-'))
		part_at_dashes(text);
	if (strpbrk(text, "/U") &&
	    (strstr(text, "N/A") || strstr(text, "n/a") ||
	     strstr(text, "Unnamed"))) {
		replace_gap(text, "Unnamed: 0");
		replace_gap(text, "#N/A");
		replace_gap(text, "N/A");
	}
}

/* NumPy prints a list's 4 as np.int64(4), whose brackets only frame the cell. */
static void drop_types(char *line)
{
	while ((line = strstr(line, "np."))) {
		size_t length = 3 + strspn(line + 3, "uintfloa" DIGITS);

		if (line[length] == '(')
			memset(line, ' ', length);
		line += length;
	}
}

/* The "array" of NumPy's array([...]) would hide the label before it. */
static void drop_array(char *line)
{
	char *c;

	for (c = line; (c = strstr(c, "array(")); c++)
		if (c > line && is_among(c[-1], SPACES))
			memset(c, ' ', strlen("array"));
}

/* The "std::" of C++ ends no label, and the 9 of its array<int, 9> is no cell: leave "array". */
static void drop_templates(char *line)
{
	char *start = strstr(line, "std::"), *end;

	if (!start)
		return;
	end = memrchr(start, '>', strcspn(start, "=({"));
	if (end && start[strcspn(start, "<=({")] == '<')
		memcpy(memset(start, ' ', end + 1 - start), "array",
		       strlen("array"));
	else if (starts_with(start, "std::string"))
		memset(start, ' ', strlen("std::"));
}

/* A program's saved output may still have its colours, such as ESC [32m. */
static void drop_colours(char *line)
{
	char *end;

	while ((line = strstr(line, "\033["))) {
		end = line + 2 + strspn(line + 2, DIGITS ";");
		if (*end == 'm')
			memmove(line, end + 1, strlen(end));
		else
			line = end;
	}
}

/* A CSV file says ="012345678" to keep a spreadsheet from dropping the 0. */
static void drop_formula_marks(char *line)
{
	char *c;

	for (c = line; (c = strstr(c, "=\"")); c++)
		if (c == line || is_among(c[-1], DELIMITERS))
			memmove(c, c + 1, strlen(c));
}

/* The mark that ends "Is it 413705826?" is no second gap. */
static void drop_full_stop(char *line)
{
	char *mark = strchr(line, '\0') - 1;
	struct span cells;

	if (mark <= line || !is_among(*mark, ".?!") ||
	    !is_among(mark[-1], DIGITS "\"'` "))
		return;
	cells = span_after_words(span_at(line, mark));

	/* After a space it may be the gap of a small board, or of one after an index 0 or a bullet. */
	if (mark[-1] == ' ' &&
	    (*mark != '?' || token_count(cells) <= FLAT_CELLS ||
	     !is_among(cells.start[strspn(cells.start, SPACES ":=")],
		       "123456789")))
		return;
	if (strchr(cells.start, *mark) == mark && span_is_board_with_gap(cells))
		*mark = '\0';
}

/* The parentheses of "(goal: 123804765)" make no list. */
static void unwrap_goal(char *line)
{
	char *open = strcasestr(line, "(goal");
	char *close = open ? strchr(open, ')') : NULL;

	if (!close ||
	    !span_resembles_board(
		    span_at(open + strcspn(open, DIGITS "_)"), close)) ||
	    span_count(span_at(open + 1, close), OPENERS))
		return;
	*open = ' ';
	*close = ' ';
}

/* The bracket of " :(" opens no list. */
static void drop_frown(char *line)
{
	char *c = strstr(line, " :(");

	if (c && !strpbrk(c, DIGITS CLOSERS))
		c[2] = ' ';
}

/* A \n between two cells, as echo or a program's string leaves it, parts rows.  One may end the last. */
static void part_at_escapes(char *line)
{
	bool has_rows = false;
	char *c;

	for (c = line; (c = strstr(c, "\\n")); c++) {
		bool parts = is_among(c[2 + strspn(c + 2, " ")], DIGITS "_");

		if (c == line || !is_among(c[-1], DIGITS "_"))
			continue;
		has_rows |= parts;
		if (has_rows)
			memcpy(c, parts ? " /" : "  ", 2);
	}
}

/* The language after a code fence, as in ```text, is no title. */
static void drop_language(char *line)
{
	static const char *const languages[] = {
		"text",	  "txt", "plain", "plaintext", "console", "csv", "json",
		"python", "py",	 "c",	  "cpp",       "java",	  "js"
	};
	char *name = line + strspn(line, "> ");
	size_t i;

	if (!starts_with(name, "```") && !starts_with(name, "~~~"))
		return;
	name += strspn(name, "`~ ");
	for (i = 0; i < ARRAY_SIZE(languages); i++)
		if (!strcmp(name, languages[i]))
			*name = '\0';
}

/* C's comment at the end of a line becomes "// words". */
static void spell_block_comment(char *line)
{
	char *open = strstr(line, "/* "),
	     *close = open ? strstr(open, "*/") : NULL;

	if (close && !close[2] && (open == line || is_among(open[-1], " \t"))) {
		open[1] = '/';
		*close = '\0';
	}
}

/* MATLAB's and Prolog's % becomes #, if it follows a list or one of its rows. */
static void spell_percent(char *line)
{
	char *mark = strstr(line, " % "), *code = mark;

	if (!mark || !is_letter(mark[strspn(mark, " %=" DIGITS)]))
		return;
	while (code > line && *code == ' ')
		code--;
	if (code > line &&
	    (is_among(*code, "[]") || (is_among(*code, ",;.") &&
				       is_among(code[-1], DIGITS CLOSERS "."))))
		mark[1] = '#';
}

/* A mail or Markdown quotes with "> ".  Python prompts with ">>> ", and Jupyter with "In [2]: ". */
static void drop_prompt(char *line)
{
	int length = 0;

	if (line[strspn(line, " ")] == '>')
		length = strspn(line, "> ");
	else if (starts_with(line, "In ["))
		sscanf(line, "In [%*3[0-9]]: %n", &length);
	else if (starts_with(line, "ghci> ") || starts_with(line, "julia> "))
		length = strcspn(line, " ");
	memset(line, ' ', length);
}

/* The # of Lisp's (defvar *goal* #(1 2 3)) starts no comment. */
static void drop_vector_mark(char *line)
{
	char *c = strstr(line, " #(");

	if (c && line[strspn(line, " \t")] == '(' && is_digit(c[3]) &&
	    !span_count(span_at(line, c), ")"))
		c[1] = ' ';
}

/* R prints "[,1] [,2]" above a matrix, and "[1,]" before each row. */
static void drop_matrix_labels(char *line)
{
	int row, length = 0;

	if (sscanf(line, " [%2d,]%*[ ]%n", &row, &length) == 1 && length &&
	    is_among(line[length], DIGITS GAP_MARKS "N\""))
		memset(line, ' ', length);
	length = strspn(line, " ");
	if (starts_with(line + length, "[,1] ") &&
	    !line[strspn(line, "[,] " DIGITS)])
		*line = '\0';
}

/* The dots of "Solving 413705826... done" are no gaps.  After separate cells, they may stand for more. */
static void drop_ellipsis(char *line)
{
	char *dots = strstr(line, "...");
	struct span cells;

	if (!dots || dots == line || !is_digit(dots[-1]) ||
	    !strchr(" ", dots[3]))
		return;
	cells = span_after_words(span_at(line, dots));
	if (token_count(cells) == 1 && span_count(cells, DIGITS) > FLAT_CELLS &&
	    span_is_board_with_gap(cells))
		memset(dots, ' ', strlen("..."));
}

/* Make all of these changes.  @gap is --gap, or NULL. */
void spell_line(char *line, const char *gap)
{
	if (strchr(line, '(')) {
		drop_types(line);
		drop_array(line);
		drop_frown(line);
		unwrap_goal(line);
		drop_vector_mark(line);
	}
	if (strchr(line, ':'))
		drop_templates(line);
	if (strpbrk(line, "\033\"\\")) {
		part_at_escapes(line);
		drop_colours(line);
		drop_formula_marks(line);
	}

	if (strpbrk(line, "*%")) {
		spell_block_comment(line);
		spell_percent(line);
	}
	if (line[strspn(line, " ")] == '[')
		drop_matrix_labels(line);
	if (strchr(line, '.'))
		drop_ellipsis(line);
	drop_language(line);
	if (*line == 'I' || strchr(line, '>'))
		drop_prompt(line);
	spell_gap(line, gap);
	drop_full_stop(line);
}
