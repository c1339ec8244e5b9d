/* SPDX-License-Identifier: GPL-2.0-only */
/* Expanding several nodes of the tuned search together. */
#ifndef TILESHIFT_TABLES_BATCH_H
#define TILESHIFT_TABLES_BATCH_H

#include "plan.h"
#include "stack.h"

/**
 * struct ts_slide - a slide under consideration
 * @node: from which board
 * @move: which way
 * @word: the word of the database that holds its entry, in the current look-up
 * @bit: which bit of @word the entry is
 * @further: a bit for each look-up, set if the group gets further from home
 * @slot: by look-up, the tile's group
 * @order: by look-up, that group's new order
 */
struct ts_slide {
	const struct ts_node *node;
	const struct ts_move *move;
	const u32 *word;
	u8 bit;
	u8 further;
	u8 slot[TS_VIEWS];
	u16 order[TS_VIEWS];
};

/**
 * struct ts_batch - nodes to expand, and room to do it in
 * @count: entries in @nodes
 * @nodes: taken off the stack, in the order they had there
 * @slides: their slides
 */
struct ts_batch {
	unsigned int count;
	struct ts_node *nodes[TS_BATCH];
	struct ts_slide slides[TS_DIRECTIONS * TS_BATCH];
};

void ts_batch_expand(struct ts_batch *batch, const struct ts_plan *plan,
		     struct ts_stack *stack);

#endif /* TILESHIFT_TABLES_BATCH_H */
