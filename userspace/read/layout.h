/* SPDX-License-Identifier: GPL-2.0-only */
/* Lays rows out as a rectangle, finding a gap that was left empty. */
#ifndef TILESHIFT_READ_LAYOUT_H
#define TILESHIFT_READ_LAYOUT_H

#include "row.h"

/* Rows that may be one board.  There is room to see that they are too many. */
struct block {
	unsigned int count;
	const struct row *rows[TILESHIFT_MAX_SIDE + 1];
};

/* Cells in reading order, not yet known to be a board. */
struct layout {
	unsigned int count;
	u16 values[2 * ROW_CELLS_MAX];
};

const struct row *layout_grid(struct layout *layout, const struct block *block,
			      unsigned int width);
void layout_flat(struct layout *layout, const struct row *row,
		 unsigned int holes);
unsigned int layout_holes(const struct row *row);
bool layout_has(const u16 *values, unsigned int count, unsigned int value);
bool layout_is_whole(const u16 *values, unsigned int count);
unsigned int side_of_square(unsigned int cells);

#endif /* TILESHIFT_READ_LAYOUT_H */
