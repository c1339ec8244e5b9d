/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells from the words beside a board whether it is a start or a goal. */
#ifndef TILESHIFT_READ_ROLES_H
#define TILESHIFT_READ_ROLES_H

#include "words.h"

bool roles_know(struct span word);
enum goal_claim roles_claim_goal(struct span words);
bool roles_name_start(struct span words);
bool roles_name_several(struct span words);
bool roles_describe_goal(struct span words);
void roles_note_blank(struct heading *heading);
void roles_weaken_goal(struct heading *heading, struct span title);
enum goal_kind roles_goal_name(struct span words);
bool roles_give_goal(enum topic topic, struct span value);

#endif /* TILESHIFT_READ_ROLES_H */
