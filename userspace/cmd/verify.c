// SPDX-License-Identifier: GPL-2.0-only
/* tileshift verify: do these moves solve the board, and how well? */

#include "boards.h"
#include "command.h"
#include "print/report.h"
#include "print/review.h"
#include "system/interrupt.h"

static const char *moves_text, *moves_path;
static int notation = -1;

static bool take_option(int letter, const char *value)
{
	switch (letter) {
	case 'm':
		moves_text = value;
		return true;
	case 'f':
		moves_path = value;
		return true;
	default:
		notation = option_choice("--notation", value, notation_names,
					 NOTATIONS);
		return notation >= 0;
	}
}

static bool names_tiles(enum notation which)
{
	return which == NOTATION_SLIDES || which == NOTATION_TILES;
}

static bool read_moves(struct moves *moves, bool piped_board)
{
	if (!moves_text == !moves_path) {
		complain("verify needs either --moves or --moves-file");
		return false;
	}
	if (piped_board && moves_path && !strcmp(moves_path, "-")) {
		complain(
			"the moves and the board cannot both be standard input");
		return false;
	}
	if (moves_text ? !moves_from_string(moves, moves_text) :
			 !moves_from_file(moves, moves_path))
		return false;
	if (notation < 0)
		return true;

	if (moves->may_be_numbered && !names_tiles(notation))
		moves_drop_numbers(moves, moves->items);
	if (moves->count &&
	    names_tiles(notation) != names_tiles(moves->notation)) {
		complain("--notation is %s, but the moves look like %s",
			 notation_names[notation],
			 notation_names[moves->notation]);
		moves_free(moves);
		return false;
	}
	moves->notation = notation;
	moves->either_way = false;
	moves->may_be_numbered = false;
	return true;
}

/*
 * Search for a shortest solution to compare the moves with.  The engine is
 * opened only now, because replaying needs none.
 */
static int find_shortest(struct review *review, struct engine **engine,
			 const struct options *options)
{
	struct request request = options_request(options, ASK_SHORTEST);
	int error;

	if (!*engine)
		*engine = engine_open(&options->engine);
	if (!*engine) {
		snprintf(review->unknown, sizeof(review->unknown),
			 "finding the shortest needs %.100s (%s) or --engine user",
			 options->engine.device, strerror(errno));
		safe_text(review->unknown);
		return EXIT_NO_DEVICE;
	}

	error = answer_find(&review->answer, *engine, &request, NULL);
	if (!error)
		return EXIT_OK;
	snprintf(review->unknown, sizeof(review->unknown), "the search failed");
	return boards_fail(options, error);
}

static int verify(struct review *review, const struct moves *moves,
		  struct engine **engine, const struct options *options)
{
	int status = EXIT_UNSOLVABLE;

	replay_review(review, moves);
	if (!options->json)
		review_print_replay(review);
	if (review->solved) {
		/* The search may be long, and Ctrl-C need not wait for it. */
		fflush(stdout);
		interrupt_release();
		status = find_shortest(review, engine, options);
		interrupt_hold();
	}

	if (options->json)
		review_print_json(review);
	else if (review->solved)
		review_print_distance(review);
	return status;
}

static int refuse(const struct answer *answer, const struct options *options)
{
	if (options->json)
		jsonl_print(report_json(answer));
	else
		report_invalid(answer);
	return EXIT_BAD_INPUT;
}

static int run(const struct options *options, int argc, char **argv)
{
	struct engine *engine = NULL;
	struct review review = {};
	int worst = EXIT_OK;
	struct input *input;
	struct moves moves;

	if (!read_moves(&moves, !argc || !strcmp(argv[0], "-")))
		return EXIT_BAD_INPUT;

	input = boards_open(options, argc, argv);
	while (!output_failed() &&
	       boards_next(input, options, &review.answer)) {
		int status;

		interrupt_hold();
		if (!options->json)
			report_separate();
		if (!review.answer.error[0])
			status = verify(&review, &moves, &engine, options);
		else
			status = refuse(&review.answer, options);
		interrupt_release();
		worst = exit_worst(worst, status);
		answer_clear(&review.answer);
		review = (struct review){};
	}
	input_close(input);
	engine_close(engine);
	moves_free(&moves);
	return worst;
}

static const struct option own_options[] = {
	{ "moves", required_argument, NULL, 'm' },
	{ "moves-file", required_argument, NULL, 'f' },
	{ "notation", required_argument, NULL, 'n' },
	{},
};

const struct command verify_command = {
	.name = "verify",
	.summary = "Replay moves, and say how far from shortest they are",
	.operands = "[FILE... | BOARD]",
	.about =
		"Replay the moves on each board, and name the first illegal slide.  If they reach\n"
		"the goal, search for a shortest solution to compare them with.  Moves are slides\n"
		"(11L 12U), tiles (11 12), letters (LU, R2D3) or words (left up), in either case.\n"
		"Words name the way the tile or the gap moves, whichever solves the board or gets\n"
		"further.\n"
		"\n"
		"The exit status is 1 if the moves do not solve the board.  If they do, it is 0,\n"
		"even when a limit stops the comparison, or 4 when there is no device for it.\n",
	.help = "  --moves MOVES         the moves\n"
		"  --moves-file FILE     read them from FILE, or - for standard input; it may\n"
		"                        be the whole output of solve, as text or JSON\n"
		"  --notation NAME       slides, tiles, tile-moves (the default for letters: the\n"
		"                        way the tile moves), counted (the same) or gap-moves\n"
		"                        (the way the gap moves)\n",
	.example =
		"  tileshift verify --moves '5U 8L' '1 2 3/4 0 6/7 5 8'\n"
		"  tileshift solve --fast board.txt | tileshift verify --moves-file - board.txt\n",
	.common = TAKES_ALL,
	.options = own_options,
	.option = take_option,
	.run = run,
};
