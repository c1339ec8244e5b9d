/* SPDX-License-Identifier: GPL-2.0-only */
/* Between a board and its text in a program's memory.  Both may sleep. */
#ifndef LAB_CONVERT_H
#define LAB_CONVERT_H

#include "puzzle/board.h"

/*
 * Parse all @count bytes of @text into @board.  Returns 0, -EINVAL if they are
 * no board, -EMSGSIZE if there are more than 4,096, -EFAULT or -ENOMEM.
 */
int board_from_user(struct ts_board *board, const char __user *text,
		    size_t count);

/*
 * Write @board to @buffer as one line.  Returns the line's length, -EMSGSIZE if
 * that is more than @count, -EFAULT or -ENOMEM.
 */
ssize_t board_to_user(const struct ts_board *board, char __user *buffer,
		      size_t count);

#endif /* LAB_CONVERT_H */
