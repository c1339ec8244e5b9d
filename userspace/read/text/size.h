/* SPDX-License-Identifier: GPL-2.0-only */
/* The size that a text or --size states for a board. */
#ifndef TILESHIFT_READ_SIZE_H
#define TILESHIFT_READ_SIZE_H

#include "puzzle/board.h"

#define SIDES "each side must be 2 to 16"

enum size_kind {
	SIZE_EXACT, /* --size, or "rows: 2" */
	SIZE_TIMES, /* "3x2": width first, unless the board's rows disagree */
	SIZE_PAIR, /* "3 2": in either order */
	SIZE_ONE, /* "size: 3": the side, or the number of cells or of tiles */
	SIZE_MAYBE, /* "2 rows swapped": that side, or else a square */
};

/* A side that is zero is not stated. */
struct size {
	unsigned int width;
	unsigned int height;
	enum size_kind kind;
};

static inline bool size_is_stated(struct size size)
{
	return size.width || size.height;
}

static inline unsigned int size_cells(struct size size)
{
	return size.width * size.height;
}

static inline bool size_is_valid(struct size size)
{
	return ts_side_valid(size.width) && ts_side_valid(size.height);
}

/* Does @size allow @width by @height?  "3x2" also allows a 2x3 grid, but no @flat 2x3. */
static inline bool size_allows(struct size size, unsigned int width,
			       unsigned int height, bool flat)
{
	unsigned int cells = width * height;

	if (size.kind == SIZE_MAYBE && width == height)
		return true;
	if (size.kind == SIZE_ONE)
		return (width == size.width && height == width) ||
		       ((cells == size.width || cells == size.width + 1) &&
			(!flat || width == height));
	if (width == size.height && height == size.width &&
	    (size.kind == SIZE_PAIR || (size.kind == SIZE_TIMES && !flat)))
		return true;
	return (!size.width || size.width == width) &&
	       (!size.height || size.height == height);
}

/* The side of the largest square board with no more than @cells cells. */
static inline unsigned int side_of_square(unsigned int cells)
{
	unsigned int side = TILESHIFT_MIN_SIDE;

	while (side < TILESHIFT_MAX_SIDE && (side + 1) * (side + 1) <= cells)
		side++;
	return side;
}

/* Has a square board that many @cells? */
static inline bool size_is_square(unsigned int cells)
{
	unsigned int side = side_of_square(cells);

	return side * side == cells;
}

/* Has a board of some shape that many @cells? */
static inline bool size_exists(unsigned int cells)
{
	unsigned int width;

	for (width = TILESHIFT_MIN_SIDE; width <= TILESHIFT_MAX_SIDE; width++)
		if (cells % width == 0 && ts_side_valid(cells / width))
			return true;
	return false;
}

#endif /* TILESHIFT_READ_SIZE_H */
