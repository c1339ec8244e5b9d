// SPDX-License-Identifier: GPL-2.0-only
/*
 * tileshift escape: a shortest way out of a sliding-block level, or proof that
 * there is none.
 *
 * Pieces slide along their length and never turn, and no count says whether one
 * can get out, as parity does for tiles.  So visit every position that can be
 * reached, nearest first.
 */

#include <ctype.h>
#include <linkhash.h>
#include <search.h>
#include <unistd.h>

#include "command.h"
#include "jsonl.h"
#include "read/input.h"

#define MAX_SIDE TILESHIFT_MAX_SIDE
#define MAX_PIECES 26
#define MAX_TEXT 4096
#define DEFAULT_NODES 1000000
#define MAX_NODES 10000000
#define EMPTY ".o_-"
#define WALLS "#x"

/* A piece lies in one row or column, its @lane, and slides along that. */
struct piece {
	char letter;
	bool upright;
	int lane;
	int length;
};

/* Each piece's place in its lane, and the move that first led here. */
struct position {
	u8 at[MAX_PIECES];
	u8 moved;
	unsigned int depth;
	struct position *parent;
	struct position *next; /* in the queue */
};

/*
 * @from is what a message names, if anything.  Once the pieces have been found,
 * @grid holds only '#' and '.'.
 */
struct level {
	char from[INPUT_NAME_SIZE];
	bool missing; /* @from is not a file */
	int width;
	int height;
	char grid[MAX_SIDE][MAX_SIDE];
	int count;
	struct piece pieces[MAX_PIECES];
	int runner;
	struct position start;
	char error[80];
};

struct search {
	void *seen; /* a tsearch() tree, which owns the positions */
	u64 nodes;
	struct position *last;
	const struct position *found;
};

static char runner_letter;
static u64 max_nodes = DEFAULT_NODES;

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
	if (level->height == MAX_SIDE || width > MAX_SIDE)
		return fail(level,
			    "a level is a grid up to %dx%d, or one line of 36 cells",
			    MAX_SIDE, MAX_SIDE);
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
	u8 *at = &level->start.at[index];

	if (!piece->letter) {
		piece->letter = letter;
		piece->upright = row + 1 < level->height &&
				 level->grid[row + 1][column] == letter;
		piece->lane = piece->upright ? column : row;
		*at = piece->upright ? row : column;
		level->count++;
	}
	if (piece->lane != (piece->upright ? column : row) ||
	    *at + piece->length++ != (piece->upright ? row : column))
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
static bool find_runner(struct level *level)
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
static bool read_text(struct level *level, int argc, char **argv, char *text)
{
	bool piped = !argc || !strcmp(argv[0], "-");
	size_t size = 0;
	int i;

	if (piped || !access(argv[0], F_OK)) {
		FILE *file;
		int error;

		input_name(level->from, piped ? "standard input" : argv[0]);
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
		level->missing = may_be_file_name(argc, argv[0]);
		if (level->missing)
			input_name(level->from, argv[0]);
		for (i = 0; i < argc && size < MAX_TEXT; i++)
			size += snprintf(text + size, MAX_TEXT - size, "%s\n",
					 argv[i]);
	}
	return (size < MAX_TEXT && strlen(text) == size) ||
	       fail(level, "a level is plain text of under %d bytes", MAX_TEXT);
}

static int lane_length(const struct level *level, const struct piece *piece)
{
	return piece->upright ? level->height : level->width;
}

static char *cell_at(char grid[][MAX_SIDE], const struct piece *piece, int at)
{
	return piece->upright ? &grid[at][piece->lane] : &grid[piece->lane][at];
}

static int compare(const void *a, const void *b)
{
	return memcmp(a, b, MAX_PIECES);
}

/* Queue @position unless it has been seen. */
static void visit(struct search *search, const struct position *position)
{
	struct position *copy;

	if (tfind(position, &search->seen, compare))
		return;
	copy = must(malloc(sizeof(*copy)));
	*copy = *position;
	copy->next = NULL;
	must(tsearch(copy, &search->seen, compare));
	if (search->last)
		search->last->next = copy;
	search->last = copy;
	search->nodes++;
}

static void expand(struct search *search, const struct level *level,
		   struct position *from)
{
	char grid[MAX_SIDE][MAX_SIDE];
	int i, j, step;

	memcpy(grid, level->grid, sizeof(grid));
	for (i = 0; i < level->count; i++)
		for (j = 0; j < level->pieces[i].length; j++)
			*cell_at(grid, &level->pieces[i],
				 from->at[i] + j) = '#';

	for (i = 0; i < level->count; i++) {
		const struct piece *piece = &level->pieces[i];

		for (step = -1; step <= 1; step += 2) {
			int ahead = from->at[i] +
				    (step < 0 ? -1 : piece->length);
			struct position to = *from;

			to.parent = from;
			to.moved = i;
			to.depth++;
			for (;
			     ahead >= 0 && ahead < lane_length(level, piece) &&
			     *cell_at(grid, piece, ahead) == '.';
			     ahead += step) {
				to.at[i] += step;
				visit(search, &to);
			}
		}
	}
}

/* Leaves @search->found at the way out, or at where the limit struck. */
static enum exit_status explore(struct search *search,
				const struct level *level)
{
	const struct piece *runner = &level->pieces[level->runner];
	int out = lane_length(level, runner) - runner->length;
	struct position *position;

	visit(search, &level->start);
	for (position = search->last; position; position = position->next) {
		search->found = position;
		if (position->at[level->runner] == out)
			return EXIT_OK;
		if (search->nodes > max_nodes)
			return EXIT_LIMIT;
		expand(search, level, position);
	}
	return EXIT_UNSOLVABLE;
}

/* A move is the piece, its way and its distance, such as "BR2". */
static void list_moves(struct json_object *list, const struct level *level,
		       const struct position *position)
{
	for (; position->parent; position = position->parent) {
		const struct piece *piece = &level->pieces[position->moved];
		int by = position->at[position->moved] -
			 position->parent->at[position->moved];
		char text[16];

		snprintf(text, sizeof(text), "%c%c%d", piece->letter,
			 (piece->upright ? "UD" : "LR")[by > 0], abs(by));
		if (json_object_array_put_idx(list, position->depth - 1,
					      must(json_object_new_string(
						      text))))
			must(NULL);
	}
}

static int solve(const struct level *level, struct json_object *report)
{
	const struct piece *runner = &level->pieces[level->runner];
	struct search search = {};
	enum exit_status status = explore(&search, level);

	jsonl_string(report, "piece", (char[]){ runner->letter, 0 });
	jsonl_string(report, "exit", runner->upright ? "bottom" : "right");
	if (status == EXIT_OK) {
		jsonl_string(report, "status", "solved");
		jsonl_number(report, "length", search.found->depth);
		list_moves(jsonl_list(report, "moves"), level, search.found);
	} else if (status == EXIT_LIMIT) {
		jsonl_string(report, "status", "node_limit");
		jsonl_number(report, "lower_bound", search.found->depth);
	} else {
		jsonl_string(report, "status", "unsolvable");
	}
	jsonl_number(report, "nodes", search.nodes);
	tdestroy(search.seen, free);
	return status;
}

static void print_text(struct json_object *report)
{
	json_object_object_foreach(report, key, value) {
		bool list = json_object_is_type(value, json_type_array);
		size_t i, count = list ? json_object_array_length(value) : 1;

		printf("%s:", key);
		for (i = 0; i < count; i++) {
			struct json_object *word =
				list ? json_object_array_get_idx(value, i) :
				       value;

			printf(" %s", json_object_get_string(word));
		}
		putchar('\n');
	}
	json_object_put(report);
}

static void refuse(const struct level *level, struct json_object *report,
		   bool json)
{
	char error[INPUT_ERROR_SIZE];

	snprintf(error, sizeof(error), "%s%s%s%s", level->from,
		 level->from[0] ? ": " : "",
		 level->missing ? "no such file, and not a level: " : "",
		 level->error);
	if (json) {
		jsonl_string(report, "status", "invalid");
		jsonl_string(report, "error", error);
	} else {
		complain("%s", error);
	}
}

static int run(const struct options *options, int argc, char **argv)
{
	struct json_object *report = jsonl_new();
	int status = EXIT_BAD_INPUT;
	char text[MAX_TEXT + 1] = "";
	struct level level = {};

	if (read_text(&level, argc, argv, text) && read_grid(&level, text) &&
	    find_pieces(&level) && find_runner(&level))
		status = solve(&level, report);
	else
		refuse(&level, report, options->json);

	if (options->json)
		jsonl_print(report);
	else
		print_text(report);
	return status;
}

static bool take_option(int letter, const char *value)
{
	if (letter == 'n')
		return option_number("--max-nodes", value, 1, MAX_NODES,
				     &max_nodes);
	runner_letter = toupper((u8)value[0]);
	if (isupper((u8)runner_letter) && !value[1])
		return true;
	complain("--piece takes one letter, not '%s'", value);
	return false;
}

static const struct option own_options[] = {
	{ "max-nodes", required_argument, NULL, 'n' },
	{ "piece", required_argument, NULL, 'p' },
	{},
};

const struct command escape_command = {
	.name = "escape",
	.summary = "Check a sliding-block level by search",
	.operands = "[FILE | LEVEL]",
	.about =
		"Find the fewest moves that bring one piece to the right edge (the bottom, if it\n"
		"is upright), or prove that none do.  A move slides a piece any distance along\n"
		"its length, and is printed as piece, way and distance: BR2.\n"
		"\n"
		"A level is a grid of up to 16x16, its rows on lines or between slashes, or one\n"
		"line of 36 cells.  A to Z are pieces, . or o is empty, and # or x is a wall.\n",
	.help = "  --piece LETTER        the piece that escapes (default: X, or else A)\n"
		"  --max-nodes N         stop after about N positions (default: 1000000)\n",
	.example = "  tileshift escape '..B./AAB./..../.CC.'\n",
	.common = TAKES_JSON,
	.options = own_options,
	.option = take_option,
	.run = run,
};
