/* SPDX-License-Identifier: GPL-2.0-only */
/* The state of a game of Tile Shift, apart from any screen. */
#ifndef TILESHIFT_GAME_H
#define TILESHIFT_GAME_H

#include "engine/fast.h"
#include "scramble.h"

/**
 * struct game - a game; set @goal, @rng and @mix, and zero the rest
 * @goal: what the player works towards
 * @rng: the source of new puzzles
 * @mix: the legal slides that make a new puzzle
 * @start: the board that the player was given
 * @board: the board now
 * @slides: the slides from @start to @board
 * @history: the tile that each of those moved
 * @room: how many @history has room for
 * @plan: the solution that hints come from
 * @plan_left: how many of its last slides lead from @board to @goal; zero if
 *	the player has left it
 */
struct game {
	struct ts_board goal;
	struct rng rng;
	unsigned int mix;
	struct ts_board start;
	struct ts_board board;
	size_t slides;
	u8 *history;
	size_t room;
	struct fast_solution plan;
	unsigned int plan_left;
};

/**
 * struct hint - what to do next
 * @tile: the tile to slide
 * @way: the way it moves: 'U', 'L', 'R' or 'D'
 * @left: the slides to the goal, this one included, for one who follows hints
 * @shortest: nothing shorter exists
 */
struct hint {
	unsigned int tile;
	char way;
	unsigned int left;
	bool shortest;
};

void game_begin(struct game *game, const struct ts_board *start);
void game_new_puzzle(struct game *game);
void game_retry(struct game *game);
void game_end(struct game *game);
bool game_won(const struct game *game);
bool game_slide(struct game *game, char way);
bool game_undo(struct game *game);
int game_hint(struct game *game, struct engine *engine, struct hint *hint);

#endif /* TILESHIFT_GAME_H */
