/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The puzzle's rules, written a second time.  This shares no code with the
 * driver, so that one mistake cannot be in both the answer and its check.
 */
#ifndef TILESHIFT_TEST_PUZZLE_H
#define TILESHIFT_TEST_PUZZLE_H

#include <stdbool.h>
#include <stdint.h>

#include "../../../driver/uapi/tileshift.h"

#define BOARD_A "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"
#define BOARD_B "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12"
#define BOARD_C "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12"
#define BOARD_D "1 2 3 4/5 6 7 8/9 10 12 0/13 14 15 11"
/* 31 slides: thousands of nodes, but only milliseconds. */
#define BOARD_DEEP "8 6 7/2 5 4/3 0 1"
/* Solvable, but a search for a shortest solution would take years. */
#define BOARD_HOPELESS \
	"0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1"

/* Returned by value, so that puzzle_text(&board).text needs no buffer. */
struct puzzle_text {
	char text[4 * TILESHIFT_MAX_CELLS + 1];
};

/* Both use the form "1 2/3 0".  Text that is no board ends the case. */
struct tileshift_board puzzle_parse(const char *text);
struct puzzle_text puzzle_text(const struct tileshift_board *board);

/* @name is "last", "first" or "snail". */
struct tileshift_board puzzle_goal(const char *name, unsigned int width,
				   unsigned int height);

unsigned int puzzle_find(const struct tileshift_board *board,
			 unsigned int tile);
/* The way the tile moved, one of "UDLR"; or 0 if it is not next to the gap. */
char puzzle_slide(struct tileshift_board *board, unsigned int tile);
/* Are all the slides legal, and do they end at the goal? */
bool puzzle_replays(const struct tileshift_board *board,
		    const struct tileshift_board *goal, const uint8_t *tiles,
		    unsigned int count);

unsigned int puzzle_inversions(const struct tileshift_board *board);
unsigned int puzzle_manhattan(const struct tileshift_board *board,
			      const struct tileshift_board *goal);
bool puzzle_solvable(const struct tileshift_board *board,
		     const struct tileshift_board *goal);

/* The same @seed gives the same results on every machine. */
unsigned int puzzle_random(uint64_t *seed, unsigned int below);
/* Any arrangement, solvable or not. */
struct tileshift_board puzzle_shuffled(unsigned int width, unsigned int height,
				       uint64_t *seed);
/* A board at most @slides from @goal. */
struct tileshift_board puzzle_walk(const struct tileshift_board *goal,
				   unsigned int slides, uint64_t *seed);

#endif /* TILESHIFT_TEST_PUZZLE_H */
