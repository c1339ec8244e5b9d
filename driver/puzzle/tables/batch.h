/* SPDX-License-Identifier: GPL-2.0-only */
/* Expanding several nodes of the 4x4 search together. */
#ifndef TILESHIFT_TABLES_BATCH_H
#define TILESHIFT_TABLES_BATCH_H

#include "stack.h"

/**
 * struct ts_slide - a slide under consideration
 * @node: from which board
 * @move: which way
 * @word: the word of the database that holds its entry, in the view being
 *	looked at
 * @bit: which bit of @word the entry is
 * @order: the new order of the tile's group, in the view being looked at
 * @slot: by axis, the tile's group
 * @further: by axis, 1 if the group gets further from home, 0 if nearer
 */
struct ts_slide {
	const struct ts_node *node;
	const struct ts_move *move;
	const u32 *word;
	u8 bit;
	u16 order;
	u8 slot[TS_AXES];
	u8 further[TS_AXES];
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
