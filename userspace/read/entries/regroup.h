/* SPDX-License-Identifier: GPL-2.0-only */
/* Rewrites JSON that spreads a case over several members, so that each case is one object. */
#ifndef TILESHIFT_READ_REGROUP_H
#define TILESHIFT_READ_REGROUP_H

#include "values.h"

void regroup_columns(struct json_object *table, const char *wanted);
void regroup_cases(struct json_object *object);

#endif /* TILESHIFT_READ_REGROUP_H */
