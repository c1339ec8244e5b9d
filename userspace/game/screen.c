// SPDX-License-Identifier: GPL-2.0-only
/* A game of Tile Shift, drawn with ncurses. */

#include <curses.h>

#include "output.h"
#include "screen.h"

#define HOME_PAIR 1

/* The title and a blank line are above the board; a note and the keys below. */
#define LINES_ABOVE 2
#define NOTE_LINES 2
#define LINES_BELOW (1 + NOTE_LINES + (int)ARRAY_SIZE(keys))
#define TEXT_COLUMNS 48

static const char *const keys[] = {
	"Arrows Slide a tile   u Undo         h Hint",
	"r Retry this board    n New puzzle   q Quit",
};

/*
 * @across and @down are the screen columns and lines from one tile to the next.
 * @rule is 1 if lines are drawn around the tiles, and else 0.
 */
struct layout {
	int across;
	int down;
	int rule;
};

static const struct layout ruled = { .across = 5, .down = 2, .rule = 1 };
static const struct layout bare = { .across = 4, .down = 1 };

static int board_lines(const struct layout *layout,
		       const struct ts_board *board)
{
	return layout->down * board->height + layout->rule;
}

static int lines_needed(const struct layout *layout,
			const struct ts_board *board)
{
	return LINES_ABOVE + board_lines(layout, board) + LINES_BELOW;
}

static int columns_needed(const struct layout *layout,
			  const struct ts_board *board)
{
	return max(layout->across * board->width + layout->rule, TEXT_COLUMNS);
}

static bool fits(const struct layout *layout, const struct ts_board *board)
{
	return lines_needed(layout, board) <= LINES &&
	       columns_needed(layout, board) <= COLS;
}

static void draw_rules(const struct ts_board *board)
{
	const chtype joints[3][3] = {
		{ ACS_ULCORNER, ACS_TTEE, ACS_URCORNER },
		{ ACS_LTEE, ACS_PLUS, ACS_RTEE },
		{ ACS_LLCORNER, ACS_BTEE, ACS_LRCORNER },
	};
	int row, column;

	for (row = 0; row <= board->height; row++) {
		int y = LINES_ABOVE + row * ruled.down;

		mvhline(y, 0, ACS_HLINE, board->width * ruled.across);
		for (column = 0; column <= board->width; column++) {
			mvaddch(y, column * ruled.across,
				joints[!!row + (row == board->height)]
				      [!!column + (column == board->width)]);
			if (row < board->height)
				mvaddch(y + 1, column * ruled.across,
					ACS_VLINE);
		}
	}
}

static void draw_tiles(const struct layout *layout, const struct game *game,
		       unsigned int marked)
{
	const struct ts_board *board = &game->board;
	unsigned int cell;

	for (cell = 0; cell < ts_board_size(board); cell++) {
		unsigned int tile = board->cells[cell];

		move(LINES_ABOVE + layout->rule +
			     cell / board->width * layout->down,
		     layout->rule + cell % board->width * layout->across);
		if (tile == TILESHIFT_GAP) {
			addstr(layout->rule ? "" : "  .");
			continue;
		}
		if (tile == marked)
			attrset(A_REVERSE);
		else if (tile == game->goal.cells[cell])
			attrset(A_BOLD | COLOR_PAIR(HOME_PAIR));
		printw("%3u ", tile);
		attrset(A_NORMAL);
	}
}

static void draw_words(int y, const struct game *game, const struct note *note)
{
	size_t i;

	mvprintw(0, 0, "Tile Shift   Slides: %zu", game->slides);
	if (game_won(game))
		mvprintw(y, 0, "Solved in %zu slide%s!", game->slides,
			 plural(game->slides));
	else
		mvaddstr(y, 0, note->text);

	/* In a narrow window the note may have run over. */
	move(y + NOTE_LINES, 0);
	clrtobot();
	for (i = 0; i < ARRAY_SIZE(keys); i++)
		mvaddstr(y + NOTE_LINES + i, 0, keys[i]);
}

void screen_init(void)
{
	/* colour() knows about NO_COLOR. */
	if (*colour(stdout, COLOUR_GOOD) && has_colors() &&
	    start_color() == OK && use_default_colors() == OK)
		init_pair(HOME_PAIR, COLOR_GREEN, -1);
}

/* Returns false if the window can only show that it is too small. */
bool screen_draw(const struct game *game, const struct note *note)
{
	const struct ts_board *board = &game->board;
	const struct layout *layout = fits(&ruled, board) ? &ruled : &bare;

	erase();
	if (!fits(layout, board)) {
		printw("Window too small.\nNeeds %dx%d.\nq Quit",
		       columns_needed(layout, board),
		       lines_needed(layout, board));
	} else {
		if (layout->rule)
			draw_rules(board);
		draw_tiles(layout, game, note->tile);
		draw_words(LINES_ABOVE + board_lines(layout, board) + 1, game,
			   note);
	}
	refresh();
	return fits(layout, board);
}
