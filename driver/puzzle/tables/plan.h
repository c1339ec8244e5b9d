/* SPDX-License-Identifier: GPL-2.0-only */
/* What each slide does to the two views, worked out once for a goal. */
#ifndef TILESHIFT_TABLES_PLAN_H
#define TILESHIFT_TABLES_PLAN_H

#include "shape.h"
#include "view.h"

/* Room for the tiles in an array; a power of two is quicker to index. */
#define TS_TILE_ROOM 32

/**
 * struct ts_seen_move - a move of the gap, as one view sees it
 * @cells: the two cells that change in the view, a bit each
 * @field: the grid's field for the view's cell where the gap ends up
 * @view: which view this is
 * @sign: 1 if the tile goes down in the view, -1 if up, and 0 if sideways
 * @passed: the cells that come between the two in the view's reading order
 */
struct ts_seen_move {
	u32 cells;
	u8 field;
	u8 view;
	s8 sign;
	u8 passed[TS_MAX_WIDTH - 1];
};

/**
 * struct ts_move - a move of the gap from one cell in one direction
 * @seen: the move in both views, in the order that they are looked up in.  On a
 *	square board it is sideways in one of them, and that comes first.
 * @from: the cell of the tile, where the gap ends up
 * @to: the cell of the gap
 * @way: the direction
 */
struct ts_move {
	struct ts_seen_move seen[TS_VIEWS];
	u8 from;
	u8 to;
	u8 way;
};

/**
 * struct ts_lookup - a group's tables, copied to save the search some pointers
 * @pattern: its database
 * @index: that database's index
 */
struct ts_lookup {
	struct ts_pattern pattern;
	struct ts_index index;
};

/**
 * struct ts_plan - all that the search looks up for one goal
 * @shape: the tables
 * @views: the two ways of looking at a board
 * @lookups: the tables of each slot
 * @slot: the slot that each tile belongs to, in each view
 * @moves: by the gap's cell and direction; only those on the board are set
 * @pass: what to add to a group's order when one tile goes down past another:
 *	by the view, the tile that moves and the tile that it passes.  It is
 *	zero if they are in different groups.
 *
 * Cells and tiles have the real board's numbers, unless a view is named.
 */
struct ts_plan {
	const struct ts_shape *shape;
	struct ts_view views[TS_VIEWS];
	struct ts_lookup lookups[TS_SLOTS];
	u8 slot[TS_VIEWS][TS_TILE_ROOM];
	struct ts_move moves[TS_MAX_CELLS][TS_DIRECTIONS];
	s16 pass[TS_VIEWS][TS_TILE_ROOM][TS_TILE_ROOM];
};

void ts_plan_init(struct ts_plan *plan, const struct ts_shape *shape,
		  const struct ts_board *goal);

#endif /* TILESHIFT_TABLES_PLAN_H */
