// SPDX-License-Identifier: GPL-2.0-only
/*
 * The memory for the tuned search's stack.
 *
 * Why the stack cannot overflow: a batch comes off the top and its children go
 * on in the same order, so the stack stays sorted by depth.  A node of depth d
 * is therefore expanded only when no node of depth d + 1 is left on the stack,
 * and all those of one depth are children of one batch.  A node has at most
 * three children; the root may have four, but is alone in its batch.  The share
 * of depth 0 holds the batch that is being expanded.
 */

#include "stack.h"

#define NODES_PER_DEPTH (3 * TS_BATCH)

/* Make room in an empty stack for paths of @depth.  Return: 0 or -ENOMEM. */
int ts_stack_reserve(struct ts_stack *stack, unsigned int depth)
{
	unsigned int words = depth / TS_WORD_MOVES + 1;
	size_t nodes = NODES_PER_DEPTH * TS_WORD_MOVES * words;
	size_t each = struct_size(stack->unused, path, words) +
		      sizeof(*stack->waiting) + sizeof(*stack->free);

	if (words <= stack->path_words)
		return 0;

	/* Not kvzalloc(): needless clearing takes as long as an easy search. */
	ts_stack_free(stack);
	stack->waiting = kvmalloc(nodes * each, GFP_KERNEL_ACCOUNT);
	if (!stack->waiting)
		return -ENOMEM;

	stack->free = stack->waiting + nodes;
	stack->unused = (struct ts_node *)(stack->free + nodes);
	stack->path_words = words;
	return 0;
}

void ts_stack_free(struct ts_stack *stack)
{
	kvfree(stack->waiting);
	memset(stack, 0, sizeof(*stack));
}
