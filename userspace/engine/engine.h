/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Where answers come from: one open file of the device, or with --engine user
 * the same code in this process.  Each thread needs an engine of its own.
 *
 * The calls mirror the ioctls and return 0 or a negative errno.  They print
 * nothing; engine_fail() says what an error means.
 */
#ifndef TILESHIFT_ENGINE_H
#define TILESHIFT_ENGINE_H

#include "options.h"

#define ENGINE_USER_NAME "--engine user"
#define ENGINE_NO_TABLES \
	"--heuristic tables needs a 4x4 board, and tables other than none"

struct input_item;

/**
 * struct engine - what both kinds have; each embeds it
 * @name: for messages
 * @set: see engine_set()
 * @check: see engine_check()
 * @solve: see engine_solve()
 * @close: free the engine
 */
struct engine {
	const char *name;
	int (*set)(struct engine *engine, const struct ts_board *board,
		   const struct ts_board *goal);
	int (*check)(struct engine *engine, struct tileshift_check *check);
	int (*solve)(struct engine *engine, struct tileshift_solve *solve);
	void (*close)(struct engine *engine);
};

/* Returns NULL after saying why; the exit status is then EXIT_NO_DEVICE. */
struct engine *engine_open(const struct options *options);
/* Likewise, but says nothing and sets errno. */
struct engine *engine_try_open(const struct options *options);
void engine_close(struct engine *engine);

/* Say what @error means, and return the exit status for it. */
int engine_fail(const struct engine *engine, int error);
/* The same without the engine at hand, and for a failure to open one. */
int engine_fail_as(const struct options *options, int error);
int engine_fail_open(const struct options *options, int error);

/* Start afresh on a valid board and a goal of its size. */
static inline int engine_set(struct engine *engine,
			     const struct ts_board *board,
			     const struct ts_board *goal)
{
	return engine->set(engine, board, goal);
}

static inline int engine_check(struct engine *engine,
			       struct tileshift_check *check)
{
	return engine->check(engine, check);
}

/*
 * As TILESHIFT_IOC_SOLVE: it goes on from where the last call stopped, and the
 * device's may end with -EINTR.  Start from a copy of options->search.
 */
static inline int engine_solve(struct engine *engine,
			       struct tileshift_solve *solve)
{
	return engine->solve(engine, solve);
}

/* The two kinds, for engine_open(). */
struct engine *engine_open_device(const char *path);
struct engine *engine_open_user(const char *tables);

int engine_device_board(struct engine *engine, struct input_item *item);

#endif /* TILESHIFT_ENGINE_H */
