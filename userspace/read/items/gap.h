/* SPDX-License-Identifier: GPL-2.0-only */
/* A gap that may be something else: a bullet, or another column. */
#ifndef TILESHIFT_READ_GAP_H
#define TILESHIFT_READ_GAP_H

#include "cause.h"

#define EMPTY_FIELD \
	"the empty field can be the gap or a separator too many; take it out, or use --column"

void gap_check(const struct context *context, const struct reading *reading,
	       struct input_item *item);

#endif /* TILESHIFT_READ_GAP_H */
