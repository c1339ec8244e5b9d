// SPDX-License-Identifier: GPL-2.0-only
/*
 * A state machine that keeps the search off paths that duplicate others (Taylor
 * and Korf, 1993).
 *
 * IDA* does not remember boards, so it searches again below a board that it
 * reaches in a second way.  But whether two paths of the gap lead to the same
 * board depends only on the cell they start in, never on the tiles.  So short
 * duplicates can be listed once and for all.
 *
 * Rank paths by length, then alphabetically, and call one a duplicate if an
 * earlier one from the same cell has the same effect.  The first-ranked
 * solution of any board contains no duplicate, or putting the earlier path in
 * its place would rank it higher still.  Pruning thus never loses it, whatever
 * the goal.
 *
 * The duplicates go into a trie, which is then linked into a machine that spots
 * them anywhere in a path (Aho and Corasick, 1975).
 */

#include "prune.h"

#define MAX_STATES U16_MAX
#define DUPLICATE U16_MAX /* in the trie: the move that completes one */

/* The paths to extend, or the states to link, in one step. */
#define WORK_PER_STEP 512

/**
 * struct gap_path - some moves of the gap
 * @effect: the board after them, if each cell held its own number before
 * @words: the same bytes, for hashing
 * @moves: their directions, two bits each, the first lowest
 * @state: the machine's state after them
 * @gap: the cell where they end
 * @length: how many they are
 */
struct gap_path {
	union {
		u8 effect[TS_MAX_CELLS];
		u64 words[DIV_ROUND_UP(TS_MAX_CELLS, 8)];
	};
	u64 moves;
	u16 state;
	u8 gap;
	u8 length;
};

/**
 * struct ts_maker - the machine being made
 * @grid: the shape
 * @length: the duplicates being sought have this many moves
 * @start: they start in this cell.  After the last cell, the states are linked.
 * @head: the next of @paths to extend, or of @queue to link
 * @tail: entries in that array
 * @states: states in use, counting %TS_PRUNED
 * @trie: the duplicates so far; zero where none goes on
 * @next: the machine for the duplicates shorter than those being sought
 * @fallback: for each state, the one that its moves lead to without the first
 * @queue: states waiting to be linked
 * @paths: the paths from @start that are no duplicates, in order of rank
 * @slots: a hash table of their effects: an index into @paths plus 1, or zero
 * @slot_bits: the size of the part of @slots in use, as a power of two
 */
struct ts_maker {
	const struct ts_grid *grid;
	unsigned int length;
	unsigned int start;
	unsigned int head;
	unsigned int tail;
	unsigned int states;
	u16 trie[MAX_STATES][TS_DIRECTIONS];
	u16 next[MAX_STATES][TS_DIRECTIONS];
	u16 fallback[MAX_STATES];
	u16 queue[MAX_STATES];
	struct gap_path *paths;
	u32 *slots;
	unsigned int slot_bits;
};

/*
 * Room for the paths from one cell, as a power of two.  They multiply faster on
 * a wider board.  Any that find no room only make the machine a little weaker.
 */
static unsigned int path_bits(const struct ts_grid *grid, unsigned int length)
{
	return 4 + length * min(grid->width + 1, 5U) / 5;
}

/*
 * The state after a move that continues no duplicate from @state.  The path's
 * later moves may still begin one, so go on as if the earliest had not been
 * made.
 */
static unsigned int fall_back(const struct ts_maker *maker, unsigned int state,
			      enum ts_direction way)
{
	const struct ts_grid *grid = maker->grid;
	int cell;

	if (state > grid->size)
		return maker->next[maker->fallback[state]][way];

	cell = ts_neighbour(grid->width, grid->height, state - 1, way);
	return cell < 0 ? TS_PRUNED : ts_prune_start(cell);
}

/*
 * Turn the trie into the machine, by giving each state all four successors.
 * The queue makes this breadth first: a state needs the successors of its
 * fallback, which is shorter.
 */
static void link_state(struct ts_maker *maker, unsigned int state)
{
	enum ts_direction way;

	for (way = 0; way < TS_DIRECTIONS; way++) {
		unsigned int child = maker->trie[state][way];
		unsigned int next = fall_back(maker, state, way);

		if (child == DUPLICATE) {
			next = TS_PRUNED;
		} else if (child) {
			maker->fallback[child] = next;
			maker->queue[maker->tail++] = child;
			next = child;
		}
		maker->next[state][way] = next;
	}
}

static void add_duplicate(struct ts_maker *maker, const struct gap_path *path)
{
	u16 *edge = &maker->trie[ts_prune_start(maker->start)][path->moves & 3];
	unsigned int i;

	/* Leaving one out costs a little speed, and nothing else. */
	if (maker->states + path->length > MAX_STATES)
		return;

	for (i = 1; i < path->length; i++) {
		if (!*edge)
			*edge = maker->states++;
		edge = &maker->trie[*edge][path->moves >> 2 * i & 3];
	}
	*edge = DUPLICATE;
}

/*
 * Keep @path if there is room.  Returns false if an earlier one has its effect.
 */
static bool add_path(struct ts_maker *maker, const struct gap_path *path)
{
	unsigned int i, slot, slots = BIT(maker->slot_bits);
	u64 sum = 0;

	for (i = 0; i < ARRAY_SIZE(path->words); i++)
		sum = sum * 1000003 + path->words[i];

	for (slot = hash_64(sum, maker->slot_bits); maker->slots[slot];
	     slot = (slot + 1) % slots)
		if (!memcmp(maker->paths[maker->slots[slot] - 1].words,
			    path->words, sizeof(path->words)))
			return false;

	if (maker->tail < slots / 2) {
		maker->paths[maker->tail++] = *path;
		maker->slots[slot] = maker->tail;
	}
	return true;
}

/*
 * Add each move to @parent.  The machine already avoids the shorter duplicates,
 * so those met here have just the length that is being sought.
 */
static void extend(struct ts_maker *maker, const struct gap_path *parent)
{
	const struct ts_grid *grid = maker->grid;
	enum ts_direction way;

	for (way = 0; way < TS_DIRECTIONS; way++) {
		struct gap_path path = *parent;

		path.state = maker->next[parent->state][way];
		if (path.state == TS_PRUNED)
			continue;
		path.gap = ts_neighbour(grid->width, grid->height, parent->gap,
					way);
		path.effect[path.gap] = parent->effect[parent->gap];
		path.effect[parent->gap] = parent->effect[path.gap];
		path.moves |= (u64)way << 2 * path.length++;
		if (!add_path(maker, &path))
			add_duplicate(maker, &path);
	}
}

/* Begin with the paths from @start; after the last cell, begin linking. */
static void begin_cell(struct ts_maker *maker, unsigned int start)
{
	struct gap_path empty = { .state = ts_prune_start(start),
				  .gap = start };
	unsigned int cell, cells = maker->grid->size;

	maker->start = start;
	maker->head = 0;
	maker->tail = 0;
	if (start == cells) {
		for (cell = 0; cell < cells; cell++)
			maker->queue[maker->tail++] = ts_prune_start(cell);
		return;
	}

	maker->slot_bits = path_bits(maker->grid, maker->length) + 1;
	memset(maker->slots, 0, sizeof(u32) << maker->slot_bits);
	for (cell = 0; cell < cells; cell++)
		empty.effect[cell] = cell;
	add_path(maker, &empty);
}

/* Extend one path or link one state.  Returns false if none is left. */
static bool work(struct ts_maker *maker)
{
	if (maker->head == maker->tail)
		return false;

	if (maker->start == maker->grid->size)
		link_state(maker, maker->queue[maker->head++]);
	else if (maker->paths[maker->head].length < maker->length)
		extend(maker, &maker->paths[maker->head++]);
	else
		return false;
	return true;
}

static void end_making(struct ts_prune *prune)
{
	if (!prune->maker)
		return;
	kvfree(prune->maker->slots);
	kvfree(prune->maker->paths);
	kvfree(prune->maker);
	prune->maker = NULL;
}

static int begin_making(struct ts_prune *prune)
{
	unsigned int paths = BIT(path_bits(prune->grid, prune->max_length));
	struct ts_maker *maker;

	maker = kvzalloc(sizeof(*maker), GFP_KERNEL);
	if (!maker)
		return -ENOMEM;
	prune->maker = maker;
	maker->paths = kvcalloc(paths, sizeof(*maker->paths), GFP_KERNEL);
	maker->slots = kvcalloc(2 * paths, sizeof(*maker->slots), GFP_KERNEL);
	if (!maker->paths || !maker->slots) {
		end_making(prune);
		return -ENOMEM;
	}

	/* No single move is a duplicate, so begin by linking the empty trie. */
	maker->grid = prune->grid;
	maker->states = ts_prune_start(prune->grid->size);
	maker->length = 1;
	begin_cell(maker, prune->grid->size);
	return -EAGAIN;
}

/* Copy the finished machine into memory of just its size. */
static int keep_machine(struct ts_prune *prune, const struct ts_maker *maker)
{
	size_t bytes = maker->states * sizeof(*prune->next);

	prune->next = kvmalloc(bytes, GFP_KERNEL);
	if (!prune->next)
		return -ENOMEM;
	prune->states = maker->states;
	memcpy(prune->next, maker->next, bytes);
	end_making(prune);
	return -EAGAIN;
}

/* Build a little more of @prune, whose grid and length are set; see shape.c. */
int ts_prune_build(struct ts_prune *prune)
{
	struct ts_maker *maker = prune->maker;
	unsigned int done = 0;

	if (prune->next)
		return 0;
	if (!maker)
		return begin_making(prune);

	while (work(maker))
		if (++done == WORK_PER_STEP)
			return -EAGAIN;

	if (maker->start < prune->grid->size) {
		begin_cell(maker, maker->start + 1);
	} else if (maker->length < prune->max_length) {
		maker->length++;
		begin_cell(maker, 0);
	} else {
		return keep_machine(prune, maker);
	}
	return -EAGAIN;
}

/* @prune may be half built. */
void ts_prune_free(struct ts_prune *prune)
{
	end_making(prune);
	kvfree(prune->next);
}
