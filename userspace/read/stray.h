/* SPDX-License-Identifier: GPL-2.0-only */
/* Tells a stray line beside a whole board from a damaged row of a larger board. */
#ifndef TILESHIFT_READ_STRAY_H
#define TILESHIFT_READ_STRAY_H

#include "readings.h"

bool row_is_stray(const struct row *row, const struct reading *reading,
		  const struct context *context);

#endif /* TILESHIFT_READ_STRAY_H */
