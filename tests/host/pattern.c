// SPDX-License-Identifier: GPL-2.0-only
/*
 * Pattern databases for small groups, against a search that has no places,
 * regions or orders.  Its state is a cell for the gap and one for each tile of
 * the group, four bits each; moving the gap costs one if it moves such a tile,
 * and otherwise nothing.
 */

#include "host.h"
#include "../../driver/puzzle/tables/pattern.h"

#define UNREACHED 255

static unsigned int cell_of(uint32_t state, unsigned int piece)
{
	return state >> 4 * piece & 15;
}

/* The state after the gap, which is piece 0, has gone to @cell. */
static uint32_t move_gap(uint32_t state, unsigned int size, unsigned int cell)
{
	uint32_t change = cell_of(state, 0) ^ cell;
	unsigned int piece;

	for (piece = 1; piece <= size; piece++)
		if (cell_of(state, piece) == cell)
			state ^= change << 4 * piece;
	return state ^ change;
}

/* Give @distance to @state and to all that the gap reaches from it for free. */
static void flood(uint8_t *distances, uint32_t state, unsigned int size,
		  unsigned int distance)
{
	static const int steps[] = { -4, -1, 1, 4 };
	unsigned int i, gap = cell_of(state, 0);

	distances[state] = distance;
	for (i = 0; i < ARRAY_SIZE(steps); i++) {
		unsigned int cell = gap + steps[i];
		uint32_t next;

		if (cell > 15 || (cell / 4 != gap / 4 && cell % 4 != gap % 4))
			continue;
		next = move_gap(state, size, cell);
		if (next >> 4 == state >> 4 && distances[next] > distance)
			flood(distances, next, size, distance);
		else if (distances[next] == UNREACHED)
			distances[next] = distance + 1;
	}
}

static uint8_t *search_breadth_first(const uint8_t *tiles, unsigned int size)
{
	size_t i, states = 16UL << 4 * size;
	uint8_t *distances = malloc(states);
	unsigned int distance;
	uint32_t home = 0;

	EXPECT(distances);
	memset(distances, UNREACHED, states);
	for (i = 0; i < size; i++)
		home |= tiles[i] << 4 * (i + 1);
	distances[home] = 0;

	for (distance = 0; memchr(distances, distance, states); distance++)
		for (i = 0; i < states; i++)
			if (distances[i] == distance)
				flood(distances, i, size, distance);
	return distances;
}

static void check_state(const struct ts_pattern *pattern,
			const struct ts_index *index, const uint8_t *tiles,
			uint32_t state, unsigned int distance)
{
	unsigned int i, place, gap = cell_of(state, 0);
	uint8_t board[TS_CELLS] = {};
	struct ts_group group;

	for (i = 0; i < pattern->size; i++)
		board[cell_of(state, i + 1)] = tiles[i];
	group = ts_pattern_find(pattern, board);
	place = ts_index_place(index, group.cells, gap);

	if (ts_pattern_bit(pattern,
			   ts_pattern_entry(pattern, group.order, place)) !=
	    distance / 2 % 2)
		FAIL("state %#x, at distance %u, has the wrong bit", state,
		     distance);

	/* Walking home is slow, so the larger groups get a sample of it. */
	if (pattern->size > 3 && state % 101)
		return;
	test_context("state %#x", state);
	EXPECT_EQ(ts_pattern_distance(pattern, index, group, gap), distance);
}

/* @tiles is a string of them: each byte is one tile. */
static void check_group(const char *group)
{
	static struct ts_index index;
	const uint8_t *tiles = (const uint8_t *)group;
	unsigned int i, size = strlen(group), expected = 16, reached = 0;
	uint8_t *distances = search_breadth_first(tiles, size);
	struct ts_pattern pattern = {};
	uint16_t home = 0;

	for (i = 0; i < size; i++) {
		home |= 1 << tiles[i];
		expected *= 15 - i;
	}
	test_input("the group %#06x", home);
	EXPECT_EQ(ts_pattern_build(&pattern, &index, home), 0);

	for (i = 0; i < 16U << 4 * size; i++) {
		if (distances[i] == UNREACHED)
			continue;
		reached++;
		check_state(&pattern, &index, tiles, i, distances[i]);
	}
	EXPECT_EQ(reached, expected);
	free(pattern.bits);
	free(distances);
}

TEST(pattern_of_one_to_three_tiles)
{
	check_group("\x0c");
	check_group("\x01\x04");
	check_group("\x0d\x0e\x0f");
	check_group("\x03\x06\x09");
}

TEST(pattern_of_four_tiles)
{
	check_group("\x04\x05\x06\x07");
	check_group("\x01\x04\x0b\x0e");
}

TEST(pattern_of_five_tiles)
{
	check_group("\x01\x04\x05\x08\x0f");
}

TEST(pattern_places_of_the_large_groups_are_counted_right)
{
	static const unsigned int places[] = { 16412, 27748, 35347 };
	static struct ts_index index;
	unsigned int size;

	for (size = 6; size <= 8; size++) {
		EXPECT_EQ(ts_index_add(&index, size), 0);
		EXPECT_EQ(index.places[size], places[size - 6]);
	}
}
