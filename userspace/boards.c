// SPDX-License-Identifier: GPL-2.0-only
/* The path of a board through the folders read/, engine/ and print/. */

#include <unistd.h>

#include "boards.h"
#include "engine/batch.h"
#include "output.h"
#include "print/progress.h"
#include "system/diagnose.h"
#include "system/interrupt.h"

#define NO_TABLES \
	"--heuristic tables needs tables for this shape: small ones serve up to 16 cells, large ones up to 21 and 5x5"

/**
 * struct run - one subcommand's batch
 * @client: the part that the batch sees
 * @plan: what to do
 * @input: the boards, or NULL if there is only @given
 * @given: a board that is at hand; NULL once it has been taken
 * @status: the highest exit status so far
 */
struct run {
	struct batch_client client;
	const struct plan *plan;
	struct input *input;
	const struct answer *given;
	int status;
};

/*
 * Turn @answer into an error, which names the board's place as the reader does.
 */
static void __printf(2, 3) refuse(struct answer *answer, const char *cause, ...)
{
	va_list args;
	int used = 0;

	if (answer->file)
		used = snprintf(answer->error, sizeof(answer->error),
				"%.300s: line %lu: ", answer->file,
				answer->line);
	va_start(args, cause);
	vsnprintf(answer->error + used, sizeof(answer->error) - used, cause,
		  args);
	va_end(args);
	answer->status = ANSWER_INVALID;
}

/*
 * Give a board its goal, or an error if that or --size does not fit it.  @own
 * is the goal that came with the board, or NULL; --goal wins over it.
 */
void boards_set_goal(struct answer *answer, const struct options *options,
		     const struct goal *own)
{
	const struct goal *wanted = own && !options->goal_text ? own :
								 &options->goal;
	const struct ts_board *board = &answer->board;
	struct ts_board *goal = &answer->goal;

	if (answer->error[0])
		return;
	answer->goal_kind = wanted->kind;
	if (options->hints.width && (board->width != options->hints.width ||
				     board->height != options->hints.height))
		refuse(answer, "the board is %ux%u, but --size is %ux%u",
		       board->width, board->height, options->hints.width,
		       options->hints.height);
	else if (!goal_resolve(wanted, board->width, board->height, goal))
		refuse(answer, "the board is %ux%u, but the goal is %ux%u",
		       board->width, board->height, goal->width, goal->height);
}

/* Begin to read the boards that the operands name; input_close() ends it. */
struct input *boards_open(const struct options *options, int argc, char **argv)
{
	return must(input_open(argc, argv, &options->hints));
}

/*
 * Fill a zeroed @answer with the next board and its goal.  False after the
 * last.
 */
bool boards_next(struct input *input, const struct options *options,
		 struct answer *answer)
{
	struct input_item item;

	if (!input_next(input, &item))
		return false;
	answer->file = item.file;
	answer->line = item.line;
	if (item.error[0])
		snprintf(answer->error, sizeof(answer->error), "%s",
			 item.error);
	else
		answer->board = item.board;
	boards_set_goal(answer, options, item.has_goal ? &item.goal : NULL);
	return true;
}

int boards_fail(const struct options *options, int error)
{
	if (error == -EOPNOTSUPP) {
		complain(NO_TABLES);
		return EXIT_BAD_INPUT;
	}
	complain("%s: %s", options_engine_name(options), strerror(-error));
	diagnose_shortage(stderr, -error);
	return error == -ENOMEM || error == -EINTR ? EXIT_LIMIT :
						     EXIT_NO_DEVICE;
}

int boards_fail_open(const struct options *options, int error)
{
	complain("cannot use %s: %s", options->engine.device,
		 error == -ENOTTY ? "not a tileshift device" :
				    strerror(-error));
	diagnose_device(options->engine.device, -error);
	return EXIT_NO_DEVICE;
}

static bool next(struct batch_client *client, struct answer *answer)
{
	struct run *run = container_of(client, struct run, client);

	if (run->given) {
		*answer = *run->given;
		run->given = NULL;
		return true;
	}
	return run->input && !interrupt_pending() &&
	       boards_next(run->input, run->plan->options, answer);
}

/*
 * Show a long search's progress, and return false to stop it after Ctrl-C.  The
 * exit is put off until deliver() has printed what the search has found so far.
 */
static bool watch(const struct answer *answer,
		  const struct tileshift_solve *search, bool awaited)
{
	if (!answer->watched)
		interrupt_hold();
	if (awaited)
		progress_show(search, answer->building);
	return !interrupt_pending();
}

/* Exit now: other jobs may be deep in a search, or waiting for text. */
static void abandon(const struct run *run, int status)
{
	_exit(output_finish(exit_worst(run->status, status)));
}

static void deliver(struct batch_client *client, struct answer *answer,
		    int error, bool opened)
{
	struct run *run = container_of(client, struct run, client);
	const struct plan *plan = run->plan;

	progress_clear();
	interrupt_hold();
	if (error && !opened)
		abandon(run, boards_fail_open(plan->options, error));
	else if (error == -EOPNOTSUPP)
		refuse(answer, NO_TABLES);
	else if (error)
		abandon(run, boards_fail(plan->options, error));

	run->status = exit_worst(run->status, plan->print(answer, plan));
	/* The next answer may be minutes away, unless it is only a verdict. */
	if (plan->request.question != ASK_VERDICT)
		fflush(stdout);
	if (output_failed())
		abandon(run, EXIT_BAD_INPUT);
	if (answer->watched)
		interrupt_release();
	interrupt_release();
}

static void fewer_jobs(unsigned int jobs, int error)
{
	complain("going on with %u job%s: %s", jobs, plural(jobs),
		 strerror(error));
}

static int run_batch(struct run *run)
{
	run->client = (struct batch_client){
		.request = &run->plan->request,
		.jobs = run->plan->jobs,
		.next = next,
		.deliver = deliver,
		.watch = watch,
		.fewer_jobs = fewer_jobs,
	};
	batch_run(&run->client);
	return run->status;
}

/* Answer for the boards that the operands name. */
int boards_answer_all(const struct plan *plan, int argc, char **argv)
{
	struct input *input = boards_open(plan->options, argc, argv);
	int status = run_batch(&(struct run){ .plan = plan, .input = input });

	input_close(input);
	return status;
}

/* Answer for a board that has been through boards_set_goal(). */
int boards_answer_one(const struct plan *plan, const struct answer *answer)
{
	return run_batch(&(struct run){ .plan = plan, .given = answer });
}
