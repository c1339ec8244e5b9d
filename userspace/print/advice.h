/* SPDX-License-Identifier: GPL-2.0-only */
/* What to do about an answer that is no solution. */
#ifndef TILESHIFT_ADVICE_H
#define TILESHIFT_ADVICE_H

#include "engine/answer.h"

/**
 * struct repair - the ways out for a board that cannot reach its goal
 * @swap: two tiles, the smaller first, that make it solvable if exchanged
 * @goals: the named goals that it can reach as it is
 * @goal_count: the number of @goals
 */
struct repair {
	unsigned int swap[2];
	enum goal_kind goals[GOAL_BOARD];
	unsigned int goal_count;
};

void advice_repair(const struct answer *answer, struct repair *repair);
void advice_higher_limit(const struct answer *answer, int status);
void advice_print(const struct answer *answer, const struct request *request);

#endif /* TILESHIFT_ADVICE_H */
