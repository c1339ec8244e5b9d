// SPDX-License-Identifier: GPL-2.0-only
/*
 * The parity count for `check --explain`, worked through step by step.  The
 * inversions (I), the gap's row (R) and the verdict come from the engine.
 */

#include "draw.h"
#include "lesson.h"
#include "output.h"
#include "puzzle/parity.h"

#define LAST_COLUMN 76

/* Gather the tiles below @limit from @cell on, and return how many there are. */
static unsigned int tiles_below(const struct ts_board *board, unsigned int cell,
				unsigned int limit, u8 *tiles)
{
	unsigned int count = 0;

	for (; cell < ts_board_size(board); cell++)
		if (board->cells[cell] != TILESHIFT_GAP &&
		    board->cells[cell] < limit)
			tiles[count++] = board->cells[cell];
	return count;
}

/* Finish a line that has reached column @indent, wrapping to there. */
static void print_tiles(const u8 *tiles, unsigned int count, int indent)
{
	int column = indent;
	unsigned int i;

	for (i = 0; i < count; i++) {
		if (column > LAST_COLUMN)
			column = printf("\n%*s", indent, "") - 1;
		column += printf(" %u", tiles[i]);
	}
	putchar('\n');
}

static void print_count(const struct ts_board *board)
{
	unsigned int size = ts_board_size(board), cell, count;
	u8 tiles[TILESHIFT_MAX_CELLS];

	puts("\nRead the tiles in order, leaving the gap out:\n");
	print_tiles(tiles, tiles_below(board, 0, size, tiles), printf(" "));

	puts("\nFor each tile, count the smaller tiles that come after it:\n");
	puts("  tile  count  smaller tiles after it");
	for (cell = 0; cell < size; cell++) {
		unsigned int tile = board->cells[cell];

		if (tile == TILESHIFT_GAP)
			continue;
		count = tiles_below(board, cell, tile, tiles);
		print_tiles(tiles, count,
			    printf("%6u%7u%s", tile, count, count ? " " : ""));
	}
}

static void print_rule(unsigned int width)
{
	printf("\nThe width, %u, is %s.  A sideways slide changes neither I nor R.  A slide up\n"
	       "or down carries a tile past %u other%s, so it changes I by an %s\n",
	       width, width % 2 ? "odd" : "even", width - 1, plural(width - 1),
	       width % 2 ? "even number." : "odd number, and R");
	if (width % 2)
		puts("So R plays no part, and no slide changes whether I is odd or even.");
	else
		puts("by one.  So no slide changes whether I + R is odd or even.");
	puts("The board is solvable exactly when it agrees with the goal in this:\n");
}

static void print_sum(const char *whose, unsigned int width,
		      unsigned int inversions, unsigned int gap_row)
{
	unsigned int sum = inversions + (width % 2 ? 0 : gap_row);

	if (width % 2)
		printf("  %-11s I = %u", whose, sum);
	else
		printf("  %-11s I + R = %u + %u = %u", whose, inversions,
		       gap_row, sum);
	printf(", which is %s\n", sum % 2 ? "odd" : "even");
}

/* Explain the verdict of @answer, which must be a valid board. */
void lesson_print(const struct answer *answer)
{
	const struct ts_board *board = &answer->board;
	const struct tileshift_check *check = &answer->check;

	draw_board(stdout, board, TILESHIFT_GAP);
	print_count(board);
	printf("\nI = %u: the counts added up.  Each is an inversion, a pair out of order.\n",
	       check->inversions);
	printf("R = %u: the gap's row, counting from 1 at the bottom.\n",
	       check->gap_row);

	print_rule(board->width);
	print_sum("this board:", board->width, check->inversions,
		  check->gap_row);
	print_sum("the goal:", board->width,
		  ts_parity_inversions(&answer->goal),
		  ts_parity_gap_row(&answer->goal));
	if (check->solvable)
		puts("\nThey agree, so the board is solvable.\n");
	else
		puts("\nThey differ, so the board is unsolvable: no slides lead to the goal.\n");
}
