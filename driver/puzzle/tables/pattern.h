/* SPDX-License-Identifier: GPL-2.0-only */
/* A pattern database: how many slides one group of tiles needs to get home. */
#ifndef TILESHIFT_TABLES_PATTERN_H
#define TILESHIFT_TABLES_PATTERN_H

#include "index.h"

/**
 * struct ts_pattern - one group's database, for the goal with the gap first
 * @home: the group's cells in that goal, where tile t is in cell t
 * @size: its tiles
 * @stride: the bits for one order: one a place, rounded up to whole words
 * @bytes: the size of @bits
 * @bits: bit 1 of each entry's distance, at order * @stride + place
 */
struct ts_pattern {
	u16 home;
	unsigned int size;
	unsigned int stride;
	unsigned int bytes;
	u32 *bits;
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
 */
struct ts_group {
	u16 cells;
	u16 order;
};

/* A group's tiles are its members, numbered from 0.  Which one is @tile? */
static inline unsigned int ts_pattern_member(const struct ts_pattern *pattern,
					     unsigned int tile)
{
	return hweight16(pattern->home & (BIT(tile) - 1));
}

struct ts_group ts_pattern_find(const struct ts_pattern *pattern,
				const u8 tiles[TS_CELLS]);
unsigned int ts_pattern_distance(const struct ts_pattern *pattern,
				 const struct ts_index *index,
				 struct ts_group group, unsigned int gap);

/* In build.c. */
int ts_pattern_build(struct ts_pattern *pattern, struct ts_index *index,
		     u16 home);

#endif /* TILESHIFT_TABLES_PATTERN_H */
