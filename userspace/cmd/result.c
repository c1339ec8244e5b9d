// SPDX-License-Identifier: GPL-2.0-only
/* tileshift result: the answer for the last board that was sent with echo. */

#include "command.h"
#include "print/progress.h"
#include "print/report.h"
#include "system/interrupt.h"

static void show_progress(struct watcher *watcher,
			  const struct tileshift_solve *search)
{
	(void)watcher;
	progress_show(search);
}

static int find(struct answer *answer, struct engine *engine,
		const struct options *options)
{
	struct watcher watcher = { .tell = show_progress };
	int error = engine_device_board(engine, &answer->item);

	if (error || !answer_prepare(answer, options))
		return error;
	error = answer_find(answer, engine, ASK_SHORTEST, options, &watcher);
	progress_clear();
	return error;
}

static int print_empty(const struct options *options)
{
	struct json_object *object;

	if (options->json) {
		object = jsonl_new();
		jsonl_string(object, "status", "empty");
		jsonl_print(object);
	} else {
		puts("status: empty");
		printf("hint: each user has a last board; set yours with: echo '1 2/0 3' > %s\n",
		       options->device);
	}
	return EXIT_BAD_INPUT;
}

static int print(const struct answer *answer, const struct options *options)
{
	if (options->json)
		jsonl_print(report_json(answer));
	else
		report_text(answer, options, NOTATION_SLIDES);
	fflush(stdout);
	return answer_exit_status(answer);
}

static int run(const struct options *options, int argc, char **argv)
{
	struct answer answer = {};
	struct engine *engine;
	int error, status;

	(void)argc;
	(void)argv;
	if (options->user_engine) {
		complain(
			"only the device has a last board; try 'tileshift solve --engine user BOARD'");
		return EXIT_BAD_INPUT;
	}
	engine = engine_open(options);
	if (!engine)
		return EXIT_NO_DEVICE;

	interrupt_catch();
	error = find(&answer, engine, options);
	if (error == -ENODATA)
		status = print_empty(options);
	else if (error)
		status = engine_fail(engine, error);
	else
		status = print(&answer, options);
	interrupt_release(answer.holds_interrupt);

	answer_clear(&answer);
	engine_close(engine);
	return status;
}

const struct command result_command = {
	.name = "result",
	.summary = "Solve your last board, the one you sent with echo",
	.about =
		"Give the verdict and a shortest solution for your last board, the one you sent\n"
		"to the device with echo.  The board stays there.\n",
	.example = "  echo '1 2 3/4 0 6/7 5 8' > /dev/tileshift\n"
		   "  tileshift result\n",
	.common = TAKES_ALL & ~TAKES_TABLES,
	.unlisted = TAKES_ENGINE,
	.run = run,
};
