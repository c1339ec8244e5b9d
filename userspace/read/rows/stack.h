/* SPDX-License-Identifier: GPL-2.0-only */
/* Joins a list that has a cell on each line. */
#ifndef TILESHIFT_READ_STACK_H
#define TILESHIFT_READ_STACK_H

#include "lines.h"

void stack_join(struct lines *lines);

#endif /* TILESHIFT_READ_STACK_H */
