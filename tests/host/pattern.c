// SPDX-License-Identifier: GPL-2.0-only
/*
 * Pattern databases for small groups, against a search that has no places,
 * regions or orders.  Its state is a cell for the gap and one for each tile of
 * the group, a few bits each; moving the gap costs one if it moves such a tile,
 * and otherwise nothing.
 */

#include "host.h"
#include "../../driver/puzzle/tables/pattern.h"

#define UNREACHED 255

/* The shape being tried, and the bits that hold one of its cells. */
static struct ts_grid grid;
static unsigned int bits;

static unsigned int cell_of(uint32_t state, unsigned int piece)
{
	return state >> bits * piece & (BIT(bits) - 1);
}

/* The state after the gap, which is piece 0, has gone to @cell. */
static uint32_t move_gap(uint32_t state, unsigned int size, unsigned int cell)
{
	uint32_t change = cell_of(state, 0) ^ cell;
	unsigned int piece;

	for (piece = 1; piece <= size; piece++)
		if (cell_of(state, piece) == cell)
			state ^= change << bits * piece;
	return state ^ change;
}

/* Give @distance to @state and to all that the gap reaches from it for free. */
static void flood(uint8_t *distances, uint32_t state, unsigned int size,
		  unsigned int distance)
{
	const int width = grid.width, steps[] = { -width, -1, 1, width };
	unsigned int i, gap = cell_of(state, 0);

	distances[state] = distance;
	for (i = 0; i < ARRAY_SIZE(steps); i++) {
		unsigned int cell = gap + steps[i];
		uint32_t next;

		if (cell >= grid.size || (cell / width != gap / width &&
					  cell % width != gap % width))
			continue;
		next = move_gap(state, size, cell);
		if (next >> bits == state >> bits && distances[next] > distance)
			flood(distances, next, size, distance);
		else if (distances[next] == UNREACHED)
			distances[next] = distance + 1;
	}
}

static uint8_t *search_breadth_first(const uint8_t *tiles, unsigned int size)
{
	size_t i, states = BIT(bits * (size + 1));
	uint8_t *distances = malloc(states);
	unsigned int distance;
	uint32_t home = 0;

	EXPECT(distances);
	memset(distances, UNREACHED, states);
	for (i = 0; i < size; i++)
		home |= tiles[i] << bits * (i + 1);
	distances[home] = 0;

	for (distance = 0; memchr(distances, distance, states); distance++)
		for (i = 0; i < states; i++)
			if (distances[i] == distance)
				flood(distances, i, size, distance);
	return distances;
}

static void check_state(const struct ts_pattern *pattern, const uint8_t *tiles,
			uint32_t state, unsigned int distance)
{
	unsigned int i, place, gap = cell_of(state, 0);
	const struct ts_index *index = pattern->index;
	uint8_t board[TS_MAX_CELLS] = {};
	struct ts_group group;

	for (i = 0; i < index->size; i++)
		board[cell_of(state, i + 1)] = tiles[i];
	group = ts_pattern_find(pattern, board);
	place = ts_index_place(index, group.cells, grid.field[gap]);

	if (ts_pattern_bit(pattern,
			   ts_pattern_entry(pattern, group.order, place)) !=
	    distance / 2 % 2)
		FAIL("state %#x, at distance %u, has the wrong bit", state,
		     distance);

	/* Walking home is slow, so the larger groups get a sample of it. */
	if (index->size > 3 && state % 101)
		return;
	test_context("state %#x", state);
	EXPECT_EQ(ts_pattern_distance(pattern, group, gap), distance);
}

/* @tiles is a string of them: each byte is one tile. */
static void check_group(unsigned int width, unsigned int height,
			const char *group)
{
	const uint8_t *tiles = (const uint8_t *)group;
	unsigned int i, size = strlen(group), reached = 0;
	struct ts_index index = { .grid = &grid, .size = size };
	struct ts_pattern pattern = { .index = &index };
	unsigned int expected = width * height;
	uint8_t *distances;

	ts_grid_init(&grid, width, height);
	bits = grid.size > 16 ? 5 : 4;
	distances = search_breadth_first(tiles, size);
	for (i = 0; i < size; i++) {
		pattern.home |= BIT(tiles[i]);
		expected *= grid.size - 1 - i;
	}
	test_input("the group %#x of %ux%u", pattern.home, width, height);
	HOST_BUILD(ts_pattern_build(&pattern));

	for (i = 0; i < BIT(bits * (size + 1)); i++) {
		if (distances[i] == UNREACHED)
			continue;
		reached++;
		check_state(&pattern, tiles, i, distances[i]);
	}
	EXPECT_EQ(reached, expected);
	ts_pattern_free(&pattern);
	ts_index_free(&index);
	free(distances);
}

TEST(pattern_of_one_to_three_tiles)
{
	check_group(4, 4, "\x0c");
	check_group(4, 4, "\x01\x04");
	check_group(4, 4, "\x0d\x0e\x0f");
	check_group(4, 4, "\x03\x06\x09");
}

TEST(pattern_of_four_tiles)
{
	check_group(4, 4, "\x04\x05\x06\x07");
	check_group(4, 4, "\x01\x04\x0b\x0e");
}

TEST(pattern_of_five_tiles)
{
	check_group(4, 4, "\x01\x04\x05\x08\x0f");
}

TEST(pattern_of_other_shapes)
{
	check_group(2, 8, "\x01\x02\x03\x0e");
	check_group(3, 5, "\x01\x03\x04\x0d");
	check_group(2, 10, "\x01\x12\x13");
	check_group(4, 5, "\x01\x04\x13");
	check_group(5, 5, "\x01\x05\x18");
}

static unsigned int count_places(unsigned int side, unsigned int size)
{
	struct ts_index index = { .grid = &grid, .size = size };

	ts_grid_init(&grid, side, side);
	HOST_BUILD(ts_index_build(&index));
	return index.places;
}

TEST(pattern_places_of_the_large_groups_are_counted_right)
{
	EXPECT_EQ(count_places(4, 6), 16412);
	EXPECT_EQ(count_places(4, 7), 27748);
	EXPECT_EQ(count_places(4, 8), 35347);
	EXPECT_EQ(count_places(5, 6), 251400);
}
