// SPDX-License-Identifier: GPL-2.0-only
/*
 * The 4x4 search with pattern databases.
 *
 * It is the IDA* of ../ida.c with three changes.  The estimate is the larger of
 * two views' sums of group distances.  A state machine rules out duplicate
 * paths, where ida.c rules out only taking a slide back.  And in place of one
 * board changed back and forth there is a stack of whole boards, so that the
 * deepest few can be expanded together.
 */

#include "../tuned.h"
#include "batch.h"

/**
 * struct tuned - the tuned search
 * @search: the part that callers see
 * @start: the board to solve
 * @goal: where to take it
 * @root: @start as a node; begin_iteration() fills in its spare slides
 * @estimate: each view's estimate for @start.  A view's detour is subtracted,
 *	so close to the goal this can be below zero.
 * @plan: what slides do
 * @batch: the nodes being expanded
 * @stack: the nodes waiting
 */
struct tuned {
	struct ts_search search;
	struct ts_board start;
	struct ts_board goal;
	struct ts_node root;
	int estimate[TS_VIEWS];
	struct ts_plan plan;
	struct ts_batch batch;
	struct ts_stack stack;
};

static void begin_iteration(struct tuned *tuned, int bound)
{
	struct ts_node *root = ts_stack_push(&tuned->stack, &tuned->root);
	unsigned int view;

	tuned->search.bound = bound;
	for (view = 0; view < TS_VIEWS; view++)
		root->spare[view] = (bound - tuned->estimate[view]) / 2;
}

/* A node knows where the gap went; replaying that tells which tiles moved. */
static void record_solution(struct tuned *tuned, const struct ts_node *node)
{
	struct ts_board board = tuned->start;
	unsigned int i, gap = tuned->root.gap;

	for (i = 0; i < node->depth; i++) {
		enum ts_direction way = node->path[i / 4] >> 2 * (i % 4) & 3;
		unsigned int from = tuned->plan.moves[gap][way].from;

		tuned->search.slides[i] = board.cells[from];
		ts_board_move(&board, from, gap);
		gap = from;
	}
	tuned->search.solved = true;
}

/*
 * Take off the nodes that are as deep as the bound, and see if one is the goal.
 * They are on top of the stack.  If the goal's gap is in a corner, no other
 * board gets that deep; otherwise some boards close to the goal do.
 */
static void check_deepest(struct tuned *tuned)
{
	struct ts_stack *stack = &tuned->stack;

	while (stack->height && !tuned->search.solved) {
		struct ts_node *node = stack->waiting[stack->height - 1];

		if (node->depth < tuned->search.bound)
			return;
		if (!memcmp(node->cells, tuned->goal.cells, TS_CELLS))
			record_solution(tuned, node);
		stack->height--;
		ts_stack_release(stack, node);
	}
}

static void take_batch(struct ts_batch *batch, struct ts_stack *stack)
{
	unsigned int i;

	batch->count = stack->height < TS_BATCH ? stack->height : TS_BATCH;
	stack->height -= batch->count;
	for (i = 0; i < batch->count; i++)
		batch->nodes[i] = stack->waiting[stack->height + i];
}

/*
 * Expand whole batches, even if that passes @nodes.  The batches are then the
 * same wherever the search is paused, and so is the solution that it finds.
 */
static void tuned_advance(struct ts_search *search, unsigned int nodes)
{
	struct tuned *tuned = container_of(search, struct tuned, search);
	u64 stop = search->nodes + nodes;

	for (;;) {
		check_deepest(tuned);
		if (search->solved)
			return;

		/*
		 * No solution has this length.  Nor has any the next, since the
		 * lengths of a board's solutions are all even or all odd.
		 */
		if (!tuned->stack.height) {
			begin_iteration(tuned, search->bound + 2);
			return;
		}
		if (search->nodes >= stop)
			return;

		take_batch(&tuned->batch, &tuned->stack);
		ts_batch_expand(&tuned->batch, &tuned->plan, &tuned->stack);
		search->nodes += tuned->batch.count;
	}
}

static void tuned_destroy(struct ts_search *search)
{
	kvfree(container_of(search, struct tuned, search));
}

/* Find the root's groups in one view, and return that view's estimate. */
static int estimate_root(struct tuned *tuned, unsigned int number,
			 unsigned int groups)
{
	const struct ts_plan *plan = &tuned->plan;
	const struct ts_view *view = &plan->views[number];
	struct ts_node *root = &tuned->root;
	unsigned int slot = number * TS_MAX_GROUPS;
	u8 seen[TS_CELLS];
	int sum = 0;

	ts_view_apply(view, &tuned->start, seen);
	for (; groups; groups--, slot++) {
		const struct ts_pattern *pattern = &plan->patterns[slot];

		root->groups[slot] = ts_pattern_find(pattern, seen);
		root->distance[slot] =
			ts_pattern_distance(pattern, plan->index,
					    root->groups[slot],
					    view->cell[root->gap]);
		sum += root->distance[slot];
	}
	return sum - (int)view->detour;
}

struct ts_search *ts_tuned_create(const struct ts_board *board,
				  const struct ts_board *goal,
				  const struct ts_tables *tables)
{
	struct tuned *tuned;
	unsigned int view;
	int bound;

	tuned = kvmalloc(sizeof(*tuned), GFP_KERNEL_ACCOUNT);
	if (!tuned)
		return NULL;
	memset(tuned, 0, offsetof(struct tuned, stack));
	ts_stack_init(&tuned->stack);
	ts_plan_init(&tuned->plan, tables, goal);
	tuned->start = *board;
	tuned->goal = *goal;

	memcpy(tuned->root.cells, board->cells, TS_CELLS);
	tuned->root.gap = ts_board_find(board, TILESHIFT_GAP);
	tuned->root.state = ts_prune_start(tuned->root.gap);
	for (view = 0; view < TS_VIEWS; view++)
		tuned->estimate[view] = estimate_root(tuned, view,
						      tables->groups);

	bound = max(tuned->estimate[0], tuned->estimate[1]);
	begin_iteration(tuned, bound < 0 ? bound + 2 : bound);

	tuned->search.advance = tuned_advance;
	tuned->search.destroy = tuned_destroy;
	tuned->search.heuristic = TILESHIFT_HEURISTIC_TABLES;
	return &tuned->search;
}
