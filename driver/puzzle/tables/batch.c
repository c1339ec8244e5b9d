// SPDX-License-Identifier: GPL-2.0-only
/*
 * Expanding several nodes of the 4x4 search together.
 *
 * One node at a time, the CPU would mostly wait: for table entries, which are
 * scattered over megabytes, and after guessing wrongly whether a slide is kept.
 * So the slides of a batch go through short passes.  One pass asks for all
 * their entries, which then arrive side by side.  The next drops the slides
 * that exceed the bound, without a branch: it copies every slide to the end of
 * the list, and moves that end on only for those to keep.
 *
 * The view in which a slide is sideways is consulted first.  Its entry is near
 * the parent's, and probably cached; many slides never need the other.
 */

#include "batch.h"

/* List the slides that the pruning machine allows.  Returns the list's end. */
static struct ts_slide *list_slides(struct ts_batch *batch,
				    const struct ts_plan *plan)
{
	struct ts_slide *end = batch->slides;
	enum ts_direction way;
	unsigned int i;

	for (i = 0; i < batch->count; i++) {
		const struct ts_node *node = batch->nodes[i];
		const struct ts_move *moves = plan->moves[node->gap];
		const u16 *next = plan->prune.next[node->state];

		for (way = 0; way < TS_DIRECTIONS; way++) {
			end->node = node;
			end->move = &moves[way];
			end += next[way] != TS_PRUNED;
		}
	}
	return end;
}

/* What a vertical slide adds to its group's order; see index.c. */
static int order_change(const struct ts_plan *plan, const struct ts_node *node,
			const struct ts_move *move, unsigned int tile)
{
	const s16 *pass = plan->pass[move->way][tile];

	return pass[node->cells[move->passed[0]]] +
	       pass[node->cells[move->passed[1]]] +
	       pass[node->cells[move->passed[2]]];
}

/* Find the entry that each slide leads to, and start fetching it. */
static __always_inline void locate(const struct ts_plan *plan,
				   struct ts_slide *slide, struct ts_slide *end,
				   enum ts_axis axis)
{
	for (; slide < end; slide++) {
		const struct ts_node *node = slide->node;
		const struct ts_move *move = slide->move;
		const struct ts_seen_move *seen = &move->seen[axis];
		unsigned int tile = node->cells[move->from];
		unsigned int slot = plan->slot[seen->view][tile];
		const struct ts_pattern *pattern = &plan->patterns[slot];
		struct ts_group group = node->groups[slot];
		unsigned int place, entry;

		if (axis == TS_VERTICAL)
			group.order += order_change(plan, node, move, tile);
		place = ts_index_place(plan->index, group.cells ^ seen->cells,
				       seen->gap);
		entry = ts_pattern_entry(pattern, group.order, place);

		slide->word = &pattern->bits[entry / 32];
		prefetch(slide->word);
		slide->bit = entry % 32;
		slide->order = group.order;
		slide->slot[axis] = slot;
	}
}

/* Keep the slides that stay within the bound.  Returns the list's new end. */
static __always_inline struct ts_slide *keep_within_bound(
	struct ts_slide *slide, struct ts_slide *end, enum ts_axis axis)
{
	struct ts_slide *kept = slide;

	for (; slide < end; slide++) {
		const struct ts_node *node = slide->node;
		unsigned int view = slide->move->seen[axis].view;
		unsigned int further;

		further = ts_pattern_further(node->distance[slide->slot[axis]],
					     *slide->word >> slide->bit);
		*kept = *slide;
		kept->further[axis] = further;
		kept += further <= node->spare[view];
	}
	return kept;
}

/* Bring what @child knows of one view up to date with its last slide. */
static __always_inline void update_view(struct ts_node *child,
					const struct ts_slide *slide,
					enum ts_axis axis)
{
	struct ts_seen_move seen = slide->move->seen[axis];
	unsigned int further = slide->further[axis];
	unsigned int slot = slide->slot[axis];

	child->groups[slot].cells ^= seen.cells;
	if (axis == TS_VERTICAL)
		child->groups[slot].order = slide->order;
	child->distance[slot] += 2 * further - 1;
	child->spare[seen.view] -= further;
}

static void push_child(struct ts_stack *stack, const struct ts_plan *plan,
		       const struct ts_slide *slide)
{
	const struct ts_node *node = slide->node;
	const struct ts_move *move = slide->move;
	struct ts_node *child = ts_stack_push(stack, node);
	unsigned int depth = node->depth;

	child->cells[move->to] = node->cells[move->from];
	child->cells[move->from] = TILESHIFT_GAP;
	child->gap = move->from;
	child->state = plan->prune.next[node->state][move->way];
	child->path[depth / 4] |= move->way << 2 * (depth % 4);
	child->depth = depth + 1;
	update_view(child, slide, TS_SIDEWAYS);
	update_view(child, slide, TS_VERTICAL);
}

/* Push the children that are within the bound, and release the batch's nodes. */
void ts_batch_expand(struct ts_batch *batch, const struct ts_plan *plan,
		     struct ts_stack *stack)
{
	struct ts_slide *end = list_slides(batch, plan);
	struct ts_slide *slide;
	unsigned int i;

	locate(plan, batch->slides, end, TS_SIDEWAYS);
	end = keep_within_bound(batch->slides, end, TS_SIDEWAYS);
	locate(plan, batch->slides, end, TS_VERTICAL);
	end = keep_within_bound(batch->slides, end, TS_VERTICAL);

	for (slide = batch->slides; slide < end; slide++)
		push_child(stack, plan, slide);
	for (i = 0; i < batch->count; i++)
		ts_stack_release(stack, batch->nodes[i]);
}
