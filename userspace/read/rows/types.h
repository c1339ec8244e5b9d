/* SPDX-License-Identifier: GPL-2.0-only */
/* Blanks the types in a program's declarations. */
#ifndef TILESHIFT_READ_TYPES_H
#define TILESHIFT_READ_TYPES_H

struct heading;

void types_drop(struct heading *heading, char *line);

#endif /* TILESHIFT_READ_TYPES_H */
