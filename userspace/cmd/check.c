// SPDX-License-Identifier: GPL-2.0-only
/* tileshift check: can each board reach the goal? */

#include "command.h"
#include "engine/batch.h"
#include "print/lesson.h"
#include "print/report.h"

static bool explain;

static bool take_option(int letter, const char *value)
{
	(void)letter;
	(void)value;
	explain = true;
	return true;
}

static int print(const struct answer *answer, const struct options *options)
{
	if (options->json) {
		jsonl_print(report_json(answer));
	} else {
		report_separate();
		if (explain && answer->status != ANSWER_INVALID)
			lesson_print(answer);
		report_text(answer, options, NOTATION_SLIDES);
	}
	return answer_exit_status(answer);
}

static int run(const struct options *options, int argc, char **argv)
{
	const struct batch_plan plan = {
		.options = options,
		.question = ASK_VERDICT,
		.jobs = 1,
		.print = print,
	};

	if (explain && options->json) {
		complain("--explain is text, and does not go with --json");
		return EXIT_BAD_INPUT;
	}
	return batch_run(&plan, argc, argv);
}

static const struct option own_options[] = { { "explain", no_argument, NULL,
					       'e' },
					     {} };

const struct command check_command = {
	.name = "check",
	.summary = "Say whether boards are solvable, and why",
	.operands = "[FILE... | BOARD]",
	.about =
		"Say whether each board can reach the goal.  For one that cannot, name a swap\n"
		"that repairs it and the goals that it can reach.\n",
	.help = "  --explain             work through the count, tile by tile\n",
	.example =
		"  tileshift check --explain '1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12'\n",
	.common = TAKES_ALL & ~TAKES_LIMITS,
	.options = own_options,
	.option = take_option,
	.run = run,
};
