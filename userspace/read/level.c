// SPDX-License-Identifier: GPL-2.0-only
/* Reading a sliding-block level. */

#include <ctype.h>
#include <unistd.h>

#include "level.h"

#define MAX_TEXT 4096
#define EMPTY ".o_-"
#define WALLS "#x"

/* What a message names, if anything. */
struct origin {
	char name[INPUT_NAME_SIZE];
	bool missing; /* @name is not a file */
};

static bool __printf(2, 3) fail(struct level *level, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(level->error, sizeof(level->error), format, args);
	va_end(args);
	return false;
}

static bool add_row(struct level *level, const char *row, int width)
{
	if (level->height == LEVEL_MAX_SIDE || width > LEVEL_MAX_SIDE)
		return fail(level,
			    "a level is a grid up to %dx%d, or one line of 36 cells",
			    LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
	if (level->height && width != level->width)
		return fail(level, "row %d has %d cells, but row 1 has %d",
			    level->height + 1, width, level->width);
	level->width = width;
	memcpy(level->grid[level->height++], row, width);
	return true;
}

/* Rows end at a line end or a slash; 36 cells without either are a 6x6. */
static bool read_grid(struct level *level, char *text)
{
	char *from, *to = text, *row;
	int i;

	for (from = text; *from; from++)
		if (!strchr(" \t", *from))
			*to++ = *from;
	*to = '\0';

	for (row = strtok(text, "/\r\n"); row; row = strtok(NULL, "/\r\n")) {
		int rows = !level->height && strlen(row) == 36 ? 6 : 1;

		for (i = 0; i < rows; i++)
			if (!add_row(level, row + 6 * i, strlen(row) / rows))
				return false;
	}
	return level->height || fail(level, "there is no level");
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
		if (!isupper((u8)letter))
			return fail(level,
				    "row %d, cell %d is not A to Z, empty (. o) or a wall (# x)",
				    row + 1, column + 1);
		if (!add_cell(level, letter, row, column))
			return false;
	}
	return true;
}

/* Rush Hour's cards call the runner X, and the one-line form calls it A. */
static bool find_runner(struct level *level, char runner_letter)
{
	int i;

	for (i = 0; i < level->count; i++)
		if (level->pieces[i].length < 2)
			return fail(level, "piece %c has only one cell",
				    level->pieces[i].letter);

	level->runner = find_piece(level, runner_letter ?: 'X');
	if (level->runner == level->count && !runner_letter)
		level->runner = find_piece(level, 'A');
	return level->runner < level->count ||
	       fail(level, "no piece %s to escape; name one with --piece",
		    runner_letter ? (char[]){ runner_letter, 0 } : "X or A");
}

/* A level has several rows as a rule, and never a word in small letters. */
static bool may_be_file_name(int argc, const char *arg)
{
	const char *c;

	for (c = arg; *c; c++)
		if (isalnum((u8)*c) && !isupper((u8)*c) &&
		    !strchr(EMPTY WALLS, *c))
			return true;
	return argc == 1 && *arg && !strpbrk(arg, "/\n");
}

/* A level is a file, standard input, or else the arguments as its rows. */
static bool read_text(struct level *level, int argc, char **argv, char *text,
		      struct origin *origin)
{
	bool piped = !argc || !strcmp(argv[0], "-");
	size_t size = 0;
	int i;

	if (piped || !access(argv[0], F_OK)) {
		FILE *file;
		int error;

		input_name(origin->name, piped ? "standard input" : argv[0]);
		if (argc > 1)
			return fail(level, "escape takes only one level");
		file = piped ? stdin : fopen(argv[0], "re");
		if (!file)
			return fail(level, "%s", strerror(errno));
		size = fread(text, 1, MAX_TEXT, file);
		error = ferror(file) ? errno : 0;
		fclose(file);
		if (error)
			return fail(level, "%s", strerror(error));
	} else {
		origin->missing = may_be_file_name(argc, argv[0]);
		if (origin->missing)
			input_name(origin->name, argv[0]);
		for (i = 0; i < argc && size < MAX_TEXT; i++)
			size += snprintf(text + size, MAX_TEXT - size, "%s\n",
					 argv[i]);
	}
	return (size < MAX_TEXT && strlen(text) == size) ||
	       fail(level, "a level is plain text of under %d bytes", MAX_TEXT);
}

bool level_read(struct level *level, int argc, char **argv, char runner)
{
	char text[MAX_TEXT + 1] = "";
	struct origin origin = {};

	*level = (struct level){};
	if (read_text(level, argc, argv, text, &origin) &&
	    read_grid(level, text) && find_pieces(level) &&
	    find_runner(level, runner))
		return true;

	strcpy(text, level->error);
	return fail(level, "%s%s%s%s", origin.name, origin.name[0] ? ": " : "",
		    origin.missing ? "no such file, and not a level: " : "",
		    text);
}
