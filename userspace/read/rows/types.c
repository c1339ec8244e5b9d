// SPDX-License-Identifier: GPL-2.0-only
/*
 * Blanks the types in a program's declarations.  Their numbers and brackets would pass for
 * cells, so "let goal: [u8; 9] = vec![" becomes "let goal = [".
 */

#include <ctype.h>

#include "read/words/mentions.h"
#include "read/words/roles.h"
#include "types.h"

#define TYPES \
	" u i int uint usize integer byte number list lists array vec vector tuple "

/* These join the name of a type to make a value of it, as in "new int" and "arrayOf". */
#define MAKERS "new of from mutable "

/* Has @text a word, and is each in @list or a number?  A @board may be a type too. */
static bool is_type(struct span text, const char *list, bool board)
{
	bool has_word = false;
	struct span word;

	while (words_next(&text, &word)) {
		if (is_digit(*word.start))
			continue;
		if (!words_count(word, list) &&
		    !(board && words_topic(word) == TOPIC_BOARD))
			return false;
		has_word = true;
	}
	return has_word;
}

/* The end of the dimensions at @text, such as "[3][3]" or "[]". */
static char *skip_dimensions(char *text)
{
	while (*text == '[' && text[1 + strspn(text + 1, DIGITS ".")] == ']')
		text = strchr(text, ']') + 1;
	return text;
}

/* Blank the type between a name and its @equals sign, as in "rows: int =" and "var rows int =". */
static void drop_annotation(struct heading *heading, char *line, char *equals)
{
	char *start = memchr(line, ':', equals - line);

	line += strspn(line, " \t");
	if (!start && starts_with(line, "var "))
		start = memchr(line + strlen("var "), ' ',
			       equals - line - strlen("var "));
	if (!start)
		return;

	/* In "start: [4, 1, 3], i = 2" the numbers are cells. */
	if (start + 1 == equals ||
	    (is_letter(start[strspn(start, ": [")]) &&
	     span_count(span_at(start, equals), DIGITS) <= 4 &&
	     is_type(span_at(start, equals), TYPES, false))) {
		/* Those of "array[2, 8]" may be the board's sides. */
		mentions_note(heading, span_at(start, equals));
		memset(start, ' ', equals - start);
	}
}

/* Put the name last, where it is looked for: "int end[2][8] = {" becomes "int [2][8] end= {". */
static void move_dimensions(char *line, char *equals)
{
	char *open = memchr(line, '[', equals - line), name[WORD_SIZE * 2];
	char *start = open ? memrchr(line, ' ', open - line) : NULL;

	if (!start || open - start >= (int)sizeof(name) ||
	    !is_letter(start[1]) || !starts_with(equals - 2, "] = {") ||
	    !token_count(span_at(line, start)))
		return;
	*(char *)mempcpy(name, start, open - start) = '\0';
	memmove(start + 1, open, equals - 1 - open);
	memcpy(equals - strlen(name), name, strlen(name));
}

/* Blank each type in @value that a list follows, as in "new int[] {" and "[9]int{". */
static void drop_constructors(char *value, bool board)
{
	while (*value) {
		char *name = skip_dimensions(value), *end = name;

		while (is_letter(*end) ||
		       (end > name && (is_among(*end, " :!<>") ||
				       (is_digit(*end) && end[-1] != ' '))))
			end++;
		if (end == name) {
			value = max(name, value + 1);
			continue;
		}
		end = skip_dimensions(end);
		if (is_among(end[strspn(end, " ")], OPENERS) &&
		    !span_count(span_at(end - 2, end), ":") &&
		    is_type(span_at(name, end), TYPES MAKERS, board))
			memset(value, ' ', end - value);
		value = end;
	}
}

void types_drop(struct heading *heading, char *line)
{
	char *equals = strchr(line, '='), *rank;
	char *signature = equals ? NULL : strstr(line, " :: ");

	/* Haskell gives the type on a line of its own. */
	if (signature && signature == strchr(line, ' ') && islower((u8)*line) &&
	    is_type(span_of(signature), TYPES, true) &&
	    !strpbrk(signature, DIGITS))
		*line = '\0';
	if (!equals || !is_letter(line[strspn(line, " \t")]))
		return;

	/* The comma of C#'s int[,] parts no cells. */
	for (rank = line; (rank = strstr(rank, "[,]"));)
		memset(rank, ' ', strlen("[,]"));
	drop_annotation(heading, line, equals);
	move_dimensions(line, equals);

	/* Most lists have only cells. */
	if (!equals[strspn(equals, "= ,;" DIGITS OPENERS CLOSERS)])
		return;

	/* The "Board" in "final = Board(" must not make that board a start. */
	if (strpbrk(equals, OPENERS) &&
	    (span_count(span_of(equals), DIGITS) > 3 ||
	     is_among(last_character(equals), "," OPENERS)))
		drop_constructors(equals,
				  roles_claim_goal(span_at(line, equals + 1)));
}
