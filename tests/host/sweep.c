// SPDX-License-Identifier: GPL-2.0-only
/*
 * Every arrangement of the small boards, against a breadth-first search from
 * the goal that knows nothing of parity or estimates.
 */

#include "host.h"
#include "../../driver/puzzle/heuristic.h"
#include "../../driver/puzzle/parity.h"

#define MAX_ARRANGEMENTS 362880 /* 9! */
#define UNREACHED 255

/* The goal being swept, and the true distance to it by rank(). */
static struct tileshift_board goal;
static unsigned int cells, arrangements;
static uint8_t distances[MAX_ARRANGEMENTS];

/* An arrangement's place in alphabetical order. */
static unsigned int rank(const struct tileshift_board *board)
{
	unsigned int i, j, number = 0;

	for (i = 0; i < cells; i++) {
		number *= cells - i;
		for (j = i + 1; j < cells; j++)
			number += board->cells[j] < board->cells[i];
	}
	return number;
}

static struct tileshift_board unrank(unsigned int number)
{
	struct tileshift_board board = goal;
	unsigned int i, j;

	for (i = cells; i--; number /= cells - i) {
		board.cells[i] = number % (cells - i);
		for (j = i + 1; j < cells; j++)
			board.cells[j] += board.cells[j] >= board.cells[i];
	}
	return board;
}

/* Return the greatest distance. */
static unsigned int search_breadth_first(unsigned int *counts)
{
	static unsigned int queue[MAX_ARRANGEMENTS];
	unsigned int head, tail = 1, tile;

	memset(distances, UNREACHED, sizeof(distances));
	queue[0] = rank(&goal);
	distances[queue[0]] = 0;
	for (head = 0; head < tail; head++) {
		struct tileshift_board board = unrank(queue[head]);

		counts[distances[queue[head]]]++;
		for (tile = 1; tile < cells; tile++) {
			unsigned int next;

			if (!puzzle_slide(&board, tile))
				continue;
			next = rank(&board);
			puzzle_slide(&board, tile);
			if (distances[next] != UNREACHED)
				continue;
			distances[next] = distances[queue[head]] + 1;
			queue[tail++] = next;
		}
	}
	EXPECT_EQ(tail, arrangements / 2);
	return distances[queue[tail - 1]];
}

/* The estimate after each slide is the same followed as counted afresh. */
static void check_moves(const struct ts_heuristic *heuristic,
			const struct ts_board *board, int estimate)
{
	unsigned int gap = ts_board_find(board, TILESHIFT_GAP);
	enum ts_direction way;

	for (way = 0; way < TS_DIRECTIONS; way++) {
		int from = ts_neighbour(board->width, board->height, gap, way);
		struct ts_board next = *board;
		int followed;

		if (from < 0)
			continue;
		followed = estimate +
			   ts_heuristic_move(heuristic, &next, from, gap);
		EXPECT_EQ(followed, ts_heuristic_estimate(heuristic, &next));
	}
}

static void check_estimates(const struct tileshift_board *board,
			    unsigned int distance)
{
	const struct ts_board start = host_board(board),
			      end = host_board(&goal);
	unsigned int manhattan, with_conflicts;
	struct ts_heuristic heuristic;

	ts_heuristic_init(&heuristic, &end, false);
	manhattan = ts_heuristic_estimate(&heuristic, &start);
	check_moves(&heuristic, &start, manhattan);

	ts_heuristic_init(&heuristic, &end, true);
	with_conflicts = ts_heuristic_estimate(&heuristic, &start);
	check_moves(&heuristic, &start, with_conflicts);

	EXPECT_EQ(manhattan, puzzle_manhattan(board, &goal));
	EXPECT_LE(manhattan, with_conflicts);
	EXPECT_LE(with_conflicts, distance);
}

static void check_arrangement(unsigned int number)
{
	const struct tileshift_board board = unrank(number);
	const struct ts_board start = host_board(&board),
			      end = host_board(&goal);
	unsigned int distance = distances[number];

	host_input(&board, &goal);
	EXPECT_EQ(ts_parity_solvable(&start, &end), distance != UNREACHED);
	/* The rule that the device's tests rely on. */
	EXPECT_EQ(puzzle_solvable(&board, &goal), distance != UNREACHED);
	if (distance == UNREACHED)
		return;

	check_estimates(&board, distance);
}

static void solve_one_in(unsigned int step, enum tileshift_heuristic heuristic)
{
	const struct ts_tables *tables = host_tables(TS_TIER_SMALL);
	unsigned int i;

	test_context("heuristic %u", heuristic);
	for (i = 0; i < arrangements; i += step) {
		const struct tileshift_board board = unrank(i);

		if (distances[i] == UNREACHED)
			continue;
		host_input(&board, &goal);
		EXPECT_EQ(host_solve(&board, &goal, heuristic, tables),
			  distances[i]);
	}
}

/* Check the verdict and the estimates of every arrangement. */
static void survey(const char *goal_name, unsigned int width,
		   unsigned int height)
{
	unsigned int i, deepest, counts[UNREACHED] = {};

	test_time_limit(1500);
	goal = puzzle_goal(goal_name, width, height);
	cells = width * height;
	for (arrangements = i = 1; i <= cells; i++)
		arrangements *= i;

	deepest = search_breadth_first(counts);
	for (i = 0; i < arrangements; i++)
		check_arrangement(i);
	if (cells > 4 && !strcmp(goal_name, "last"))
		expect_published_counts(width, height, counts, deepest + 1);
}

/* The plain searches are slow: long_sweep_without_tables has the rest. */
static void sweep(unsigned int width, unsigned int height)
{
	survey("last", width, height);
	solve_one_in(1, TILESHIFT_HEURISTIC_TABLES);
	solve_one_in(cells > 6 ? 37 : 1, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	solve_one_in(cells > 6 ? 101 : 1, TILESHIFT_HEURISTIC_MANHATTAN);
}

TEST(sweep_2x2)
{
	sweep(2, 2);
}

TEST(sweep_2x3)
{
	sweep(2, 3);
}

TEST(sweep_3x2)
{
	sweep(3, 2);
}

TEST(sweep_2x4)
{
	sweep(2, 4);
}

TEST(sweep_4x2)
{
	sweep(4, 2);
}

TEST(sweep_3x3)
{
	sweep(3, 3);
}

TEST(sweep_other_goals)
{
	survey("first", 3, 2);
	solve_one_in(1, TILESHIFT_HEURISTIC_TABLES);
	solve_one_in(1, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	survey("first", 2, 4);
	solve_one_in(37, TILESHIFT_HEURISTIC_TABLES);
	solve_one_in(37, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	survey("snail", 4, 2);
	solve_one_in(37, TILESHIFT_HEURISTIC_TABLES);
	solve_one_in(37, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
	survey("snail", 3, 3);
	solve_one_in(101, TILESHIFT_HEURISTIC_TABLES);
	solve_one_in(101, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
}

TEST(long_sweep_without_tables)
{
	unsigned int width;

	for (width = 2; width <= 4; width++) {
		survey("last", width, 6 - width);
		solve_one_in(1, TILESHIFT_HEURISTIC_LINEAR_CONFLICT);
		solve_one_in(1, TILESHIFT_HEURISTIC_MANHATTAN);
	}
}
