/* SPDX-License-Identifier: GPL-2.0-only */
/* A pattern database: how many slides one group of tiles needs to get home. */
#ifndef TILESHIFT_TABLES_PATTERN_H
#define TILESHIFT_TABLES_PATTERN_H

#include "index.h"

/**
 * struct ts_pattern - one group's database, for the goal with the gap first
 * @home: the group's cells in that goal, where tile t is in cell t
 * @stride: the bits for one order: one a place, rounded up to whole words
 * @index: the places of groups of its size
 * @bits: bit 1 of each entry's distance, at order * @stride + place
 * @build: how far building has come, while it is under way
 */
struct ts_pattern {
	u32 home;
	unsigned int stride;
	struct ts_index *index;
	u32 *bits;
	struct ts_build *build;
};

static inline unsigned int ts_pattern_entry(const struct ts_pattern *pattern,
					    unsigned int order,
					    unsigned int place)
{
	return order * pattern->stride + place;
}

static inline unsigned int ts_pattern_bit(const struct ts_pattern *pattern,
					  unsigned int entry)
{
	return pattern->bits[entry / 32] >> entry % 32 & 1;
}

/*
 * A slide leads from @distance to an entry that holds @bit.  Returns 1 if that
 * is further from home, and 0 if nearer: then @bit is bit 1 of @distance - 1.
 */
static inline unsigned int ts_pattern_further(unsigned int distance,
					      unsigned int bit)
{
	return ((distance - 1) >> 1 ^ bit) & 1;
}

/**
 * struct ts_group - where a group's tiles are
 * @cells: the cells that they cover
 * @order: the sequence that they come in
 * @distance: the slides that they need to get home
 */
struct ts_group {
	u32 cells;
	u16 order;
	u16 distance;
};

/* A group's tiles are its members, numbered from 0.  Which one is @tile? */
static inline unsigned int ts_pattern_member(const struct ts_pattern *pattern,
					     unsigned int tile)
{
	return hweight32(pattern->home & (BIT(tile) - 1));
}

struct ts_group ts_pattern_find(const struct ts_pattern *pattern,
				const u8 *tiles);
unsigned int ts_pattern_distance(const struct ts_pattern *pattern,
				 struct ts_group group, unsigned int gap);

/* In build.c. */
int ts_pattern_build(struct ts_pattern *pattern);
void ts_pattern_free(struct ts_pattern *pattern);

#endif /* TILESHIFT_TABLES_PATTERN_H */
