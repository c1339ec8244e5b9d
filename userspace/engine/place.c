// SPDX-License-Identifier: GPL-2.0-only
/*
 * Bringing one row or column of tiles home, for the fast solver.
 *
 * To move a few tiles, the others need not be told apart.  A state is then just
 * the cells of the gap and of those few, and there are so few states that
 * breadth-first search finds the shortest way.  Larger groups waste fewer
 * slides, so each is as large as PLACE_MAX_STATES allows.
 */

#include <assert.h>

#include "place.h"

#define MAX_GROUP 3
#define GAP 0 /* the first piece of a state */

/* In reached_by[], beside the direction in which the gap moved. */
#define START TS_DIRECTIONS
#define UNSEEN 0xff

/**
 * struct errand - one search
 * @pieces: the gap and the tiles that matter
 * @tile: which they are
 * @wanted: the cells where each may end
 * @open: the cells that may be disturbed
 * @open_count: how many those are
 * @rank: each open cell's place among them
 * @next: a cell's open neighbour in each direction, or -1
 */
struct errand {
	unsigned int pieces;
	u8 tile[1 + MAX_GROUP];
	bool wanted[1 + MAX_GROUP][TILESHIFT_MAX_CELLS];
	bool open[TILESHIFT_MAX_CELLS];
	unsigned int open_count;
	u8 rank[TILESHIFT_MAX_CELLS];
	s16 next[TILESHIFT_MAX_CELLS][TS_DIRECTIONS];
};

/* A state has a byte for each piece's cell. */
static unsigned int cell_of(u32 state, unsigned int piece)
{
	return (state >> 8 * piece) & 0xff;
}

static unsigned int state_index(const struct errand *errand, u32 state)
{
	unsigned int piece = errand->pieces, index = 0;

	while (piece--)
		index = index * errand->open_count +
			errand->rank[cell_of(state, piece)];
	return index;
}

static u64 state_count(unsigned int cells, unsigned int pieces)
{
	u64 count = 1;

	while (pieces--)
		count *= cells;
	return count;
}

/* The gap trades places with whatever is in cell @to. */
static u32 move_gap(const struct errand *errand, u32 state, unsigned int to)
{
	u32 change = cell_of(state, GAP) ^ to;
	unsigned int piece;

	for (piece = 1; piece < errand->pieces; piece++)
		if (cell_of(state, piece) == to)
			state ^= change << 8 * piece;
	return state ^ change;
}

static bool arrived(const struct errand *errand, u32 state)
{
	unsigned int piece = errand->pieces;

	while (piece--)
		if (!errand->wanted[piece][cell_of(state, piece)])
			return false;
	return true;
}

static void map_open_cells(struct errand *errand, const struct ts_board *board)
{
	enum ts_direction way;
	unsigned int cell;

	for (cell = 0; cell < ts_board_size(board); cell++) {
		if (!errand->open[cell])
			continue;
		errand->rank[cell] = errand->open_count++;
		for (way = 0; way < TS_DIRECTIONS; way++) {
			int to = ts_neighbour(board->width, board->height, cell,
					      way);

			errand->next[cell][way] = to >= 0 && errand->open[to] ?
							  to :
							  -1;
		}
	}
}

/* The nearest state in which every piece is where it is wanted. */
static u32 search(struct placer *placer, const struct errand *errand, u32 state)
{
	unsigned int head = 0, tail = 0;
	enum ts_direction way;

	memset(placer->reached_by, UNSEEN,
	       state_count(errand->open_count, errand->pieces));
	placer->reached_by[state_index(errand, state)] = START;

	while (!arrived(errand, state)) {
		for (way = 0; way < TS_DIRECTIONS; way++) {
			int to = errand->next[cell_of(state, GAP)][way];
			u8 *reached_by;
			u32 next;

			if (to < 0)
				continue;
			next = move_gap(errand, state, to);
			reached_by =
				&placer->reached_by[state_index(errand, next)];
			if (*reached_by == UNSEEN) {
				*reached_by = way;
				placer->queue[tail++] = next;
			}
		}
		/* Callers ask only for a state that can be reached. */
		assert(head < tail);
		state = placer->queue[head++];
	}
	return state;
}

/* Make the slides that led to @state.  The queue is free to serve as a stack. */
static void retrace(struct placer *placer, const struct errand *errand,
		    u32 state)
{
	unsigned int depth = 0, way;

	while ((way = placer->reached_by[state_index(errand, state)]) !=
	       START) {
		unsigned int gap = cell_of(state, GAP);

		placer->queue[depth++] = gap;
		state = move_gap(errand, state,
				 errand->next[gap][TS_DOWN - way]);
	}
	while (depth--)
		place_slide(placer, placer->board.cells[placer->queue[depth]]);
}

static void run(struct placer *placer, struct errand *errand)
{
	unsigned int piece;
	u32 start = 0;

	map_open_cells(errand, &placer->board);
	for (piece = 0; piece < errand->pieces; piece++)
		start |= ts_board_find(&placer->board, errand->tile[piece])
			 << 8 * piece;
	retrace(placer, errand, search(placer, errand, start));
}

/* An errand over all unlocked cells, that lets the gap end in any of them. */
static void begin(struct errand *errand, const struct placer *placer)
{
	unsigned int cell;

	*errand = (struct errand){ .pieces = 1, .tile[GAP] = TILESHIFT_GAP };
	for (cell = 0; cell < ts_board_size(&placer->board); cell++) {
		errand->open[cell] = !placer->locked[cell];
		errand->wanted[GAP][cell] = true;
	}
}

/* Ask for the tile that belongs in @home to be brought there. */
static void send_home(struct errand *errand, const struct placer *placer,
		      unsigned int home)
{
	errand->tile[errand->pieces] = placer->goal->cells[home];
	errand->wanted[errand->pieces++][home] = true;
}

/*
 * Bring home @count tiles of @edge, from its tile @first on.  There is always a
 * way while two cells of the edge are unlocked: slides can then make any even
 * permutation, and swapping two tiles that do not matter turns an odd one even.
 */
static void place_group(struct placer *placer, const struct edge *edge,
			int first, int count)
{
	struct errand errand;
	int i;

	begin(&errand, placer);
	for (i = first; i < first + count; i++)
		send_home(&errand, placer, edge->first + i * edge->along);
	run(placer, &errand);
}

/*
 * Bring home the edge's last tile.  Its cell is a dead end, so the tile beside
 * it must make way.  Searching a large board for both tiles costs too much:
 * first bring the tile and the gap into the corner's 2x3 block, then place the
 * pair within that.
 */
static void place_corner(struct placer *placer, const struct edge *edge)
{
	int corner = edge->first + (edge->length - 1) * edge->along;
	bool block[TILESHIFT_MAX_CELLS] = {};
	struct errand errand;
	int depth;

	if (placer->board.cells[corner] == placer->goal->cells[corner])
		return;

	for (depth = 0; depth < 3; depth++) {
		block[corner + depth * edge->inward] = true;
		block[corner + depth * edge->inward - edge->along] = true;
	}

	begin(&errand, placer);
	send_home(&errand, placer, corner);
	memcpy(errand.wanted[GAP], block, sizeof(block));
	memcpy(errand.wanted[1], block, sizeof(block));
	run(placer, &errand);

	begin(&errand, placer);
	send_home(&errand, placer, corner);
	send_home(&errand, placer, corner - edge->along);
	memcpy(errand.open, block, sizeof(block));
	run(placer, &errand);
}

/* How many of the edge's @left tiles to place at once. */
static int group_size(const struct placer *placer, int left)
{
	unsigned int cell, open = 0;
	int count = min(left, MAX_GROUP);

	for (cell = 0; cell < ts_board_size(&placer->board); cell++)
		open += !placer->locked[cell];
	while (state_count(open, 1 + count) > PLACE_MAX_STATES)
		count--;

	/* Avoid leaving the last tile alone: that takes the most slides. */
	return count > 1 && left - count == 1 ? count - 1 : count;
}

/* Slide @tile and record it.  Two slides of one tile in a row cancel. */
void place_slide(struct placer *placer, unsigned int tile)
{
	struct fast_solution *solution = placer->solution;

	ts_board_slide(&placer->board, tile);
	if (solution->length &&
	    solution->slides[solution->length - 1] == tile) {
		solution->length--;
	} else {
		assert(solution->length < FAST_MAX_SLIDES);
		solution->slides[solution->length++] = tile;
	}
}

/* Bring home the tiles that belong on @edge, and lock them there. */
void place_edge(struct placer *placer, const struct edge *edge)
{
	int done = 0;

	while (done < edge->length) {
		int count = group_size(placer, edge->length - done);

		if (done == edge->length - 1)
			place_corner(placer, edge);
		else
			place_group(placer, edge, done, count);
		while (count--)
			placer->locked[edge->first + done++ * edge->along] =
				true;
	}
}
