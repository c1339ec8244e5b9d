/* SPDX-License-Identifier: GPL-2.0-only */
/* Running a search in the calling task. */
#ifndef TILESHIFT_SOLVE_H
#define TILESHIFT_SOLVE_H

#include "puzzle/search.h"

struct ts_state;

int ts_solve(struct ts_state *state, enum tileshift_heuristic wanted,
	     struct ts_limits limits);

#endif /* TILESHIFT_SOLVE_H */
