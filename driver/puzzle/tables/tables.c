// SPDX-License-Identifier: GPL-2.0-only
/* The tables of all shapes, in a choice of sizes. */

#include "tables.h"
#include "shape.h"

const char *const ts_tier_names[TS_TIERS] = {
	[TS_TIER_NONE] = "none",
	[TS_TIER_SMALL] = "small",
	[TS_TIER_MEDIUM] = "medium",
	[TS_TIER_LARGE] = "large",
};

/* The shape that serves such boards, either way up; NULL if there is none. */
struct ts_shape *ts_tables_find(const struct ts_tables *tables,
				unsigned int width, unsigned int height)
{
	unsigned int i;

	for (i = 0; tables && i < tables->count; i++) {
		const struct ts_grid *grid = &tables->shapes[i].grid;

		if (grid->width == min(width, height) &&
		    grid->height == max(width, height))
			return &tables->shapes[i];
	}
	return NULL;
}

static struct ts_shape *add_shape(struct ts_tables *tables,
				  const struct ts_recipe *recipe)
{
	struct ts_shape *shape = &tables->shapes[tables->count++];

	ts_shape_init(shape, recipe);
	return shape;
}

/**
 * ts_tables_create() - list the shapes of a tier, without building anything
 * @tier: which size of tables
 * @tables: set to the list; NULL for %TS_TIER_NONE, and on failure
 *
 * Return: 0 or -ENOMEM.
 */
int ts_tables_create(enum ts_tier tier, struct ts_tables **tables)
{
	const struct ts_recipe *recipe = ts_recipes;
	struct ts_tables *new;

	*tables = NULL;
	if (tier == TS_TIER_NONE)
		return 0;

	new = kvzalloc(sizeof(*new), GFP_KERNEL);
	if (!new)
		return -ENOMEM;

	while (recipe->width)
		recipe++;
	new->shapes = kvcalloc(recipe - ts_recipes, sizeof(*new->shapes),
			       GFP_KERNEL);
	if (!new->shapes) {
		kvfree(new);
		return -ENOMEM;
	}

	for (recipe = ts_recipes; recipe->width; recipe++) {
		struct ts_shape *shape;

		if (recipe->tier > tier ||
		    ts_tables_find(new, recipe->width, recipe->height))
			continue;
		shape = add_shape(new, recipe);
		if (recipe->hard_nodes)
			shape->stronger = add_shape(new, recipe + 1);
	}
	*tables = new;
	return 0;
}

/**
 * ts_tables_build_4x4() - build the usual shape's tables before they are needed
 * @tables: from ts_tables_create(); may be NULL
 *
 * Return: 0, -ENOMEM, or -EINTR if ts_yield() said to give up.
 */
int ts_tables_build_4x4(const struct ts_tables *tables)
{
	struct ts_shape *shape = ts_tables_find(tables, 4, 4);
	int ret;

	if (!shape)
		return 0;
	do
		ret = ts_yield() ?: ts_shape_build(shape);
	while (ret == -EAGAIN);
	return ret;
}

/* The memory that ts_tables_build_4x4() needs at its peak, rounded up. */
size_t ts_tables_peak_bytes(enum ts_tier tier)
{
	static const unsigned int mib[TS_TIERS] = {
		[TS_TIER_SMALL] = 8,
		[TS_TIER_MEDIUM] = 66,
		[TS_TIER_LARGE] = 460,
	};

	return (size_t)mib[tier] << 20;
}

/* @tables may be NULL, or partly built. */
void ts_tables_destroy(struct ts_tables *tables)
{
	unsigned int i;

	if (!tables)
		return;
	for (i = 0; i < tables->count; i++)
		ts_shape_free(&tables->shapes[i]);
	kvfree(tables->shapes);
	kvfree(tables);
}
