/* SPDX-License-Identifier: GPL-2.0-only */
/* Seeing any goal as the one that the tables were built for. */
#ifndef TILESHIFT_TABLES_VIEW_H
#define TILESHIFT_TABLES_VIEW_H

#include "grid.h"

/**
 * struct ts_view - a way of looking at boards
 * @cell: where each cell appears
 * @real_cell: which cell appears at each
 * @tile: what each tile is called
 * @detour: slides from the goal to the board that looks like the tables' goal
 */
struct ts_view {
	u8 cell[TS_MAX_CELLS];
	u8 real_cell[TS_MAX_CELLS];
	u8 tile[TS_MAX_CELLS];
	unsigned int detour;
};

void ts_view_init(struct ts_view *view, const struct ts_board *goal,
		  bool transposed);
void ts_view_apply(const struct ts_view *view, const struct ts_board *board,
		   u8 seen[TS_MAX_CELLS]);

#endif /* TILESHIFT_TABLES_VIEW_H */
