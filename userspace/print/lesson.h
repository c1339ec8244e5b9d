/* SPDX-License-Identifier: GPL-2.0-only */
/* The parity count, worked through as on a blackboard. */
#ifndef TILESHIFT_LESSON_H
#define TILESHIFT_LESSON_H

#include "engine/answer.h"

void lesson_print(const struct answer *answer);

#endif /* TILESHIFT_LESSON_H */
