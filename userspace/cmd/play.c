// SPDX-License-Identifier: GPL-2.0-only
/* tileshift play: the game, Tile Shift. */

#include <ctype.h>
#include <curses.h>
#include <unistd.h>

#include "boards.h"
#include "command.h"
#include "game/replay.h"
#include "game/screen.h"
#include "game/terminal.h"
#include "puzzle/parity.h"

#define MIX_PER_CELL 10

/*
 * A game in progress.  @engine is opened by the first hint: the game itself
 * needs no device.
 */
struct session {
	const struct options *options;
	struct engine *engine;
	struct game game;
	struct note note;
};

static struct {
	u64 seed;
	u64 slides;
	bool seeded;
} wanted;

static bool take_option(int letter, const char *value)
{
	if (letter == 'n')
		return option_number("--slides", value, 1, SCRAMBLE_MAX_SLIDES,
				     &wanted.slides);
	wanted.seeded = true;
	return option_number("--seed", value, 0, ULLONG_MAX, &wanted.seed);
}

static void __printf(2, 3) say(struct session *session, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	vsnprintf(session->note.text, sizeof(session->note.text), format, args);
	va_end(args);
}

static void give_hint(struct session *session)
{
	const struct options *options = session->options;
	struct hint hint;
	char name[100];
	int error;

	snprintf(name, sizeof(name), "%s", options_engine_name(options));
	safe_text(name);
	say(session, "Thinking...");
	screen_draw(&session->game, &session->note);

	if (!session->engine)
		session->engine = engine_open(&options->engine);
	if (!session->engine) {
		say(session,
		    "No hint: %s: %s\nSee 'tileshift doctor', or add --engine user.",
		    name, strerror(errno));
		return;
	}
	error = game_hint(&session->game, session->engine, &hint);
	if (error) {
		say(session, "No hint: %s: %s", name, strerror(-error));
		return;
	}
	session->note.tile = hint.tile;
	say(session, "Hint: slide %u %s.\n%u slide%s to go, %s.", hint.tile,
	    notation_way_name(hint.way), hint.left, plural(hint.left),
	    hint.shortest ? "the fewest possible" : "not proven shortest");
}

static void push(struct session *session, char way)
{
	if (!game_won(&session->game) && !game_slide(&session->game, way))
		say(session, "No tile can slide %s.", notation_way_name(way));
}

static void obey(struct session *session, int key)
{
	session->note = (struct note){};
	switch (key) {
	case KEY_UP:
		push(session, 'U');
		break;
	case KEY_DOWN:
		push(session, 'D');
		break;
	case KEY_LEFT:
		push(session, 'L');
		break;
	case KEY_RIGHT:
		push(session, 'R');
		break;
	case 'u':
	case KEY_BACKSPACE:
		if (!game_undo(&session->game))
			say(session, "Nothing to undo.");
		break;
	case 'h':
		if (!game_won(&session->game))
			give_hint(session);
		break;
	case 'r':
		game_retry(&session->game);
		break;
	case 'n':
		game_new_puzzle(&session->game);
		break;
	}
}

/* Wait for a key, and return it in lower case; 'q' if the terminal is gone. */
static int next_key(void)
{
	int key;

	do {
		errno = 0;
		key = getch();
	} while (key == ERR && errno == EINTR);

	if (key == ERR)
		return 'q';
	return key < KEY_MIN ? tolower(key) : key;
}

static int play(struct session *session)
{
	if (!terminal_open())
		return EXIT_BAD_INPUT;
	screen_init();
	for (;;) {
		bool visible = screen_draw(&session->game, &session->note);
		int key = next_key();

		if (key == 'q')
			break;
		if (visible && key != KEY_RESIZE)
			obey(session, key);
	}
	terminal_close();
	return EXIT_OK;
}

static void refuse_unsolvable(const struct ts_board *board,
			      const struct ts_board *goal)
{
	unsigned int ours = ts_parity_inversions(board);
	unsigned int theirs = ts_parity_inversions(goal);
	const char *count = "the number of inversions";

	if (board->width % 2 == 0) {
		ours += ts_parity_gap_row(board);
		theirs += ts_parity_gap_row(goal);
		count = "inversions plus the gap's row from the bottom";
	}
	complain("this board is unsolvable: %s is %u, the goal's is %u, and no slide turns odd into even or back; see 'tileshift check --explain'",
		 count, ours, theirs);
}

static bool read_one_board(const struct options *options, int argc, char **argv,
			   struct answer *given)
{
	struct input *input = boards_open(options, argc, argv);
	struct input_item more;
	bool good = false;

	boards_next(input, options, given);
	if (given->error[0])
		complain("%s", given->error);
	else if (input_next(input, &more))
		complain("play takes one board, but more follows it");
	else
		good = true;
	input_close(input);
	return good;
}

static int begin_with_board(struct game *game, const struct options *options,
			    int argc, char **argv)
{
	struct answer given = {};

	if (!read_one_board(options, argc, argv, &given))
		return EXIT_BAD_INPUT;
	if (!ts_parity_solvable(&given.board, &given.goal)) {
		refuse_unsolvable(&given.board, &given.goal);
		return EXIT_UNSOLVABLE;
	}
	game->goal = given.goal;
	game_begin(game, &given.board);
	return EXIT_OK;
}

static int begin(struct game *game, const struct options *options, int argc,
		 char **argv)
{
	bool given = argc || !isatty(STDIN_FILENO);
	int status = EXIT_OK;

	if (given)
		status = begin_with_board(game, options, argc, argv);
	else
		options_goal(options, &game->goal);

	game->rng.state = wanted.seeded ? wanted.seed : scramble_fresh_seed();
	game->mix = wanted.slides ?: MIX_PER_CELL * ts_board_size(&game->goal);
	if (!given)
		game_new_puzzle(game);
	return status;
}

static int run(const struct options *options, int argc, char **argv)
{
	struct session *session = must(calloc(1, sizeof(*session)));
	int status = begin(&session->game, options, argc, argv);

	session->options = options;
	if (status == EXIT_OK)
		status = play(session);
	engine_close(session->engine);
	game_end(&session->game);
	free(session);
	return status;
}

static const struct option own_options[] = {
	{ "seed", required_argument, NULL, 's' },
	{ "slides", required_argument, NULL, 'n' },
	{},
};

const struct command play_command = {
	.name = "play",
	.summary = "Play Tile Shift in the terminal",
	.operands = "[FILE | BOARD]",
	.about =
		"Play the given board, or else a new puzzle, 4x4 unless --size or --goal says\n"
		"otherwise.  An unsolvable board is refused.  Only hints need the device.\n"
		"\n"
		"An arrow key slides a tile that way, into the gap.  The other keys are u (undo),\n"
		"h (hint), r (retry this board), n (new puzzle) and q (quit).\n",
	.help = "  --slides N            make new puzzles by N legal slides from the goal\n"
		"                        (default: ten for each cell)\n"
		"  --seed N              the seed for new puzzles (default: a fresh one)\n",
	.example = "  tileshift play --size 3x3 --slides 12\n",
	.common = TAKES_GOAL | TAKES_SIZE | TAKES_HINTS | TAKES_DEVICE |
		  TAKES_ENGINE | TAKES_TABLES,
	.options = own_options,
	.option = take_option,
	.run = run,
};
