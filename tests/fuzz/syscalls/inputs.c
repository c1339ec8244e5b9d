// SPDX-License-Identifier: GPL-2.0-only
/* Seeded random texts and goals: mostly good, often nearly so. */

#include "inputs.h"
#include "test.h"

#define PICK(array) ((array)[roll(ARRAY_SIZE(array))])

uint64_t fuzz_seed;

static struct tileshift_board default_goal(void)
{
	unsigned int sides = one_in(40) ? TILESHIFT_MAX_SIDE - 1 : 4;
	unsigned int width = TILESHIFT_MIN_SIDE + roll(sides);

	if (one_in(3))
		return puzzle_goal("last", 4, 4);
	return puzzle_goal("last", width, TILESHIFT_MIN_SIDE + roll(sides));
}

struct tileshift_board random_goal(const struct tileshift_board *like)
{
	static const char *const names[] = { "last", "first", "snail" };
	struct tileshift_board size = like->width ? *like : default_goal();

	if (one_in(2))
		return puzzle_goal(PICK(names), size.width, size.height);
	return puzzle_shuffled(size.width, size.height, &fuzz_seed);
}

static struct tileshift_board random_board(const struct tileshift_board *goal)
{
	struct tileshift_board home;

	home = goal->width && !one_in(8) ? *goal : default_goal();
	if (one_in(5))
		return puzzle_shuffled(home.width, home.height, &fuzz_seed);
	return puzzle_walk(&home, roll(one_in(4) ? 60 : 16), &fuzz_seed);
}

static char *spell(char *at, const struct tileshift_board *board)
{
	static const char *const spaces[] = { " ", " ", "\t", ",", ", " };
	static const char *const gaps[] = { "0", "00", "_", ".", "·", "x", "-" };
	static const char *const row_ends[] = { "/",  "/",    " / ",   " ",
						"\n", "\r\n", " #\n\n" };
	const char *space = PICK(spaces), *row_end = PICK(row_ends);
	unsigned int cell, size = board->width * board->height;

	if (one_in(16))
		at += sprintf(at, "\xef\xbb\xbf");
	if (strchr(row_end, '\n') && one_in(3))
		at += sprintf(at, "%u\n", board->width);
	for (cell = 0; cell < size; cell++) {
		if (board->cells[cell] == TILESHIFT_GAP)
			at = stpcpy(at, PICK(gaps));
		else
			at += sprintf(at, "%u", board->cells[cell]);
		at = stpcpy(at, (cell + 1) % board->width ? space : row_end);
	}
	return one_in(4) ? at : stpcpy(at, "\n");
}

unsigned int random_text(char text[TEXT_ROOM],
			 const struct tileshift_board *goal)
{
	static const char telling[] = "0129 /\n#_\xc2\xef";
	struct tileshift_board board = random_board(goal);
	unsigned int length = 0;

	/* Enough to bring the text's end to either side of the limit. */
	if (one_in(400)) {
		length = TILESHIFT_MAX_TEXT - roll(100);
		memset(text, PICK(telling), length);
	}
	length = spell(text + length, &board) - text;

	while (one_in(6))
		text[roll(length)] = one_in(4) ? (char)roll(256) :
						 PICK(telling);
	return one_in(16) ? roll(length) : length;
}
