/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 4, for comments: each is cut off its line, and what it says is noted. */
#ifndef TILESHIFT_READ_COMMENTS_H
#define TILESHIFT_READ_COMMENTS_H

#include "lines.h"

char *comments_take(struct lines *lines, char *line);

#endif /* TILESHIFT_READ_COMMENTS_H */
