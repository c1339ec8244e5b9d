// SPDX-License-Identifier: GPL-2.0-only
/*
 * Iterative-deepening A* (Korf, 1985).
 *
 * Search depth first, but turn back wherever the slides made plus the estimate
 * of those still needed exceed a bound.  If that finds nothing, raise the bound
 * to the least sum that was turned back, and start again.  The estimate is
 * never too high, so the first solution found is a shortest one.
 *
 * Textbooks recurse.  A kernel stack has about 16 KiB for everything, so the
 * frames are an array on the heap here.  That also lets the search stop after
 * any node and go on later.
 */

#include "ida.h"
#include "heuristic.h"

/**
 * struct frame - one board on the path from the start
 * @estimate: the slides it still needs, at least
 * @gap: the cell of its gap
 * @next: the next direction to move the gap in
 */
struct frame {
	u16 estimate;
	u8 gap;
	u8 next;
};

/**
 * struct ida - the plain search
 * @search: the part that callers see
 * @heuristic: the goal
 * @board: the board at the end of the path, changed in place
 * @depth: slides on the path; never more than the bound
 * @next_bound: the least sum that has exceeded the bound
 * @path: the frames from 0 to @depth
 */
struct ida {
	struct ts_search search;
	struct ts_heuristic heuristic;
	struct ts_board board;
	unsigned int depth;
	unsigned int next_bound;
	struct frame path[TILESHIFT_MAX_SLIDES + 1];
};

static void begin_iteration(struct ida *ida, unsigned int bound)
{
	ida->search.bound = bound;
	ida->next_bound = UINT_MAX;
	ida->path[0].next = 0;
}

/* Try the deepest board's next slide, and keep it if it is within the bound. */
static void try_slide(struct ida *ida)
{
	struct frame *frame = &ida->path[ida->depth];
	struct ts_board *board = &ida->board;
	unsigned int estimate, sum;
	int from;

	from = ts_neighbour(board->width, board->height, frame->gap,
			    frame->next++);
	if (from < 0)
		return;

	/* No shortest solution takes back its last slide. */
	if (ida->depth && from == ida->path[ida->depth - 1].gap)
		return;

	estimate = frame->estimate +
		   ts_heuristic_move(&ida->heuristic, board, from, frame->gap);
	sum = ida->depth + 1 + estimate;
	if (sum > ida->search.bound) {
		ida->next_bound = min(ida->next_bound, sum);
		ts_board_move(board, frame->gap, from);
		return;
	}

	ida->search.slides[ida->depth++] = board->cells[frame->gap];
	ida->path[ida->depth] = (struct frame){
		.estimate = estimate,
		.gap = from,
	};
	ida->search.solved = estimate == 0;
}

static void take_back_slide(struct ida *ida)
{
	ida->depth--;
	ts_board_move(&ida->board, ida->path[ida->depth].gap,
		      ida->path[ida->depth + 1].gap);
}

static void ida_advance(struct ts_search *search, unsigned int nodes)
{
	struct ida *ida = container_of(search, struct ida, search);
	u64 stop = search->nodes + nodes;

	while (!search->solved) {
		const struct frame *frame = &ida->path[ida->depth];

		/* A board counts as a node when its first slide is tried. */
		if (frame->next == 0) {
			if (search->nodes == stop)
				return;
			search->nodes++;
		}

		if (frame->next < TS_DIRECTIONS) {
			try_slide(ida);
		} else if (ida->depth) {
			take_back_slide(ida);
		} else {
			begin_iteration(ida, ida->next_bound);
			return;
		}
	}
}

static void ida_destroy(struct ts_search *search)
{
	kvfree(container_of(search, struct ida, search));
}

struct ts_search *ts_ida_create(const struct ts_board *board,
				const struct ts_board *goal,
				enum tileshift_heuristic heuristic)
{
	unsigned int estimate;
	struct ida *ida;

	ida = kvzalloc(sizeof(*ida), GFP_KERNEL_ACCOUNT);
	if (!ida)
		return NULL;

	ts_heuristic_init(&ida->heuristic, goal,
			  heuristic == TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	estimate = ts_heuristic_estimate(&ida->heuristic, board);

	ida->board = *board;
	ida->path[0].estimate = estimate;
	ida->path[0].gap = ts_board_find(board, TILESHIFT_GAP);
	begin_iteration(ida, estimate);

	ida->search.advance = ida_advance;
	ida->search.destroy = ida_destroy;
	ida->search.heuristic = heuristic;
	ida->search.solved = estimate == 0;
	return &ida->search;
}
