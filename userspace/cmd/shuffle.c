// SPDX-License-Identifier: GPL-2.0-only
/* tileshift shuffle: make solvable boards. */

#include "command.h"
#include "game/scramble.h"
#include "print/jsonl.h"
#include "system/interrupt.h"

static struct {
	u64 count;
	u64 seed;
	u64 slides;
	bool seeded;
	bool by_slides;
} wanted = { .count = 1 };

static bool take_option(int letter, const char *value)
{
	switch (letter) {
	case 'c':
		return option_number("--count", value, 1, ULLONG_MAX,
				     &wanted.count);
	case 's':
		wanted.seeded = true;
		return option_number("--seed", value, 0, ULLONG_MAX,
				     &wanted.seed);
	default:
		wanted.by_slides = true;
		return option_number("--slides", value, 0, SCRAMBLE_MAX_SLIDES,
				     &wanted.slides);
	}
}

static void print_json(const struct ts_board *board,
		       const struct ts_board *goal, u64 seed)
{
	struct json_object *object = jsonl_new();

	jsonl_board(object, "board", board);
	jsonl_size(object, board);
	jsonl_board(object, "goal", goal);
	jsonl_number(object, "seed", seed);
	jsonl_print(object);
}

static void print_board(const struct ts_board *board)
{
	char text[TS_BOARD_TEXT_SIZE];

	ts_board_format(board, text);
	puts(text);
}

static int run(const struct options *options, int argc, char **argv)
{
	u64 seed = wanted.seeded ? wanted.seed : scramble_fresh_seed(), made;
	struct rng rng = { seed };
	struct ts_board goal, board;

	(void)argc;
	(void)argv;
	options_goal(options, &goal);
	for (made = 0; made < wanted.count && !output_failed(); made++) {
		if (wanted.by_slides)
			scramble_by_slides(&rng, &goal, wanted.slides, &board);
		else
			scramble_uniformly(&rng, &goal, &board);

		interrupt_hold();
		if (options->json)
			print_json(&board, &goal, seed);
		else
			print_board(&board);
		interrupt_release();
	}
	return EXIT_OK;
}

static const struct option own_options[] = {
	{ "count", required_argument, NULL, 'c' },
	{ "seed", required_argument, NULL, 's' },
	{ "slides", required_argument, NULL, 'n' },
	{},
};

const struct command shuffle_command = {
	.name = "shuffle",
	.summary = "Make random solvable boards",
	.about =
		"Print boards that can reach the goal, one a line, 4x4 unless --size or --goal\n"
		"says otherwise.  Every such board is equally likely, unless --slides is given.\n"
		"The same seed and options give the same boards on every machine.\n",
	.help = "  --slides N            make N legal slides from the goal, none undoing the\n"
		"                        last; a shortest solution then has at most N\n"
		"  --count N             how many boards (default: 1)\n"
		"  --seed N              the seed (default: a fresh one, shown by --json)\n",
	.example = "  tileshift shuffle --size 3x3 --count 5 --seed 1\n"
		   "  tileshift shuffle --slides 30 | tileshift solve\n",
	.common = TAKES_GOAL | TAKES_SIZE | TAKES_JSON,
	.options = own_options,
	.option = take_option,
	.run = run,
};
