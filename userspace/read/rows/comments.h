/* SPDX-License-Identifier: GPL-2.0-only */
/* Cuts each comment off its line, and notes what it says. */
#ifndef TILESHIFT_READ_COMMENTS_H
#define TILESHIFT_READ_COMMENTS_H

#include "lines.h"

char *comments_take(struct lines *lines, char *line);

#endif /* TILESHIFT_READ_COMMENTS_H */
