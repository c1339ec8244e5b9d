// SPDX-License-Identifier: GPL-2.0-only
/* tileshift check: can each board reach the goal? */

#include "boards.h"
#include "command.h"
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

static int print(const struct answer *answer, const struct plan *plan)
{
	if (plan->options->json) {
		jsonl_print(report_json(answer));
	} else {
		report_separate();
		if (explain && answer->status != ANSWER_INVALID)
			lesson_print(answer);
		report_text(answer, &plan->request, NOTATION_SLIDES);
	}
	return report_exit_status(answer);
}

static int run(const struct options *options, int argc, char **argv)
{
	const struct plan plan = {
		.options = options,
		.request = options_request(options, ASK_VERDICT),
		.jobs = 1,
		.print = print,
	};

	if (explain && options->json) {
		complain("--explain is text, and does not go with --json");
		return EXIT_BAD_INPUT;
	}
	return boards_answer_all(&plan, argc, argv);
}

static const struct option own_options[] = {
	{ "explain", no_argument, NULL, 'e' },
	{},
};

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
