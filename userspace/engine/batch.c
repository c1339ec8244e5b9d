// SPDX-License-Identifier: GPL-2.0-only
/*
 * Many boards: asked about side by side, and delivered in their own order.
 *
 * Every worker does the whole job.  It puts the next board into a ring, asks its
 * own engine, and delivers whatever is finished at the old end of the ring.
 * No board is handed from thread to thread, so none waits for a wake-up, and
 * the ring's size bounds the memory however long the batch is.
 */

#include <pthread.h>

#include "batch.h"
#include "jobs.h"
#include "output.h"

/*
 * Finished answers wait in the ring behind a slow board, which may take as long
 * as hundreds of others.
 */
#define SLOTS_PER_JOB 512

/**
 * struct slot - a board between being taken and being delivered
 * @answer: the board; its worker's alone until @done
 * @error: the engine's negative errno, or 0
 * @opened: an engine could be opened for it
 * @done: it can be delivered
 */
struct slot {
	struct answer answer;
	int error;
	bool opened;
	bool done;
};

/**
 * struct batch - what the workers share
 * @client: what to do
 * @ring: board number N is in slot N % @slots
 * @slots: the size of @ring
 * @input_lock: guards @ended and @taken; locked before @output_lock
 * @ended: there are no more boards
 * @taken: boards taken so far
 * @output_lock: guards @delivered, and each slot's @done
 * @room: signalled when @delivered grows
 * @delivered: boards delivered so far
 */
struct batch {
	struct batch_client *client;
	struct slot *ring;
	unsigned int slots;

	pthread_mutex_t input_lock;
	bool ended;
	u64 taken;

	pthread_mutex_t output_lock;
	pthread_cond_t room;
	u64 delivered;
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
	while (batch->taken - batch->delivered == batch->slots)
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
	if (!batch->ended &&
	    batch->client->next(batch->client, &slot->answer)) {
		batch->taken++;
	} else {
		batch->ended = true;
		slot = NULL;
	}
	pthread_mutex_unlock(&batch->input_lock);
	return slot;
}

static bool tell_client(struct watcher *watcher, const struct answer *answer,
			const struct tileshift_solve *search)
{
	struct worker *worker = container_of(watcher, struct worker, watcher);
	struct batch *batch = worker->batch;
	bool awaited, go_on;

	pthread_mutex_lock(&batch->output_lock);
	awaited = worker->slot == slot_of(batch, batch->delivered);
	go_on = batch->client->watch(answer, search, awaited);
	pthread_mutex_unlock(&batch->output_lock);
	return go_on;
}

static void ask(struct worker *worker)
{
	const struct request *request = worker->batch->client->request;
	struct slot *slot = worker->slot;

	slot->error = 0;
	if (slot->answer.error[0])
		return;
	if (!worker->engine)
		worker->engine = engine_open(&request->engine);
	slot->opened = worker->engine;
	if (slot->opened)
		slot->error = answer_find(&slot->answer, worker->engine,
					  request, &worker->watcher);
	else
		slot->error = -errno;
}

static void finish_board(struct batch *batch, struct slot *slot)
{
	pthread_mutex_lock(&batch->output_lock);
	slot->done = true;
	while ((slot = slot_of(batch, batch->delivered))->done) {
		batch->client->deliver(batch->client, &slot->answer,
				       slot->error, slot->opened);
		answer_clear(&slot->answer);
		slot->done = false;
		batch->delivered++;
	}
	pthread_cond_signal(&batch->room);
	pthread_mutex_unlock(&batch->output_lock);
}

static void *work(void *batch)
{
	struct worker worker = { .watcher.tell = tell_client, .batch = batch };

	while ((worker.slot = take_board(batch))) {
		ask(&worker);
		finish_board(batch, worker.slot);
	}
	engine_close(worker.engine);
	return NULL;
}

/*
 * Start a thread for each job but the first, which is the calling thread's.
 * Returns 0, or an errno after lowering @jobs to how many there are.
 */
static int start_threads(struct batch *batch, pthread_t *threads,
			 unsigned int *jobs)
{
	pthread_attr_t attributes;
	unsigned int job;
	int error = 0;

	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, JOB_STACK_BYTES);
	for (job = 1; job < *jobs; job++) {
		error = pthread_create(&threads[job], &attributes, work, batch);
		if (error)
			*jobs = job;
	}
	pthread_attr_destroy(&attributes);
	return error;
}

/* Deliver an answer for every board that @client has. */
void batch_run(struct batch_client *client)
{
	struct batch batch = {
		.client = client,
		.input_lock = PTHREAD_MUTEX_INITIALIZER,
		.output_lock = PTHREAD_MUTEX_INITIALIZER,
		.room = PTHREAD_COND_INITIALIZER,
	};
	pthread_t threads[BATCH_MAX_JOBS];
	unsigned int jobs = client->jobs;
	int error = jobs_fit(client->request, &jobs);

	batch.slots = (jobs - 1) * SLOTS_PER_JOB + 1;
	batch.ring = must(calloc(batch.slots, sizeof(*batch.ring)));

	pthread_mutex_lock(&batch.input_lock);
	error = start_threads(&batch, threads, &jobs) ?: error;
	if (error)
		client->fewer_jobs(jobs, error);
	pthread_mutex_unlock(&batch.input_lock);

	work(&batch);
	while (--jobs)
		pthread_join(threads[jobs], NULL);
	free(batch.ring);
}
