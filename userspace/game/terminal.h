/* SPDX-License-Identifier: GPL-2.0-only */
/* Taking over the terminal with ncurses, and giving it back. */
#ifndef TILESHIFT_TERMINAL_H
#define TILESHIFT_TERMINAL_H

#include <stdbool.h>

bool terminal_open(void);
void terminal_close(void);

#endif /* TILESHIFT_TERMINAL_H */
