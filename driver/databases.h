/* SPDX-License-Identifier: GPL-2.0-only */
/* The module's one copy of the pattern databases, if Kbuild links them in. */
#ifndef TILESHIFT_DATABASES_H
#define TILESHIFT_DATABASES_H

#include <linux/stddef.h>

struct ts_tables;

#ifdef CONFIG_TILESHIFT_TABLES

int ts_databases_init(void);
void ts_databases_exit(void);
const struct ts_tables *ts_databases(void);

#else /* Stubs that do nothing, so that the callers need no #ifdef. */

static inline int ts_databases_init(void)
{
	return 0;
}

static inline void ts_databases_exit(void)
{
}

static inline const struct ts_tables *ts_databases(void)
{
	return NULL;
}

#endif /* CONFIG_TILESHIFT_TABLES */

#endif /* TILESHIFT_DATABASES_H */
