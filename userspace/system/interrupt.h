/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Ctrl-C.  It ends the program at once, except between interrupt_hold() and
 * interrupt_release(); then it does so at the last release, or after a second.
 * Print each answer under a hold, and the output never ends in half of one.
 * Holds may nest.  No two threads may be in these two calls at the same time.
 */
#ifndef TILESHIFT_SYSTEM_INTERRUPT_H
#define TILESHIFT_SYSTEM_INTERRUPT_H

#include <stdbool.h>

void interrupt_hold(void);
void interrupt_release(void);
bool interrupt_pending(void);

#endif /* TILESHIFT_SYSTEM_INTERRUPT_H */
