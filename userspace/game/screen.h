/* SPDX-License-Identifier: GPL-2.0-only */
/* A game of Tile Shift, drawn with ncurses. */
#ifndef TILESHIFT_SCREEN_H
#define TILESHIFT_SCREEN_H

#include "game.h"

/**
 * struct note - what the game has to say until the next key
 * @text: up to two lines
 * @tile: a tile to point out, or zero
 */
struct note {
	char text[256];
	unsigned int tile;
};

void screen_init(void);
bool screen_draw(const struct game *game, const struct note *note);

#endif /* TILESHIFT_SCREEN_H */
