/* SPDX-License-Identifier: GPL-2.0-only */
/* Takes a board, or one of its rows, from columns that hold a cell or a row each. */
#ifndef TILESHIFT_READ_CELLS_H
#define TILESHIFT_READ_CELLS_H

#include "columns.h"

struct entry *cells_keep(const struct header *header,
			 const struct fields *fields, struct columns columns,
			 char *line, struct heading *heading);

#endif /* TILESHIFT_READ_CELLS_H */
