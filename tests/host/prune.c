// SPDX-License-Identifier: GPL-2.0-only
/*
 * The duplicate pruning never loses a shortest path.  From each cell of the
 * gap, a breadth-first search finds every board within some depth; the paths
 * that the machine allows must then reach each of them in just as few.
 */

#include "host.h"
#include "../../driver/puzzle/tables/prune.h"

#define MAX_DEPTH 20
#define SLOTS (1 << 21)

static struct ts_grid grid;
static unsigned int depth;

/* A board has five bits a cell, and is never zero. */
static struct slot {
	__uint128_t board;
	uint8_t distance;
	uint8_t gap;
	bool reached;
} slots[SLOTS];

static unsigned int boards[MAX_DEPTH + 1], reached[MAX_DEPTH + 1],
	paths[MAX_DEPTH + 1];

static struct slot *find(__uint128_t board)
{
	uint64_t folded = board + (board >> 64) * 1000003;
	size_t i = folded * 0x9e3779b97f4a7c15ULL >> 43;

	while (slots[i].board && slots[i].board != board)
		i = (i + 1) % SLOTS;
	return &slots[i];
}

/* Move the gap, unless that takes it off the board. */
static bool move(__uint128_t *board, unsigned int *gap, enum ts_direction way)
{
	unsigned int row = *gap / grid.width + (way == TS_DOWN) -
			   (way == TS_UP);
	unsigned int column = *gap % grid.width + (way == TS_RIGHT) -
			      (way == TS_LEFT);
	unsigned int cell = grid.width * row + column;
	__uint128_t tile;

	if (row >= grid.height || column >= grid.width)
		return false;
	tile = *board >> 5 * cell & 31;
	*board ^= tile << 5 * cell | tile << 5 * *gap;
	*gap = cell;
	return true;
}

static void search_breadth_first(__uint128_t start, unsigned int start_gap)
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
			__uint128_t board = from->board;
			unsigned int gap = from->gap;

			if (from->distance == depth ||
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

	for (way = 0; way < TS_DIRECTIONS && length < depth; way++) {
		unsigned int next = prune->next[state][way], gap = from->gap;
		__uint128_t board = from->board;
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
	__uint128_t start = 0;
	unsigned int i;

	for (i = 0; i < grid.size; i++)
		start |= (__uint128_t)(i ^ gap) << 5 * i;
	memset(slots, 0, sizeof(slots));
	for (i = 0; i <= depth; i++)
		boards[i] = reached[i] = paths[i] = 0;

	search_breadth_first(start, gap);
	follow(prune, ts_prune_start(gap), find(start), 0);
	for (i = 1; i <= depth; i++) {
		test_context("the gap in cell %u, distance %u", gap, i);
		EXPECT_EQ(reached[i], boards[i]);
		/* A machine that pruned nothing would lose nothing either. */
		if (i <= 10)
			EXPECT_EQ(paths[i], boards[i]);
	}
}

/*
 * @slides is past the longest duplicate, so that those in mid-path count too.
 */
static void check_machine(unsigned int width, unsigned int height,
			  unsigned int max_length, unsigned int slides)
{
	struct ts_prune prune = { .grid = &grid, .max_length = max_length };
	unsigned int gap;

	test_time_limit(900);
	ts_grid_init(&grid, width, height);
	depth = slides;
	HOST_BUILD(ts_prune_build(&prune));
	for (gap = 0; gap < grid.size; gap++)
		check_from(&prune, gap);
	/* The published counts go this far. */
	if (width == 4 && height == 4 && slides == 17)
		expect_published_counts(4, 4, boards, depth + 1);
}

/* The two lengths that the tiers use. */
TEST(prune_to_12_moves_keeps_a_shortest_path_from_every_cell)
{
	check_machine(4, 4, 12, 14);
}

TEST(prune_to_14_moves_keeps_a_shortest_path_from_every_cell)
{
	check_machine(4, 4, 14, 15);
}

TEST(prune_keeps_a_shortest_path_on_other_shapes)
{
	check_machine(2, 8, 14, 17);
	check_machine(3, 5, 12, 14);
}

TEST(long_prune_keeps_a_shortest_path_far_past_its_length)
{
	check_machine(4, 4, 12, 17);
	check_machine(4, 4, 14, 17);
	check_machine(2, 8, 14, 20);
	check_machine(3, 5, 12, 16);
}
