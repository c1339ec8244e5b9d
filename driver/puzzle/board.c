// SPDX-License-Identifier: GPL-2.0-only
/* A board, and the slides that change it. */

#include "board.h"

/* The tiles in reading order, gap last. */
void ts_board_default_goal(struct ts_board *goal, unsigned int width,
			   unsigned int height)
{
	unsigned int cell;

	memset(goal, 0, sizeof(*goal));
	goal->width = width;
	goal->height = height;
	for (cell = 0; cell < width * height - 1; cell++)
		goal->cells[cell] = cell + 1;
}

/*
 * Are the sides in range, and each tile and the gap there exactly once?
 * Everything else in this directory takes that for granted.
 */
bool ts_board_valid(const struct ts_board *board)
{
	unsigned int size = ts_board_size(board);
	unsigned int tile;

	if (!ts_side_valid(board->width) || !ts_side_valid(board->height))
		return false;

	/* As many values as cells: if none is missing, none is repeated. */
	for (tile = 0; tile < size; tile++)
		if (ts_board_find(board, tile) == size)
			return false;
	return true;
}

bool ts_board_equal(const struct ts_board *a, const struct ts_board *b)
{
	return ts_board_same_shape(a, b) &&
	       !memcmp(a->cells, b->cells, ts_board_size(a));
}

/* The cell that holds @tile, or the board's size if none does. */
unsigned int ts_board_find(const struct ts_board *board, unsigned int tile)
{
	unsigned int cell = 0;

	while (cell < ts_board_size(board) && board->cells[cell] != tile)
		cell++;
	return cell;
}

/* The cell next to @cell in @direction, or -1 at the edge. */
int ts_neighbour(unsigned int width, unsigned int height, unsigned int cell,
		 enum ts_direction direction)
{
	switch (direction) {
	case TS_UP:
		return cell >= width ? (int)(cell - width) : -1;
	case TS_LEFT:
		return cell % width ? (int)cell - 1 : -1;
	case TS_RIGHT:
		return (cell + 1) % width ? (int)cell + 1 : -1;
	case TS_DOWN:
		return cell + width < width * height ? (int)(cell + width) : -1;
	default:
		return -1;
	}
}

/**
 * ts_board_slide() - slide a tile into the gap
 * @board: the board to change
 * @tile: the tile to slide
 *
 * Return: the way the tile moved, as 'U', 'L', 'R' or 'D'; or 0, with @board
 * unchanged, if there is no such tile next to the gap.
 */
char ts_board_slide(struct ts_board *board, unsigned int tile)
{
	unsigned int from = ts_board_find(board, tile);
	int gap = ts_board_find(board, TILESHIFT_GAP);
	enum ts_direction way;

	if (from == ts_board_size(board))
		return 0;

	for (way = 0; way < TS_DIRECTIONS; way++) {
		if (ts_neighbour(board->width, board->height, from, way) != gap)
			continue;
		ts_board_move(board, from, gap);
		return "ULRD"[way];
	}
	return 0;
}

/* The one-line form, such as "1 2/3 0". */
void ts_board_format(const struct ts_board *board,
		     char text[TS_BOARD_TEXT_SIZE])
{
	unsigned int cell, used = 0;

	for (cell = 0; cell < ts_board_size(board); cell++) {
		if (cell)
			text[used++] = cell % board->width ? ' ' : '/';
		used += snprintf(text + used, TS_BOARD_TEXT_SIZE - used, "%u",
				 board->cells[cell]);
	}
}
