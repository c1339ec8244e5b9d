/* SPDX-License-Identifier: GPL-2.0-only */
/* The result for a sliding-block level, as text or JSON. */
#ifndef TILESHIFT_PRINT_ESCAPE_H
#define TILESHIFT_PRINT_ESCAPE_H

#include "game/blocks.h"

void escape_print(const struct level *level, const struct escape *escape,
		  bool json);
void escape_print_invalid(const struct level *level, bool json);
void escape_warn_of_runner(const struct level *level);

#endif /* TILESHIFT_PRINT_ESCAPE_H */
