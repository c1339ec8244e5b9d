/* SPDX-License-Identifier: GPL-2.0-only */
/* Board texts and what they mean, for the parser's tests and the device's. */
#ifndef TILESHIFT_TEST_TEXTS_H
#define TILESHIFT_TEST_TEXTS_H

#include "../../driver/uapi/tileshift.h"

/* clang-format off */

static const struct good_text {
	const char *text;
	const char *board;
} good_texts[] = {
	/* Form 1: slashes. */
	{ "1 2/3 0\n", "1 2/3 0" },
	{ "1 2/3 0", "1 2/3 0" },
	{ "1 2 / 3 0 /\n", "1 2/3 0" },
	{ "4 1 2/5 0 3\n", "4 1 2/5 0 3" },
	{ "4 1/2 5/0 3\n", "4 1/2 5/0 3" },
	{ "1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0\n",
	  "1 2 3 4 5 6 7 8/9 10 11 12 13 14 15 0" },
	/* Form 2: a square on one line. */
	{ "1 2 3 4 5 6 7 0 8\n", "1 2 3/4 5 6/7 0 8" },
	{ "1 2 3 4 5 6 7 8 9 10 \xc2\xb7 11 13 14 15 12\n",
	  "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12" },
	/* Form 3: a size line. */
	{ "2\n1 2\n0 3\n", "1 2/0 3" },
	{ " 03\n 1  2  3\n\n 4  5  6\n 7  0  8", "1 2 3/4 5 6/7 0 8" },
	/* Form 4: rows. */
	{ "1 2\n0 3\n", "1 2/0 3" },
	{ "1 2 0 3\n", "1 2/0 3" },
	{ "1 2 0 3\n4 5 6 7\n", "1 2 0 3/4 5 6 7" },
	{ "5 4\n3 2\n1 0", "5 4/3 2/1 0" },
	{ "1 2 3 4 5 6 7\n8 9 10 11 12 13 0\n",
	  "1 2 3 4 5 6 7/8 9 10 11 12 13 0" },
	/* Every way to write the gap. */
	{ "1 _/2 3\n", "1 0/2 3" },
	{ "1 ./2 3\n", "1 0/2 3" },
	{ "1 \xc2\xb7/2 3\n", "1 0/2 3" },
	{ "1 x/2 3\n", "1 0/2 3" },
	{ "1 X/2 3\n", "1 0/2 3" },
	{ "1 */2 3\n", "1 0/2 3" },
	{ "1 -/2 3\n", "1 0/2 3" },
	{ "1 000/2 3\n", "1 0/2 3" },
	/* Numbers are decimal, whatever zeros lead them. */
	{ "010 09 08 7/6 5 4 3/2 1 0 000000000000000000000011\n",
	  "10 9 8 7/6 5 4 3/2 1 0 11" },
	/* Separators, comments, empty lines and the byte-order mark. */
	{ ",1,,\t2 ,\r\n3\r0,\r\n", "1 2/3 0" },
	{ "# 9/9 \xff\n\n ,\n1 2# x/y\n#\n3 0 # end", "1 2/3 0" },
	{ "\357\273\2772\r\n1 2\r\n3 0\r\n", "1 2/3 0" },
	{ "\xef\xbb\xbf# title\n1 2/3 0\n\n# end\n", "1 2/3 0" },
	/* A line of form 1 or 2 begins a new text. */
	{ "1 2/3 0\n3 2/1 0\n", "3 2/1 0" },
	{ "1 2/3 0\n1 2 3 4 5 6 7 0 8", "1 2 3/4 5 6/7 0 8" },
	{ "1 2 3\n3 2/1 0\n", "3 2/1 0" },
	{ "2\n1 2\n3 0\n3 2/1 0\n", "3 2/1 0" },
};

#define FAULT(code) TILESHIFT_FAULT_##code

/*
 * @phrase is part of the message.  A @late fault shows only once the text has
 * ended, so that no write() fails.
 */
static const struct bad_text {
	const char *text;
	enum tileshift_fault_code code;
	unsigned int line;
	unsigned int tile;
	const char *phrase;
	bool late;
} bad_texts[] = {
	{ "1 2/3 q\n", FAULT(BAD_CELL), 1, 0, "0x71", false },
	{ "I3\n1 2 3\n4 6 5\n7 8 0\n", FAULT(BAD_CELL), 1, 0, "'I'", false },
	{ "1 2\n\n3 0x\n", FAULT(BAD_CELL), 3, 0, "0x78", false },
	{ "1 2/-3 0\n", FAULT(BAD_CELL), 1, 0, "byte", false },
	{ "1 2/+3 0\n", FAULT(BAD_CELL), 1, 0, "0x2b", false },
	{ "1 2/3.0 0\n", FAULT(BAD_CELL), 1, 0, "0x2e", false },
	{ "1 2/3 __\n", FAULT(BAD_CELL), 1, 0, "0x5f", false },
	{ "1 2/3 \xc2\n", FAULT(BAD_CELL), 1, 0, "0xc2", false },
	{ "1 2/3 \xb7\n", FAULT(BAD_CELL), 1, 0, "0xb7", false },
	{ "1 2/3 \xc2\xa0\n", FAULT(BAD_CELL), 1, 0, "byte", false },
	{ "1 2/3 \x1b[2J\n", FAULT(BAD_CELL), 1, 0, "0x1b", false },
	{ "\xef\xbb 1 2/3 0\n", FAULT(BAD_CELL), 1, 0, "0xef", false },
	{ "1 2\n\357\273\2773 0\n", FAULT(BAD_CELL), 2, 0, "byte", false },
	{ "1 2/3 q", FAULT(BAD_CELL), 1, 0, "0x71", true },

	{ "1 2/3 0\n1 2\n", FAULT(EXTRA_LINE), 2, 0, "2x2", false },
	{ "2\n1 2\n3 0\n\n4 5\n", FAULT(EXTRA_LINE), 5, 0, "2x2", false },
	{ "0 1\n2 3\n4 5\n6 7\n8 9\n10 11\n12 13\n14 15\n16 17\n18 19\n20 21\n"
	  "22 23\n24 25\n26 27\n28 29\n30 31\n32 33\n",
	  FAULT(EXTRA_LINE), 17, 0, "16", false },

	{ "1\n", FAULT(BAD_SIZE), 1, 0, "2 to 16", false },
	{ "17\n", FAULT(BAD_SIZE), 1, 0, "2 to 16", false },
	{ "258\n", FAULT(BAD_SIZE), 1, 0, "2 to 16", false },
	{ "_\n", FAULT(BAD_SIZE), 1, 0, "2 to 16", false },
	{ "1/2/3/0\n", FAULT(BAD_SIZE), 1, 0, "2 to 16", false },
	{ "1 2 3 0/\n", FAULT(BAD_SIZE), 1, 0, "2 to 16", false },

	{ "1 2 3/4 0\n", FAULT(BAD_LENGTH), 1, 0, "row 2", false },
	{ "1 2//3 0\n", FAULT(BAD_LENGTH), 1, 0, "row 2", false },
	{ "1 2 3\n4 0\n", FAULT(BAD_LENGTH), 2, 0, "3", false },
	{ "3\n1 2 3 4\n", FAULT(BAD_LENGTH), 2, 0, "3x3", false },
	{ "1 2 3 4 5 6 7 8 9 0\n", FAULT(BAD_LENGTH), 1, 0, "3x3", false },
	/* A row that a size line announced begins no new text. */
	{ "3\n1 2 3 4 5 6 7 8 0\n", FAULT(BAD_LENGTH), 2, 0, "3x3", false },
	{ "2\n1 2/3 0\n", FAULT(BAD_LENGTH), 2, 0, "2x2", false },
	{ "2\n1 1\n1 2/3 0\n", FAULT(TILE_REPEATED), 2, 1, "tile 1", false },

	{ "1 2/4 0\n", FAULT(TILE_TOO_LARGE), 1, 4, "2x2: tile 4", false },
	{ "2\n1 2\n9 0\n", FAULT(TILE_TOO_LARGE), 3, 9, "2x2", false },
	{ "1 2\n# c\n7 0\n3 4\n", FAULT(TILE_TOO_LARGE), 3, 7, "2x3", true },
	{ "1 2 3 4\n", FAULT(TILE_TOO_LARGE), 1, 4, "2x2", true },
	/* Each of these would be 3, if it wrapped. */
	{ "1 2/259 0\n", FAULT(TILE_TOO_LARGE), 1, 259, "2x2", false },
	{ "1 2/65539 0\n", FAULT(TILE_TOO_LARGE), 1, 65535, "2x2", false },
	{ "1 2/4294967299 0\n", FAULT(TILE_TOO_LARGE), 1, 65535, "2x2", false },
	{ "1 2/18446744073709551619 0\n",
	  FAULT(TILE_TOO_LARGE), 1, 65535, "2x2", false },

	{ "1 2 3 4 5 7 7 8 0\n",
	  FAULT(TILE_REPEATED), 1, 7, "tile 7 appears twice", false },
	{ "1 _\n2 0\n", FAULT(TILE_REPEATED), 2, 0, "gap", false },

	{ "1 2 3 4 5 7 8 0\n",
	  FAULT(TILE_MISSING), 1, 6, "read as 3x3: tile 6 is missing", false },
	{ "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n",
	  FAULT(TILE_MISSING), 1, 0, "read as 4x4: the gap", false },

	{ "1 2 0\n", FAULT(TOO_FEW_ROWS), 1, 0, "row", true },
	{ "3\n", FAULT(TOO_FEW_ROWS), 1, 0, "3x3", true },
	{ "3\n1 2 3\n4 5 0\n", FAULT(TOO_FEW_ROWS), 3, 0, "3x3", true },

	/* The order of the checks: cells, the board's end, length, tiles. */
	{ "1 2/3 0\n9 9 q\n", FAULT(BAD_CELL), 2, 0, "0x71", false },
	{ "1 2/3 0\n9 9 9\n", FAULT(EXTRA_LINE), 2, 0, "2x2", false },
	{ "2\n9 9 9\n", FAULT(BAD_LENGTH), 2, 0, "2x2", false },
	/* The first fault is final, until a new text begins. */
	{ "1 1\n2 q\n3\n", FAULT(TILE_REPEATED), 1, 1, "tile 1", false },
	{ "1 2/3 0\n2 2/3 0\n", FAULT(TILE_REPEATED), 1, 2, "tile 2", false },
	{ "q\nq\n2 2/3 0\n", FAULT(TILE_REPEATED), 1, 2, "tile 2", false },
};

/* clang-format on */

#endif /* TILESHIFT_TEST_TEXTS_H */
