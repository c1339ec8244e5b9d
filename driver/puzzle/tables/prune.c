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

/* Each cell holds its own number, in four bits. */
#define UNMOVED 0xfedcba9876543210ULL

/**
 * struct gap_path - some moves of the gap
 * @effect: the board after them, if it was %UNMOVED before
 * @moves: their directions, two bits each, the first lowest
 * @state: the machine's state after them
 * @gap: the cell where they end
 * @length: how many they are
 */
struct gap_path {
	u64 effect;
	u32 moves;
	u16 state;
	u8 gap;
	u8 length;
};

/**
 * struct maker - the machine being made
 * @states: states in use, counting %TS_PRUNED
 * @trie: the duplicates so far; zero where none goes on
 * @next: the machine for the duplicates shorter than those being sought
 * @fallback: for each state, the one that its moves lead to without the first
 * @queue: states waiting to be linked
 * @paths: the paths from one cell that are no duplicates, in order of rank
 * @path_count: how many of those
 * @slots: a hash table of their effects: an index into @paths plus 1, or zero
 * @slot_bits: the size of the part of @slots in use, as a power of two
 */
struct maker {
	unsigned int states;
	u16 trie[MAX_STATES][TS_DIRECTIONS];
	u16 next[MAX_STATES][TS_DIRECTIONS];
	u16 fallback[MAX_STATES];
	u16 queue[MAX_STATES];
	struct gap_path *paths;
	unsigned int path_count;
	u32 *slots;
	unsigned int slot_bits;
};

/* Room for the paths: up to 14 slides, they reach under 2^(length + 4) boards. */
static unsigned int path_bits(unsigned int length)
{
	return length + 4;
}

/*
 * The state after a move that continues no duplicate from @state.  The path's
 * later moves may still begin one, so go on as if the earliest had not been made.
 */
static unsigned int fall_back(const struct maker *maker, unsigned int state,
			      enum ts_direction way)
{
	int cell;

	if (state > TS_CELLS)
		return maker->next[maker->fallback[state]][way];

	cell = ts_neighbour(TS_SIDE, TS_SIDE, state - 1, way);
	return cell < 0 ? TS_PRUNED : ts_prune_start(cell);
}

/*
 * Turn the trie into the machine, by giving each state all four successors.  Go
 * breadth first, because a state needs those of its fallback, which is shorter.
 */
static int link_states(struct maker *maker)
{
	unsigned int head, tail;
	enum ts_direction way;

	for (tail = 0; tail < TS_CELLS; tail++)
		maker->queue[tail] = ts_prune_start(tail);

	for (head = 0; head < tail; head++) {
		unsigned int state = maker->queue[head];

		for (way = 0; way < TS_DIRECTIONS; way++) {
			unsigned int child = maker->trie[state][way];
			unsigned int next = fall_back(maker, state, way);

			if (child == DUPLICATE) {
				next = TS_PRUNED;
			} else if (child) {
				maker->fallback[child] = next;
				maker->queue[tail++] = child;
				next = child;
			}
			maker->next[state][way] = next;
		}
		if (head % 1024 == 0 && ts_yield())
			return -EINTR;
	}
	return 0;
}

static void add_duplicate(struct maker *maker, unsigned int start,
			  const struct gap_path *path)
{
	u16 *edge = &maker->trie[ts_prune_start(start)][path->moves & 3];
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

/* Keep @path, unless an earlier one has its effect. */
static bool add_path(struct maker *maker, const struct gap_path *path)
{
	unsigned int slot = hash_64(path->effect, maker->slot_bits);

	while (maker->slots[slot]) {
		if (maker->paths[maker->slots[slot] - 1].effect == path->effect)
			return false;
		slot = (slot + 1) % BIT(maker->slot_bits);
	}
	maker->paths[maker->path_count++] = *path;
	maker->slots[slot] = maker->path_count;
	return true;
}

static struct gap_path extend(const struct maker *maker, struct gap_path path,
			      enum ts_direction way)
{
	unsigned int to = path.gap;
	unsigned int from = ts_neighbour(TS_SIDE, TS_SIDE, to, way);
	u64 differ = (path.effect >> 4 * from ^ path.effect >> 4 * to) & 0xf;

	path.effect ^= differ << 4 * from | differ << 4 * to;
	path.moves |= way << 2 * path.length++;
	path.state = maker->next[path.state][way];
	path.gap = from;
	return path;
}

/*
 * Walk all paths from @start in order of rank.  The machine already avoids the
 * shorter duplicates, so those met here have just @length moves.
 */
static int find_duplicates(struct maker *maker, unsigned int start,
			   unsigned int length)
{
	const struct gap_path empty = {
		.effect = UNMOVED,
		.state = ts_prune_start(start),
		.gap = start,
	};
	enum ts_direction way;
	unsigned int i;

	maker->slot_bits = path_bits(length) + 1;
	memset(maker->slots, 0, sizeof(u32) << maker->slot_bits);
	maker->path_count = 0;
	add_path(maker, &empty);

	for (i = 0; i < maker->path_count && maker->paths[i].length < length;
	     i++) {
		for (way = 0; way < TS_DIRECTIONS; way++) {
			struct gap_path path = maker->paths[i];

			if (maker->next[path.state][way] == TS_PRUNED)
				continue;
			path = extend(maker, path, way);
			if (!add_path(maker, &path))
				add_duplicate(maker, start, &path);
		}
		if (i % 512 == 0 && ts_yield())
			return -EINTR;
	}
	return 0;
}

static int make(struct maker *maker, unsigned int max_length)
{
	unsigned int length, start;
	int err;

	maker->states = ts_prune_start(TS_CELLS);
	err = link_states(maker);

	for (length = 2; !err && length <= max_length; length++) {
		for (start = 0; !err && start < TS_CELLS; start++)
			err = find_duplicates(maker, start, length);
		if (!err)
			err = link_states(maker);
	}
	return err;
}

/**
 * ts_prune_build() - make the state machine
 * @prune: filled in on success; free its next with kvfree()
 * @max_length: the longest duplicates to spot, 2 to %TS_PRUNE_MAX_LENGTH
 *
 * Return: 0, -ENOMEM or -EINTR.
 */
int ts_prune_build(struct ts_prune *prune, unsigned int max_length)
{
	unsigned int paths = BIT(path_bits(max_length));
	struct maker *maker;
	int err = -ENOMEM;

	maker = kvzalloc(sizeof(*maker), GFP_KERNEL);
	if (!maker)
		return -ENOMEM;
	maker->paths = kvcalloc(paths, sizeof(*maker->paths), GFP_KERNEL);
	maker->slots = kvcalloc(2 * paths, sizeof(*maker->slots), GFP_KERNEL);
	if (!maker->paths || !maker->slots)
		goto out;

	err = make(maker, max_length);
	if (err)
		goto out;

	prune->next = kvcalloc(maker->states, sizeof(*prune->next), GFP_KERNEL);
	if (!prune->next) {
		err = -ENOMEM;
		goto out;
	}
	prune->states = maker->states;
	memcpy(prune->next, maker->next, maker->states * sizeof(*prune->next));
out:
	kvfree(maker->slots);
	kvfree(maker->paths);
	kvfree(maker);
	return err;
}
