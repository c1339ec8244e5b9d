/* SPDX-License-Identifier: GPL-2.0-only */
/* Reading the value of --goal. */
#ifndef TILESHIFT_READ_GOALS_H
#define TILESHIFT_READ_GOALS_H

#include "input.h"

/* Returns false after saying what is wrong. */
bool goal_read(struct goal *goal, const char *text,
	       const struct input_hints *hints);

#endif /* TILESHIFT_READ_GOALS_H */
