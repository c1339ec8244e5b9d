// SPDX-License-Identifier: GPL-2.0-only
/* Goals: the named ones, which fit any size, and one given as a board. */

#include "goal.h"

const char *const goal_names[GOAL_BOARD + 1] = {
	[GOAL_LAST] = "last",
	[GOAL_FIRST] = "first",
	[GOAL_SNAIL] = "snail",
	[GOAL_BOARD] = "custom",
};

/* Lay the tiles clockwise from the top left; the cell left over is the gap. */
static void lay_snail(struct ts_board *board)
{
	static const enum ts_direction clockwise[] = { TS_RIGHT, TS_DOWN,
						       TS_LEFT, TS_UP };
	unsigned int tile = 1, cell = 0, turns = 0;

	memset(board->cells, TILESHIFT_GAP, sizeof(board->cells));
	while (tile < ts_board_size(board)) {
		int next = ts_neighbour(board->width, board->height, cell,
					clockwise[turns % TS_DIRECTIONS]);

		if (next < 0 || board->cells[next] != TILESHIFT_GAP) {
			turns++;
			continue;
		}
		board->cells[cell] = tile++;
		cell = next;
	}
}

/* Fill @board with a named goal. */
void goal_named(enum goal_kind kind, unsigned int width, unsigned int height,
		struct ts_board *board)
{
	unsigned int cell;

	ts_board_default_goal(board, width, height);
	if (kind == GOAL_SNAIL)
		lay_snail(board);
	else if (kind == GOAL_FIRST)
		for (cell = 0; cell < width * height; cell++)
			board->cells[cell] = cell;
}

/* Fill @board with @goal at this size; false if @goal has another size. */
bool goal_resolve(const struct goal *goal, unsigned int width,
		  unsigned int height, struct ts_board *board)
{
	if (goal->kind == GOAL_BOARD)
		*board = goal->board;
	else
		goal_named(goal->kind, width, height, board);
	return board->width == width && board->height == height;
}

/* Print the line that says which goal was assumed. */
void goal_print(FILE *out, enum goal_kind kind, const struct ts_board *board)
{
	char text[TS_BOARD_TEXT_SIZE];

	ts_board_format(board, text);
	fprintf(out, "goal: %s (%s)\n", text, goal_names[kind]);
}
