/* SPDX-License-Identifier: GPL-2.0-only */
/* The pieces that a text can be cut into, and what each costs. */
#ifndef TILESHIFT_READ_PIECES_H
#define TILESHIFT_READ_PIECES_H

#include "costs.h"
#include "read/grammar/readings.h"

#define PASTED_TWICE "this line is there twice"

/* Enough for every whole board, and for the likelier broken ones. */
#define MAX_PIECES 160

enum piece_kind {
	PIECE_BOARD, /* a whole one */
	PIECE_BROKEN, /* a board with slips */
	PIECE_STRAY, /* a line that belongs to no board */
	PIECE_COUNT, /* a line that starts or ends a &struct batch */
};

/**
 * struct style - how a board is written, which most texts keep the same
 * @width: the cells in each row; all of them if it is @flat
 * @height: its rows; one if it is @flat
 * @flat: all its cells are in one row
 * @sized: a size was stated for it
 */
struct style {
	unsigned int width;
	unsigned int height;
	bool flat;
	bool sized;
};

/**
 * struct piece - some rows that belong together
 * @kind: what they are taken for
 * @start: the first row of cells, which is not the first row if a size is
 * @end: the row after the last
 * @cost: how unlikely it is, whatever stands around it
 * @style: for a board, whole or broken
 * @cause: what is wrong, if that is one slip in the lines and none in the tiles
 * @line: where that slip is
 * @gapless: for a whole board: it writes its gap as the number of cells
 * @uneven: for a whole board: an empty line or a comment has slipped between its rows
 * @reading: for a whole board: its index among the readings of these rows
 */
struct piece {
	enum piece_kind kind;
	unsigned int start;
	unsigned int end;
	unsigned int cost;
	struct style style;
	const char *cause;
	unsigned long line;
	bool gapless;
	bool uneven;
	unsigned int reading;
};

/* Pieces that start at the same row.  The whole boards come first. */
struct pieces {
	unsigned int count;
	struct piece list[MAX_PIECES];
};

static inline struct style style_of(const struct reading *reading)
{
	const struct ts_board *board = &reading->board;

	if (reading->flat)
		return (struct style){ ts_board_size(board), 1, true,
				       reading->sized };
	return (struct style){ board->width, board->height, false,
			       reading->sized };
}

static inline bool style_same_shape(struct style a, struct style b)
{
	return a.width == b.width && a.height == b.height;
}

static inline bool style_fits(struct style style, struct size size)
{
	return style.flat ? style.width == size_cells(size) :
			    size_allows(size, style.width, style.height, false);
}

/* Rows that are a whole board are never taken for a broken one or a stray line. */
static inline void pieces_add(struct pieces *pieces, struct piece piece)
{
	const struct piece *board = pieces->list, *end = board + pieces->count;

	for (; board < end && board->kind == PIECE_BOARD; board++)
		if ((piece.kind == PIECE_BROKEN || piece.kind == PIECE_STRAY) &&
		    board->end == piece.end && board->start >= piece.start)
			return;

	/* There is always room for the stray line, which comes last. */
	if (pieces->count + (piece.kind != PIECE_STRAY) < MAX_PIECES)
		pieces->list[pieces->count++] = piece;
}

void pieces_find(const struct context *context, unsigned int at,
		 const struct readings *found, struct pieces *pieces);
void broken_find(const struct context *context, unsigned int at,
		 struct pieces *pieces);

#endif /* TILESHIFT_READ_PIECES_H */
