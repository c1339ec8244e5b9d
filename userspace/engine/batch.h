/* SPDX-License-Identifier: GPL-2.0-only */
/* Many boards: asked about side by side, and delivered in their own order. */
#ifndef TILESHIFT_ENGINE_BATCH_H
#define TILESHIFT_ENGINE_BATCH_H

#include "answer.h"

#define BATCH_MAX_JOBS 256

/**
 * struct batch_client - the caller's side of a batch
 * @request: what to ask about each board
 * @jobs: boards to work on at once, 1 to %BATCH_MAX_JOBS
 * @next: fill in the next board, or its error; returns false after the last.
 *	One call runs at a time.
 * @deliver: take an answer.  @error is 0 or a negative errno: from
 *	answer_find() if @opened, and else from engine_open().
 * @watch: as &watcher.tell.  @awaited: this answer is the next to deliver.
 * @fewer_jobs: hear, before any board, that the errno @error leaves only @jobs
 *
 * No call of @deliver or @watch overlaps another.
 */
struct batch_client {
	const struct request *request;
	unsigned int jobs;
	bool (*next)(struct batch_client *client, struct answer *answer);
	void (*deliver)(struct batch_client *client, struct answer *answer,
			int error, bool opened);
	bool (*watch)(const struct answer *answer,
		      const struct tileshift_solve *search, bool awaited);
	void (*fewer_jobs)(unsigned int jobs, int error);
};

void batch_run(struct batch_client *client);

#endif /* TILESHIFT_ENGINE_BATCH_H */
