/* SPDX-License-Identifier: GPL-2.0-only */
/* The module's one copy of the 4x4 tables. */
#ifndef TILESHIFT_DATABASES_H
#define TILESHIFT_DATABASES_H

struct ts_tables;

int ts_databases_init(void);
void ts_databases_exit(void);
const struct ts_tables *ts_databases(void);

#endif /* TILESHIFT_DATABASES_H */
