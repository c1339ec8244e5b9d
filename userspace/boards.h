/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The path of a board, for the subcommands that share it: read it, give it its
 * goal, ask an engine, and hand the answer to a printer.
 */
#ifndef TILESHIFT_BOARDS_H
#define TILESHIFT_BOARDS_H

#include "options.h"
#include "read/input.h"

/**
 * struct plan - what a subcommand wants done with each board
 * @options: the common options
 * @request: what to ask
 * @jobs: boards to work on at once, 1 to %BATCH_MAX_JOBS
 * @print: print an answer, and return the exit status that it calls for.  One
 *	call runs at a time.
 */
struct plan {
	const struct options *options;
	struct request request;
	unsigned int jobs;
	int (*print)(const struct answer *answer, const struct plan *plan);
};

/* The whole path.  These return the exit status. */
int boards_answer_all(const struct plan *plan, int argc, char **argv);
int boards_answer_one(const struct plan *plan, const struct answer *answer);

/* Its first steps alone. */
struct input *boards_open(const struct options *options, int argc, char **argv);
bool boards_next(struct input *input, const struct options *options,
		 struct answer *answer);
void boards_set_goal(struct answer *answer, const struct options *options,
		     const struct goal *own);

/* These say what an engine's negative errno means, and return the exit status. */
int boards_fail(const struct options *options, int error);
int boards_fail_open(const struct options *options, int error);

#endif /* TILESHIFT_BOARDS_H */
