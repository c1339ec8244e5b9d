/* SPDX-License-Identifier: GPL-2.0-only */
/* Checks a record that has more or fewer fields than its header. */
#ifndef TILESHIFT_READ_SHIFTS_H
#define TILESHIFT_READ_SHIFTS_H

#include "columns.h"

#define FEW_COLUMNS "the line has fewer columns than the header"

bool shifts_spare_names(const struct header *header,
			const struct fields *fields);
struct entry *shifts_refuse(const struct table *table,
			    const struct fields *fields);

#endif /* TILESHIFT_READ_SHIFTS_H */
