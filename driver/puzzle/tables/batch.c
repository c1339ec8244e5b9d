// SPDX-License-Identifier: GPL-2.0-only
/*
 * Expanding several nodes of the tuned search together.
 *
 * One node at a time, the CPU would mostly wait: for table entries, which are
 * scattered over megabytes, and after guessing wrongly whether a slide is kept.
 * So the slides of a batch go through short passes.  One pass asks for all
 * their entries, which then arrive side by side.  The next drops the slides
 * that exceed the bound, without a branch: it copies every slide to the end of
 * the list, and moves that end on only for those to keep.
 *
 * Each slide has two look-ups, one in each view, and many are dropped after the
 * first.  On a square board, that is in the view where the slide is sideways:
 * its entry is near the parent's, and probably cached.
 */

#include "batch.h"

/* List the slides that the pruning machine allows.  Returns the list's end. */
static struct ts_slide *list_slides(struct ts_batch *batch,
				    const struct ts_plan *plan)
{
	const struct ts_prune *prune = &plan->shape->prune;
	struct ts_slide *end = batch->slides;
	enum ts_direction way;
	unsigned int i;

	for (i = 0; i < batch->count; i++) {
		const struct ts_node *node = batch->nodes[i];
		const struct ts_move *moves = plan->moves[node->gap];
		const u16 *next = prune->next[node->state];

#pragma GCC unroll 4
		for (way = 0; way < TS_DIRECTIONS; way++) {
			end->node = node;
			end->move = &moves[way];
			end += next[way] != TS_PRUNED;
		}
	}
	return end;
}

/* What a slide of @tile adds to its group's order, by passing @passes cells. */
static __always_inline int order_change(const struct ts_plan *plan,
					const struct ts_node *node,
					const struct ts_seen_move *seen,
					unsigned int tile, unsigned int passes)
{
	const s16 *pass = plan->pass[seen->view][tile];
	int change = 0;

	if (passes > 0)
		change += pass[node->cells[seen->passed[0]]];
	if (passes > 1)
		change += pass[node->cells[seen->passed[1]]];
	if (passes > 2)
		change += pass[node->cells[seen->passed[2]]];
	if (passes > 3)
		change += pass[node->cells[seen->passed[3]]];
	return change * seen->sign;
}

/* Find the entry that each slide leads to, and start fetching it. */
static __always_inline void locate(const struct ts_plan *plan,
				   struct ts_slide *slide, struct ts_slide *end,
				   unsigned int look, unsigned int passes)
{
	for (; slide < end; slide++) {
		const struct ts_node *node = slide->node;
		const struct ts_move *move = slide->move;
		const struct ts_seen_move *seen = &move->seen[look];
		unsigned int tile = node->cells[move->from];
		unsigned int slot = plan->slot[seen->view][tile];
		const struct ts_lookup *lookup = &plan->lookups[slot];
		const struct ts_group *group = &node->groups[slot];
		unsigned int order, place, entry;

		order = group->order +
			order_change(plan, node, seen, tile, passes);
		place = ts_index_place(&lookup->index,
				       group->cells ^ seen->cells, seen->field);
		entry = ts_pattern_entry(&lookup->pattern, order, place);

		slide->word = &lookup->pattern.bits[entry / 32];
		prefetch(slide->word);
		slide->bit = entry % 32;
		slide->order[look] = order;
		slide->slot[look] = slot;
	}
}

/* Keep the slides that stay within the bound.  Returns the list's new end. */
static __always_inline struct ts_slide *keep_within_bound(
	struct ts_slide *slide, struct ts_slide *end, unsigned int look)
{
	struct ts_slide *kept = slide;

	for (; slide < end; slide++) {
		const struct ts_node *node = slide->node;
		unsigned int slot = slide->slot[look];
		unsigned int further;

		further = ts_pattern_further(node->groups[slot].distance,
					     *slide->word >> slide->bit);
		*kept = *slide;
		kept->further = look ? slide->further | further << 1 : further;
		kept += further <= node->spare[slot / TS_MAX_GROUPS];
	}
	return kept;
}

/* Bring what @child knows of one view up to date with its last slide. */
static __always_inline void update_view(struct ts_node *child,
					const struct ts_slide *slide,
					unsigned int look)
{
	const struct ts_seen_move *seen = &slide->move->seen[look];
	struct ts_group *group = &child->groups[slide->slot[look]];
	unsigned int further = slide->further >> look & 1;

	group->cells ^= seen->cells;
	group->order = slide->order[look];
	group->distance += 2 * further - 1;
	child->spare[seen->view] -= further;
}

static void push_child(struct ts_stack *stack, const struct ts_plan *plan,
		       const struct ts_slide *slide)
{
	const struct ts_node *node = slide->node;
	const struct ts_move *move = slide->move;
	struct ts_node *child = ts_stack_push(stack);
	unsigned int i, depth = node->depth;

	*child = *node;
	for (i = 0; i < stack->path_words; i++)
		child->path[i] = node->path[i];
	child->path[depth / TS_WORD_MOVES] |= (u64)move->way
					      << 2 * (depth % TS_WORD_MOVES);
	child->depth = depth + 1;

	child->cells[move->to] = node->cells[move->from];
	child->cells[move->from] = TILESHIFT_GAP;
	child->gap = move->from;
	child->state = plan->shape->prune.next[node->state][move->way];
	prefetch(plan->shape->prune.next[child->state]);
	update_view(child, slide, 0);
	update_view(child, slide, 1);
}

/*
 * Push the children that are within the bound, and release the batch's nodes.
 */
void ts_batch_expand(struct ts_batch *batch, const struct ts_plan *plan,
		     struct ts_stack *stack)
{
	const struct ts_grid *grid = &plan->shape->grid;
	struct ts_slide *end = list_slides(batch, plan);
	struct ts_slide *slide;
	unsigned int i;

	if (grid->width == grid->height)
		locate(plan, batch->slides, end, 0, 0);
	else
		locate(plan, batch->slides, end, 0, grid->width - 1);
	end = keep_within_bound(batch->slides, end, 0);

	/* With a constant, the usual width gets a loop without branches. */
	if (grid->width == 4)
		locate(plan, batch->slides, end, 1, 3);
	else
		locate(plan, batch->slides, end, 1, grid->width - 1);
	end = keep_within_bound(batch->slides, end, 1);

	for (slide = batch->slides; slide < end; slide++)
		push_child(stack, plan, slide);
	for (i = 0; i < batch->count; i++)
		ts_stack_release(stack, batch->nodes[i]);
}
