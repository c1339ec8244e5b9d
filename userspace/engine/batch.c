// SPDX-License-Identifier: GPL-2.0-only
/*
 * Many boards: asked about side by side, and printed in their own order.
 *
 * Every worker does the whole job.  It reads the next board into a ring, asks
 * its own engine, and prints whatever is finished at the old end of the ring.
 * No board is handed from thread to thread, so none waits for a wake-up, and
 * the ring's size bounds the memory however long the batch is.
 */

#include <pthread.h>
#include <unistd.h>

#include "batch.h"
#include "output.h"
#include "print/progress.h"
#include "system/interrupt.h"

/* One board can take as long as hundreds of others, which go on meanwhile. */
#define SLOTS_PER_JOB 512

/**
 * struct slot - a board between reading and printing
 * @answer: the board; its worker's alone until @done
 * @error: the engine's negative errno, which ends the batch
 * @unopened: @error came from opening the engine
 * @done: it can be printed
 */
struct slot {
	struct answer answer;
	int error;
	bool unopened;
	bool done;
};

/**
 * struct batch - what the workers share
 * @plan: what to do
 * @ring: board number N is in slot N % @slots
 * @slots: the size of @ring
 * @input_lock: guards @input, @ended and @taken; taken before @output_lock
 * @input: the boards
 * @ended: no more are to be read
 * @taken: boards read so far
 * @output_lock: guards the rest, each slot's @done, and the terminal
 * @room: signalled when @printed grows
 * @printed: boards printed so far
 * @status: the highest exit status so far
 */
struct batch {
	const struct batch_plan *plan;
	struct slot *ring;
	unsigned int slots;

	pthread_mutex_t input_lock;
	struct input *input;
	bool ended;
	u64 taken;

	pthread_mutex_t output_lock;
	pthread_cond_t room;
	u64 printed;
	int status;
};

/**
 * struct worker - one thread
 * @watcher: hears how its search is going
 * @batch: what it shares
 * @engine: opened for its first good board, so that bad input needs no device
 * @slot: the board that it is working on
 */
struct worker {
	struct watcher watcher;
	struct batch *batch;
	struct engine *engine;
	struct slot *slot;
};

static struct slot *slot_of(struct batch *batch, u64 number)
{
	return &batch->ring[number % batch->slots];
}

static void wait_for_room(struct batch *batch)
{
	pthread_mutex_lock(&batch->output_lock);
	while (batch->taken - batch->printed == batch->slots)
		pthread_cond_wait(&batch->room, &batch->output_lock);
	pthread_mutex_unlock(&batch->output_lock);
}

/* Returns NULL when there is no more to do. */
static struct slot *take_board(struct batch *batch)
{
	struct slot *slot;

	pthread_mutex_lock(&batch->input_lock);
	wait_for_room(batch);
	slot = slot_of(batch, batch->taken);
	if (!batch->ended && !interrupt_pending() &&
	    input_next(batch->input, &slot->answer.item)) {
		batch->taken++;
	} else {
		batch->ended = true;
		slot = NULL;
	}
	pthread_mutex_unlock(&batch->input_lock);
	return slot;
}

/* Of all the searches, show the one that the output is waiting for. */
static void show_progress(struct watcher *watcher,
			  const struct tileshift_solve *search)
{
	struct worker *worker = container_of(watcher, struct worker, watcher);
	struct batch *batch = worker->batch;

	pthread_mutex_lock(&batch->output_lock);
	if (worker->slot == slot_of(batch, batch->printed))
		progress_show(search);
	pthread_mutex_unlock(&batch->output_lock);
}

static void ask(struct worker *worker)
{
	const struct batch_plan *plan = worker->batch->plan;
	struct slot *slot = worker->slot;

	if (!answer_prepare(&slot->answer, plan->options))
		return;
	if (!worker->engine)
		worker->engine = engine_try_open(plan->options);
	slot->unopened = !worker->engine;
	if (slot->unopened)
		slot->error = -errno;
	else
		slot->error = answer_find(&slot->answer, worker->engine,
					  plan->question, plan->options,
					  &worker->watcher);
}

/* Other workers may be deep in a search or waiting for text; leave them. */
static void abandon(struct batch *batch, int status)
{
	_exit(output_finish(exit_worst(batch->status, status)));
}

static void print_slot(struct batch *batch, struct slot *slot)
{
	const struct batch_plan *plan = batch->plan;

	progress_clear();
	if (slot->unopened)
		abandon(batch, engine_fail_open(plan->options, slot->error));
	if (slot->error)
		abandon(batch, engine_fail_as(plan->options, slot->error));

	batch->status = exit_worst(batch->status,
				   plan->print(&slot->answer, plan->options));
	/* The next answer may be minutes away, unless it is only a verdict. */
	if (plan->question != ASK_VERDICT)
		fflush(stdout);
	if (output_failed())
		abandon(batch, EXIT_BAD_INPUT);
}

static void finish_board(struct batch *batch, struct slot *slot)
{
	unsigned int holds = 0;

	pthread_mutex_lock(&batch->output_lock);
	slot->done = true;
	while ((slot = slot_of(batch, batch->printed))->done) {
		print_slot(batch, slot);
		holds += slot->answer.holds_interrupt;
		answer_clear(&slot->answer);
		slot->done = false;
		batch->printed++;
	}
	interrupt_release(holds);
	pthread_cond_signal(&batch->room);
	pthread_mutex_unlock(&batch->output_lock);
}

static void *work(void *batch)
{
	struct worker worker = { .watcher.tell = show_progress,
				 .batch = batch };

	while ((worker.slot = take_board(batch))) {
		ask(&worker);
		finish_board(batch, worker.slot);
	}
	engine_close(worker.engine);
	return NULL;
}

/* The calling thread is a worker too, so the batch needs no other to finish. */
static void run_workers(struct batch *batch)
{
	pthread_t threads[BATCH_MAX_JOBS];
	unsigned int count;

	for (count = 0; count + 1 < batch->plan->jobs; count++) {
		int error = pthread_create(&threads[count], NULL, work, batch);

		if (error) {
			complain("going on with %u job%s: %s", count + 1,
				 plural(count + 1), strerror(error));
			break;
		}
	}
	work(batch);
	while (count--)
		pthread_join(threads[count], NULL);
}

/* Work through the boards that the operands name; returns the exit status. */
int batch_run(const struct batch_plan *plan, int argc, char **argv)
{
	const struct options *options = plan->options;
	struct batch batch = {
		.plan = plan,
		.slots = (plan->jobs - 1) * SLOTS_PER_JOB + 1,
		.input_lock = PTHREAD_MUTEX_INITIALIZER,
		.output_lock = PTHREAD_MUTEX_INITIALIZER,
		.room = PTHREAD_COND_INITIALIZER,
	};

	batch.ring = must(calloc(batch.slots, sizeof(*batch.ring)));
	batch.input =
		must(input_open(argc, argv, options->width, options->height));
	run_workers(&batch);
	input_close(batch.input);
	free(batch.ring);
	return batch.status;
}
