/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds a board that is spread over the members of a JSON object. */
#ifndef TILESHIFT_READ_SPREAD_H
#define TILESHIFT_READ_SPREAD_H

#include "values.h"

/**
 * struct spread - the members of an object that are one board
 * @parts: a list of their values
 * @width: the cells in the first of them
 * @are_rows: their names show that they are its rows, in order
 */
struct spread {
	struct json_object *parts;
	unsigned int width;
	bool are_rows;
};

bool spread_find(struct spread *spread, struct json_object *object);
bool spread_has_part(const struct spread *spread, const char *key,
		     struct json_object *member);

#endif /* TILESHIFT_READ_SPREAD_H */
