/* SPDX-License-Identifier: GPL-2.0-only */
/* Takes away a few stray numbers above a goal. */
#ifndef TILESHIFT_READ_ASIDE_H
#define TILESHIFT_READ_ASIDE_H

#include "cause.h"

bool aside_take(struct context *context, const struct heading *above,
		struct input_item *item);

#endif /* TILESHIFT_READ_ASIDE_H */
