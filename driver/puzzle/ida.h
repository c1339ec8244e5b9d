/* SPDX-License-Identifier: GPL-2.0-only */
/* The plain search, for boards of any size.  Use it through search.h. */
#ifndef TILESHIFT_PUZZLE_IDA_H
#define TILESHIFT_PUZZLE_IDA_H

#include "search.h"

struct ts_search *ts_ida_create(const struct ts_board *board,
				const struct ts_board *goal,
				enum tileshift_heuristic heuristic);

#endif /* TILESHIFT_PUZZLE_IDA_H */
