// SPDX-License-Identifier: GPL-2.0-only
/*
 * How mixed up a board looks, for the beam search.
 *
 * The score only ranks boards against each other.  Unlike the heuristics of a
 * search for a shortest solution it need not be a lower bound, so it is free to
 * count whatever makes a board slow to finish.  The points were found by trial.
 */

#include "score.h"

/*
 * For a tile, times the square of its distance from home.  A tile that is left
 * to make a long trip alone takes up to five slides for each step.
 */
#define AWAY_POINTS 9
/* Taken off again, since one turn of the gap brings many near tiles home. */
#define AWAY_DISCOUNT 7
/*
 * For two tiles side by side, times how far their homes are from being so,
 * along their line and across it.  Tiles that belong together travel together.
 */
#define ALONG_POINTS 7
#define ACROSS_POINTS 4
/* For two tiles in their home row or column that have to pass each other. */
#define CONFLICT_POINTS 60

static enum axis other(enum axis axis)
{
	return axis == AXIS_X ? AXIS_Y : AXIS_X;
}

static int away_points(const u8 *home, const u8 *spot)
{
	int x = home[AXIS_X] - spot[AXIS_X], y = home[AXIS_Y] - spot[AXIS_Y];

	return x || y ? AWAY_POINTS * (x * x + y * y) - AWAY_DISCOUNT : 0;
}

static int beside_points(const u8 *first, const u8 *second, enum axis axis)
{
	int along = second[axis] - first[axis];
	int across = second[other(axis)] - first[other(axis)];

	return ALONG_POINTS * abs(along - 1) + ACROSS_POINTS * abs(across);
}

static void map_cells(struct scorer *scorer, const struct ts_board *goal)
{
	unsigned int width = goal->width, cell;
	enum ts_direction way;

	scorer->side[AXIS_X] = width;
	scorer->side[AXIS_Y] = goal->height;
	for (cell = 0; cell < ts_board_size(goal); cell++) {
		scorer->spot[cell][AXIS_X] = cell % width;
		scorer->spot[cell][AXIS_Y] = cell / width;
		memcpy(scorer->home[goal->cells[cell]], scorer->spot[cell],
		       AXES);
		for (way = 0; way < TS_DIRECTIONS; way++) {
			int to = ts_neighbour(width, goal->height, cell, way);

			scorer->next[cell][way] = to < 0 ? (int)cell : to;
		}
	}
	/* The gap is at home in no row or column, so it is in no conflict. */
	memset(scorer->home[TILESHIFT_GAP], TILESHIFT_MAX_SIDE, AXES);
}

void score_init(struct scorer *scorer, const struct ts_board *goal)
{
	unsigned int size = ts_board_size(goal), tile, cell, second;
	enum axis axis;

	memset(scorer, 0, sizeof(*scorer));
	map_cells(scorer, goal);
	for (tile = 1; tile < size; tile++) {
		const u8 *home = scorer->home[tile];

		for (cell = 0; cell < size; cell++)
			scorer->away[tile][cell] =
				away_points(home, scorer->spot[cell]);
		for (second = 1; second < size; second++)
			for (axis = 0; axis < AXES && second != tile; axis++)
				scorer->beside[axis][tile][second] =
					beside_points(home,
						      scorer->home[second],
						      axis);
	}
}

/* The points between @tile, if it stood in @cell, and its four neighbours. */
static inline int neighbours(const struct scorer *scorer, const u8 *cells,
			     unsigned int tile, unsigned int cell)
{
	const u8 *next = scorer->next[cell];

	return scorer->beside[AXIS_X][cells[next[TS_LEFT]]][tile] +
	       scorer->beside[AXIS_X][tile][cells[next[TS_RIGHT]]] +
	       scorer->beside[AXIS_Y][cells[next[TS_UP]]][tile] +
	       scorer->beside[AXIS_Y][tile][cells[next[TS_DOWN]]];
}

/* Likewise for its conflicts in the row or column that runs along @axis. */
static inline int conflicts(const struct scorer *scorer, const u8 *cells,
			    unsigned int tile, unsigned int cell,
			    enum axis axis)
{
	int stride = axis == AXIS_X ? 1 : scorer->side[AXIS_X];
	int line = scorer->spot[cell][other(axis)];
	int here = scorer->spot[cell][axis], count = 0, i;
	const u8 *first = cells + cell - here * stride;
	const u8 *home = scorer->home[tile];

	if (home[other(axis)] != line)
		return 0;
	for (i = 0; i < scorer->side[axis]; i++) {
		const u8 *its_home = scorer->home[first[i * stride]];

		count += (its_home[other(axis)] == line) &
			 ((its_home[axis] < home[axis]) != (i < here));
	}
	return CONFLICT_POINTS * count;
}

int score_board(const struct scorer *scorer, const u8 *cells)
{
	int size = scorer->side[AXIS_X] * scorer->side[AXIS_Y], cell;
	int alone = 0, pairs = 0;

	for (cell = 0; cell < size; cell++) {
		unsigned int tile = cells[cell];

		alone += scorer->away[tile][cell];
		pairs += neighbours(scorer, cells, tile, cell) +
			 conflicts(scorer, cells, tile, cell, AXIS_X) +
			 conflicts(scorer, cells, tile, cell, AXIS_Y);
	}
	/* Each pair was met from both of its tiles. */
	return alone + pairs / 2;
}

/* What the score would gain if the gap moved from cell @gap in direction @way. */
int score_slide(const struct scorer *scorer, const u8 *cells, unsigned int gap,
		enum ts_direction way)
{
	unsigned int from = scorer->next[gap][way], tile = cells[from];
	/* A tile that moves up or down changes its row, and keeps its column. */
	enum axis axis = way == TS_UP || way == TS_DOWN ? AXIS_X : AXIS_Y;

	return scorer->away[tile][gap] - scorer->away[tile][from] +
	       neighbours(scorer, cells, tile, gap) -
	       neighbours(scorer, cells, tile, from) +
	       conflicts(scorer, cells, tile, gap, axis) -
	       conflicts(scorer, cells, tile, from, axis);
}
