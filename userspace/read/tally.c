// SPDX-License-Identifier: GPL-2.0-only
/*
 * Checks a number above some boards that is not their side.
 *
 * It must count them, or be one of 1, 2, 3... above one board each.  The boards
 * are passed on as they come, so a wrong count is reported after them.
 */

#include "tally.h"

/* Is @row the next number of a list? */
bool tally_goes_on(const struct tally *tally, const struct row *row)
{
	return tally->numbering && tally->boards == 1 && !row->group &&
	       row->number == (long)tally->number + 1;
}

void tally_open(struct tally *tally, const struct row *row)
{
	tally->numbering = row->number <= 1 || tally_goes_on(tally, row);
	tally->line = row->line;
	tally->number = row->number;
	tally->boards = 0;
}

/* Returns false, with the cause in @finding, if the number was wrong. */
bool tally_close(struct tally *tally, struct finding *finding)
{
	bool right = !tally->line || tally->boards == tally->number ||
		     (tally->numbering && tally->boards == 1);

	if (!right) {
		finding->line = tally->line;
		finding_say(finding,
			    "%lu is neither the next board's side nor the number of boards, which is %lu",
			    tally->number, tally->boards);
	}
	memset(tally, 0, sizeof(*tally));
	return right;
}
