/* SPDX-License-Identifier: GPL-2.0-only */
/* What the sweeps share: the way into driver/puzzle, and published counts. */
#ifndef TILESHIFT_TEST_HOST_H
#define TILESHIFT_TEST_HOST_H

/* First, since test.h defines only the helpers that this has not. */
#include "../../driver/puzzle/search.h"
#include "../../driver/puzzle/tables/tables.h"

#include "puzzle.h"
#include "test.h"

/* Take the steps of one of the tables' builders to the end. */
#define HOST_BUILD(step)               \
	do {                           \
		int ret = -EAGAIN;     \
		while (ret == -EAGAIN) \
			ret = (step);  \
		EXPECT_EQ(ret, 0);     \
	} while (0)

/* Tables that are used from the first node on, even for an easy board. */
struct ts_tables *host_tables(enum ts_tier tier);

struct ts_board host_board(const struct tileshift_board *board);
/* Make the board and the goal the case's input. */
void host_input(const struct tileshift_board *board,
		const struct tileshift_board *goal);

/* Search to the end, replay the slides, and return how many they are. */
unsigned int host_solve(const struct tileshift_board *board,
			const struct tileshift_board *goal,
			enum tileshift_heuristic heuristic,
			const struct ts_tables *tables);

/* @counts, by distance, are those that distances.txt gives for the size. */
void expect_published_counts(unsigned int width, unsigned int height,
			     const unsigned int *counts,
			     unsigned int distances);

#endif /* TILESHIFT_TEST_HOST_H */
