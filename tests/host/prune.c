// SPDX-License-Identifier: GPL-2.0-only
/*
 * The duplicate pruning never loses a shortest path.  From each cell of the gap,
 * a breadth-first search finds every board within DEPTH slides; the paths that
 * the machine allows must then reach each of them in just as few.
 */

#include "host.h"
#include "../../driver/puzzle/tables/prune.h"

/* Well past the longest duplicate, so that those in mid-path count too. */
#define DEPTH 17
#define SLOTS (1 << 21)

/* A board has four bits a cell, and is never zero. */
static struct slot {
	uint64_t board;
	uint8_t distance;
	uint8_t gap;
	bool reached;
} slots[SLOTS];

static unsigned int boards[DEPTH + 1], reached[DEPTH + 1], paths[DEPTH + 1];

static struct slot *find(uint64_t board)
{
	size_t i = board * 0x9e3779b97f4a7c15ULL >> 43;

	while (slots[i].board && slots[i].board != board)
		i = (i + 1) % SLOTS;
	return &slots[i];
}

/* Move the gap, unless that takes it off the board. */
static bool move(uint64_t *board, unsigned int *gap, enum ts_direction way)
{
	unsigned int row = *gap / 4 + (way == TS_DOWN) - (way == TS_UP);
	unsigned int column = *gap % 4 + (way == TS_RIGHT) - (way == TS_LEFT);
	unsigned int cell = 4 * row + column;
	uint64_t tile;

	if (row > 3 || column > 3)
		return false;
	tile = *board >> 4 * cell & 15;
	*board ^= tile << 4 * cell | tile << 4 * *gap;
	*gap = cell;
	return true;
}

static void search_breadth_first(uint64_t start, unsigned int start_gap)
{
	static struct slot *queue[SLOTS / 2];
	unsigned int head, tail = 1;
	enum ts_direction way;

	queue[0] = find(start);
	*queue[0] = (struct slot){ start, 0, start_gap, false };
	for (head = 0; head < tail; head++) {
		const struct slot *from = queue[head];

		boards[from->distance]++;
		for (way = 0; way < TS_DIRECTIONS; way++) {
			uint64_t board = from->board;
			unsigned int gap = from->gap;

			if (from->distance == DEPTH ||
			    !move(&board, &gap, way) || find(board)->board)
				continue;
			EXPECT_LE(tail, ARRAY_SIZE(queue) - 1);
			queue[tail] = find(board);
			*queue[tail++] = (struct slot){ board,
							from->distance + 1, gap,
							false };
		}
	}
}

static void follow(const struct ts_prune *prune, unsigned int state,
		   const struct slot *from, unsigned int length)
{
	enum ts_direction way;

	for (way = 0; way < TS_DIRECTIONS && length < DEPTH; way++) {
		unsigned int next = prune->next[state][way], gap = from->gap;
		uint64_t board = from->board;
		struct slot *to;

		if (next == TS_PRUNED)
			continue;
		EXPECT(move(&board, &gap, way));
		to = find(board);
		paths[length + 1]++;
		if (to->distance == length + 1 && !to->reached) {
			to->reached = true;
			reached[length + 1]++;
		}
		follow(prune, next, to, length + 1);
	}
}

static void check_from(const struct ts_prune *prune, unsigned int gap)
{
	uint64_t start = 0;
	unsigned int i;

	for (i = 0; i < 16; i++)
		start |= (uint64_t)(i ^ gap) << 4 * i;
	memset(slots, 0, sizeof(slots));
	for (i = 0; i <= DEPTH; i++)
		boards[i] = reached[i] = paths[i] = 0;

	search_breadth_first(start, gap);
	follow(prune, ts_prune_start(gap), find(start), 0);
	for (i = 1; i <= DEPTH; i++) {
		test_context("the gap in cell %u, distance %u", gap, i);
		EXPECT_EQ(reached[i], boards[i]);
		/* A machine that pruned nothing would lose nothing either. */
		if (i <= 10)
			EXPECT_EQ(paths[i], boards[i]);
	}
}

static void check_machine(unsigned int max_length)
{
	struct ts_prune prune;
	unsigned int gap;

	test_time_limit(900);
	EXPECT_EQ(ts_prune_build(&prune, max_length), 0);
	for (gap = 0; gap < 16; gap++)
		check_from(&prune, gap);
	expect_published_counts(4, 4, boards, DEPTH + 1);
}

/* The two lengths that the tiers use. */
TEST(prune_to_12_moves_keeps_a_shortest_path_from_every_cell)
{
	check_machine(12);
}

TEST(prune_to_14_moves_keeps_a_shortest_path_from_every_cell)
{
	check_machine(14);
}
