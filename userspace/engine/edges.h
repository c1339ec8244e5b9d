/* SPDX-License-Identifier: GPL-2.0-only */
/* Solving a board from its edges in.  It takes many slides, but always works. */
#ifndef TILESHIFT_EDGES_H
#define TILESHIFT_EDGES_H

#include "fast.h"

int edges_finish(struct engine *engine, const struct ts_board *board,
		 const struct ts_board *goal, struct fast_solution *solution);

#endif /* TILESHIFT_EDGES_H */
