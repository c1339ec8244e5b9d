// SPDX-License-Identifier: GPL-2.0-only
/* The puzzle's rules, written a second time. */

#include "puzzle.h"
#include "test.h"

static unsigned int size_of(const struct tileshift_board *board)
{
	return board->width * board->height;
}

static unsigned int apart(int width, int a, int b)
{
	return abs(a / width - b / width) + abs(a % width - b % width);
}

static void swap_cells(struct tileshift_board *board, unsigned int a,
		       unsigned int b)
{
	uint8_t tile = board->cells[a];

	board->cells[a] = board->cells[b];
	board->cells[b] = tile;
}

struct tileshift_board puzzle_parse(const char *text)
{
	struct tileshift_board board = { .height = 1 };
	const char *next = text;
	unsigned int count = 0;
	char *end;

	do {
		board.cells[count++] = strtoul(next, &end, 10);
		board.height += *end == '/';
		next = end + 1;
	} while ((*end == ' ' || *end == '/') && count < TILESHIFT_MAX_CELLS);

	board.width = count / board.height;
	if (size_of(&board) != count || count < 4)
		FAIL("not a board: %s", text);
	while (count--)
		if (puzzle_find(&board, count) == size_of(&board))
			FAIL("not a board: %s", text);
	return board;
}

struct puzzle_text puzzle_text(const struct tileshift_board *board)
{
	struct puzzle_text out = { "" };
	char *end = out.text;
	unsigned int i;

	for (i = 0; i < size_of(board) && i < TILESHIFT_MAX_CELLS; i++) {
		if (i)
			*end++ = i % board->width ? ' ' : '/';
		end += sprintf(end, "%u", board->cells[i]);
	}
	return out;
}

/* Go clockwise from the top left, turning at an edge or a tile. */
static void fill_snail(struct tileshift_board *goal)
{
	unsigned int tile, x = 0, y = 0;
	int dx = 1, dy = 0;

	for (tile = 1; tile < size_of(goal); tile++) {
		goal->cells[y * goal->width + x] = tile;
		if (x + dx >= goal->width || y + dy >= goal->height ||
		    goal->cells[(y + dy) * goal->width + x + dx]) {
			int turned = -dy;

			dy = dx;
			dx = turned;
		}
		x += dx;
		y += dy;
	}
}

struct tileshift_board puzzle_goal(const char *name, unsigned int width,
				   unsigned int height)
{
	struct tileshift_board goal = { .width = width, .height = height };
	bool last = !strcmp(name, "last");
	unsigned int i;

	if (!strcmp(name, "snail"))
		fill_snail(&goal);
	else if (last || !strcmp(name, "first"))
		for (i = 0; i < width * height; i++)
			goal.cells[i] = (i + last) % (width * height);
	else
		FAIL("no goal is called %s", name);
	return goal;
}

unsigned int puzzle_find(const struct tileshift_board *board, unsigned int tile)
{
	unsigned int i;

	for (i = 0; i < size_of(board); i++)
		if (board->cells[i] == tile)
			break;
	return i;
}

char puzzle_slide(struct tileshift_board *board, unsigned int tile)
{
	unsigned int from = puzzle_find(board, tile);
	unsigned int to = puzzle_find(board, TILESHIFT_GAP);

	if (from == size_of(board) || apart(board->width, from, to) != 1)
		return 0;
	swap_cells(board, from, to);
	if (from / board->width == to / board->width)
		return to < from ? 'L' : 'R';
	return to < from ? 'U' : 'D';
}

bool puzzle_replays(const struct tileshift_board *board,
		    const struct tileshift_board *goal, const uint8_t *tiles,
		    unsigned int count)
{
	struct tileshift_board now = *board;

	while (count--)
		if (!puzzle_slide(&now, *tiles++))
			return false;
	return !memcmp(now.cells, goal->cells, size_of(goal));
}

unsigned int puzzle_inversions(const struct tileshift_board *board)
{
	unsigned int i, j, count = 0;

	for (i = 0; i < size_of(board); i++)
		for (j = 0; j < i; j++)
			count += board->cells[i] &&
				 board->cells[j] > board->cells[i];
	return count;
}

static unsigned int from_home(const struct tileshift_board *board,
			      const struct tileshift_board *goal,
			      unsigned int tile)
{
	return apart(board->width, puzzle_find(board, tile),
		     puzzle_find(goal, tile));
}

unsigned int puzzle_manhattan(const struct tileshift_board *board,
			      const struct tileshift_board *goal)
{
	unsigned int tile, sum = 0;

	for (tile = 1; tile < size_of(board); tile++)
		sum += from_home(board, goal, tile);
	return sum;
}

/*
 * This uses another rule than the driver does, so that each checks the other.
 * A slide is one swap and moves the gap one cell, so the swaps that sort the
 * board and the gap's distance from home must be both even or both odd.
 */
bool puzzle_solvable(const struct tileshift_board *board,
		     const struct tileshift_board *goal)
{
	struct tileshift_board now = *board;
	unsigned int i, swaps = 0;

	for (i = 0; i < size_of(board); i++) {
		if (now.cells[i] == goal->cells[i])
			continue;
		swap_cells(&now, i, puzzle_find(&now, goal->cells[i]));
		swaps++;
	}
	return swaps % 2 == from_home(board, goal, TILESHIFT_GAP) % 2;
}

/* Knuth's linear congruential generator.  Only its high bits look random. */
unsigned int puzzle_random(uint64_t *seed, unsigned int below)
{
	*seed = *seed * 6364136223846793005ULL + 1442695040888963407ULL;
	return (*seed >> 32) * below >> 32;
}

struct tileshift_board puzzle_shuffled(unsigned int width, unsigned int height,
				       uint64_t *seed)
{
	struct tileshift_board board = puzzle_goal("last", width, height);
	unsigned int i;

	for (i = 1; i < width * height; i++)
		swap_cells(&board, i, puzzle_random(seed, i + 1));
	return board;
}

struct tileshift_board puzzle_walk(const struct tileshift_board *goal,
				   unsigned int slides, uint64_t *seed)
{
	const int steps[] = { -1, 1, -(int)goal->width, goal->width };
	unsigned int gap = puzzle_find(goal, TILESHIFT_GAP), before = gap;
	struct tileshift_board board = *goal;

	while (slides) {
		unsigned int cell = gap + steps[puzzle_random(seed, 4)];

		if (cell >= size_of(goal) || cell == before ||
		    apart(goal->width, cell, gap) != 1)
			continue;
		swap_cells(&board, cell, gap);
		before = gap;
		gap = cell;
		slides--;
	}
	return board;
}
