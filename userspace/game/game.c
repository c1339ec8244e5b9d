// SPDX-License-Identifier: GPL-2.0-only
/* The state of a game of Tile Shift, apart from any screen. */

#include "game.h"
#include "output.h"
#include "replay.h"

/* Begin a game on @start, which must be able to reach the goal. */
void game_begin(struct game *game, const struct ts_board *start)
{
	game->start = *start;
	game_retry(game);
}

/* Make a puzzle by legal slides from the goal, so that it is solvable. */
void game_new_puzzle(struct game *game)
{
	scramble_by_slides(&game->rng, &game->goal, game->mix, &game->start);
	/* If the slides led back to the goal, try one more of them. */
	if (ts_board_equal(&game->start, &game->goal))
		scramble_by_slides(&game->rng, &game->goal, game->mix + 1,
				   &game->start);
	game_retry(game);
}

void game_retry(struct game *game)
{
	game->board = game->start;
	game->slides = 0;
	game->plan_left = 0;
}

void game_end(struct game *game)
{
	free(game->history);
}

bool game_won(const struct game *game)
{
	return ts_board_equal(&game->board, &game->goal);
}

static unsigned int planned_tile(const struct game *game)
{
	return game->plan.slides[game->plan.length - game->plan_left];
}

static void move_tile(struct game *game, unsigned int tile)
{
	ts_board_slide(&game->board, tile);
	if (game->plan_left && tile == planned_tile(game))
		game->plan_left--;
	else
		game->plan_left = 0;
}

/* Slide a tile @way: 'U', 'L', 'R' or 'D'.  Returns false if none can. */
bool game_slide(struct game *game, char way)
{
	unsigned int tile = replay_tile_for(&game->board, way);

	if (!tile)
		return false;
	if (game->slides == game->room) {
		game->room = 2 * game->room + 64;
		game->history = must(realloc(game->history, game->room));
	}
	game->history[game->slides++] = tile;
	move_tile(game, tile);
	return true;
}

/* Take back the last slide.  Returns false if there is none. */
bool game_undo(struct game *game)
{
	if (!game->slides)
		return false;
	move_tile(game, game->history[--game->slides]);
	return true;
}

/*
 * Find a hint for a game that is not won; returns 0 or the engine's error.  The
 * plan is kept while the player follows it.  If every hint came from a new
 * solution, and those were not shortest, the hints could lead round in a
 * circle.
 */
int game_hint(struct game *game, struct engine *engine, struct hint *hint)
{
	struct ts_board after = game->board;

	if (!game->plan_left) {
		int error = fast_solve(engine, &game->board, &game->goal,
				       FAST_DEFAULT_EFFORT, NULL, &game->plan);

		if (error)
			return error;
		game->plan_left = game->plan.length;
	}
	hint->tile = planned_tile(game);
	hint->way = ts_board_slide(&after, hint->tile);
	hint->left = game->plan_left;
	hint->shortest = game->plan.length == game->plan.lower_bound;
	return 0;
}
