/* SPDX-License-Identifier: GPL-2.0-only */
/* What verify found out about some moves on one board, as text or JSON. */
#ifndef TILESHIFT_REVIEW_H
#define TILESHIFT_REVIEW_H

#include "game/replay.h"

void review_print_replay(const struct review *review);
void review_print_distance(const struct review *review);
void review_print_json(const struct review *review);

#endif /* TILESHIFT_REVIEW_H */
