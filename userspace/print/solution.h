/* SPDX-License-Identifier: GPL-2.0-only */
/* What solve prints: the report, and what it adds to it. */
#ifndef TILESHIFT_PRINT_SOLUTION_H
#define TILESHIFT_PRINT_SOLUTION_H

#include "report.h"

void solution_text(const struct answer *answer, const struct request *request,
		   enum notation notation);
void solution_json(const struct answer *answer, const struct request *request);
void solution_step(const struct answer *answer, unsigned int step,
		   struct ts_board *board);

#endif /* TILESHIFT_PRINT_SOLUTION_H */
