// SPDX-License-Identifier: GPL-2.0-only
/*
 * What each slide does to the two views, worked out once for a goal.  With
 * this, the search moves the tiles of the real board and never mirrors or
 * renames anything.
 */

#include "plan.h"

static void plan_group(struct ts_plan *plan, unsigned int view,
		       unsigned int group)
{
	const struct ts_pattern *pattern = plan->shape->slots[view][group];
	unsigned int slot = view * TS_MAX_GROUPS + group;
	unsigned int tile, mover, other;
	u8 tiles[TS_MAX_GROUP];

	plan->lookups[slot] = (struct ts_lookup){ *pattern, *pattern->index };
	for (tile = 1; tile < plan->shape->grid.size; tile++) {
		unsigned int seen = plan->views[view].tile[tile];

		if (!(pattern->home & BIT(seen)))
			continue;
		plan->slot[view][tile] = slot;
		tiles[ts_pattern_member(pattern, seen)] = tile;
	}

	for (mover = 0; mover < pattern->index->size; mover++)
		for (other = 0; other < pattern->index->size; other++)
			plan->pass[view][tiles[mover]][tiles[other]] =
				ts_order_pass(mover, other);
}

static void see_move(const struct ts_plan *plan, const struct ts_move *move,
		     unsigned int number, struct ts_seen_move *seen)
{
	const struct ts_view *view = &plan->views[number];
	unsigned int from = view->cell[move->from], to = view->cell[move->to];
	unsigned int cell, first = min(from, to) + 1;

	seen->cells = BIT(from) | BIT(to);
	seen->field = plan->shape->grid.field[from];
	seen->view = number;
	for (cell = first; cell < max(from, to); cell++) {
		seen->sign = to > from ? 1 : -1;
		seen->passed[cell - first] = view->real_cell[cell];
	}
}

static void plan_move(struct ts_plan *plan, unsigned int gap,
		      enum ts_direction way)
{
	const struct ts_grid *grid = &plan->shape->grid;
	int from = ts_neighbour(grid->width, grid->height, gap, way);
	struct ts_move *move = &plan->moves[gap][way];
	bool vertical = way == TS_UP || way == TS_DOWN;

	if (from < 0)
		return;

	move->from = from;
	move->to = gap;
	move->way = way;

	/* On a square board, view 1 swaps rows and columns. */
	see_move(plan, move, vertical, &move->seen[0]);
	see_move(plan, move, !vertical, &move->seen[1]);
}

/* Fill in @plan, which is all zeros.  @goal has the size of @shape's grid. */
void ts_plan_init(struct ts_plan *plan, const struct ts_shape *shape,
		  const struct ts_board *goal)
{
	unsigned int view, group, gap;
	enum ts_direction way;

	plan->shape = shape;
	for (view = 0; view < TS_VIEWS; view++) {
		ts_view_init(&plan->views[view], goal,
			     view && goal->width == goal->height);
		for (group = 0; group < TS_MAX_GROUPS; group++)
			if (shape->slots[view][group])
				plan_group(plan, view, group);
	}
	for (gap = 0; gap < shape->grid.size; gap++)
		for (way = 0; way < TS_DIRECTIONS; way++)
			plan_move(plan, gap, way);
}
