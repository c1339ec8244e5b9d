// SPDX-License-Identifier: GPL-2.0-only
/* A board as a box of text, in ASCII so that it survives any terminal. */

#include "draw.h"
#include "output.h"

static void draw_rule(FILE *out, unsigned int width, int digits)
{
	while (width--)
		fprintf(out, "+%.*s", digits + 2, "-----");
	fputs("+\n", out);
}

static void draw_cell(FILE *out, unsigned int tile, int digits, bool marked)
{
	if (tile == TILESHIFT_GAP)
		fprintf(out, "| %*s ", digits, "");
	else if (marked)
		fprintf(out, "| %s%*u%s ", colour(out, COLOUR_MARK), digits,
			tile, colour(out, COLOUR_PLAIN));
	else
		fprintf(out, "| %*u ", digits, tile);
}

/* The tile @marked stands out on a terminal; %TILESHIFT_GAP marks none. */
void draw_board(FILE *out, const struct ts_board *board, unsigned int marked)
{
	unsigned int size = ts_board_size(board), cell;
	int digits = snprintf(NULL, 0, "%u", size - 1);

	draw_rule(out, board->width, digits);
	for (cell = 0; cell < size; cell++) {
		unsigned int tile = board->cells[cell];

		draw_cell(out, tile, digits, tile == marked);
		if ((cell + 1) % board->width)
			continue;
		fputs("|\n", out);
		draw_rule(out, board->width, digits);
	}
}
