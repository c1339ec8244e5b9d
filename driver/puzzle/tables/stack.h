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
 * A batch comes off the top of the stack and its children go on in order, so
 * the stack stays sorted by depth.  Nodes of one depth are therefore added only
 * when no others are left, and a batch has at most three children a node (the
 * root, which has four, is alone).  Depth 0 leaves room for the batch itself.
 */
#define TS_MAX_NODES (3 * TS_BATCH * (TS_MAX_DEPTH + 1))

/**
 * struct ts_node - a board that is within the bound
 * @cells: the tile in each cell
 * @groups: by slot, where the group is
 * @distance: by slot, the slides that the group needs
 * @spare: by view, half of what the bound exceeds @depth plus the estimate by.
 *	A slide towards home keeps it, and any other takes one.
 * @state: the pruning machine's, after @path
 * @gap: the gap's cell
 * @depth: slides from the start
 * @path: the direction that the gap took for each, in two bits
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
