/* SPDX-License-Identifier: GPL-2.0-only */
/* Finds the names in a header whose columns are lined up with spaces. */
#ifndef TILESHIFT_READ_ALIGNED_H
#define TILESHIFT_READ_ALIGNED_H

#include "table.h"

void aligned_join_names(struct fields *names, const char *header,
			const char *record);
bool aligned_holds_pair(const char *record);

#endif /* TILESHIFT_READ_ALIGNED_H */
