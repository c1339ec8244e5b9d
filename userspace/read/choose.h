/* SPDX-License-Identifier: GPL-2.0-only */
/* Step 9: drop the readings that would leave numbers unused. */
#ifndef TILESHIFT_READ_CHOOSE_H
#define TILESHIFT_READ_CHOOSE_H

#include "readings.h"

void choose_readings(const struct context *context, struct readings *found);

#endif /* TILESHIFT_READ_CHOOSE_H */
