/* SPDX-License-Identifier: GPL-2.0-only */
/* Many boards: asked about side by side, and printed in their own order. */
#ifndef TILESHIFT_BATCH_H
#define TILESHIFT_BATCH_H

#include "answer.h"

#define BATCH_MAX_JOBS 256

/**
 * struct batch_plan - what to do with each board
 * @options: the common options
 * @question: what to ask
 * @jobs: boards to work on at once, 1 to %BATCH_MAX_JOBS
 * @print: print an answer, and return the exit status that it calls for.  One
 *	call runs at a time.
 */
struct batch_plan {
	const struct options *options;
	enum question question;
	unsigned int jobs;
	int (*print)(const struct answer *answer,
		     const struct options *options);
};

int batch_run(const struct batch_plan *plan, int argc, char **argv);

#endif /* TILESHIFT_BATCH_H */
