/* SPDX-License-Identifier: GPL-2.0-only */
/* Notices words that speak of an unusual goal, but give none that can be read. */
#ifndef TILESHIFT_READ_HINTS_H
#define TILESHIFT_READ_HINTS_H

#include "words.h"

bool hints_end_with_goal(struct span words);
bool hints_compute_goal(struct span words);
bool hints_describe_goal(struct span words);
bool hints_describe_end(struct span words);
bool hints_are_unsure(struct span words);
bool hints_name_outcome(struct span words, struct gist gist);
bool hints_may_name_goal(struct span words);
bool hints_list_tiles(struct span words, u16 *tiles);
bool hints_in_note(struct span words);
bool hints_in_setting(struct span key, struct span value);

#endif /* TILESHIFT_READ_HINTS_H */
