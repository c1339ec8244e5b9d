/* SPDX-License-Identifier: GPL-2.0-only */
/* Reading the moves of a file or an argument. */
#ifndef TILESHIFT_MOVES_H
#define TILESHIFT_MOVES_H

#include "notation.h"

#define MOVES_MAX_TEXT (4 << 20)

/**
 * struct move - one item of the text, such as "11L", "11", "L" or "L3"
 * @tile: the tile, or zero if none is named
 * @way: 'U', 'D', 'L' or 'R' as written, or zero if no way is named
 * @count: how many slides it stands for
 */
struct move {
	u8 tile;
	char way;
	u8 count;
};

/**
 * struct moves - a text's moves; all zeros if there are none
 * @items: the moves, which either all name their tiles or all do not
 * @count: how many
 * @notation: what they look like; bare letters are taken for the tiles', unless
 *	a report says otherwise
 * @either_way: they are words, and nothing but their tiles says if the tile or the gap moves
 * @first_may_count: the first tile may instead be the number of the others
 * @last_may_count: likewise for the last
 * @may_be_numbered: the tiles are 1, 2, 3 and so on, and stand apart from their
 *	ways, so they may be step numbers.  There are then at most 255 moves.
 */
struct moves {
	struct move *items;
	size_t count;
	enum notation notation;
	bool either_way;
	bool first_may_count;
	bool last_may_count;
	bool may_be_numbered;
};

/* These return false after saying what is wrong.  "-" is standard input. */
bool moves_from_string(struct moves *moves, const char *text);
bool moves_from_file(struct moves *moves, const char *path);

void moves_drop_numbers(struct moves *moves, struct move *ways);
void moves_free(struct moves *moves);

#endif /* TILESHIFT_MOVES_H */
