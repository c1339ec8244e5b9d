/* SPDX-License-Identifier: GPL-2.0-only */
/* What the device must answer, worked out without any of the driver's code. */
#ifndef TILESHIFT_STRESS_ORACLE_H
#define TILESHIFT_STRESS_ORACLE_H

#include "device.h"

#define REPORT_ROOM 4096

/**
 * struct truth - the facts about a board and a goal of its size
 * @board: the board
 * @goal: the goal
 * @check: what %TILESHIFT_IOC_CHECK must say
 * @length: of a shortest solution; -1 if there is none or it is too hard to find
 */
struct truth {
	struct tileshift_board board;
	struct tileshift_board goal;
	struct tileshift_check check;
	int length;
};

struct truth truth_of(const struct tileshift_board *board,
		      const struct tileshift_board *goal);
/* The report's lines up to the verdict; they last until the next call. */
const char *truth_report_head(const struct truth *truth);
/* @report is a whole and true report, whichever way its search ended. */
void expect_true_report(const char *report, const struct truth *truth);
/* No solution can be shorter than @bound, as far as the oracle knows. */
void expect_true_bound(unsigned int bound, const struct truth *truth);

#endif /* TILESHIFT_STRESS_ORACLE_H */
