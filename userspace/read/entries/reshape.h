/* SPDX-License-Identifier: GPL-2.0-only */
/* Rewrites JSON that spreads a board over several members. */
#ifndef TILESHIFT_READ_RESHAPE_H
#define TILESHIFT_READ_RESHAPE_H

#include "values.h"

bool reshape_rows(struct json_object *object);

#endif /* TILESHIFT_READ_RESHAPE_H */
