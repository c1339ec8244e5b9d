/* SPDX-License-Identifier: GPL-2.0-only */
/* The ways of writing slides down. */
#ifndef TILESHIFT_NOTATION_H
#define TILESHIFT_NOTATION_H

#include "puzzle/board.h"

enum notation {
	NOTATION_SLIDES, /* 11L 12U */
	NOTATION_TILES, /* 11 12 */
	NOTATION_TILE_MOVES, /* LU: the way each tile moves */
	NOTATION_GAP_MOVES, /* RD: the way the gap moves */
	NOTATION_COUNTED, /* R2D3: the way each tile moves, and how many in a row */
	NOTATIONS,
};

extern const char *const notation_names[NOTATIONS];

char notation_opposite(char way);
const char *notation_way_name(char way);
void notation_print(FILE *out, enum notation notation,
		    const struct ts_board *start, const u8 *tiles,
		    size_t count);

#endif /* TILESHIFT_NOTATION_H */
