/* SPDX-License-Identifier: GPL-2.0-only */
/* Keeping an answer's watcher told during long work, and letting it stop that. */
#ifndef TILESHIFT_ENGINE_WATCH_H
#define TILESHIFT_ENGINE_WATCH_H

#include "answer.h"

bool watch_tell(struct answer *answer, struct watcher *watcher,
		const struct tileshift_solve *search);
int watch_search(struct answer *answer, struct engine *engine,
		 struct tileshift_solve *search, struct watcher *watcher);

#endif /* TILESHIFT_ENGINE_WATCH_H */
