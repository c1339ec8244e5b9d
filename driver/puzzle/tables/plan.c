// SPDX-License-Identifier: GPL-2.0-only
/*
 * What each slide does to the two views, worked out once for a goal.  With
 * this, the search moves the tiles of the real board and never mirrors or
 * renames anything.
 */

#include "plan.h"

/* The view in which a move is vertical.  View 1 swaps rows and columns. */
static unsigned int vertical_view(enum ts_direction way)
{
	return way == TS_LEFT || way == TS_RIGHT;
}

static void plan_slots(struct ts_plan *plan, const struct ts_tables *tables,
		       unsigned int view)
{
	unsigned int group, tile;

	for (group = 0; group < tables->groups; group++) {
		unsigned int slot = view * TS_MAX_GROUPS + group;

		plan->patterns[slot] = tables->patterns[group];
		for (tile = 1; tile < TS_CELLS; tile++)
			if (plan->patterns[slot].home &
			    BIT(plan->views[view].tile[tile]))
				plan->slot[view][tile] = slot;
	}
}

static struct ts_seen_move see_move(const struct ts_plan *plan,
				    unsigned int view,
				    const struct ts_move *move)
{
	const u8 *cell = plan->views[view].cell;

	return (struct ts_seen_move){
		.cells = BIT(cell[move->from]) | BIT(cell[move->to]),
		.gap = cell[move->from],
		.view = view,
	};
}

static void plan_move(struct ts_plan *plan, unsigned int gap,
		      enum ts_direction way)
{
	int from = ts_neighbour(TS_SIDE, TS_SIDE, gap, way);
	struct ts_move *move = &plan->moves[gap][way];
	unsigned int view = vertical_view(way);
	unsigned int cell, first;

	if (from < 0)
		return;

	move->from = from;
	move->to = gap;
	move->way = way;
	move->seen[TS_SIDEWAYS] = see_move(plan, !view, move);
	move->seen[TS_VERTICAL] = see_move(plan, view, move);

	first = __ffs(move->seen[TS_VERTICAL].cells) + 1;
	for (cell = 0; cell < TS_CELLS; cell++) {
		unsigned int nth = plan->views[view].cell[cell] - first;

		if (nth < ARRAY_SIZE(move->passed))
			move->passed[nth] = cell;
	}
}

/* Fill @plan->pass for one direction of the gap. */
static void plan_passes(struct ts_plan *plan, enum ts_direction way)
{
	/* From cell 5, the gap can move every way. */
	const struct ts_move *move = &plan->moves[5][way];
	const struct ts_view *view = &plan->views[vertical_view(way)];
	int sign = view->cell[move->to] > view->cell[move->from] ? 1 : -1;
	const u8 *slot = plan->slot[vertical_view(way)];
	unsigned int tile, other;
	u8 member[TS_CELLS];

	for (tile = 1; tile < TS_CELLS; tile++)
		member[tile] = ts_pattern_member(&plan->patterns[slot[tile]],
						 view->tile[tile]);

	for (tile = 1; tile < TS_CELLS; tile++)
		for (other = 1; other < TS_CELLS; other++)
			if (slot[tile] == slot[other])
				plan->pass[way][tile][other] =
					sign * ts_order_pass(member[tile],
							     member[other]);
}

void ts_plan_init(struct ts_plan *plan, const struct ts_tables *tables,
		  const struct ts_board *goal)
{
	unsigned int view, gap;
	enum ts_direction way;

	memset(plan, 0, sizeof(*plan));
	plan->index = tables->index;
	plan->prune = tables->prune;
	for (view = 0; view < TS_VIEWS; view++) {
		ts_view_init(&plan->views[view], goal, view);
		plan_slots(plan, tables, view);
	}
	for (way = 0; way < TS_DIRECTIONS; way++) {
		for (gap = 0; gap < TS_CELLS; gap++)
			plan_move(plan, gap, way);
		plan_passes(plan, way);
	}
}
