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
	u16 values[ROW_CELLS_MAX + 1];
};

const struct row *layout_rows(struct layout *layout, const struct block *block,
			      unsigned int width, unsigned int skip);
bool layout_flat(struct layout *layout, const struct row *row,
		 unsigned int size, unsigned int skip);
bool layout_has(const struct layout *layout, unsigned int value);
bool layout_is_whole(const struct layout *layout);
void layout_to_board(const struct layout *layout, struct shape shape,
		     struct ts_board *board);

#endif /* TILESHIFT_READ_LAYOUT_H */
