/* SPDX-License-Identifier: GPL-2.0-only */
/* Reading a list of moves in any of the notations. */
#ifndef TILESHIFT_READ_MOVE_LIST_H
#define TILESHIFT_READ_MOVE_LIST_H

#include "moves.h"
#include "read/text/token.h"

/* Enough for a list copied from JSON or Python. */
#define MOVE_SEPARATORS " \t\r\n,;[]()\"'"

void move_list_drop_comments(char *text);
void move_list_drop_numbering(char *text);
bool move_list_parse(struct moves *moves, const char *text);
const char *move_list_start(const char *text);
long move_list_count(struct span line);

#endif /* TILESHIFT_READ_MOVE_LIST_H */
