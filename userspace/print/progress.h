/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The line that a terminal shows during a long search.  One caller at a time.
 */
#ifndef TILESHIFT_PROGRESS_H
#define TILESHIFT_PROGRESS_H

#include "puzzle/env.h"

void progress_show(const struct tileshift_solve *search, bool building);
void progress_clear(void);

#endif /* TILESHIFT_PROGRESS_H */
