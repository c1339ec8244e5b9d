/* SPDX-License-Identifier: GPL-2.0-only */
/* The 4x4 search with pattern databases.  Use it through search.h. */
#ifndef TILESHIFT_TABLES_TUNED_H
#define TILESHIFT_TABLES_TUNED_H

#include "../search.h"

struct ts_search *ts_tuned_create(const struct ts_board *board,
				  const struct ts_board *goal,
				  const struct ts_tables *tables);

#endif /* TILESHIFT_TABLES_TUNED_H */
