/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds a board that is spread over the members of a JSON object. */
#ifndef TILESHIFT_READ_SPREAD_H
#define TILESHIFT_READ_SPREAD_H

#include "values.h"

bool spread_may_be_part(const char *key, struct json_object *member);
struct json_object *spread_board(struct json_object *object, bool *are_rows);
bool spread_holds_board(struct json_object *object);

#endif /* TILESHIFT_READ_SPREAD_H */
