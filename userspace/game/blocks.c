// SPDX-License-Identifier: GPL-2.0-only
/*
 * A shortest way out of a sliding-block level, or proof that there is none.
 *
 * Pieces slide along their length and never turn, and no count says whether one
 * can get out, as parity does for tiles.  So visit every position that can be
 * reached, nearest first.
 */

#include <search.h>

#include "blocks.h"

/*
 * @at says where each piece is in its lane.  The search first came here from
 * @parent, by moving piece number @moved.
 */
struct position {
	u8 at[LEVEL_MAX_PIECES];
	u8 moved;
	unsigned int depth;
	struct position *parent;
	struct position *next; /* in the queue */
};

struct search {
	void *seen; /* a tsearch() tree, which owns the positions */
	u64 nodes;
	struct position *last;
	const struct position *found;
};

static int lane_length(const struct level *level, const struct piece *piece)
{
	return piece->upright ? level->height : level->width;
}

static char *cell_at(char grid[][LEVEL_MAX_SIDE], const struct piece *piece,
		     int at)
{
	return piece->upright ? &grid[at][piece->lane] : &grid[piece->lane][at];
}

static int compare(const void *a, const void *b)
{
	return memcmp(a, b, LEVEL_MAX_PIECES);
}

/* Queue @position unless it has been seen. */
static void visit(struct search *search, const struct position *position)
{
	struct position *copy;

	if (tfind(position, &search->seen, compare))
		return;
	copy = must(malloc(sizeof(*copy)));
	*copy = *position;
	copy->next = NULL;
	must(tsearch(copy, &search->seen, compare));
	if (search->last)
		search->last->next = copy;
	search->last = copy;
	search->nodes++;
}

static void expand(struct search *search, const struct level *level,
		   struct position *from)
{
	char grid[LEVEL_MAX_SIDE][LEVEL_MAX_SIDE];
	int i, j, step;

	memcpy(grid, level->grid, sizeof(grid));
	for (i = 0; i < level->count; i++)
		for (j = 0; j < level->pieces[i].length; j++)
			*cell_at(grid, &level->pieces[i],
				 from->at[i] + j) = '#';

	for (i = 0; i < level->count; i++) {
		const struct piece *piece = &level->pieces[i];

		for (step = -1; step <= 1; step += 2) {
			int ahead = from->at[i] +
				    (step < 0 ? -1 : piece->length);
			struct position to = *from;

			to.parent = from;
			to.moved = i;
			to.depth++;
			for (;
			     ahead >= 0 && ahead < lane_length(level, piece) &&
			     *cell_at(grid, piece, ahead) == '.';
			     ahead += step) {
				to.at[i] += step;
				visit(search, &to);
			}
		}
	}
}

/*
 * Search breadth first.  @search->found is left at the position that escapes,
 * or at the one where the limit was reached.
 */
static enum exit_status explore(struct search *search,
				const struct level *level, u64 max_nodes)
{
	const struct piece *runner = &level->pieces[level->runner];
	int out = lane_length(level, runner) - runner->length;
	struct position start = {}, *position;
	int i;

	for (i = 0; i < level->count; i++)
		start.at[i] = level->pieces[i].start;
	visit(search, &start);
	for (position = search->last; position; position = position->next) {
		search->found = position;
		if (position->at[level->runner] == out)
			return EXIT_OK;
		if (search->nodes > max_nodes)
			return EXIT_LIMIT;
		expand(search, level, position);
	}
	return EXIT_UNSOLVABLE;
}

/* The moves that led to @position, first to last. */
static struct block_move *moves_to(const struct position *position)
{
	struct block_move *moves =
		must(calloc(position->depth + 1, sizeof(*moves)));

	for (; position->parent; position = position->parent) {
		int piece = position->moved;

		moves[position->depth - 1] = (struct block_move){
			.piece = piece,
			.by = position->at[piece] - position->parent->at[piece],
		};
	}
	return moves;
}

/* Search @level, and give up after about @max_nodes positions. */
void blocks_search(const struct level *level, u64 max_nodes,
		   struct escape *escape)
{
	struct search search = {};

	escape->status = explore(&search, level, max_nodes);
	escape->length = search.found->depth;
	escape->moves = escape->status == EXIT_OK ? moves_to(search.found) :
						    NULL;
	escape->nodes = search.nodes;
	tdestroy(search.seen, free);
}
