// SPDX-License-Identifier: GPL-2.0-only
/* tileshift escape: check a sliding-block level by search. */

#include <ctype.h>

#include "command.h"
#include "game/blocks.h"
#include "print/escape.h"
#include "print/report.h"
#include "read/level.h"
#include "system/interrupt.h"

#define DEFAULT_NODES 1000000
#define MAX_NODES 10000000

static char runner_letter;
static u64 max_nodes = DEFAULT_NODES;

static int answer(const struct level *level, bool json)
{
	struct escape escape = { .status = EXIT_BAD_INPUT };

	if (!level->error[0])
		blocks_search(level, max_nodes, &escape);

	interrupt_hold();
	if (level->error[0]) {
		escape_print_invalid(level, json);
	} else {
		if (!json)
			report_separate();
		if (!json && level->line)
			printf("from: %s:%lu\n", level->file, level->line);
		escape_print(level, &escape, json);
	}
	fflush(stdout);
	if (!level->error[0] && !runner_letter)
		escape_warn_of_runner(level);
	interrupt_release();
	free(escape.moves);
	return escape.status;
}

static int run(const struct options *options, int argc, char **argv)
{
	struct levels *levels = levels_open(argc, argv, runner_letter);
	int status = EXIT_OK;
	struct level level;

	while (!output_failed() && levels_next(levels, &level))
		status = exit_worst(status, answer(&level, options->json));
	levels_close(levels);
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
		"line of 36 cells.  A to Z are pieces, . or o is empty, and # or x is a wall.\n"
		"A file may hold a level a line, with a number before and after each.\n",
	.help = "  --piece LETTER        the piece that escapes (default: X, or else A)\n"
		"  --max-nodes N         stop after about N positions (default: 1000000)\n",
	.example = "  tileshift escape '..B./AAB./..../.CC.'\n",
	.common = TAKES_JSON,
	.options = own_options,
	.option = take_option,
	.run = run,
};
