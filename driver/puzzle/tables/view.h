/* SPDX-License-Identifier: GPL-2.0-only */
/* Seeing any 4x4 goal as the one that the tables were built for. */
#ifndef TILESHIFT_TABLES_VIEW_H
#define TILESHIFT_TABLES_VIEW_H

#include "index.h"

/**
 * struct ts_view - a way of looking at boards
 * @cell: where each cell appears
 * @tile: what each tile is called
 * @detour: slides from the goal to the board that looks like the tables' goal
 */
struct ts_view {
	u8 cell[TS_CELLS];
	u8 tile[TS_CELLS];
	unsigned int detour;
};

void ts_view_init(struct ts_view *view, const struct ts_board *goal,
		  bool transposed);
void ts_view_apply(const struct ts_view *view, const struct ts_board *board,
		   u8 seen[TS_CELLS]);

#endif /* TILESHIFT_TABLES_VIEW_H */
