// SPDX-License-Identifier: GPL-2.0-only
/*
 * Random solvable boards that a seed repeats on every machine.  People share
 * seeds, so the numbers drawn here, and their order, must never change.
 */

#include <sys/random.h>

#include "puzzle/parity.h"
#include "scramble.h"

/* SplitMix64 (Steele, Lea and Flood), since rand() differs among libraries. */
static u64 rng_next(struct rng *rng)
{
	u64 bits = rng->state += 0x9e3779b97f4a7c15ULL;

	bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
	bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
	return bits ^ bits >> 31;
}

static unsigned int rng_below(struct rng *rng, u64 limit)
{
	/*
	 * Reject the lowest 2^64 % limit values, so that all remainders are
	 * equally likely.
	 */
	u64 bits, surplus = -limit % limit;

	do {
		bits = rng_next(rng);
	} while (bits < surplus);
	return bits % limit;
}

/* A seed for a user who gave none, short enough to type again. */
u64 scramble_fresh_seed(void)
{
	u32 seed;

	if (getrandom(&seed, sizeof(seed), GRND_NONBLOCK) != sizeof(seed))
		seed = ktime_get_ns();
	return seed;
}

/*
 * Pick any board that can reach @goal, each as likely as the next.  Fisher and
 * Yates's shuffle favours no arrangement, and half of them are solvable.
 */
void scramble_uniformly(struct rng *rng, const struct ts_board *goal,
			struct ts_board *board)
{
	unsigned int cell;

	do {
		*board = *goal;
		for (cell = ts_board_size(board) - 1; cell; cell--) {
			unsigned int other = rng_below(rng, cell + 1);
			u8 tile = board->cells[other];

			board->cells[other] = board->cells[cell];
			board->cells[cell] = tile;
		}
	} while (!ts_parity_solvable(board, goal));
}

/* Make @slides legal slides from @goal, none of which undoes the one before. */
void scramble_by_slides(struct rng *rng, const struct ts_board *goal,
			unsigned int slides, struct ts_board *board)
{
	int gap = ts_board_find(goal, TILESHIFT_GAP), previous = -1;

	*board = *goal;
	while (slides--) {
		int choices[TS_DIRECTIONS], count = 0;
		enum ts_direction way;

		for (way = 0; way < TS_DIRECTIONS; way++) {
			int cell = ts_neighbour(board->width, board->height,
						gap, way);

			if (cell >= 0 && cell != previous)
				choices[count++] = cell;
		}
		previous = gap;
		gap = choices[rng_below(rng, count)];
		ts_board_move(board, gap, previous);
	}
}
