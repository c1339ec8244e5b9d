/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Where answers come from: one open file of the device, or with --engine user
 * the same code in this process.  Each thread needs an engine of its own.
 *
 * The calls mirror the ioctls and return 0 or a negative errno.  They print
 * nothing.
 */
#ifndef TILESHIFT_ENGINE_H
#define TILESHIFT_ENGINE_H

#include "puzzle/tables/tables.h"

/* The default of the module's timeout_ms. */
#define DEFAULT_TIMEOUT_NS (10 * NSEC_PER_SEC)

/**
 * struct engine_choice - which engine to open
 * @user: the one in this process, and not the device
 * @device: the device's path
 * @tier: the tables that the one in this process builds
 */
struct engine_choice {
	bool user;
	const char *device;
	enum ts_tier tier;
};

/**
 * struct engine - what both kinds have; each embeds it
 * @set: see engine_set()
 * @check: see engine_check()
 * @solve: see engine_solve()
 * @close: free the engine
 */
struct engine {
	int (*set)(struct engine *engine, const struct ts_board *board,
		   const struct ts_board *goal);
	int (*check)(struct engine *engine, struct tileshift_check *check);
	int (*solve)(struct engine *engine, struct tileshift_solve *solve);
	void (*close)(struct engine *engine);
};

/* Returns NULL with errno set: ENOTTY for a file that is not our device. */
struct engine *engine_open(const struct engine_choice *choice);
void engine_close(struct engine *engine);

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
 * As TILESHIFT_IOC_SOLVE: it goes on from where the last call stopped.  The
 * board must be solvable, and the heuristic the same until engine_set().
 */
static inline int engine_solve(struct engine *engine,
			       struct tileshift_solve *solve)
{
	return engine->solve(engine, solve);
}

/* The two kinds, for engine_open(). */
struct engine *engine_open_device(const char *path);
struct engine *engine_open_user(enum ts_tier tier);

int engine_device_board(struct engine *engine, struct ts_board *board,
			char fault[TILESHIFT_MESSAGE_SIZE]);

#endif /* TILESHIFT_ENGINE_H */
