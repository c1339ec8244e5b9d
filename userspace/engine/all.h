/* SPDX-License-Identifier: GPL-2.0-only */
/* Every shortest solution of a board. */
#ifndef TILESHIFT_ENGINE_ALL_H
#define TILESHIFT_ENGINE_ALL_H

#include "answer.h"

#define ALL_DEFAULT_LISTED 1000
#define ALL_MAX_LISTED 100000

int all_find(struct answer *answer, struct engine *engine,
	     const struct request *request, struct watcher *watcher);

#endif /* TILESHIFT_ENGINE_ALL_H */
