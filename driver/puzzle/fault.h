/* SPDX-License-Identifier: GPL-2.0-only */
/* Why a text was refused. */
#ifndef TILESHIFT_PUZZLE_FAULT_H
#define TILESHIFT_PUZZLE_FAULT_H

#include "env.h"

/**
 * struct ts_fault - the first thing wrong with a text; all zeros if nothing is
 * @code: what kind of thing
 * @line: where, counting from 1; zero if no line is to blame
 * @tile: the tile that is too large, repeated or missing
 * @message: the same for people
 */
struct ts_fault {
	enum tileshift_fault_code code;
	unsigned int line;
	unsigned int tile;
	char message[TILESHIFT_MESSAGE_SIZE];
};

void ts_fault_begin(struct ts_fault *fault, enum tileshift_fault_code code,
		    unsigned int line);
void __printf(2, 3) ts_fault_say(struct ts_fault *fault, const char *fmt, ...);
void ts_fault_say_tile(struct ts_fault *fault, unsigned int tile,
		       const char *what);

#endif /* TILESHIFT_PUZZLE_FAULT_H */
