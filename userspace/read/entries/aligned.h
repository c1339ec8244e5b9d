/* SPDX-License-Identifier: GPL-2.0-only */
/* Cuts a table whose columns are lined up with spaces. */
#ifndef TILESHIFT_READ_ALIGNED_H
#define TILESHIFT_READ_ALIGNED_H

#include "table.h"

bool aligned_find_names(struct fields *names, struct ruler *ruler,
			const char *header, const char *record);
bool aligned_cut(const struct ruler *ruler, struct fields *fields,
		 const char *record);
bool aligned_holds_pair(const char *record);

#endif /* TILESHIFT_READ_ALIGNED_H */
