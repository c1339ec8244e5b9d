// SPDX-License-Identifier: GPL-2.0-only
/* Making somebody's moves on a board, to see where they lead. */

#include "replay.h"

/* In the order of &enum ts_direction. */
static const char letters[] = "ULRD";

static enum ts_direction direction(char way)
{
	return strchr(letters, way) - letters;
}

/* The tile that can slide @way, or zero if none can. */
unsigned int replay_tile_for(const struct ts_board *board, char way)
{
	int cell = ts_neighbour(board->width, board->height,
				ts_board_find(board, TILESHIFT_GAP),
				direction(notation_opposite(way)));

	return cell < 0 ? 0 : board->cells[cell];
}

static void __printf(3, 4) refuse(struct replay *replay,
				  const struct move *move, const char *why, ...)
{
	char *text = replay->illegal, *end = text + sizeof(replay->illegal);
	va_list arguments;

	text += snprintf(text, end - text,
			 "slide %u (%.0u%.1s): ", replay->length + 1,
			 move->tile, &move->way);
	va_start(arguments, why);
	vsnprintf(text, end - text, why, arguments);
	va_end(arguments);
}

static void slide(struct replay *replay, const struct move *move,
		  bool gap_moves)
{
	char way = move->way && gap_moves ? notation_opposite(move->way) :
					    move->way;
	unsigned int tile = move->tile ?: replay_tile_for(&replay->board, way);
	struct ts_board after = replay->board;
	char went = tile ? ts_board_slide(&after, tile) : 0;

	if (went && (!way || way == went)) {
		replay->board = after;
		replay->length++;
	} else if (!tile) {
		refuse(replay, move, "%s move %s, as the gap is at the edge",
		       gap_moves ? "the gap cannot" : "no tile can",
		       notation_way_name(move->way));
	} else if (tile >= ts_board_size(&after)) {
		refuse(replay, move, "a %ux%u board has no tile %u",
		       after.width, after.height, tile);
	} else if (!went) {
		refuse(replay, move, "tile %u is not next to the gap", tile);
	} else {
		refuse(replay, move, "tile %u can only move %s", tile,
		       notation_way_name(went));
	}
}

/**
 * replay_moves() - make moves until they end or one is illegal
 * @replay: the result
 * @board: where to start
 * @moves: the moves
 * @gap_moves: their letters name the way the gap moves, not the tile
 */
static void replay_moves(struct replay *replay, const struct ts_board *board,
			 const struct moves *moves, bool gap_moves)
{
	unsigned int repeat;
	size_t i;

	*replay = (struct replay){ .board = *board };
	for (i = 0; i < moves->count; i++) {
		for (repeat = 0; repeat < moves->items[i].count; repeat++) {
			slide(replay, &moves->items[i], gap_moves);
			if (replay->illegal[0])
				return;
		}
	}
}

/* Were all the slides legal, and did they lead to @goal? */
bool replay_ends_at(const struct replay *replay, const struct ts_board *goal)
{
	return !replay->illegal[0] && ts_board_equal(&replay->board, goal);
}

/*
 * Take the @first tile for a count, or else the last, if the others then solve the board.
 * For the first it is enough that they make as many legal slides.  The two readings cannot
 * both solve it: their lengths differ by one, and a board's solutions are all odd or all even.
 */
static void try_without_count(struct review *review, struct moves moves,
			      bool first)
{
	struct replay rest;

	moves.items += first;
	moves.count--;
	replay_moves(&rest, &review->answer.board, &moves, false);
	review->solved = replay_ends_at(&rest, &review->answer.goal);
	if (review->solved || (first && rest.length >= review->replay.length))
		review->replay = rest;
}

/* Take the tiles of "1 up" and "2 left" for step numbers, if that gets further. */
static void try_without_tiles(struct review *review, struct moves moves)
{
	struct move ways[TILESHIFT_MAX_CELLS];
	struct review other = { .answer = review->answer };

	moves_drop_numbers(&moves, ways);
	replay_review(&other, &moves);
	if (other.solved || other.opposite_works ||
	    other.replay.length > review->replay.length)
		*review = other;
}

/* Replay @moves on the board of @review, and fill in the findings. */
void replay_review(struct review *review, const struct moves *moves)
{
	const struct answer *answer = &review->answer;
	bool gap_moves = moves->notation == NOTATION_GAP_MOVES;
	struct replay opposite;

	review->notation = moves->notation;
	replay_moves(&review->replay, &answer->board, moves, gap_moves);
	review->solved = replay_ends_at(&review->replay, &answer->goal);
	if (!review->solved && moves->first_may_count)
		try_without_count(review, *moves, true);
	if (!review->solved && moves->last_may_count)
		try_without_count(review, *moves, false);
	if (review->solved)
		return;
	replay_moves(&opposite, &answer->board, moves, !gap_moves);
	review->opposite_works = replay_ends_at(&opposite, &answer->goal);
	if (moves->may_be_numbered)
		return try_without_tiles(review, *moves);

	/* Words name the way that solves the board, or else the one that gets further. */
	if (!moves->either_way || moves->items[0].tile ||
	    (!review->opposite_works &&
	     opposite.length <= review->replay.length))
		return;
	review->notation = gap_moves ? NOTATION_TILE_MOVES : NOTATION_GAP_MOVES;
	review->replay = opposite;
	review->solved = review->opposite_works;
	review->opposite_works = false;
}
