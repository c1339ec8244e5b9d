/* SPDX-License-Identifier: GPL-2.0-only */
/* Checks a number above some boards that is not their side. */
#ifndef TILESHIFT_READ_TALLY_H
#define TILESHIFT_READ_TALLY_H

#include "cause.h"

/**
 * struct tally - such a number, and the boards since; all zeros if none is open
 * @line: where the number is
 * @number: its value
 * @boards: boards since, broken ones included
 * @numbering: it is the next board's place in a list, not a count of boards
 */
struct tally {
	unsigned long line;
	unsigned long number;
	unsigned long boards;
	bool numbering;
};

bool tally_goes_on(const struct tally *tally, const struct row *row);
void tally_open(struct tally *tally, const struct row *row);
bool tally_close(struct tally *tally, struct finding *finding);

#endif /* TILESHIFT_READ_TALLY_H */
