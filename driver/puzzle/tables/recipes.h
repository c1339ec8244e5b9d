/* SPDX-License-Identifier: GPL-2.0-only */
/* Which tables each shape gets. */
#ifndef TILESHIFT_TABLES_RECIPES_H
#define TILESHIFT_TABLES_RECIPES_H

#include "tables.h"

/* The search looks at each board in two ways, and takes the larger estimate. */
#define TS_VIEWS 2

/* The most groups that one view can split the tiles into. */
#define TS_MAX_GROUPS 4

/**
 * struct ts_recipe - the tables for one shape
 * @width: cells in a row; never more than @height
 * @height: rows
 * @tier: the least setting of "tables" that gets these
 * @prune_length: the longest duplicate paths to avoid
 * @plain_nodes: how long to try the plain search first, so that an easy board
 *	need not wait for tables; under 65,536, as uapi/tileshift.h promises
 * @hard_nodes: unless it is zero, a search that ends a bound with this many
 *	nodes goes on with the stronger tables of the next recipe
 * @groups: for each view, the gap-first goal drawn row by row, with the letter
 *	of each tile's group.  If the second is left out, it is like the first.
 */
struct ts_recipe {
	u8 width;
	u8 height;
	enum ts_tier tier;
	unsigned int prune_length;
	unsigned int plain_nodes;
	unsigned int hard_nodes;
	const char *groups[TS_VIEWS];
};

/* Sorted by shape, and then with the highest tier first.  Width 0 ends it. */
extern const struct ts_recipe ts_recipes[];

#endif /* TILESHIFT_TABLES_RECIPES_H */
