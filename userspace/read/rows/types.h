/* SPDX-License-Identifier: GPL-2.0-only */
/* Blanks the types in a program's declarations. */
#ifndef TILESHIFT_READ_TYPES_H
#define TILESHIFT_READ_TYPES_H

void types_drop(char *line);

#endif /* TILESHIFT_READ_TYPES_H */
