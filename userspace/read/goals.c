// SPDX-License-Identifier: GPL-2.0-only
/* Reading the value of --goal. */

#include "goals.h"
#include "input.h"
#include "output.h"

bool goal_read(struct goal *goal, const char *text,
	       const struct input_hints *hints)
{
	char shown[INPUT_NAME_SIZE];
	struct input_item item;

	for (goal->kind = 0; goal->kind < GOAL_BOARD; goal->kind++)
		if (!strcmp(text, goal_names[goal->kind]))
			return true;

	if (!input_from_string(text, hints->width, hints->height, &item)) {
		input_name(shown, text);
		complain("--goal takes last, first, snail or a board, not '%s': %s",
			 shown, item.error);
		return false;
	}
	goal->board = item.board;
	return true;
}
