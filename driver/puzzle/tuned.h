/* SPDX-License-Identifier: GPL-2.0-only */
/* The search with pattern databases, in tables/.  Use it through search.h. */
#ifndef TILESHIFT_PUZZLE_TUNED_H
#define TILESHIFT_PUZZLE_TUNED_H

#include "search.h"

#ifdef CONFIG_TILESHIFT_TABLES

bool ts_tuned_applies(const struct ts_board *board,
		      const struct ts_tables *tables);
struct ts_search *ts_tuned_create(const struct ts_board *board,
				  const struct ts_board *goal,
				  const struct ts_tables *tables);

#else /* Kbuild has left tables/ out. */

static inline bool ts_tuned_applies(const struct ts_board *board,
				    const struct ts_tables *tables)
{
	return false;
}

static inline struct ts_search *ts_tuned_create(const struct ts_board *board,
						const struct ts_board *goal,
						const struct ts_tables *tables)
{
	return NULL;
}

#endif /* CONFIG_TILESHIFT_TABLES */

#endif /* TILESHIFT_PUZZLE_TUNED_H */
