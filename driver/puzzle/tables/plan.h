/* SPDX-License-Identifier: GPL-2.0-only */
/* What each slide does to the two views, worked out once for a goal. */
#ifndef TILESHIFT_TABLES_PLAN_H
#define TILESHIFT_TABLES_PLAN_H

#include "tables.h"
#include "view.h"

#define TS_VIEWS 2

/* A slot is one group in one view. */
#define TS_SLOTS (TS_VIEWS * TS_MAX_GROUPS)

/* Each slide is sideways in one view, and vertical in the other. */
enum ts_axis {
	TS_SIDEWAYS,
	TS_VERTICAL,
	TS_AXES
};

/**
 * struct ts_sight - a move of the gap, as one view sees it
 * @cells: the two cells that change, a bit each
 * @gap: the gap's cell afterwards
 * @view: which view this is
 */
struct ts_sight {
	u16 cells;
	u8 gap;
	u8 view;
};

/**
 * struct ts_move - a move of the gap from one cell in one direction
 * @sights: by the axis that the tile moves along in that view
 * @passed: the three cells that it passes in the view where that is vertical
 * @from: the cell of the tile, where the gap ends up
 * @to: the cell of the gap
 * @way: the direction
 */
struct ts_move {
	struct ts_sight sights[TS_AXES];
	u8 passed[TS_SIDE - 1];
	u8 from;
	u8 to;
	u8 way;
};

/**
 * struct ts_plan - cells and tiles here are the board's own, unless in a sight
 * @index: the places
 * @prune: the duplicate paths
 * @views: the board as it is, and along its diagonal
 * @patterns: by slot
 * @slot: by view and tile
 * @moves: by the gap's cell and direction; only those on the board are set
 * @pass: the change in order, by the gap's direction, the tile that moves and
 *	the tile that it passes; zero if they are in different groups
 */
struct ts_plan {
	const struct ts_index *index;
	struct ts_prune prune;
	struct ts_view views[TS_VIEWS];
	struct ts_pattern patterns[TS_SLOTS];
	u8 slot[TS_VIEWS][TS_CELLS];
	struct ts_move moves[TS_CELLS][TS_DIRECTIONS];
	s16 pass[TS_DIRECTIONS][TS_CELLS][TS_CELLS];
};

void ts_plan_init(struct ts_plan *plan, const struct ts_tables *tables,
		  const struct ts_board *goal);

#endif /* TILESHIFT_TABLES_PLAN_H */
