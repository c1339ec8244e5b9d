/* SPDX-License-Identifier: GPL-2.0-only */
/* The sizes that a board can have. */
#ifndef TILESHIFT_READ_SHAPE_H
#define TILESHIFT_READ_SHAPE_H

#include "puzzle/board.h"

/* Zero by zero when unknown. */
struct shape {
	unsigned int width;
	unsigned int height;
};

static inline bool shape_is_valid(struct shape shape)
{
	return ts_side_valid(shape.width) && ts_side_valid(shape.height);
}

/* Is @shape the same as @size, if that is known? */
static inline bool shape_allows(struct shape size, struct shape shape)
{
	return !size.width ||
	       (size.width == shape.width && size.height == shape.height);
}

static inline struct shape shape_nearest_square(unsigned int cells)
{
	unsigned int side = TILESHIFT_MIN_SIDE;

	while (side < TILESHIFT_MAX_SIDE && cells > side * (side + 1))
		side++;
	return (struct shape){ side, side };
}

/* The widest shape with @cells cells that is narrower than @limit, if any. */
static inline struct shape shape_below(unsigned int cells, unsigned int limit)
{
	while (--limit >= TILESHIFT_MIN_SIDE)
		if (cells % limit == 0 && ts_side_valid(cells / limit))
			return (struct shape){ limit, cells / limit };
	return (struct shape){};
}

static inline struct shape shape_widest(unsigned int cells)
{
	return shape_below(cells, TILESHIFT_MAX_SIDE + 1);
}

#endif /* TILESHIFT_READ_SHAPE_H */
