/* SPDX-License-Identifier: GPL-2.0-only */
/* What each slide does to the two views, worked out once for a goal. */
#ifndef TILESHIFT_TABLES_PLAN_H
#define TILESHIFT_TABLES_PLAN_H

#include "tables.h"
#include "view.h"

#define TS_VIEWS 2

/* Each group is followed in both views.  A slot numbers one such pair. */
#define TS_SLOTS (TS_VIEWS * TS_MAX_GROUPS)

/* Each slide is sideways in one view, and vertical in the other. */
enum ts_axis {
	TS_SIDEWAYS,
	TS_VERTICAL,
	TS_AXES
};

/**
 * struct ts_seen_move - a move of the gap, as one view sees it
 * @cells: the two cells that change, a bit each
 * @gap: the gap's cell afterwards
 * @view: which view this is
 */
struct ts_seen_move {
	u16 cells;
	u8 gap;
	u8 view;
};

/**
 * struct ts_move - a move of the gap from one cell in one direction
 * @seen: the move in the view where it is sideways, and where it is vertical
 * @passed: the cells between @from and @to, in the latter view's reading order
 * @from: the cell of the tile, where the gap ends up
 * @to: the cell of the gap
 * @way: the direction
 */
struct ts_move {
	struct ts_seen_move seen[TS_AXES];
	u8 passed[TS_SIDE - 1];
	u8 from;
	u8 to;
	u8 way;
};

/**
 * struct ts_plan - all that the search looks up for one goal
 * @index: the numbers of the places
 * @prune: the state machine that spots duplicate paths
 * @views: the board as it is, and along its diagonal
 * @patterns: the database of each slot
 * @slot: the slot that each tile belongs to, in each view
 * @moves: by the gap's cell and direction; only those on the board are set
 * @pass: what to add to a group's order when one tile passes another: by the
 *	gap's direction, the tile that moves and the tile that it passes.  It is
 *	zero if they are in different groups.
 *
 * Cells and tiles have the real board's numbers, except in a ts_seen_move.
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
