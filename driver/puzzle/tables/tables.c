// SPDX-License-Identifier: GPL-2.0-only
/* Everything that the 4x4 search looks up, in a choice of sizes. */

#include "tables.h"

const char *const ts_tier_names[TS_TIERS] = {
	[TS_TIER_NONE] = "none",
	[TS_TIER_SMALL] = "small",
	[TS_TIER_MEDIUM] = "medium",
	[TS_TIER_LARGE] = "large",
};

/**
 * struct tier - one size of tables
 * @groups: the group of each cell of the gap-first goal, row by row.  'a' is
 *	built first, and is the largest: its scratch space is gone before the
 *	others need memory.
 * @prune_length: the longest duplicate paths to avoid.  Going from 12 to 14
 *	slows loading, and pays only on the hardest boards.
 * @peak_mib: the memory needed while building, rounded up
 */
struct tier {
	const char *groups[TS_SIDE];
	unsigned int prune_length;
	unsigned int peak_mib;
};

static const struct tier tiers[TS_TIERS] = {
	[TS_TIER_SMALL] = { { ".abb", "aabb", "aabb", "accc" }, 12, 8 },
	[TS_TIER_MEDIUM] = { { ".aaa", "aaaa", "bbbb", "cbbb" }, 12, 66 },
	[TS_TIER_LARGE] = { { ".bbb", "bbbb", "aaaa", "aaaa" }, 14, 460 },
};

static u16 group_home(const struct tier *tier, unsigned int group)
{
	char letter = 'a' + group;
	unsigned int cell;
	u16 home = 0;

	for (cell = 0; cell < TS_CELLS; cell++)
		if (tier->groups[cell / TS_SIDE][cell % TS_SIDE] == letter)
			home |= BIT(cell);
	return home;
}

static int build(struct ts_tables *tables, const struct tier *tier)
{
	int err;

	err = ts_prune_build(&tables->prune, tier->prune_length);
	if (err)
		return err;

	tables->index = kvzalloc(sizeof(*tables->index), GFP_KERNEL);
	if (!tables->index)
		return -ENOMEM;

	while (group_home(tier, tables->groups)) {
		err = ts_pattern_build(&tables->patterns[tables->groups],
				       tables->index,
				       group_home(tier, tables->groups));
		if (err)
			return err;
		tables->groups++;
	}
	return 0;
}

/**
 * ts_tables_create() - build the tables, with preemption points
 * @tier: which size
 * @tables: set to them; NULL for %TS_TIER_NONE, and on failure
 *
 * Return: 0, -ENOMEM, or -EINTR if a signal came.
 */
int ts_tables_create(enum ts_tier tier, struct ts_tables **tables)
{
	struct ts_tables *new;
	int err;

	*tables = NULL;
	if (tier == TS_TIER_NONE)
		return 0;

	new = kvzalloc(sizeof(*new), GFP_KERNEL);
	if (!new)
		return -ENOMEM;

	err = build(new, &tiers[tier]);
	if (err) {
		ts_tables_destroy(new);
		return err;
	}
	*tables = new;
	return 0;
}

/* @tables may be NULL, or half built. */
void ts_tables_destroy(struct ts_tables *tables)
{
	unsigned int i;

	if (!tables)
		return;
	for (i = 0; i < TS_MAX_GROUPS; i++)
		kvfree(tables->patterns[i].bits);
	kvfree(tables->index);
	kvfree(tables->prune.next);
	kvfree(tables);
}

size_t ts_tables_bytes(const struct ts_tables *tables)
{
	unsigned int i;
	size_t bytes;

	if (!tables)
		return 0;

	bytes = sizeof(*tables) + sizeof(*tables->index) +
		tables->prune.states * sizeof(*tables->prune.next);
	for (i = 0; i < tables->groups; i++)
		bytes += tables->patterns[i].bytes;
	return bytes;
}

size_t ts_tables_peak_bytes(enum ts_tier tier)
{
	return (size_t)tiers[tier].peak_mib << 20;
}
