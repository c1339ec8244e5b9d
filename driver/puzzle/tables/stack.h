/* SPDX-License-Identifier: GPL-2.0-only */
/* The boards that the 4x4 search has yet to expand. */
#ifndef TILESHIFT_TABLES_STACK_H
#define TILESHIFT_TABLES_STACK_H

#include "plan.h"

/* Nodes expanded together. */
#define TS_BATCH 16

/*
 * No board is over 80 slides from a goal with the gap in a corner (Korf and
 * Schultze, 2005), so none is over 82 from any goal.
 */
#define TS_MAX_DEPTH 82

/*
 * Why the stack cannot overflow: a batch comes off the top and its children go
 * on in the same order, so the stack stays sorted by depth.  A node of depth d
 * is therefore expanded only when no node of depth d + 1 is left on the stack,
 * and all those of one depth are children of one batch.  A node has at most
 * three children; the root may have four, but is alone in its batch.  The share
 * of depth 0 holds the batch that is being expanded.
 */
#define TS_MAX_NODES (3 * TS_BATCH * (TS_MAX_DEPTH + 1))

/**
 * struct ts_node - a board that is within the bound
 * @cells: the tile in each cell
 * @groups: by slot, where the group is
 * @distance: by slot, the slides that the group needs
 * @spare: by view, how many more slides may take a group further from home.
 *	Each adds two to @depth plus the estimate, which must not pass the bound.
 * @state: the state that @path has put the pruning machine in
 * @gap: the gap's cell
 * @depth: slides from the start
 * @path: the direction that the gap took in each of those slides, in two bits
 */
struct ts_node {
	u8 cells[TS_CELLS];
	struct ts_group groups[TS_SLOTS];
	u8 distance[TS_SLOTS];
	u8 spare[TS_VIEWS];
	u16 state;
	u8 gap;
	u8 depth;
	u8 path[DIV_ROUND_UP(TS_MAX_DEPTH, 4)];
} __aligned(8);

/**
 * struct ts_stack - nodes, and the memory for them
 * @height: entries in @waiting
 * @freed: entries in @free
 * @used: how much of @pool has ever been handed out
 * @waiting: the stack, deepest last
 * @free: nodes to use again; they are likely to be in the cache
 * @pool: all nodes
 */
struct ts_stack {
	unsigned int height;
	unsigned int freed;
	unsigned int used;
	struct ts_node *waiting[TS_MAX_NODES];
	struct ts_node *free[TS_MAX_NODES];
	struct ts_node pool[TS_MAX_NODES];
};

/* The arrays need no clearing, which would take as long as an easy search. */
static inline void ts_stack_init(struct ts_stack *stack)
{
	stack->height = 0;
	stack->freed = 0;
	stack->used = 0;
}

/* Push a copy of @node, and return the copy. */
static inline struct ts_node *ts_stack_push(struct ts_stack *stack,
					    const struct ts_node *node)
{
	struct ts_node *copy = stack->freed ? stack->free[--stack->freed] :
					      &stack->pool[stack->used++];

	stack->waiting[stack->height++] = copy;
	*copy = *node;
	return copy;
}

/* Give back a node that has been taken off the stack. */
static inline void ts_stack_release(struct ts_stack *stack,
				    struct ts_node *node)
{
	stack->free[stack->freed++] = node;
}

#endif /* TILESHIFT_TABLES_STACK_H */
