// SPDX-License-Identifier: GPL-2.0-only
/* tileshift result: the answer for the last board that was sent with echo. */

#include "boards.h"
#include "command.h"
#include "print/report.h"

static int print_empty(const struct options *options)
{
	struct json_object *object;

	if (options->json) {
		object = jsonl_new();
		jsonl_string(object, "status", "empty");
		jsonl_print(object);
	} else {
		puts("status: empty");
		print_line(stdout,
			   "hint: each user has a last board; set yours with: echo '1 2/0 3' > %s",
			   options->engine.device);
	}
	return EXIT_BAD_INPUT;
}

static int print(const struct answer *answer, const struct plan *plan)
{
	if (plan->options->json)
		jsonl_print(report_json(answer));
	else
		report_text(answer, &plan->request, NOTATION_SLIDES);
	return report_exit_status(answer);
}

static int run(const struct options *options, int argc, char **argv)
{
	const struct plan plan = {
		.options = options,
		.request = options_request(options, ASK_SHORTEST),
		.jobs = 1,
		.print = print,
	};
	struct answer answer = {};
	struct engine *engine;
	int error;

	(void)argc;
	(void)argv;
	if (options->engine.user) {
		complain(
			"only the device has a last board; try 'tileshift solve --engine user BOARD'");
		return EXIT_BAD_INPUT;
	}
	engine = engine_open(&options->engine);
	if (!engine)
		return boards_fail_open(options, -errno);
	error = engine_device_board(engine, &answer.board, answer.error);
	engine_close(engine);

	if (error == -ENODATA)
		return print_empty(options);
	if (error)
		return boards_fail(options, error);
	boards_set_goal(&answer, options, NULL);
	return boards_answer_one(&plan, &answer);
}

const struct command result_command = {
	.name = "result",
	.summary = "Solve your last board, the one you sent with echo",
	.about =
		"Give the verdict and a shortest solution for your last board, the one you sent\n"
		"to the device with echo.  The board stays there.\n",
	.example = "  echo '1 2 3/4 0 6/7 5 8' > /dev/tileshift\n"
		   "  tileshift result\n",
	.common = TAKES_ALL & ~(TAKES_TABLES | TAKES_HINTS),
	.unlisted = TAKES_ENGINE,
	.run = run,
};
