/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Who sent which board when, so that an answer can be checked even while others
 * write to the same place.  Every worker has boards of its own, all different.
 * After a worker has sent one, a true answer is about that board, or about one
 * whose write to the same place had not finished by then.
 */
#ifndef TILESHIFT_STRESS_LEDGER_H
#define TILESHIFT_STRESS_LEDGER_H

#include "oracle.h"

#define MAX_WORKERS 64
#define BOARDS_EACH 4

/* Call this before forking. */
void ledger_init(unsigned int workers, uint64_t *seed);
const struct truth *ledger_board(unsigned int worker, unsigned int which);

/* Send a board to @fd, which stands for @place; returns the time before. */
unsigned long ledger_send(int fd, unsigned int place, unsigned int worker,
			  unsigned int which);

/* Ask a random question of @fd, whose board is known. */
void ask_about(int fd, const struct truth *truth, uint64_t *seed);
/* The same, when it may be any board that was sent to @place after @since. */
void ask_about_any(int fd, unsigned int place, unsigned long since,
		   uint64_t *seed);
unsigned long ledger_answers(void);

#endif /* TILESHIFT_STRESS_LEDGER_H */
