/* SPDX-License-Identifier: GPL-2.0-only */
/* Each user's last board, which carries a puzzle from echo to cat. */
#ifndef TILESHIFT_STORE_H
#define TILESHIFT_STORE_H

#include <linux/uidgid.h>

struct ts_reading;

int ts_store_init(void);
void ts_store_exit(void);
void ts_store_put(kuid_t user, const struct ts_reading *reading);
void ts_store_get(kuid_t user, struct ts_reading *reading);

#endif /* TILESHIFT_STORE_H */
