// SPDX-License-Identifier: GPL-2.0-only
/* Reading the value of --goal: a name, a board, or a file that holds one. */

#include "goals.h"
#include "output.h"

bool goal_read(struct goal *goal, const char *text,
	       const struct input_hints *hints)
{
	struct input_hints own = { .width = hints->width,
				   .height = hints->height,
				   .gap = hints->gap,
				   .goals = GOALS_WANTED };
	char *arg = (char *)text;
	struct input_item item, second;
	char shown[INPUT_NAME_SIZE];
	struct input *input;

	for (goal->kind = 0; goal->kind < GOAL_BOARD; goal->kind++)
		if (!strcmp(text, goal_names[goal->kind]))
			return true;

	input = must(input_open(1, &arg, &own));
	input_next(input, &item);
	if (!item.error[0] && item.has_goal &&
	    !ts_board_equal(&item.board, &item.goal.board))
		input_refuse(&item, "it has both a board and a goal");
	if (!item.error[0] && input_next(input, &second)) {
		item = second;
		if (!item.error[0])
			input_refuse(&item, SECOND_BOARD);
	}
	input_close(input);

	goal->board = item.board;
	input_name(shown, text);
	if (item.error[0])
		complain("--goal takes last, first, snail, a board or a file, not '%s': %s",
			 shown, item.error);
	return !item.error[0];
}
