// SPDX-License-Identifier: GPL-2.0-only
/*
 * Solving a board from its edges in.  It takes many slides, but always works.
 *
 * Once an outer row or column is home, the rest is a smaller puzzle.  So offer
 * what remains to the engine, and each time that it proves too hard, place one
 * more edge.  The engine is limited by nodes, never by time, so that a busy
 * machine gives the same solution.
 */

#include "edges.h"
#include "engine.h"
#include "place.h"

/*
 * Enough for a remainder that is nearly solved, and cheap to waste.  Nodes cost
 * more on a larger board, so this is divided by the number of cells.
 */
#define GLANCE_WORK 250000
/* Enough for most remainders that are small, or that the tables cover. */
#define SMALL_CELLS 12
#define SMALL_NODES 500000
#define TABLES_CELLS 16
#define TABLES_NODES 4000000

#define NO_TIMEOUT (24 * 3600 * NSEC_PER_SEC)

/* The rectangle of cells that are not locked yet. */
struct rest {
	int top;
	int left;
	int width;
	int height;
};

/**
 * struct remainder - the rest as a puzzle of its own, its tiles renumbered
 * @board: as it is now
 * @goal: its tiles in order, with the gap where the whole goal has it
 * @tile: each tile's number on the whole board
 */
struct remainder {
	struct ts_board board;
	struct ts_board goal;
	u8 tile[TILESHIFT_MAX_CELLS];
};

static void cut_out(const struct placer *placer, const struct rest *rest,
		    struct remainder *remainder)
{
	unsigned int size = ts_board_size(&placer->board), cell, used,
		     tiles = 0;
	u8 number[TILESHIFT_MAX_CELLS] = {};

	*remainder = (struct remainder){
		.board = { .width = rest->width, .height = rest->height },
		.goal = { .width = rest->width, .height = rest->height },
	};
	for (cell = 0, used = 0; cell < size; cell++) {
		u8 tile = placer->goal->cells[cell];

		if (placer->locked[cell])
			continue;
		if (tile != TILESHIFT_GAP)
			number[tile] = ++tiles;
		remainder->tile[number[tile]] = tile;
		remainder->goal.cells[used++] = number[tile];
	}
	for (cell = 0, used = 0; cell < size; cell++)
		if (!placer->locked[cell])
			remainder->board.cells[used++] =
				number[placer->board.cells[cell]];
}

static int search_up_to(struct engine *engine, u64 nodes,
			struct tileshift_solve *search)
{
	int error;

	search->max_nodes = nodes;
	search->timeout_ns = NO_TIMEOUT;
	/* After a signal, go on: the search keeps its place, and ends soon. */
	do {
		error = engine_solve(engine, search);
	} while (error == -EINTR);
	return error;
}

static int search_briefly(struct engine *engine,
			  const struct remainder *remainder,
			  struct tileshift_solve *search)
{
	unsigned int cells = ts_board_size(&remainder->board);
	int error = engine_set(engine, &remainder->board, &remainder->goal);

	/* Tables for a larger board would take too long to build. */
	if (cells > TABLES_CELLS)
		search->heuristic = TILESHIFT_HEURISTIC_LINEAR_CONFLICT;
	if (!error)
		error = search_up_to(engine, GLANCE_WORK / cells, search);
	if (error || search->status != TILESHIFT_STATUS_NODE_LIMIT)
		return error;

	if (search->heuristic_used == TILESHIFT_HEURISTIC_TABLES)
		return search_up_to(engine, TABLES_NODES, search);
	if (cells <= SMALL_CELLS)
		return search_up_to(engine, SMALL_NODES, search);
	return 0;
}

/* Returns 1 if the engine finished the board, 0 if not, or a negative errno. */
static int offer(struct engine *engine, struct placer *placer,
		 const struct rest *rest)
{
	struct tileshift_solve search = {};
	struct remainder remainder;
	unsigned int i;
	int error;

	cut_out(placer, rest, &remainder);
	error = search_briefly(engine, &remainder, &search);
	if (error)
		return error;
	if (search.status == TILESHIFT_STATUS_UNSOLVABLE)
		return -EINVAL;

	placer->solution->nodes += search.nodes;
	if (!placer->solution->length &&
	    ts_board_same_shape(&remainder.board, &placer->board))
		placer->solution->lower_bound = search.lower_bound;
	for (i = 0; i < search.length; i++)
		place_slide(placer, remainder.tile[search.slides[i]]);
	return search.status == TILESHIFT_STATUS_SOLVED;
}

/*
 * Take a short edge off @rest, which must be more than 2x2.  Of two opposite
 * edges, at least one does not hold the goal's gap.
 */
static struct edge peel(struct rest *rest, const struct ts_board *goal)
{
	int gap = ts_board_find(goal, TILESHIFT_GAP), row = goal->width;
	struct edge edge = { .first = rest->top * row + rest->left };
	int *start, *depth;
	bool gap_at_start;

	if (rest->height >= rest->width) {
		edge.length = rest->width;
		edge.along = 1;
		edge.inward = row;
		start = &rest->top;
		depth = &rest->height;
		gap_at_start = gap / row == rest->top;
	} else {
		edge.length = rest->height;
		edge.along = row;
		edge.inward = 1;
		start = &rest->left;
		depth = &rest->width;
		gap_at_start = gap % row == rest->left;
	}

	--*depth;
	if (gap_at_start) {
		edge.first += *depth * edge.inward;
		edge.inward = -edge.inward;
	} else {
		++*start;
	}
	return edge;
}

/**
 * edges_finish() - complete a solution
 * @engine: finishes the remainder; its board and goal are replaced
 * @board: where to start
 * @goal: where to end
 * @solution: the slides so far, which are added to.  If there are none, its
 *	lower bound is set too.
 *
 * Return: 0, -EINVAL if @board cannot reach @goal, or another negative errno.
 */
int edges_finish(struct engine *engine, const struct ts_board *board,
		 const struct ts_board *goal, struct fast_solution *solution)
{
	struct rest rest = { .width = board->width, .height = board->height };
	struct placer *placer = calloc(1, sizeof(*placer));
	unsigned int i;
	int finished;

	if (!placer)
		return -ENOMEM;
	placer->board = *board;
	placer->goal = goal;
	placer->solution = solution;
	for (i = 0; i < solution->length; i++)
		ts_board_slide(&placer->board, solution->slides[i]);

	/* offer() solves any 2x2, so there is always an edge to take. */
	while (!(finished = offer(engine, placer, &rest))) {
		struct edge edge = peel(&rest, goal);

		place_edge(placer, &edge);
	}
	free(placer);
	return min(finished, 0);
}
