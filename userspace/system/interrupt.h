/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Ctrl-C.  It ends the program at once, unless a search has a lower bound to
 * report; then it does so when the last such report is out.
 */
#ifndef TILESHIFT_INTERRUPT_H
#define TILESHIFT_INTERRUPT_H

#include <stdbool.h>

void interrupt_catch(void);
void interrupt_hold(void);
void interrupt_release(unsigned int holds);
bool interrupt_pending(void);

#endif /* TILESHIFT_INTERRUPT_H */
