/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells from the words beside a board whether it is a start or a goal. */
#ifndef TILESHIFT_READ_ROLES_H
#define TILESHIFT_READ_ROLES_H

#include "goal.h"
#include "words.h"

/* How strongly some words say that a goal comes after them. */
enum goal_claim {
	GOAL_UNCLAIMED,
	GOAL_MENTIONED, /* "Solution:", "Here is the goal" */
	GOAL_PAIRED, /* "END", which may also close the board above */
	GOAL_POSSIBLE, /* "Final:", which may also be the name of a case */
	GOAL_SURE, /* "Goal state" */
};

/* Room for the words that tell one case from the others in a JSON object. */
#define CASE_SIZE 256

/**
 * struct goal_text - the goal among a record's columns or members; starts as zeros
 * @text: its cells or its name
 * @topic: what its column or member is about
 * @clashes: another with as good a name has other cells, so @text is empty
 */
struct goal_text {
	struct span text;
	enum topic topic;
	bool clashes;
};

/* Is it a goal that has a name, other than the default? */
static inline bool roles_is_unusual(enum goal_kind kind)
{
	return kind == GOAL_FIRST || kind == GOAL_SNAIL;
}

enum goal_claim roles_claim_goal(struct span words);
bool roles_name_start(struct span words);
bool roles_label_start(struct span words);
bool roles_may_be_caption(struct span words);
bool roles_name_several(struct span words);
enum goal_kind roles_goal_name(struct span words);
enum goal_kind roles_goal_kind(const struct ts_board *board);
enum goal_kind roles_spelt_goal(struct span text);
bool roles_give_goal(enum topic topic, struct span value);
void roles_offer_goal(struct goal_text *goal, enum topic topic,
		      struct span value);
const char *roles_case(char name[CASE_SIZE], struct span key);

#endif /* TILESHIFT_READ_ROLES_H */
