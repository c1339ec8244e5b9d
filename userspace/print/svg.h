/* SPDX-License-Identifier: GPL-2.0-only */
/* Boards as SVG pictures.  The caller checks @out for errors. */
#ifndef TILESHIFT_SVG_H
#define TILESHIFT_SVG_H

#include "puzzle/board.h"

void svg_board(FILE *out, const struct ts_board *board);

/*
 * An animation that starts at @board, makes @length legal @slides, each given
 * as the tile that moves, and repeats.
 */
void svg_solution(FILE *out, const struct ts_board *board, const u8 *slides,
		  size_t length);

#endif /* TILESHIFT_SVG_H */
