// SPDX-License-Identifier: GPL-2.0-only
/* Every recipe is within the limits that the tables take for granted. */

#include "host.h"
#include "../../driver/puzzle/tables/shape.h"

/* Each tile is in one group of the view, and the gap in none. */
static void check_view(const struct ts_shape *shape, unsigned int view)
{
	const char *drawing = shape->recipe->groups[view];
	const struct ts_grid *grid = &shape->grid;
	unsigned int group, tiles = 0;

	if (drawing)
		EXPECT_EQ(strlen(drawing), grid->size + grid->height - 1);
	for (group = 0; group < TS_MAX_GROUPS && shape->slots[view][group];
	     group++) {
		EXPECT_LE(hweight32(shape->slots[view][group]->home),
			  TS_MAX_GROUP);
		tiles |= shape->slots[view][group]->home;
	}
	EXPECT_EQ(tiles, grid->all - 1);
}

/* Each region of each set has a place of its own, so no field overflows. */
static void check_index(struct ts_index *index)
{
	const struct ts_grid *grid = index->grid;
	unsigned int places = 0;
	u32 cells, left;
	bool *taken;

	if (index->places)
		return;
	HOST_BUILD(ts_index_build(index));
	taken = calloc(index->places, sizeof(*taken));

	for (cells = BIT(index->size) - 1; cells;
	     cells = ts_grid_next_set(grid, cells)) {
		for (left = grid->all & ~cells; left; places++) {
			unsigned int gap = __ffs(left), place;

			place = ts_index_place(index, cells, grid->field[gap]);
			if (place >= index->places || taken[place])
				FAIL("cells %#x, gap %u: place %u", cells, gap,
				     place);
			taken[place] = true;
			left &= ~ts_grid_region(grid, cells, gap);
		}
	}
	EXPECT_EQ(places, index->places);
	EXPECT_LE((u64)(places + 32) * ts_orders(index->size), UINT_MAX);
	free(taken);
}

TEST(recipes_fit_the_limits)
{
	const struct ts_recipe *recipe;
	unsigned int i;

	for (recipe = ts_recipes; recipe->width; recipe++) {
		struct ts_shape shape = {};

		test_input("%s", recipe->groups[0]);
		EXPECT_LE(recipe->width, min(recipe->height, TS_MAX_WIDTH));
		EXPECT_LE(recipe->width * recipe->height, TS_MAX_CELLS);
		EXPECT_LE(recipe->plain_nodes, 65535);

		ts_shape_init(&shape, recipe);
		EXPECT_LE(shape.grid.field[shape.grid.size - 1] + 3,
			  TS_REGION_BITS);
		for (i = 0; i < TS_VIEWS; i++)
			check_view(&shape, i);
		for (i = 0; i < shape.pattern_count; i++)
			check_index(shape.patterns[i].index);
		ts_shape_free(&shape);
	}
}
