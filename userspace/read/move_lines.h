/* SPDX-License-Identifier: GPL-2.0-only */
/* Reading the moves among the other lines that a program prints. */
#ifndef TILESHIFT_READ_MOVE_LINES_H
#define TILESHIFT_READ_MOVE_LINES_H

#include "move_list.h"

void move_lines_drop_comments(char *text);
void move_lines_drop_numbering(char *text);
bool move_lines_parse(struct moves *moves, char *text);

#endif /* TILESHIFT_READ_MOVE_LINES_H */
