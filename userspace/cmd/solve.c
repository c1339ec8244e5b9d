// SPDX-License-Identifier: GPL-2.0-only
/* tileshift solve: a solution for each board. */

#include "command.h"
#include "engine/batch.h"
#include "print/draw.h"
#include "print/report.h"
#include "print/svg.h"
#include "system/interrupt.h"

static u64 jobs = 1;
static bool fast, steps;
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
	case 's':
		steps = true;
		return true;
	default:
		svg_path = value;
		return true;
	}
}

static void print_steps(const struct answer *answer)
{
	struct ts_board board = answer->item.board;
	unsigned int i;

	puts("\nStart");
	draw_board(stdout, &board, TILESHIFT_GAP);
	for (i = 0; i < answer->length && !output_failed(); i++) {
		unsigned int tile = answer->slides[i];

		printf("\nSlide %u of %u: %u %s\n", i + 1, answer->length, tile,
		       notation_way_name(ts_board_slide(&board, tile)));
		draw_board(stdout, &board, tile);
	}
}

static void print_text(const struct answer *answer,
		       const struct options *options)
{
	report_separate();
	report_text(answer, options, notation);
	if (answer->status != TILESHIFT_STATUS_SOLVED)
		return;
	if (fast)
		printf("optimal: %s; none has fewer than %u slide%s\n",
		       answer->length > answer->lower_bound ?
			       "not proven shortest" :
			       "as it happens, yes",
		       answer->lower_bound, plural(answer->lower_bound));
	if (steps)
		print_steps(answer);
}

static void print_json(const struct answer *answer)
{
	bool solved = answer->status == TILESHIFT_STATUS_SOLVED;
	struct json_object *object = report_json(answer);

	if (solved && fast)
		jsonl_number(object, "lower_bound", answer->lower_bound);
	if (answer->status != ANSWER_INVALID) {
		jsonl_bool(object, "optimal", solved && !fast);
		jsonl_number(object, "elapsed_ns", answer->elapsed_ns);
	}
	jsonl_print(object);
}

static bool write_svg(const struct answer *answer)
{
	FILE *out = fopen(svg_path, "w");
	bool failed;

	if (!out)
		return false;
	svg_solution(out, &answer->item.board, answer->slides, answer->length);
	failed = ferror(out);
	return !fclose(out) && !failed;
}

/* The file is opened only once there is a solution to put in it. */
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

static int print(const struct answer *answer, const struct options *options)
{
	int status = answer_exit_status(answer);

	if (options->json)
		print_json(answer);
	else
		print_text(answer, options);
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
	if (svg_path && svg_path[0] == '-')
		return "--svg takes the name of a file, which cannot start with '-'";
	return NULL;
}

static int run(const struct options *options, int argc, char **argv)
{
	const struct batch_plan plan = {
		.options = options,
		.question = fast ? ASK_FAST : ASK_SHORTEST,
		.jobs = jobs,
		.print = print,
	};

	if (clash(options)) {
		complain("%s", clash(options));
		return EXIT_BAD_INPUT;
	}
	interrupt_catch();
	return batch_run(&plan, argc, argv);
}

static const struct option own_options[] = {
	{ "fast", no_argument, NULL, 'f' },
	{ "jobs", required_argument, NULL, 'j' },
	{ "notation", required_argument, NULL, 'n' },
	{ "steps", no_argument, NULL, 's' },
	{ "svg", required_argument, NULL, 'v' },
	{}
};

const struct command solve_command = {
	.name = "solve",
	.summary = "Find a shortest solution for each board",
	.operands = "[FILE... | BOARD]",
	.about =
		"Find a shortest solution for each board.  A slide is named by the tile and the\n"
		"way that the tile moves: 11L 12U.  A search that a limit or Ctrl-C stops gives\n"
		"the lower bound that it has proved.\n",
	.help = "  --fast                a solution at once, not proven shortest; any size.\n"
		"                        It does not use --timeout, --max-nodes or --heuristic\n"
		"  --jobs N              work on N boards at once; the order is kept\n"
		"  --notation NAME       slides (default), tiles, tile-moves or gap-moves\n"
		"  --steps               draw the board after each slide\n"
		"  --svg FILE            animate one board's solution in FILE\n",
	.example =
		"  tileshift solve --steps '1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12'\n",
	.common = TAKES_ALL,
	.options = own_options,
	.option = take_option,
	.run = run,
};
