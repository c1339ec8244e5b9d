/* SPDX-License-Identifier: GPL-2.0-only */
/* A board as a box of text. */
#ifndef TILESHIFT_DRAW_H
#define TILESHIFT_DRAW_H

#include "puzzle/board.h"

void draw_board(FILE *out, const struct ts_board *board, unsigned int marked);

#endif /* TILESHIFT_DRAW_H */
