/* SPDX-License-Identifier: GPL-2.0-only */
/* Sets of cells, held as a bit for each cell, on a board of one shape. */
#ifndef TILESHIFT_TABLES_GRID_H
#define TILESHIFT_TABLES_GRID_H

#include "../board.h"

/* The limits of the shapes that can have tables, once stood upright. */
#define TS_MAX_WIDTH 5
#define TS_MAX_CELLS 25

/**
 * struct ts_grid - the cells of one shape
 * @width: cells in a row; never more than @height
 * @height: rows
 * @size: how many cells there are
 * @all: the set of them
 * @left: those in the first column
 * @black: those that would be black on a chessboard
 * @field: by cell, the position of its three bits in an entry of an index.  Two
 *	cells side by side share theirs: if both are free, they are in one
 *	region.
 */
struct ts_grid {
	unsigned int width;
	unsigned int height;
	unsigned int size;
	u32 all;
	u32 left;
	u32 black;
	u8 field[TS_MAX_CELLS];
};

/* Every cell of @cells moved one step; those that leave the board are lost. */
static inline u32 ts_grid_step(const struct ts_grid *grid, u32 cells,
			       enum ts_direction direction)
{
	switch (direction) {
	case TS_UP:
		return cells >> grid->width;
	case TS_LEFT:
		return (cells & ~grid->left) >> 1;
	case TS_RIGHT:
		return cells << 1 & ~grid->left & grid->all;
	default:
		return cells << grid->width & grid->all;
	}
}

void ts_grid_init(struct ts_grid *grid, unsigned int width,
		  unsigned int height);
u32 ts_grid_region(const struct ts_grid *grid, u32 cells, unsigned int gap);
u32 ts_grid_next_set(const struct ts_grid *grid, u32 cells);

#endif /* TILESHIFT_TABLES_GRID_H */
