// SPDX-License-Identifier: GPL-2.0-only
/* tileshift solve: a solution for each board. */

#include "boards.h"
#include "command.h"
#include "engine/all.h"
#include "engine/batch.h"
#include "engine/fast.h"
#include "print/solution.h"
#include "print/svg.h"
#include "system/interrupt.h"
#include "system/replace.h"

static u64 jobs = 1, effort = FAST_DEFAULT_EFFORT;
static u64 most_listed = ALL_DEFAULT_LISTED;
static bool all, fast, effort_given, steps;
static int notation = NOTATION_SLIDES;
static const char *svg_path;

static bool take_option(int letter, const char *value)
{
	switch (letter) {
	case 'j':
		return option_number("--jobs", value, 1, BATCH_MAX_JOBS, &jobs);
	case 'n':
		notation = option_choice("--notation", value, notation_names,
					 NOTATIONS);
		return notation >= 0;
	case 'f':
		fast = true;
		return true;
	case 'e':
		effort_given = true;
		return option_number("--effort", value, 0, FAST_MAX_EFFORT,
				     &effort);
	case 'a':
		all = true;
		return !value || option_number("--all", value, 0,
					       ALL_MAX_LISTED, &most_listed);
	case 's':
		steps = true;
		return true;
	default:
		svg_path = value;
		return true;
	}
}

/*
 * Draw the board after each slide.  That can be megabytes, so stop at Ctrl-C.
 */
static void print_steps(const struct answer *answer)
{
	struct ts_board board = answer->board;
	unsigned int step;

	for (step = 0; step <= answer->length; step++) {
		if (output_failed() || interrupt_pending())
			break;
		solution_step(answer, step, &board);
	}
}

static bool write_svg(const struct answer *answer)
{
	struct replacement file;

	/* Opening a named pipe waits for its reader; the report need not. */
	fflush(stdout);
	if (!replace_begin(&file, svg_path))
		return false;
	svg_solution(file.out, &answer->board, answer->slides, answer->length);
	return replace_end(&file);
}

/* Write the picture for --svg.  Without a solution, leave the file alone. */
static int animate(const struct answer *answer)
{
	static u64 boards;

	if (++boards > 1) {
		if (boards == 2)
			complain(
				"--svg draws one board; the later ones are left out");
		return EXIT_BAD_INPUT;
	}
	if (answer->status != TILESHIFT_STATUS_SOLVED) {
		complain("%s was not written: there is no solution to draw",
			 svg_path);
	} else if (!write_svg(answer)) {
		complain("cannot write %s: %s", svg_path, strerror(errno));
		return EXIT_BAD_INPUT;
	}
	return EXIT_OK;
}

static int print(const struct answer *answer, const struct plan *plan)
{
	int status = report_exit_status(answer);

	if (plan->options->json)
		solution_json(answer, &plan->request);
	else
		solution_text(answer, &plan->request, notation);
	if (steps && answer->status == TILESHIFT_STATUS_SOLVED)
		print_steps(answer);
	return svg_path ? exit_worst(status, animate(answer)) : status;
}

/* Why the options do not go together, or NULL if they do. */
static const char *clash(const struct options *options)
{
	if (options->json && steps)
		return "--steps is text, and does not go with --json";
	if (options->json && notation != NOTATION_SLIDES)
		return "--json always lists slides, and does not go with --notation";
	if (fast && options->search.max_length)
		return "--fast promises no length, and does not go with --max-length";
	if (fast && all)
		return "--all lists shortest solutions, and does not go with --fast";
	if (effort_given && !fast)
		return "--effort goes only with --fast";
	if (svg_path && svg_path[0] == '-')
		return "--svg takes the name of a file, which cannot start with '-'";
	return NULL;
}

static struct request make_request(const struct options *options)
{
	struct request request = options_request(options, ASK_SHORTEST);

	if (fast)
		request.question = ASK_FAST;
	if (all)
		request.question = ASK_ALL;
	request.effort = effort;
	request.most_listed = most_listed;
	return request;
}

static int run(const struct options *options, int argc, char **argv)
{
	const struct plan plan = {
		.options = options,
		.request = make_request(options),
		.jobs = jobs,
		.print = print,
	};

	if (clash(options)) {
		complain("%s", clash(options));
		return EXIT_BAD_INPUT;
	}
	return boards_answer_all(&plan, argc, argv);
}

static const struct option own_options[] = {
	{ "all", optional_argument, NULL, 'a' },
	{ "effort", required_argument, NULL, 'e' },
	{ "fast", no_argument, NULL, 'f' },
	{ "jobs", required_argument, NULL, 'j' },
	{ "notation", required_argument, NULL, 'n' },
	{ "steps", no_argument, NULL, 's' },
	{ "svg", required_argument, NULL, 'v' },
	{},
};

const struct command solve_command = {
	.name = "solve",
	.summary = "Find a shortest solution for each board",
	.operands = "[FILE... | BOARD]",
	.about =
		"Find a shortest solution for each board.  A slide is named by the tile and the\n"
		"way that the tile moves: 11L 12U.  A search that a limit or Ctrl-C stops gives\n"
		"the lower bound that it has proved.\n",
	.help = "  --all[=N]             count every shortest solution; list N (default: 1000)\n"
		"  --fast                a solution at once, not proven shortest; any size.\n"
		"                        It does not use --timeout, --max-nodes or --heuristic\n"
		"  --effort N            for --fast: 0 to 8 (default: 1); each step takes twice\n"
		"                        the time, for a shorter solution\n"
		"  --jobs N              work on N boards at once; the order is kept\n"
		"  --notation NAME       slides (default), tiles, tile-moves, gap-moves or\n"
		"                        counted (tile moves such as R2D3)\n"
		"  --steps               draw the board after each slide\n"
		"  --svg FILE            animate one board's solution in FILE\n",
	.example =
		"  tileshift solve --steps '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12'\n",
	.common = TAKES_ALL,
	.options = own_options,
	.option = take_option,
	.run = run,
};
