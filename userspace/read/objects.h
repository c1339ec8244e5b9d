/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 3, for JSON: an object gives up the text of its boards. */
#ifndef TILESHIFT_READ_OBJECTS_H
#define TILESHIFT_READ_OBJECTS_H

#include "entry.h"

struct entry *objects_take(struct text *text, const char *wanted,
			   unsigned long *bad_line);

#endif /* TILESHIFT_READ_OBJECTS_H */
