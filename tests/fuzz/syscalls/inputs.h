/* SPDX-License-Identifier: GPL-2.0-only */
/* Seeded random texts and goals: mostly good, often nearly so. */
#ifndef TILESHIFT_FUZZ_INPUTS_H
#define TILESHIFT_FUZZ_INPUTS_H

#include "puzzle.h"

#define TEXT_ROOM (TILESHIFT_MAX_TEXT + 4096)

extern uint64_t fuzz_seed;

static inline unsigned int roll(unsigned int below)
{
	return puzzle_random(&fuzz_seed, below);
}

static inline bool one_in(unsigned int odds)
{
	return !roll(odds);
}

/* Of the size of @like, unless that is all zeros. */
struct tileshift_board random_goal(const struct tileshift_board *like);
/* Usually a board near @goal, or the default one.  Returns the length. */
unsigned int random_text(char text[TEXT_ROOM],
			 const struct tileshift_board *goal);

#endif /* TILESHIFT_FUZZ_INPUTS_H */
