// SPDX-License-Identifier: GPL-2.0-only
/*
 * Every shortest solution of a board, from an engine that gives only one.
 *
 * A slide takes a board exactly one nearer to the goal or one further away, and
 * the shortest solutions are the ways that only get nearer.  So walk all such
 * ways, and ask the engine which kind each slide is.  Ways often meet, so what
 * is learned about a board is kept: none is asked about twice, and solutions
 * that need not be listed are counted without being walked.
 */

#include <search.h>

#include "all.h"
#include "output.h"
#include "watch.h"

/**
 * struct known - a board whose distance is known
 * @board: the board
 * @distance: the slides in its shortest solutions
 * @count: how many those are, or zero until they have been walked
 */
struct known {
	struct ts_board board;
	unsigned int distance;
	u64 count;
};

/**
 * struct walk - the work on one answer
 * @answer: has one shortest solution, and gets the others
 * @engine: whom to ask
 * @request: the limits, which are for all searches together
 * @watcher: NULL, or who may stop it
 * @tree: every &struct known, for tsearch()
 * @error: the engine's negative errno, or 0
 * @path: the tiles that slid on the way to the board in hand
 */
struct walk {
	struct answer *answer;
	struct engine *engine;
	const struct request *request;
	struct watcher *watcher;
	void *tree;
	int error;
	u8 path[TILESHIFT_MAX_SLIDES];
};

static int compare(const void *a, const void *b)
{
	const struct known *first = a, *second = b;

	return memcmp(first->board.cells, second->board.cells,
		      ts_board_size(&first->board));
}

static struct known *recall(struct walk *walk, const struct ts_board *board)
{
	struct known key = { .board = *board };
	struct known **found = tfind(&key, &walk->tree, compare);

	return found ? *found : NULL;
}

static void remember(struct walk *walk, const struct ts_board *board,
		     unsigned int distance)
{
	struct known *known;

	if (recall(walk, board))
		return;
	known = must(malloc(sizeof(*known)));
	*known = (struct known){ .board = *board, .distance = distance };
	must(tsearch(known, &walk->tree, compare));
}

/* A shortest solution gives the distance of every board on its way. */
static void remember_way(struct walk *walk, struct ts_board board,
			 const u8 *slides, unsigned int length)
{
	remember(walk, &board, length);
	while (length--) {
		ts_board_slide(&board, *slides++);
		remember(walk, &board, length);
	}
}

/* Cut @search's limits to what @answer has left.  Returns 0, or which ran out. */
static int share_limits(struct tileshift_solve *search,
			const struct answer *answer)
{
	if (search->max_nodes) {
		if (answer->nodes >= search->max_nodes)
			return TILESHIFT_STATUS_NODE_LIMIT;
		search->max_nodes -= answer->nodes;
	}
	if (search->timeout_ns) {
		if (answer->elapsed_ns >= search->timeout_ns)
			return TILESHIFT_STATUS_TIMEOUT;
		search->timeout_ns -= answer->elapsed_ns;
	}
	return 0;
}

/* Learn the distance of @board, which is a slide away from one at @distance. */
static void ask(struct walk *walk, const struct ts_board *board,
		unsigned int distance)
{
	struct tileshift_solve search = walk->request->search;
	struct answer *answer = walk->answer;
	int *stopped_by = &answer->all.stopped_by;

	search.max_length = distance;
	*stopped_by = share_limits(&search, answer);
	if (*stopped_by)
		return;
	walk->error = engine_set(walk->engine, board, &answer->goal) ?:
			      watch_search(answer, walk->engine, &search,
					   walk->watcher);
	if (walk->error)
		return;

	if (search.status == TILESHIFT_STATUS_SOLVED)
		remember_way(walk, *board, search.slides, search.length);
	else if (search.status == TILESHIFT_STATUS_LENGTH_LIMIT)
		remember(walk, board, distance + 1);
	else
		*stopped_by = search.status;

	/* Most of these searches are too short to tell the watcher themselves. */
	if (!watch_tell(answer, walk->watcher, &(struct tileshift_solve){}))
		*stopped_by = ANSWER_INTERRUPTED;
}

static void list_path(struct walk *walk)
{
	struct solutions *all = &walk->answer->all;
	size_t length = walk->answer->length;

	all->slides =
		must(realloc(all->slides, (all->listed + 1) * length + 1));
	memcpy(all->slides + all->listed++ * length, walk->path, length);
}

/* Count the shortest ways on from @here, and list those that there is room for. */
static u64 walk_from(struct walk *walk, struct known *here)
{
	struct answer *answer = walk->answer;
	bool room = answer->all.listed < walk->request->most_listed;
	unsigned int gap = ts_board_find(&here->board, TILESHIFT_GAP);
	enum ts_direction way;

	if (!here->distance) {
		if (room)
			list_path(walk);
		return 1;
	}
	if (here->count && !room)
		return here->count;

	here->count = 0;
	for (way = 0; way < TS_DIRECTIONS; way++) {
		struct ts_board board = here->board;
		int from = ts_neighbour(board.width, board.height, gap, way);
		struct known *next;

		if (from < 0)
			continue;
		walk->path[answer->length - here->distance] = board.cells[from];
		ts_board_move(&board, from, gap);
		/* Once stopped, it still walks the ways that are known. */
		if (!recall(walk, &board) && !walk->error &&
		    !answer->all.stopped_by)
			ask(walk, &board, here->distance);
		next = recall(walk, &board);
		if (next && next->distance < here->distance)
			here->count += walk_from(walk, next);
	}
	return here->count;
}

/* Fill in @answer->all for a solved @answer.  Returns 0 or a negative errno. */
int all_find(struct answer *answer, struct engine *engine,
	     const struct request *request, struct watcher *watcher)
{
	struct walk walk = {
		.answer = answer,
		.engine = engine,
		.request = request,
		.watcher = watcher,
	};

	remember_way(&walk, answer->board, answer->slides, answer->length);
	answer->all.count = walk_from(&walk, recall(&walk, &answer->board));
	tdestroy(walk.tree, free);
	return walk.error;
}
