// SPDX-License-Identifier: GPL-2.0-only
/*
 * A libFuzzer target for every text that the command parses.  Each input is read
 * as boards, with and without --size, --column and --gap, and as moves, levels
 * and options.  Besides a clean run it holds that
 *
 * - each item is a valid board, or a cause in printable ASCII;
 * - there are never more items than bytes, so the readers get on;
 * - the last board reads back from a form that the text picks;
 * - if the device takes the text, the reader finds the same board, or refuses
 *   it for an empty field, which the device never takes for the gap;
 * - the moves, levels and options that are accepted keep to their limits.
 */

#undef NDEBUG
#include <assert.h>
#include <ctype.h>
#include <sys/mman.h>
#include <unistd.h>

#include "cmd/command.h"
#include "print/writer.h"
#include "puzzle/parser.h"
#include "read/level.h"
#include "read/moves.h"
#include "read/reader.h"

static const struct input_hints no_hints;

static void check_item(const struct input_item *item)
{
	const char *c;

	assert(item->line);
	assert(item->error[0] || ts_board_valid(&item->board));
	assert(item->error[0] || !item->has_goal ||
	       ts_board_valid(&item->goal.board));
	for (c = item->error; *c; c++)
		assert(*c >= ' ' && *c <= '~');
}

/* Returns the number of items, and the last board among them in @board. */
static size_t read_all(const char *text, size_t length,
		       const struct input_hints *hints, struct ts_board *board)
{
	struct reader *reader = reader_from_string(text, length, hints);
	struct input_item item;
	size_t count = 0;

	board->width = 0;
	while (reader_next(reader, &item)) {
		check_item(&item);
		count++;
		assert(count <= length);
		if (!item.error[0])
			*board = item.board;
	}
	reader_destroy(reader);
	return count;
}

static void check_reads_back(const struct ts_board *board, enum form form)
{
	struct writer writer = { .form = form };
	struct ts_board again;
	size_t length, count;
	char *text;

	writer.out = must(open_memstream(&text, &length));
	writer_put(&writer, board);
	writer_put(&writer, board);
	fclose(writer.out);

	count = read_all(text, length, &no_hints, &again);
	assert(count == writer.written);
	assert(!count || ts_board_equal(board, &again));
	free(text);
}

/*
 * The reader ends a line at a CR, which the device takes for a space.  It also
 * decodes comments and looks into them, for a size or for cells after a gap.
 */
static bool is_read_otherwise(const char *text, size_t length)
{
	const char *comment = memchr(text, '#', length);
	size_t i;

	for (i = 0; i + 1 < length; i++)
		if (text[i] == '\r' && text[i + 1] != '\n')
			return true;
	for (; comment && comment < text + length; comment++)
		if (!isascii(*comment) || !*comment || isalnum(*comment))
			return true;
	return false;
}

/*
 * The device keeps only the last of several texts, and forgets the mistakes
 * before it.  A text that it never began afresh has all its lines counted.
 */
static bool device_takes(const char *text, size_t length,
			 struct ts_board *board)
{
	struct ts_parser parser = {};
	struct ts_reading reading;
	bool one_text;

	if (ts_parser_feed(&parser, text, length) ||
	    ts_parser_feed(&parser, "\n", 1))
		return false;
	one_text = parser.bytes == length + 1;
	ts_parser_end(&parser, &reading);
	*board = reading.board;
	return one_text && board->width;
}

/* Is @text refused because "0,2,,1,3" may be a list number and a board with an empty gap? */
static bool has_unclear_field(const char *text, size_t length)
{
	struct reader *reader = reader_from_string(text, length, &no_hints);
	struct input_item item;
	bool unclear = reader_next(reader, &item) &&
		       strstr(item.error, "the empty field can be the gap");

	reader_destroy(reader);
	return unclear;
}

static void check_boards(const char *text, size_t length)
{
	struct ts_board board, expected;
	size_t count = read_all(text, length, &no_hints, &board);

	if (board.width)
		check_reads_back(&board, length % FORM_SVG);
	if (device_takes(text, length, &expected) &&
	    !is_read_otherwise(text, length))
		assert(count == 1 &&
		       (board.width ? ts_board_equal(&board, &expected) :
				      has_unclear_field(text, length)));
}

static void check_hints(const char *text, size_t length, size_t choice)
{
	static const char *const columns[] = { NULL, "1", "2", "board", "300" };
	static const char *const gaps[] = { NULL, NULL, "#", "b",
					    "99", " ",	"[]" };
	struct input_hints hints = {
		.column = columns[choice % ARRAY_SIZE(columns)],
		.gap = gaps[choice % ARRAY_SIZE(gaps)],
		.goals = choice / 2 % 2 ? GOALS_OPTIONAL : GOALS_OBEYED,
	};
	struct ts_board board;

	if (choice % 2) {
		hints.width = 2 + choice % 3;
		hints.height = 2 + choice / 3 % 3;
	}
	read_all(text, length, &hints, &board);
	assert(!board.width || !hints.width ||
	       (board.width == hints.width && board.height == hints.height));
}

static void check_moves(const char *path)
{
	struct moves moves;
	size_t i;

	if (!moves_from_file(&moves, path))
		return;
	for (i = 0; i < moves.count; i++) {
		const struct move *move = &moves.items[i];

		assert(move->count && (move->tile || move->way));
		assert(!move->way || strchr("UDLR", move->way));
		assert(!move->tile == (moves.notation != NOTATION_SLIDES &&
				       moves.notation != NOTATION_TILES));
	}
	moves_free(&moves);
}

static void check_levels(char *path, size_t length)
{
	struct levels *levels = levels_open(1, &path, length % 3 ? 0 : 'B');
	struct level level;
	size_t count = 0;
	int i;

	while (levels_next(levels, &level)) {
		assert(count++ <= length);
		assert(level.error[0] || level.runner < level.count);
		for (i = 0; !level.error[0] && i < level.count; i++) {
			const struct piece *piece = &level.pieces[i];

			assert(piece->start + piece->length <=
			       (piece->upright ? level.height : level.width));
		}
	}
	levels_close(levels);
}

static bool take_own_option(int letter, const char *value)
{
	u64 number;

	if (letter == 'c')
		return option_choice("--choice", value, goal_names,
				     GOAL_BOARD) >= 0;
	if (!option_number("--number", value, 1, 1000, &number))
		return false;
	assert(number >= 1 && number <= 1000);
	return true;
}

/* The lines of @text are the arguments after @option. */
static void check_options(char *text, const char *option)
{
	static const struct option own[] = {
		{ "choice", required_argument, NULL, 'c' },
		{ "number", required_argument, NULL, 'n' },
		{},
	};
	static const struct command command = { .name = "fuzz",
						.operands = "",
						.common = ~0U,
						.options = own,
						.option = take_own_option };
	char *argv[17] = { "fuzz", (char *)option };
	struct options options;
	int argc = 2;

	/* --goal may name a file: keep it away from this machine's. */
	if (strstr(text, "..") || strstr(text, "=/") || strstr(text, "\n/") ||
	    *text == '/')
		return;
	/* Make getopt() forget the last arguments, which have been freed. */
	optind = 0;
	getopt(1, argv, "+");
	while (argc < 16 && text)
		argv[argc++] = strsep(&text, "\n");
	if (options_parse(&options, &command, argc, argv) < 0 || options.help)
		return;
	assert(!options.hints.width || (ts_side_valid(options.hints.width) &&
					ts_side_valid(options.hints.height)));
	assert(options.goal.kind != GOAL_BOARD ||
	       ts_board_valid(&options.goal.board));
}

/* Put @text in a file in memory, and return that file's name. */
static char *as_file(const char *text, size_t length)
{
	static char path[32];
	static int fd;

	if (!*path) {
		fd = memfd_create("input", 0);
		snprintf(path, sizeof(path), "/proc/self/fd/%d", fd);
	}
	assert(!ftruncate(fd, 0) &&
	       pwrite(fd, text, length, 0) == (ssize_t)length);
	return path;
}

/* The sanitizers and libFuzzer still reach the real standard error. */
int LLVMFuzzerInitialize(void)
{
	stderr = must(fopen("/dev/null", "w"));
	must(freopen("/dev/null", "r", stdin));
	return 0;
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t length)
{
	static const char *const options[] = {
		"--goal",	"--size",      "--timeout", "--max-nodes",
		"--max-length", "--heuristic", "--number",  "--choice",
		"--column",	"--gap",       "--json",
	};
	const char *text = (const char *)data;
	char *string = must(strndup(text, length));
	char *path = as_file(text, length);

	check_boards(text, length);
	check_hints(text, length, length);
	check_moves(path);
	check_levels(path, length);
	check_options(string, options[length % ARRAY_SIZE(options)]);
	free(string);
	return 0;
}
