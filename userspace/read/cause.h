/* SPDX-License-Identifier: GPL-2.0-only */
/* Says why some rows are not a board. */
#ifndef TILESHIFT_READ_CAUSE_H
#define TILESHIFT_READ_CAUSE_H

#include "layout.h"

/**
 * struct finding - a board, or why there is none
 * @board: valid if @cause is empty
 * @line: where it starts or goes wrong
 * @cause: what is wrong, in printable ASCII
 */
struct finding {
	struct ts_board board;
	unsigned long line;
	char cause[256];
};

void __printf(2, 3) finding_say(struct finding *finding, const char *fmt, ...);
void cause_in_block(struct finding *finding, const struct block *block,
		    struct shape size);

#endif /* TILESHIFT_READ_CAUSE_H */
