/* SPDX-License-Identifier: GPL-2.0-only */
/* Pairs each board with the goal above or below it. */
#ifndef TILESHIFT_READ_PAIRS_H
#define TILESHIFT_READ_PAIRS_H

#include "take.h"

/**
 * struct pairs - the goals of one text; starts as zeros
 * @goal_hinted: some words have seemed to describe a goal
 * @use: what becomes of the goals
 * @goalless: a good board has been passed on without a goal
 * @above: the words above the last board, if it was such a one
 * @first: the text's first board, if it was such a one
 * @goals_follow: each goal stands below its board
 * @goal: the last goal that stood above boards; its @line is zero if none did
 * @spare: the goal right above that one, if it has another size; its @line is zero if none
 * @goal_unused: no board has followed that one yet
 * @lacks_start: a label such as "Start:" stood above a goal, with no board between
 * @own_goal: the last goal that was for one board, as that of @own_record is
 * @own_record: the last entry or block that had a goal above its board
 * @last_record: that of the last board, or zero
 * @is_case_too: the next goal may also be meant as one of the boards
 * @solved: a goal that is a board to pass on too; its @line is zero if none is
 * @broken: with %GOALS_OPTIONAL, the last broken goal; an @error is yet to be passed on
 * @aside: likewise for stray numbers between the last board and its goal
 */
struct pairs {
	bool goal_hinted;
	enum goal_use use;
	bool goalless;
	struct heading above;
	struct ts_board first;
	bool goals_follow;
	struct input_item goal;
	struct input_item spare;
	bool goal_unused;
	bool lacks_start;
	struct input_item own_goal;
	unsigned long own_record;
	unsigned long last_record;
	bool is_case_too;
	struct input_item solved;
	struct input_item broken;
	struct input_item aside;
};

void pairs_find_goal(struct pairs *pairs, struct context *context,
		     unsigned long record, const struct heading *heading,
		     struct input_item *item);
bool pairs_goal_leads(struct pairs *pairs, struct context *context);
void pairs_take_leading_goal(struct pairs *pairs, struct context *context,
			     struct input_item *item);
void pairs_take_solved(struct pairs *pairs, struct input_item *item);
bool pairs_finish(struct pairs *pairs, const struct context *context,
		  struct input_item *item);

#endif /* TILESHIFT_READ_PAIRS_H */
