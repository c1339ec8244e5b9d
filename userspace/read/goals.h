/* SPDX-License-Identifier: GPL-2.0-only */
/* Reading the value of --goal. */
#ifndef TILESHIFT_READ_GOALS_H
#define TILESHIFT_READ_GOALS_H

#include "goal.h"

/*
 * @width and @height are --size, or both zero.  Returns false after saying
 * what is wrong.
 */
bool goal_read(struct goal *goal, const char *text, unsigned int width,
	       unsigned int height);

#endif /* TILESHIFT_READ_GOALS_H */
