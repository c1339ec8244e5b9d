// SPDX-License-Identifier: GPL-2.0-only
/* Reading sliding-block levels: one as a grid, or one on each line. */

#include <ctype.h>
#include <unistd.h>

#include "level.h"
#include "output.h"
#include "read/text/size.h"
#include "read/text/token.h"

#define MAX_TEXT 4096
#define EMPTY ".o_-"
#define WALLS "#x"
#define NO_CELLS "abcdefghijklmnpqrstuvwyz"

/* The cells of Rush Hour's 6x6. */
#define LINE_CELLS 36

/* The levels of one file, or of the arguments. */
struct levels {
	struct text text;
	char *args; /* the arguments as a text, or NULL */
	char name[INPUT_NAME_SIZE]; /* what a message names, if anything */
	bool missing; /* that is not a file */
	const char *failure; /* why there is no text, or NULL */
	char runners[3]; /* the letter of --piece, or else "XA" */
	bool by_line; /* each line is a level */
	unsigned long count; /* the levels so far */
};

static bool __printf(2, 3) fail(struct level *level, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(level->error, sizeof(level->error), format, args);
	va_end(args);
	return false;
}

static bool is_cell(char c)
{
	return isupper((u8)c) || is_among(c, EMPTY WALLS);
}

/* What to tell someone who wrote @c for a cell. */
static const char *advice(char c)
{
	if (islower((u8)c))
		return "; write pieces in capitals";
	return is_among(c, "123456789,\"'[{+|") ?
		       "; draw the level as a grid, with a letter for each piece, . for an empty cell, and nothing else" :
		       "";
}

static bool add_row(struct level *level, const char *row, int width)
{
	int i;

	for (i = 0; i < width; i++)
		if (!is_cell(row[i]))
			return fail(level,
				    "row %d, cell %d is not A to Z, empty (. o) or a wall (# x): '%c'%s",
				    level->height + 1, i + 1,
				    isascii(row[i]) && isgraph(row[i]) ?
					    row[i] :
					    '?',
				    advice(row[i]));
	if (level->height == LEVEL_MAX_SIDE || width > LEVEL_MAX_SIDE)
		return fail(level,
			    "row %d has %d cells; a level is a grid up to %dx%d, or one line of 36 cells",
			    level->height + 1, width, LEVEL_MAX_SIDE,
			    LEVEL_MAX_SIDE);
	if (level->height && width != level->width)
		return fail(level, "row %d has %d cells, but row 1 has %d",
			    level->height + 1, width, level->width);
	level->width = width;
	memcpy(level->grid[level->height++], row, width);
	return true;
}

/* Are there two paragraphs of three rows or more? */
static bool has_two_grids(const char *text)
{
	int grids = 0, rows = 0;

	for (; *text; text += *text == '\n') {
		rows = *text == '\n' ? 0 : rows + 1;
		grids += rows == 3;
		text = strchrnul(text, '\n');
	}
	return grids > 1;
}

/* Rows end at a line end or a slash; 36 cells without either are a 6x6. */
static bool add_rows(struct level *level, char *text)
{
	char *row;
	int i;

	for (row = strtok(text, "/\n"); row; row = strtok(NULL, "/\n")) {
		int rows = !level->height && strlen(row) == LINE_CELLS ? 6 : 1;

		for (i = 0; i < rows; i++)
			if (!add_row(level, row + 6 * i, strlen(row) / rows))
				return false;
	}
	return level->height || fail(level, "there is no level");
}

/* Two levels, one below the other, make a tall grid; one level seldom does. */
static bool is_tall(const struct level *level)
{
	return level->height > level->width;
}

/*
 * Take off a line of dashes above the rows, and one below them too, if the rows
 * write their empty cells another way.  Dashes that make the grid square are cells.
 */
static void drop_rules(char *text)
{
	char *rows = text + strspn(text, "-");
	char *below = strchrnul(rows, '-');
	size_t width = rows - text;

	if (!width || *rows != '\n' || !strpbrk(rows, ".o") ||
	    below[strspn(below, "-\n")] || (*below && below[-1] != '\n'))
		return;
	if (strcspn(rows + 1, "\n") == width &&
	    token_count(span_of(text)) == width)
		return;
	*below = '\0';
	memmove(text, rows, below + 1 - rows);
}

/* A comma or the like is dropped only between two cells, so that an empty field is reported. */
static bool read_grid(struct level *level, struct span cells)
{
	char text[MAX_TEXT], *to = text;
	bool parted, whole;

	for (; cells.start < cells.end; cells.start++) {
		if (is_cell(*cells.start) && to > text + 1 &&
		    is_among(to[-1], DELIMITERS) && is_cell(to[-2]))
			to--;
		if (!is_among(*cells.start, " \t"))
			*to++ = *cells.start;
	}
	*to = '\0';
	drop_rules(text);
	parted = has_two_grids(text);
	whole = add_rows(level, text);
	if (parted && level->height && (!whole || is_tall(level)))
		return fail(
			level,
			"an empty line parts two grids; give each level its own file or line");
	return whole;
}

/* Once this is false, no more rows can make it true. */
static bool may_be_one_level(struct span cells)
{
	struct level level = {};

	return read_grid(&level, cells) && !is_tall(&level);
}

/* The piece's index, or the number of pieces if there is none. */
static int find_piece(const struct level *level, char letter)
{
	int i = 0;

	while (i < level->count && level->pieces[i].letter != letter)
		i++;
	return i;
}

/* Cells come in reading order, so each must carry on from its piece's end. */
static bool add_cell(struct level *level, char letter, int row, int column)
{
	int index = find_piece(level, letter);
	struct piece *piece = &level->pieces[index];

	if (!piece->letter) {
		piece->letter = letter;
		piece->upright = row + 1 < level->height &&
				 level->grid[row + 1][column] == letter;
		piece->lane = piece->upright ? column : row;
		piece->start = piece->upright ? row : column;
		level->count++;
	}
	if (piece->lane != (piece->upright ? column : row) ||
	    piece->start + piece->length++ != (piece->upright ? row : column))
		return fail(level, "row %d: piece %c is not one straight line",
			    row + 1, letter);
	return true;
}

static bool find_pieces(struct level *level)
{
	int cell;

	for (cell = 0; cell < level->width * level->height; cell++) {
		int row = cell / level->width, column = cell % level->width;
		char letter = level->grid[row][column];

		level->grid[row][column] = strchr(WALLS, letter) ? '#' : '.';
		if (strchr(EMPTY WALLS, letter))
			continue;
		if (!add_cell(level, letter, row, column))
			return false;
	}
	return true;
}

/* Rush Hour's cards call the runner X, and the one-line form calls it A. */
static bool find_runner(struct level *level, const char *runners)
{
	int i;

	for (i = 0; i < level->count; i++)
		if (level->pieces[i].length < 2)
			return fail(level, "piece %c has only one cell",
				    level->pieces[i].letter);

	level->runner = find_piece(level, runners[0]);
	if (level->runner == level->count)
		level->runner = find_piece(level, runners[1]);
	return level->runner < level->count ||
	       fail(level, "no piece %s to escape; name one with --piece",
		    runners[1] ? "X or A" : runners);
}

static bool parse_level(struct level *level, struct span cells,
			const char *runners)
{
	return read_grid(level, cells) && find_pieces(level) &&
	       find_runner(level, runners);
}

/* A level has several rows as a rule, and never a word in small letters. */
static bool may_be_file_name(int argc, const char *arg)
{
	const char *c;

	for (c = arg; *c; c++)
		if (isalnum((u8)*c) && !is_cell(*c))
			return true;
	return argc == 1 && *arg && !strpbrk(arg, "/\n");
}

/* May @word stand before a level, or @after it?  Before one, only the # of "#1" starts no comment. */
static bool is_beside_level(struct span word, bool after)
{
	if (*word.start == '#')
		return after || is_digit(word.start[1]);
	return span_count(word, NO_CELLS DIGITS ":") ||
	       (!after && starts_with(word.start, "- "));
}

/* The field of @record that has all its slashes, if that is beside a name or a number; or else all of it. */
static struct span field_of_rows(struct span record)
{
	unsigned int slashes = span_count(record, "/");
	struct span field = { record.start, record.start };

	if (slashes < 2 || !span_count(record, NO_CELLS DIGITS))
		return record;
	for (; field.start < record.end; field.start = field.end + 1) {
		field.end = min(span_until(field.start, DELIMITERS "\"").end,
				record.end);
		if (span_count(field, "/") == slashes &&
		    !span_count(field, DIGITS))
			return field;
	}
	return record;
}

/*
 * The 36 cells in @line, or else all of it.  Its other words must be other columns, or such as
 * cannot be cells, like a name or a note.
 */
static struct span without_words(struct span line)
{
	bool is_record = span_count(line, DELIMITERS);
	struct span rest = line, cells = {};
	struct token token = {};

	while (token_next(&rest, &token)) {
		struct span word = { token.text, rest.start };

		if (token.length == LINE_CELLS && !cells.start)
			cells = word;
		else if (token.length >= LINE_CELLS / 2 ||
			 !(is_record || is_beside_level(word, cells.start)))
			return line;
	}
	return cells.start ? cells : line;
}

/*
 * The Rush Hour database has a move count before a level, and a number after.
 * People write a label such as "Level 1:".
 */
static struct span without_numbers(const char *line, size_t length)
{
	static const char around[] = DIGITS SPACES DELIMITERS "\n";
	struct span cells = { line, line + length };
	size_t digits = strspn(line, DIGITS);
	const char *colon = memchr(line, ':', length);

	/* The dot of "1. " is no empty cell. */
	if (digits && is_among(line[digits], ".):") && line[digits + 1] == ' ')
		cells.start += digits + 1;
	if (colon && cells.end - colon > 4 && colon - line < LINE_CELLS / 2)
		cells.start = colon + 1;
	while (cells.start < cells.end && is_among(*cells.start, around))
		cells.start++;
	while (cells.start < cells.end && is_among(cells.end[-1], around))
		cells.end--;
	return field_of_rows(without_words(cells));
}

/* Is @line one word such as "Easy"?  "Aaobbb" above six cells is rather a row. */
static bool is_capitalised(struct span line)
{
	size_t length = 1 + strspn(line.start + 1, NO_CELLS "ox"), i;

	if (!isupper((u8)*line.start) || token_count(line) != 1 ||
	    !is_among(line.start[length], " :\n"))
		return false;
	for (i = 1; i < length; i++)
		if (line.start[i] == tolower((u8)line.start[i - 1]))
			return length !=
			       strcspn(line.end + (*line.end == '\n'), "\n");
	return true;
}

/*
 * A title's words each have a digit or a small letter that no row has.  One word alone may be a
 * row in small letters, unless it is capitalised.  But @above_lines that each hold a level, one
 * such word will do, as in "ID,Board,Moves", unless another is what is left of a level.
 */
static bool is_title(struct span line, bool above_lines)
{
	struct token token = {};
	bool comment = *line.start == '#', prose = false;

	if ((!above_lines && token_count(line) < 2 && !is_capitalised(line)) ||
	    span_count(line, "/"))
		return false;
	line.start += comment;
	while (token_next(&line, &token)) {
		struct span word = { token.text, token.text + token.length };
		unsigned int letters = span_count(word, NO_CELLS);

		/* A title may mention Rush Hour's X, as in "X is the red car". */
		if (token.length == 1 && *token.text == 'X')
			continue;
		if (token.length >= LINE_CELLS / 2 ||
		    (!letters && !span_count(word, DIGITS) &&
		     (!above_lines || span_count(word, ".o") > 3)))
			return false;
		prose |= letters > (comment ? 1 : 2);
	}
	return prose;
}

/*
 * Is each line a level?  It is if one has 36 cells, or if two have several rows
 * and a runner.  But those two are one wrapped level if together they make one
 * that is not tall.  This reads ahead until it can tell, up to MAX_TEXT bytes.
 */
static bool has_level_lines(struct levels *levels)
{
	struct text *text = &levels->text;
	size_t offset = 0, start = 0, length;
	int lines = 0, slashed = 0;
	struct level level = {};
	struct span all;

	for (; offset < MAX_TEXT && (length = text_line(text, offset));
	     offset += length) {
		struct span cells = without_numbers(text->next + offset,
						    length);

		if (cells.start == cells.end || is_title(cells, false))
			continue;
		if (!lines++)
			start = offset;

		/* A slash at the end parts no rows. */
		cells.end -= cells.end[-1] == '/';
		if (span_count(cells, "/"))
			slashed += span_count(cells, levels->runners) > 1;
		else if (cells.end - cells.start - span_count(cells, " \t") ==
			 LINE_CELLS)
			return true;
		if (slashed > 1 && offset + length < MAX_TEXT &&
		    !may_be_one_level(span_at(text->next + start,
					      text->next + offset + length)))
			return true;
	}
	if (offset >= MAX_TEXT || !slashed)
		return slashed > 1;
	all = (struct span){ text->next + start, text->end };

	/* A line alone may have a label or numbers, as the lines of a list do. */
	if (lines == 1)
		return parse_level(&level,
				   without_numbers(all.start,
						   strcspn(all.start, "\n")),
				   levels->runners);
	return slashed > 1 && !parse_level(&level, all, levels->runners);
}

/* Levels are in a file, on standard input, or else the arguments are rows. */
struct levels *levels_open(int argc, char **argv, char runner)
{
	struct levels *levels = must(calloc(1, sizeof(*levels)));
	bool piped = !argc || !strcmp(argv[0], "-");

	strcpy(levels->runners, runner ? (char[]){ runner, 0 } : "XA");
	if (piped || !access(argv[0], F_OK)) {
		input_name(levels->name, piped ? "standard input" : argv[0]);
		text_from_file(&levels->text, piped ? "-" : argv[0]);
		levels->failure = levels->text.error;
		if (!levels->failure && argc > 1)
			levels->failure = "escape takes only one level or file";
	} else {
		levels->args = input_join(argc, argv, "\n");
		text_from_string(&levels->text, levels->args,
				 strlen(levels->args));
		levels->missing = may_be_file_name(argc, argv[0]);
	}
	levels->by_line = !levels->failure && has_level_lines(levels);
	levels->missing &= !levels->by_line;
	if (levels->missing)
		input_name(levels->name, argv[0]);
	return levels;
}

/* Is @line a rule such as "|---|---|", or at the @top a number alone? */
static bool is_rule_or_count(struct span line, bool top)
{
	long length = line.end - line.start;

	return span_count(line, "\n-=+|: ") == length ||
	       (top && length < 8 && token_count(line) == 1 &&
		span_count(line, DIGITS "\n ") == length);
}

/* The length of the next level's text, after any titles and empty lines. */
static size_t next_length(struct levels *levels)
{
	struct text *text = &levels->text;
	size_t length;

	text->spent = 0;
	while ((length = text_line(text, 0)) && text->spent < MAX_TEXT) {
		struct span line = { text->next, text->next + length };

		if (token_count(line) &&
		    !(levels->by_line &&
		      is_rule_or_count(line, !levels->count)) &&
		    !is_title(line, levels->by_line && !levels->count))
			break;
		text->spent += length;
		text_skip(text, length);
	}

	/* For a grid, has_level_lines() has read it all, or else too much. */
	return levels->by_line ? length : (size_t)(text->end - text->next);
}

/* Is @line, below a grid, a sentence or a key with its value?  One word may be a mistyped row. */
static bool is_note(struct span line)
{
	return token_count(line) > 1 && is_title(line, false) &&
	       (!islower((u8)*line.start) || span_count(line, ":"));
}

/* @text without the empty lines and the notes at its end. */
static struct span without_notes(struct span text)
{
	const char *newline;

	while ((newline = memrchr(text.start, '\n', text.end - text.start))) {
		struct span line = span_at(newline + 1, text.end);

		if (token_count(line) && !is_note(line))
			break;
		text.end = newline;
	}
	return text;
}

/* Read a grid.  A line above it may give its side, its sides in either order, or a count of 1. */
static bool parse_grid(struct level *level, struct span cells,
		       const char *runners)
{
	struct span top = span_until(cells.start, "\n"), rest = top;
	struct token first = {}, last = {};
	struct size size;

	if (top.end >= cells.end || token_count(top) > 2 ||
	    span_count(top, DIGITS " \t") < top.end - top.start ||
	    !token_next(&rest, &first))
		return parse_level(level, cells, runners);
	if (!token_next(&rest, &last))
		last = first;
	if (!parse_level(level, span_at(top.end + 1, cells.end), runners))
		return false;
	size = (struct size){ first.value, last.value, SIZE_PAIR };
	if ((first.value == 1 && token_count(top) == 1) ||
	    (size.width && size.height &&
	     size_allows(size, level->width, level->height, false)))
		return true;
	return fail(level,
		    "the line above the grid is not its size, which is %dx%d",
		    level->width, level->height);
}

static bool read_level(struct levels *levels, struct level *level,
		       size_t length)
{
	struct text *text = &levels->text;
	struct span cells = { text->next, text->next + length };

	if (!levels->failure && (length + text->spent >= MAX_TEXT ||
				 memchr(cells.start, NUL_MARK, length)))
		levels->failure = "a level is plain text of under 4096 bytes";
	if (!levels->failure && (!length || !levels->by_line))
		levels->failure = text->error;
	if (levels->failure)
		return fail(level, "%s", levels->failure);

	text_skip(text, length);
	if (!levels->by_line)
		return parse_grid(level, without_notes(cells), levels->runners);
	return parse_level(level, without_numbers(cells.start, length),
			   levels->runners);
}

bool levels_next(struct levels *levels, struct level *level)
{
	struct text *text = &levels->text;
	struct input_item item = { .file = *levels->name ? levels->name :
							   NULL };
	size_t length;

	if (levels->count && (levels->failure || !levels->by_line))
		return false;
	length = next_length(levels);
	if (levels->count++ && !length && !text->error)
		return false;

	*level = (struct level){ .file = item.file };
	if (levels->by_line && item.file &&
	    (levels->count > 1 ||
	     text->next[length + strspn(text->next + length, " \t\n")]))
		level->line = text->line;
	if (read_level(levels, level, length))
		return true;

	item.line = level->line;
	snprintf(item.error, sizeof(item.error), "%s%.200s",
		 levels->missing ? "no such file, and not a level: " : "",
		 level->error);
	input_refuse(&item, item.error);
	strcpy(level->error, item.error);
	return true;
}

void levels_close(struct levels *levels)
{
	text_close(&levels->text);
	free(levels->args);
	free(levels);
}
