// SPDX-License-Identifier: GPL-2.0-only
/* Sets of cells, held as a bit for each cell, on a board of one shape. */

#include "grid.h"

void ts_grid_init(struct ts_grid *grid, unsigned int width, unsigned int height)
{
	unsigned int cell;

	*grid = (struct ts_grid){
		.width = width,
		.height = height,
		.size = width * height,
	};
	for (cell = 0; cell < grid->size; cell++) {
		unsigned int row = cell / width, column = cell % width;

		grid->all |= BIT(cell);
		if (!column)
			grid->left |= BIT(cell);
		if ((row + column) % 2)
			grid->black |= BIT(cell);
		grid->field[cell] = 3 *
				    (row * DIV_ROUND_UP(width, 2) + column / 2);
	}
}

/* The cells that the gap can reach from cell @gap without entering @cells. */
u32 ts_grid_region(const struct ts_grid *grid, u32 cells, unsigned int gap)
{
	u32 region = 0, grown = BIT(gap);

	while (grown != region) {
		region = grown;
		grown |= ts_grid_step(grid, region, TS_UP) |
			 ts_grid_step(grid, region, TS_LEFT) |
			 ts_grid_step(grid, region, TS_RIGHT) |
			 ts_grid_step(grid, region, TS_DOWN);
		grown &= ~cells;
	}
	return region;
}

/*
 * The set that is the next larger number with as many cells, or 0 after the
 * last.  Of the lowest run of ones, the top one moves up and the rest go to the
 * bottom.
 */
u32 ts_grid_next_set(const struct ts_grid *grid, u32 cells)
{
	u32 carried = cells + (cells & -cells);
	u32 next = carried | (carried ^ cells) >> (__ffs(cells) + 2);

	return next <= grid->all ? next : 0;
}
