/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the boards in a parsed JSON value, with their sizes and goals. */
#ifndef TILESHIFT_READ_MEMBERS_H
#define TILESHIFT_READ_MEMBERS_H

#include <json.h>

#include "entry.h"

struct entry *members_search(struct json_object *value, const char *wanted);

#endif /* TILESHIFT_READ_MEMBERS_H */
