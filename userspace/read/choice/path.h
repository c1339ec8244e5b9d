/* SPDX-License-Identifier: GPL-2.0-only */
/* One way to cut a text into pieces, and its cost. */
#ifndef TILESHIFT_READ_PATH_H
#define TILESHIFT_READ_PATH_H

#include "pieces.h"

/* How the whole boards so far write their gap. */
enum gap_habit {
	HABIT_NONE,
	HABIT_WRITTEN,
	HABIT_GAPLESS,
};

/**
 * struct path - pieces that follow each other
 * @first: the first of them, which is the one to be chosen
 * @at: the row where the next starts
 * @cost: of all of them, and of what changes from one to the next
 * @has_slip: it needs some slip, which costs %COST_ANY_SLIP more in the end
 * @has_board: a board has come, whole or not
 * @style: how the last one was written
 * @gap: how the gap was
 * @batch: what the next must meet
 */
struct path {
	struct piece first;
	unsigned int at;
	unsigned int cost;
	bool has_slip;
	bool has_board;
	struct style style;
	enum gap_habit gap;
	struct batch batch;
};

/* Will the rest of the text cost @a and @b the same? */
static inline bool paths_meet(const struct path *a, const struct path *b)
{
	return a->at == b->at && style_same_shape(a->style, b->style) &&
	       a->style.sized == b->style.sized &&
	       a->has_board == b->has_board && a->gap == b->gap &&
	       a->batch.line == b->batch.line &&
	       a->batch.boards == b->batch.boards;
}

struct path path_start(const struct context *context, unsigned int at);
bool path_extend(struct path *path, struct lines *lines,
		 const struct piece *piece);

#endif /* TILESHIFT_READ_PATH_H */
