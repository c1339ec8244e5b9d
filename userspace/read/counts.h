/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 9, for counts: a first row that is no board may count or number them. */
#ifndef TILESHIFT_READ_COUNTS_H
#define TILESHIFT_READ_COUNTS_H

#include "cause.h"

/* A number above boards that is not their side; zeros if there is none. */
struct tally {
	unsigned long line;
	unsigned long number;
	unsigned long boards; /* since then, broken ones included */
};

bool counts_take(struct tally *tally, struct context *context,
		 const struct readings *found, struct input_item *item);
bool counts_close(struct tally *tally, struct context *context,
		  struct input_item *item);

#endif /* TILESHIFT_READ_COUNTS_H */
