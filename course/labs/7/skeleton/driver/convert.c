// SPDX-License-Identifier: GPL-2.0-only
/* Between a board and its text in a program's memory; see convert.h. */

#include <linux/slab.h>
#include <linux/string.h>
#include <linux/uaccess.h>

#include "convert.h"
#include "puzzle/parser.h"

#define MAX_TEXT 4096

/* Too large for the stack. */
struct scratch {
	struct ts_parser parser;
	struct ts_reading reading;
	char text[];
};

int board_from_user(struct ts_board *board, const char __user *text,
		    size_t count)
{
	struct scratch *scratch;
	int err = -EFAULT;

	if (count > MAX_TEXT)
		return -EMSGSIZE;
	scratch = kzalloc(struct_size(scratch, text, count), GFP_KERNEL);
	if (!scratch)
		return -ENOMEM;

	if (!copy_from_user(scratch->text, text, count)) {
		ts_parser_feed(&scratch->parser, scratch->text, count);
		ts_parser_end(&scratch->parser, &scratch->reading);
		*board = scratch->reading.board;
		err = board->width ? 0 : -EINVAL;
	}
	kfree(scratch);
	return err;
}

ssize_t board_to_user(const struct ts_board *board, char __user *buffer,
		      size_t count)
{
	char *line = kmalloc(TS_BOARD_TEXT_SIZE, GFP_KERNEL);
	size_t length;
	ssize_t ret;

	if (!line)
		return -ENOMEM;
	ts_board_format(board, line);
	length = strlen(line);
	line[length++] = '\n';

	if (length > count)
		ret = -EMSGSIZE;
	else if (copy_to_user(buffer, line, length))
		ret = -EFAULT;
	else
		ret = length;
	kfree(line);
	return ret;
}
