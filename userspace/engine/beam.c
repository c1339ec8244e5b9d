// SPDX-License-Identifier: GPL-2.0-only
/*
 * Beam search: a breadth-first search that keeps only the most promising boards
 * at each depth.  How many it keeps is its width.
 *
 * A step scores every slide from every board, finds the rank that the best of
 * them are within, and only then makes those slides.  So nothing is sorted, and
 * no board is copied just to be thrown away.
 */

#include "beam.h"
#include "score.h"

/* A node's last slides fit in a u64, at two bits each. */
#define TRAIL_SLIDES 32
/* Ranks are told apart up to here; a worse one is hardly ever kept. */
#define RANKS 4096
/* Give up after this many steps without a better board, for each cell of a side. */
#define PATIENCE 8
/* Room to remember the boards of about this many steps. */
#define SEEN_STEPS 4

/**
 * struct trail - how a board was reached
 * @ways: the directions in which the gap last moved, the latest lowest
 * @earlier: where in the archive the trail goes on
 */
struct trail {
	u64 ways;
	u32 earlier;
};

/**
 * struct node - a board in the beam
 * @trail: how it was reached
 * @hash: of @cells, less that of the first board
 * @score: from score.c
 * @gap: the gap's cell
 * @last_gap: the gap's cell one slide ago
 * @cells: as many as the board has
 */
struct node {
	struct trail trail;
	u64 hash;
	int score;
	u8 gap;
	u8 last_gap;
	u8 cells[];
};

/**
 * struct child - a slide that has been scored, but not made
 * @parent: the node that it starts from
 * @score: of the board that it leads to
 * @gap: the gap's cell on that board
 * @way: the direction in which the gap moves
 */
struct child {
	u32 parent;
	int score;
	u8 gap;
	u8 way;
};

/**
 * struct beam - one search
 * @scorer: for the goal
 * @size: the board's cells
 * @node_size: the bytes of a node with that many
 * @width: the most nodes to keep
 * @max_depth: the most steps to take
 * @depth: steps taken
 * @count: how many @nodes there are
 * @nodes: the boards that are kept, @depth slides from the start
 * @spare: room for the next @nodes
 * @children: room for every slide from @nodes
 * @best: the board with the lowest score so far
 * @best_depth: its slides from the start
 * @archive: the trails of all @nodes, copied each time that they were full
 * @archived: how many those are
 * @seen: the hashes of recent boards; a new one pushes an old one out
 * @seen_bits: @seen has two to the power of this many
 * @keys: a random number for each tile in each cell; a hash is their XOR
 */
struct beam {
	struct scorer scorer;
	unsigned int size;
	size_t node_size;
	unsigned int width;
	unsigned int max_depth;
	unsigned int depth;
	unsigned int count;
	void *nodes;
	void *spare;
	struct child *children;
	struct node *best;
	unsigned int best_depth;
	struct trail *archive;
	u32 archived;
	u32 *seen;
	unsigned int seen_bits;
	u64 keys[TILESHIFT_MAX_CELLS][TILESHIFT_MAX_CELLS];
};

static struct node *node_at(const struct beam *beam, void *nodes, u32 index)
{
	return (struct node *)((char *)nodes + index * beam->node_size);
}

/* POSIX fixes jrand48()'s numbers, so every machine finds the same slides. */
static void make_keys(struct beam *beam)
{
	unsigned short seed[3] = {};
	unsigned int tile, cell;

	for (tile = 0; tile < beam->size; tile++) {
		for (cell = 0; cell < beam->size; cell++) {
			u64 high = (u32)jrand48(seed);

			beam->keys[tile][cell] = high << 32 |
						 (u32)jrand48(seed);
		}
	}
}

static bool allocate(struct beam *beam)
{
	size_t width = beam->width, align = _Alignof(struct node);

	beam->node_size = offsetof(struct node, cells) + beam->size;
	beam->node_size = DIV_ROUND_UP(beam->node_size, align) * align;
	while (BIT(beam->seen_bits) < SEEN_STEPS * width)
		beam->seen_bits++;

	beam->nodes = calloc(width, beam->node_size);
	beam->spare = calloc(width, beam->node_size);
	beam->best = calloc(1, beam->node_size);
	beam->children = calloc(width * TS_DIRECTIONS, sizeof(struct child));
	beam->archive = calloc(width * (1 + beam->max_depth / TRAIL_SLIDES),
			       sizeof(struct trail));
	beam->seen = calloc(BIT(beam->seen_bits), sizeof(u32));
	return beam->nodes && beam->spare && beam->best && beam->children &&
	       beam->archive && beam->seen;
}

/* A search of at most @max_depth steps, or NULL if memory is short. */
struct beam *beam_create(const struct ts_board *board,
			 const struct ts_board *goal, unsigned int width,
			 unsigned int max_depth)
{
	struct beam *beam = calloc(1, sizeof(*beam));
	struct node *start;

	if (!beam)
		return NULL;
	beam->size = ts_board_size(board);
	beam->width = width;
	beam->max_depth = max_depth;
	if (!allocate(beam)) {
		beam_destroy(beam);
		return NULL;
	}
	score_init(&beam->scorer, goal);
	make_keys(beam);

	start = beam->nodes;
	start->score = score_board(&beam->scorer, board->cells);
	start->gap = ts_board_find(board, TILESHIFT_GAP);
	start->last_gap = start->gap;
	memcpy(start->cells, board->cells, beam->size);
	memcpy(beam->best, start, beam->node_size);
	beam->count = 1;
	return beam;
}

void beam_destroy(struct beam *beam)
{
	free(beam->nodes);
	free(beam->spare);
	free(beam->best);
	free(beam->children);
	free(beam->archive);
	free(beam->seen);
	free(beam);
}

static void archive_trails(struct beam *beam)
{
	u32 i;

	for (i = 0; i < beam->count; i++) {
		struct trail *trail = &node_at(beam, beam->nodes, i)->trail;

		beam->archive[beam->archived] = *trail;
		trail->earlier = beam->archived++;
	}
}

/* List every slide that does not undo the last.  Returns how many there are. */
static u32 score_children(struct beam *beam)
{
	enum ts_direction way;
	u32 i, count = 0;

	for (i = 0; i < beam->count; i++) {
		const struct node *node = node_at(beam, beam->nodes, i);

		for (way = 0; way < TS_DIRECTIONS; way++) {
			u8 to = beam->scorer.next[node->gap][way];

			if (to == node->gap || to == node->last_gap)
				continue;
			beam->children[count++] = (struct child){
				.parent = i,
				.score = node->score +
					 score_slide(&beam->scorer, node->cells,
						     node->gap, way),
				.gap = to,
				.way = way,
			};
		}
	}
	return count;
}

static u64 hash_of(const struct beam *beam, const struct child *child)
{
	const struct node *parent = node_at(beam, beam->nodes, child->parent);
	const u64 *keys = beam->keys[parent->cells[child->gap]];

	return parent->hash ^ keys[child->gap] ^ keys[parent->gap];
}

static void make_slide(const struct beam *beam, const struct child *child,
		       struct node *node)
{
	const struct node *parent = node_at(beam, beam->nodes, child->parent);

	memcpy(node, parent, beam->node_size);
	node->trail.ways = parent->trail.ways << 2 | child->way;
	node->hash = hash_of(beam, child);
	node->score = child->score;
	node->gap = child->gap;
	node->last_gap = parent->gap;
	node->cells[parent->gap] = parent->cells[child->gap];
	node->cells[child->gap] = TILESHIFT_GAP;
}

static void keep_best(struct beam *beam, u32 count)
{
	u32 i;

	for (i = 0; i < count; i++) {
		if (beam->children[i].score < beam->best->score) {
			make_slide(beam, &beam->children[i], beam->best);
			beam->best_depth = beam->depth;
		}
	}
}

/*
 * Set @par, by the gap's cell, to the score that children are ranked against:
 * midway between the lowest score of all and the lowest with the gap there.
 * With one par for all, the beam would crowd into one corner of a large board,
 * and never spend slides on taking the gap to the tiles elsewhere.
 */
static void set_pars(const struct beam *beam, u32 count, int *par)
{
	int lowest = INT_MAX;
	u32 cell, i;

	for (cell = 0; cell < beam->size; cell++)
		par[cell] = INT_MAX;
	for (i = 0; i < count; i++) {
		const struct child *child = &beam->children[i];

		par[child->gap] = min(par[child->gap], child->score);
		lowest = min(lowest, child->score);
	}
	for (cell = 0; cell < beam->size; cell++)
		par[cell] -= (par[cell] - lowest) / 2;
}

static unsigned int rank_of(const struct child *child, const int *par)
{
	return min(child->score - par[child->gap], RANKS - 1);
}

/* Move the @width children of lowest rank to the front.  Returns how many. */
static u32 choose(struct beam *beam, u32 count, const int *par)
{
	u32 tally[RANKS] = {}, room = beam->width, chosen = 0, i;
	unsigned int last = 0;

	if (count <= room)
		return count;
	for (i = 0; i < count; i++)
		tally[rank_of(&beam->children[i], par)]++;
	while (tally[last] < room)
		room -= tally[last++];

	/* Of the last rank, there is room only for some. */
	for (i = 0; i < count; i++) {
		unsigned int rank = rank_of(&beam->children[i], par);
		bool tied = rank == last && room;

		beam->children[chosen] = beam->children[i];
		chosen += rank < last || tied;
		room -= tied;
	}
	return chosen;
}

/*
 * Drop the children whose boards were seen lately.  Returns how many are left.
 * Most look-ups miss the cache; with no branch to wait for them, they overlap.
 */
static u32 drop_seen(struct beam *beam, u32 count)
{
	u32 kept = 0, i;

	for (i = 0; i < count; i++) {
		u64 hash = hash_of(beam, &beam->children[i]);
		u32 *seen = &beam->seen[hash >> (64 - beam->seen_bits)];

		beam->children[kept] = beam->children[i];
		kept += *seen != (u32)hash;
		*seen = hash;
	}
	return kept;
}

/* Replace the nodes with the first @count children. */
static void make_slides(struct beam *beam, u32 count)
{
	void *nodes = beam->spare;
	u32 i;

	for (i = 0; i < count; i++)
		make_slide(beam, &beam->children[i], node_at(beam, nodes, i));
	beam->spare = beam->nodes;
	beam->nodes = nodes;
	beam->count = count;
}

static bool ended(const struct beam *beam)
{
	const int *side = beam->scorer.side;
	unsigned int patience = PATIENCE * (side[AXIS_X] + side[AXIS_Y]);

	return !beam->best->score || beam->depth == beam->max_depth ||
	       beam->depth > beam->best_depth + patience;
}

/* Go one slide deeper.  Returns the boards expanded, which is 0 at the end. */
unsigned int beam_step(struct beam *beam)
{
	int par[TILESHIFT_MAX_CELLS];
	u32 expanded = beam->count, count;

	if (ended(beam))
		return 0;
	if (beam->depth++ % TRAIL_SLIDES == 0)
		archive_trails(beam);
	count = score_children(beam);
	keep_best(beam, count);
	set_pars(beam, count, par);
	count = choose(beam, count, par);
	count = drop_seen(beam, count);
	make_slides(beam, count);
	return expanded;
}

/* Get the slides to the best board so far, by undoing them.  Returns how many. */
unsigned int beam_best(const struct beam *beam, u8 *slides)
{
	unsigned int depth = beam->best_depth, gap = beam->best->gap;
	struct trail trail = beam->best->trail;
	struct ts_board board;

	memcpy(board.cells, beam->best->cells, beam->size);
	while (depth--) {
		enum ts_direction back = TS_DOWN - (trail.ways & 3);
		unsigned int from = beam->scorer.next[gap][back];

		slides[depth] = board.cells[from];
		ts_board_move(&board, from, gap);
		gap = from;
		trail.ways >>= 2;
		if (depth % TRAIL_SLIDES == 0)
			trail = beam->archive[trail.earlier];
	}
	return beam->best_depth;
}
