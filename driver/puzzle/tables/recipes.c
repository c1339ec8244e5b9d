// SPDX-License-Identifier: GPL-2.0-only
/*
 * Which tables each shape gets.
 *
 * A square's two views share their groups, since the second swaps rows and
 * columns.  Other shapes split the tiles twice, along different lines, so that
 * tiles which hinder each other are likely to share a group in one of the
 * views.
 *
 * Group 'a' is built first, and should be the largest: its scratch space is
 * then gone before the others need memory.  Longer duplicates take longer to
 * find, and pay only on hard boards.
 */

#include "recipes.h"

#define SMALL TS_TIER_SMALL
#define MEDIUM TS_TIER_MEDIUM
#define LARGE TS_TIER_LARGE

/* clang-format off */
const struct ts_recipe ts_recipes[] = {
	/* width, height, tier, prune_length, plain_nodes, hard_nodes, groups */
	{ 2, 2, SMALL, 2, 100, 0, { ".a/aa" } },
	{ 2, 3, SMALL, 2, 100, 0, { ".a/aa/aa" } },
	{ 2, 4, SMALL, 6, 100, 0, { ".b/bb/aa/aa",
				    ".a/aa/aa/bb" } },
	{ 2, 5, SMALL, 6, 100, 0, { ".a/aa/aa/bb/bb",
				    ".b/bb/aa/aa/aa" } },
	{ 2, 6, SMALL, 10, 1000, 0, { ".b/bb/bb/aa/aa/aa",
				      ".b/bb/aa/aa/aa/cc" } },
	{ 2, 7, SMALL, 12, 4000, 0, { ".c/bb/bb/bb/aa/aa/aa",
				      ".c/cc/aa/aa/aa/bb/bb" } },
	{ 2, 8, SMALL, 14, 4000, 0, { ".c/cc/bb/bb/bb/aa/aa/aa",
				      ".a/aa/aa/ab/bb/bb/bc/cc" } },
	{ 2, 9, LARGE, 14, 60000, 0, { ".c/cc/cc/bb/bb/bb/aa/aa/aa",
				       ".a/aa/aa/ab/bb/bb/bc/cc/cc" } },
	{ 2, 10, LARGE, 14, 60000, 0, { ".a/aa/aa/bb/bb/bc/cc/cc/dd/dd",
					".d/dd/da/aa/aa/bb/bb/bc/cc/cc" } },
	{ 3, 3, SMALL, 6, 100, 0, { ".aa/baa/bbb" } },
	{ 3, 4, SMALL, 10, 1000, 0, { ".bb/bbb/aaa/aaa",
				      ".aa/baa/baa/bbb" } },
	{ 3, 5, SMALL, 12, 4000, 0, { ".aa/aaa/abc/bbc/bbc",
				      ".cc/aac/aab/abb/abb" } },
	{ 3, 6, LARGE, 12, 60000, 0, { ".cc/ccc/bbb/bbb/aaa/aaa",
				       ".aa/aaa/abb/cbb/cbb/ccc" } },
	{ 3, 7, LARGE, 12, 60000, 0, { ".dd/ccc/ccc/bbb/bbb/aaa/aaa",
				       ".aa/aaa/bbc/bbc/bcc/ddc/ddd" } },
	{ 4, 4, LARGE, 14, 0, 0, { ".bbb/bbbb/aaaa/aaaa" } },
	{ 4, 4, MEDIUM, 12, 0, 0, { ".aaa/aaaa/bbbb/cbbb" } },
	{ 4, 4, SMALL, 12, 0, 8000000, { ".abb/aabb/aabb/accc" } },
	{ 4, 4, SMALL, 12, 0, 0, { ".aaa/aaaa/bbbb/bbbc" } },
	{ 4, 5, LARGE, 12, 60000, 0, { ".aaa/daaa/bbcc/bbcc/bbcc",
				       ".abb/aabb/aabb/accc/dccc" } },
	{ 5, 5, LARGE, 12, 60000, 0, { ".aabb/aabbb/aabcc/dddcc/dddcc" } },
	{}
};
/* clang-format on */
