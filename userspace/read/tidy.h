/* SPDX-License-Identifier: GPL-2.0-only */
/* Rewrites that bring a line into the spelling that the steps expect. */
#ifndef TILESHIFT_READ_TIDY_H
#define TILESHIFT_READ_TIDY_H

#include "token.h"

void tidy_boxed_cells(char *text);
void tidy_decimal_commas(char *text);

#endif /* TILESHIFT_READ_TIDY_H */
