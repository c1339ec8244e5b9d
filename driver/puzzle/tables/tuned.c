// SPDX-License-Identifier: GPL-2.0-only
/*
 * The search with pattern databases.
 *
 * It is the IDA* of ../ida.c with three changes.  The estimate is the larger of
 * two views' sums of group distances.  A state machine rules out duplicate
 * paths, where ida.c rules out only taking a slide back.  And in place of one
 * board changed back and forth there is a stack of whole boards, so that the
 * deepest few can be expanded together.
 *
 * Before that, it may try the plain search for a while, and then help to build
 * the tables.  It tries even if they are built already, so that its result
 * never depends on what other searches have done.  In the same way, a board
 * that proves hard may get stronger tables.
 */

#include "../tuned.h"
#include "../ida.h"
#include "batch.h"

/**
 * struct tuned - the tuned search
 * @search: the part that callers see
 * @start: the board to solve, stood upright
 * @goal: where to take it, likewise
 * @shape: the tables
 * @plain: the plain search, until it has had its turn
 * @hard: stronger tables are to be built before the next bound
 * @ready: the tables are built, and the members below are filled in
 * @symmetric: one first slide is enough; see is_symmetric()
 * @estimate: each view's estimate for @start.  A view's detour is subtracted,
 *	so close to the goal this can be below zero.
 * @groups: by slot, the groups of @start
 * @plan: what slides do
 * @batch: the nodes being expanded
 * @stack: the nodes waiting; empty between two bounds
 */
struct tuned {
	struct ts_search search;
	struct ts_board start;
	struct ts_board goal;
	struct ts_shape *shape;
	struct ts_search *plain;
	bool hard;
	bool ready;
	bool symmetric;
	int estimate[TS_VIEWS];
	struct ts_group groups[TS_SLOTS];
	struct ts_plan plan;
	struct ts_batch batch;
	struct ts_stack stack;
};

static void advance_plain(struct tuned *tuned, unsigned int nodes)
{
	struct ts_search *search = &tuned->search, *plain = tuned->plain;
	unsigned int left = tuned->shape->recipe->plain_nodes - plain->nodes;

	plain->advance(plain, min(nodes, left));
	search->nodes = plain->nodes;
	search->bound = plain->bound;
	search->solved = plain->solved;
	if (plain->solved)
		memcpy(search->slides, plain->slides, plain->bound);

	if (plain->nodes == tuned->shape->recipe->plain_nodes) {
		ts_search_destroy(plain);
		tuned->plain = NULL;
	}
}

/* Find the start's groups in one view, and return that view's estimate. */
static int estimate_start(struct tuned *tuned, unsigned int number)
{
	const struct ts_view *view = &tuned->plan.views[number];
	unsigned int gap = ts_board_find(&tuned->start, TILESHIFT_GAP);
	unsigned int i, slot = number * TS_MAX_GROUPS;
	u8 seen[TS_MAX_CELLS];
	int sum = 0;

	ts_view_apply(view, &tuned->start, seen);
	for (i = 0; i < TS_MAX_GROUPS && tuned->shape->slots[number][i]; i++) {
		const struct ts_pattern *pattern =
			tuned->shape->slots[number][i];
		struct ts_group *group = &tuned->groups[slot++];

		*group = ts_pattern_find(pattern, seen);
		group->distance = ts_pattern_distance(pattern, *group,
						      view->cell[gap]);
		sum += group->distance;
	}
	return sum - (int)view->detour;
}

/*
 * Is the start its own mirror image, with the gap in a corner on the mirror's
 * line?  Then each solution has a twin that begins with the other slide.  The
 * pruning machine spares the twin that sorts first, so that is the one to seek.
 */
static bool is_symmetric(const struct tuned *tuned)
{
	const struct ts_view *views = tuned->plan.views;
	unsigned int size = ts_board_size(&tuned->start);
	u8 seen[TS_VIEWS][TS_MAX_CELLS];

	if (tuned->start.width != tuned->start.height || views[0].detour)
		return false;
	ts_view_apply(&views[0], &tuned->start, seen[0]);
	ts_view_apply(&views[1], &tuned->start, seen[1]);
	return !memcmp(seen[0], seen[1], size) &&
	       (seen[0][0] == TILESHIFT_GAP ||
		seen[0][size - 1] == TILESHIFT_GAP);
}

/* Build a little of the tables, or start using them.  Return: 0 or -ENOMEM. */
static int get_ready(struct tuned *tuned)
{
	int ret = ts_shape_build(tuned->shape);
	unsigned int view;

	if (ret)
		return ret == -EAGAIN ? 0 : ret;

	ts_plan_init(&tuned->plan, tuned->shape, &tuned->goal);
	for (view = 0; view < TS_VIEWS; view++) {
		int estimate = estimate_start(tuned, view);
		/* If it is below zero, it still tells even from odd. */
		unsigned int bound = estimate < 0 ? estimate & 1 : estimate;

		tuned->estimate[view] = estimate;
		tuned->search.bound = max(tuned->search.bound, bound);
	}
	tuned->symmetric = is_symmetric(tuned);
	tuned->ready = true;
	return 0;
}

/*
 * Build a little of the stronger tables, or change to them.  Without the memory
 * for them, those in use still give a shortest solution.
 */
static void strengthen(struct tuned *tuned)
{
	int ret = ts_shape_build(tuned->shape->stronger);

	tuned->hard = ret == -EAGAIN;
	if (ret)
		return;
	tuned->shape = tuned->shape->stronger;
	tuned->ready = false;
	memset(&tuned->plan, 0, sizeof(tuned->plan));
}

/* Put the start on the empty stack.  Return: 0 or -ENOMEM. */
static int begin_iteration(struct tuned *tuned)
{
	struct ts_stack *stack = &tuned->stack;
	int bound = tuned->search.bound;
	struct ts_node *root;
	unsigned int view;

	if (ts_stack_reserve(stack, bound))
		return -ENOMEM;

	root = ts_stack_push(stack);
	memset(root, 0, struct_size(root, path, stack->path_words));
	memcpy(root->cells, tuned->start.cells, sizeof(root->cells));
	memcpy(root->groups, tuned->groups, sizeof(root->groups));
	root->gap = ts_board_find(&tuned->start, TILESHIFT_GAP);
	root->state = ts_prune_start(root->gap);
	for (view = 0; view < TS_VIEWS; view++)
		root->spare[view] = (bound - tuned->estimate[view]) / 2;
	return 0;
}

/* A node knows where the gap went; replaying that tells which tiles moved. */
static void record_solution(struct tuned *tuned, const struct ts_node *node)
{
	struct ts_board board = tuned->start;
	unsigned int i, gap = ts_board_find(&board, TILESHIFT_GAP);

	for (i = 0; i < node->depth; i++) {
		u64 word = node->path[i / TS_WORD_MOVES];
		enum ts_direction way = word >> 2 * (i % TS_WORD_MOVES) & 3;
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
		if (!memcmp(node->cells, tuned->goal.cells,
			    ts_board_size(&tuned->goal)))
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
 * Drop the start's second child, the mirror image of its first.  Right after
 * the start is expanded, its children are the whole stack.
 */
static void drop_second_slide(struct ts_stack *stack)
{
	if (stack->height == 2 && stack->waiting[1]->depth == 1)
		ts_stack_release(stack, stack->waiting[--stack->height]);
}

/*
 * Expand whole batches, even if that passes @nodes.  The batches are then the
 * same wherever the search is paused, and so is the solution that it finds.
 */
static int expand(struct tuned *tuned, unsigned int nodes)
{
	const struct ts_shape *shape = tuned->shape;
	struct ts_search *search = &tuned->search;
	u64 stop = search->nodes + nodes;

	if (!tuned->stack.height && begin_iteration(tuned))
		return -ENOMEM;

	for (;;) {
		check_deepest(tuned);
		if (search->solved)
			return 0;

		/*
		 * No solution has this length, or one slide more: the lengths
		 * of a board's solutions are all even or all odd.
		 */
		if (!tuned->stack.height) {
			search->bound += 2;
			tuned->hard = shape->stronger &&
				      search->nodes >=
					      shape->recipe->hard_nodes;
			return 0;
		}
		if (search->nodes >= stop)
			return 0;

		take_batch(&tuned->batch, &tuned->stack);
		ts_batch_expand(&tuned->batch, &tuned->plan, &tuned->stack);
		search->nodes += tuned->batch.count;
		if (tuned->symmetric)
			drop_second_slide(&tuned->stack);
	}
}

static void tuned_advance(struct ts_search *search, unsigned int nodes)
{
	struct tuned *tuned = container_of(search, struct tuned, search);

	if (tuned->plain)
		advance_plain(tuned, nodes);
	else if (tuned->hard)
		strengthen(tuned);
	else if (!tuned->ready)
		search->error = get_ready(tuned);
	else
		search->error = expand(tuned, nodes);
}

static void tuned_destroy(struct ts_search *search)
{
	struct tuned *tuned = container_of(search, struct tuned, search);

	ts_search_destroy(tuned->plain);
	ts_stack_free(&tuned->stack);
	kvfree(tuned);
}

/*
 * Copy @board, swapping rows and columns if it is wider than tall.  The same
 * tiles solve it either way.
 */
static void stand_upright(struct ts_board *upright,
			  const struct ts_board *board)
{
	unsigned int cell, width = board->width, height = board->height;

	*upright = *board;
	if (width <= height)
		return;

	upright->width = height;
	upright->height = width;
	for (cell = 0; cell < width * height; cell++)
		upright->cells[cell % width * height + cell / width] =
			board->cells[cell];
}

bool ts_tuned_applies(const struct ts_board *board,
		      const struct ts_tables *tables)
{
	return ts_tables_find(tables, board->width, board->height);
}

struct ts_search *ts_tuned_create(const struct ts_board *board,
				  const struct ts_board *goal,
				  const struct ts_tables *tables)
{
	struct tuned *tuned;

	tuned = kvzalloc(sizeof(*tuned), GFP_KERNEL_ACCOUNT);
	if (!tuned)
		return NULL;

	stand_upright(&tuned->start, board);
	stand_upright(&tuned->goal, goal);
	tuned->shape = ts_tables_find(tables, board->width, board->height);
	tuned->search.advance = tuned_advance;
	tuned->search.destroy = tuned_destroy;
	tuned->search.heuristic = TILESHIFT_HEURISTIC_TABLES;

	if (tuned->shape->recipe->plain_nodes) {
		tuned->plain =
			ts_ida_create(board, goal,
				      TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
		if (!tuned->plain) {
			kvfree(tuned);
			return NULL;
		}
	}

	/* This expands no node, but finds a first bound. */
	tuned_advance(&tuned->search, 0);
	return &tuned->search;
}
