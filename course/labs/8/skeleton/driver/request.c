// SPDX-License-Identifier: GPL-2.0-only
/* From the text that a program writes, to a search that is ready to run. */

#include <linux/err.h>
#include <linux/uaccess.h>

#include "puzzle/parity.h"
#include "puzzle/parser.h"
#include "request.h"

/* Too large for a kernel stack. */
struct request {
	char text[2 * TS_BOARD_TEXT_SIZE];
	struct ts_parser parser;
	struct ts_reading reading;
	struct ts_board goal;
};

static struct ts_search *create_search(struct request *request, size_t count)
{
	const struct ts_board *board = &request->reading.board;
	struct ts_search *search;

	ts_parser_feed(&request->parser, request->text, count);
	ts_parser_end(&request->parser, &request->reading);
	if (!board->width)
		return ERR_PTR(-EINVAL);

	ts_board_default_goal(&request->goal, board->width, board->height);
	if (!ts_parity_solvable(board, &request->goal))
		return ERR_PTR(-EDOM);

	search = ts_search_create(board, &request->goal,
				  TILESHIFT_HEURISTIC_MANHATTAN, NULL);
	return search ?: ERR_PTR(-ENOMEM);
}

/**
 * ts_search_from_user() - set up a search for the board in one write()
 * @text: the whole board
 * @count: its length
 *
 * Context: may sleep.
 * Return: a search, to be freed with ts_search_destroy(); or an ERR_PTR() of
 * -EINVAL if the text is not a board, -EDOM if the board has no solution,
 * -EFBIG, -EFAULT or -ENOMEM.
 */
struct ts_search *ts_search_from_user(const char __user *text, size_t count)
{
	struct ts_search *search;
	struct request *request;

	if (count > sizeof(request->text))
		return ERR_PTR(-EFBIG);

	request = kzalloc(sizeof(*request), GFP_KERNEL);
	if (!request)
		return ERR_PTR(-ENOMEM);

	if (copy_from_user(request->text, text, count))
		search = ERR_PTR(-EFAULT);
	else
		search = create_search(request, count);
	kfree(request);
	return search;
}
