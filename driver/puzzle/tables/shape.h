/* SPDX-License-Identifier: GPL-2.0-only */
/* The tables of one shape, which its searches build together and then share. */
#ifndef TILESHIFT_TABLES_SHAPE_H
#define TILESHIFT_TABLES_SHAPE_H

#include "pattern.h"
#include "prune.h"
#include "recipes.h"

/* Each group is followed in one view.  A slot numbers the groups of both. */
#define TS_SLOTS (TS_VIEWS * TS_MAX_GROUPS)

/**
 * struct ts_shape - everything that a search of one shape looks up
 * @recipe: what to build
 * @stronger: the tables for hard boards, if the recipe has hard_nodes
 * @grid: the cells
 * @slots: the database of each group of each view, or NULL after the last.
 *	These point into @patterns.
 * @pattern_count: entries in @patterns
 * @lock: guards what follows until it is built.  After that nothing is written,
 *	so whoever has had 0 from ts_shape_build() reads it without the lock.
 * @prune: the state machine that spots duplicate paths
 * @indexes: the places, by the size of a group less one
 * @patterns: a database for each different group
 */
struct ts_shape {
	const struct ts_recipe *recipe;
	struct ts_shape *stronger;
	struct ts_grid grid;
	const struct ts_pattern *slots[TS_VIEWS][TS_MAX_GROUPS];
	unsigned int pattern_count;
	struct mutex lock;
	struct ts_prune prune;
	struct ts_index indexes[TS_MAX_GROUP];
	struct ts_pattern patterns[TS_SLOTS];
};

void ts_shape_init(struct ts_shape *shape, const struct ts_recipe *recipe);
int ts_shape_build(struct ts_shape *shape);
void ts_shape_free(struct ts_shape *shape);

#endif /* TILESHIFT_TABLES_SHAPE_H */
