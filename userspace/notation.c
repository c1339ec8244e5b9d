// SPDX-License-Identifier: GPL-2.0-only
/* The ways of writing slides down. */

#include "notation.h"

const char *const notation_names[NOTATIONS] = {
	[NOTATION_SLIDES] = "slides",
	[NOTATION_TILES] = "tiles",
	[NOTATION_TILE_MOVES] = "tile-moves",
	[NOTATION_GAP_MOVES] = "gap-moves",
	[NOTATION_COUNTED] = "counted",
};

/* @way is one of 'U', 'D', 'L' and 'R'. */
char notation_opposite(char way)
{
	switch (way) {
	case 'U':
		return 'D';
	case 'D':
		return 'U';
	case 'L':
		return 'R';
	default:
		return 'L';
	}
}

/* @way is one of 'U', 'D', 'L' and 'R'. */
const char *notation_way_name(char way)
{
	static const char *const names[] = { "up", "down", "left", "right" };
	static const char letters[] = "UDLR";

	return names[strchr(letters, way) - letters];
}

static void print_counted(FILE *out, struct ts_board board, const u8 *tiles,
			  size_t count)
{
	unsigned int run = 0;
	char last = 0;
	size_t i;

	/* Loop once past the last slide, to print the last run. */
	for (i = 0; i <= count; i++) {
		char way = i < count ? ts_board_slide(&board, tiles[i]) : 0;

		if (way != last && run) {
			fputc(last, out);
			if (run > 1)
				fprintf(out, "%u", run);
			run = 0;
		}
		last = way;
		run++;
	}
}

/* Print the legal slides of @tiles from @start, without a line end. */
void notation_print(FILE *out, enum notation notation,
		    const struct ts_board *start, const u8 *tiles, size_t count)
{
	struct ts_board board = *start;
	size_t i;

	if (notation == NOTATION_COUNTED) {
		print_counted(out, board, tiles, count);
		return;
	}
	for (i = 0; i < count; i++) {
		char way = ts_board_slide(&board, tiles[i]);
		const char *space = i ? " " : "";

		if (notation == NOTATION_SLIDES)
			fprintf(out, "%s%u%c", space, tiles[i], way);
		else if (notation == NOTATION_TILES)
			fprintf(out, "%s%u", space, tiles[i]);
		else if (notation == NOTATION_TILE_MOVES)
			fputc(way, out);
		else
			fputc(notation_opposite(way), out);
	}
}
