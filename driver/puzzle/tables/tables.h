/* SPDX-License-Identifier: GPL-2.0-only */
/* Everything that the 4x4 search looks up, in a choice of sizes. */
#ifndef TILESHIFT_TABLES_TABLES_H
#define TILESHIFT_TABLES_TABLES_H

#include "pattern.h"
#include "prune.h"

#define TS_MAX_GROUPS 3

enum ts_tier {
	TS_TIER_NONE,
	TS_TIER_SMALL,
	TS_TIER_MEDIUM,
	TS_TIER_LARGE,
	TS_TIERS
};

extern const char *const ts_tier_names[TS_TIERS];

/**
 * struct ts_tables - never written once built, so searches share it unlocked
 * @index: the numbers of the places
 * @prune: the state machine that spots duplicate paths
 * @groups: how many groups the fifteen tiles are split into
 * @patterns: a database for each
 */
struct ts_tables {
	struct ts_index *index;
	struct ts_prune prune;
	unsigned int groups;
	struct ts_pattern patterns[TS_MAX_GROUPS];
};

int ts_tables_create(enum ts_tier tier, struct ts_tables **tables);
void ts_tables_destroy(struct ts_tables *tables);
size_t ts_tables_bytes(const struct ts_tables *tables);
size_t ts_tables_peak_bytes(enum ts_tier tier);

#endif /* TILESHIFT_TABLES_TABLES_H */
