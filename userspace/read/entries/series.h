/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds a series of names in a header, such as "c1,c2,c3", and tells it from a row of cells. */
#ifndef TILESHIFT_READ_SERIES_H
#define TILESHIFT_READ_SERIES_H

#include "columns.h"

struct columns series_find(const struct fields *names, unsigned int first);
bool series_take(struct header *header, const struct fields *names,
		 const char *line, const char *next, bool named);

#endif /* TILESHIFT_READ_SERIES_H */
