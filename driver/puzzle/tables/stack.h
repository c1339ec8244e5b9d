/* SPDX-License-Identifier: GPL-2.0-only */
/* The boards that the tuned search has yet to expand. */
#ifndef TILESHIFT_TABLES_STACK_H
#define TILESHIFT_TABLES_STACK_H

#include "shape.h"

/* Nodes expanded together. */
#define TS_BATCH 24

/* The moves that one word of a path holds, at two bits each. */
#define TS_WORD_MOVES 32

/**
 * struct ts_node - a board that is within the bound
 * @cells: the tile in each cell
 * @gap: the gap's cell
 * @spare: by view, how many more slides may take a group further from home.
 *	Each adds two to @depth plus the estimate, which must not pass the
 *	bound.
 * @state: the state that @path has put the pruning machine in
 * @depth: slides from the start
 * @groups: by slot, where the group is and how far from home
 * @path: the direction that the gap took in each of those slides
 */
struct ts_node {
	u8 cells[TS_MAX_CELLS];
	u8 gap;
	u8 spare[TS_VIEWS];
	u16 state;
	u16 depth;
	struct ts_group groups[TS_SLOTS];
	u64 path[];
};

/**
 * struct ts_stack - nodes, and the memory for them; all zeros at first
 * @height: entries in @waiting
 * @freed: entries in @free
 * @path_words: the length of every node's path
 * @waiting: the stack, deepest last
 * @free: nodes to use again; they are likely to be in the cache
 * @unused: the first node that has never been handed out
 */
struct ts_stack {
	unsigned int height;
	unsigned int freed;
	unsigned int path_words;
	struct ts_node **waiting;
	struct ts_node **free;
	struct ts_node *unused;
};

int ts_stack_reserve(struct ts_stack *stack, unsigned int depth);
void ts_stack_free(struct ts_stack *stack);

/* Push a node that has yet to be filled in. */
static inline struct ts_node *ts_stack_push(struct ts_stack *stack)
{
	struct ts_node *node = stack->unused;

	if (stack->freed)
		node = stack->free[--stack->freed];
	else
		stack->unused =
			(struct ts_node *)&node->path[stack->path_words];
	stack->waiting[stack->height++] = node;
	return node;
}

/* Give back a node that has been taken off the stack. */
static inline void ts_stack_release(struct ts_stack *stack,
				    struct ts_node *node)
{
	stack->free[stack->freed++] = node;
}

#endif /* TILESHIFT_TABLES_STACK_H */
