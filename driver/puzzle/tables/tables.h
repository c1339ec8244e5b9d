/* SPDX-License-Identifier: GPL-2.0-only */
/* The tables of all shapes, in a choice of sizes. */
#ifndef TILESHIFT_TABLES_TABLES_H
#define TILESHIFT_TABLES_TABLES_H

#include "../board.h"

struct ts_shape;

enum ts_tier {
	TS_TIER_NONE,
	TS_TIER_SMALL,
	TS_TIER_MEDIUM,
	TS_TIER_LARGE,
	TS_TIERS
};

extern const char *const ts_tier_names[TS_TIERS];

/**
 * struct ts_tables - the shapes that have tables; this list never changes
 * @count: entries in @shapes
 * @shapes: each has its own lock, and is built when a search first needs it
 */
struct ts_tables {
	unsigned int count;
	struct ts_shape *shapes;
};

int ts_tables_create(enum ts_tier tier, struct ts_tables **tables);
int ts_tables_build_4x4(const struct ts_tables *tables);
void ts_tables_destroy(struct ts_tables *tables);
struct ts_shape *ts_tables_find(const struct ts_tables *tables,
				unsigned int width, unsigned int height);
size_t ts_tables_peak_bytes(enum ts_tier tier);

#endif /* TILESHIFT_TABLES_TABLES_H */
