/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the rows of a broken board, and says what is wrong with them. */
#ifndef TILESHIFT_READ_CAUSE_H
#define TILESHIFT_READ_CAUSE_H

#include "readings.h"

/**
 * struct finding - a board, or why there is none
 * @board: valid if @cause is empty
 * @has_goal: the text gives a goal for it
 * @goal: that goal
 * @line: where it starts or goes wrong
 * @cause: what is wrong, in printable ASCII
 */
struct finding {
	struct ts_board board;
	bool has_goal;
	struct goal goal;
	unsigned long line;
	char cause[256];
};

void __printf(2, 3) finding_say(struct finding *finding, const char *fmt, ...);
bool size_line_announces(struct lines *lines, unsigned int body);
bool cause_in_words(struct lines *lines, struct finding *finding,
		    unsigned int end, unsigned int width);
unsigned int cause_find(const struct context *context, struct finding *finding);

#endif /* TILESHIFT_READ_CAUSE_H */
