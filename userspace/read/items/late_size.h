/* SPDX-License-Identifier: GPL-2.0-only */
/* Deals with a size that is stated below its board. */
#ifndef TILESHIFT_READ_LATE_SIZE_H
#define TILESHIFT_READ_LATE_SIZE_H

#include "read/grammar/readings.h"

void late_size_find(struct context *context, const struct row *head);
bool late_size_check(struct context *context, const struct reading *reading);

#endif /* TILESHIFT_READ_LATE_SIZE_H */
