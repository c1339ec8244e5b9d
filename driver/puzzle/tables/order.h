/* SPDX-License-Identifier: GPL-2.0-only */
/* Numbering the sequences that a group's tiles can come in. */
#ifndef TILESHIFT_TABLES_ORDER_H
#define TILESHIFT_TABLES_ORDER_H

#include "../env.h"

/* With more tiles in a group, an order would not fit in a u16. */
#define TS_MAX_GROUP 8

unsigned int ts_orders(unsigned int size);
unsigned int ts_order_of(const u8 *members, unsigned int size);
void ts_order_decode(unsigned int order, u8 *members, unsigned int size);
int ts_order_pass(unsigned int mover, unsigned int other);
int ts_order_shift(const u8 *members, unsigned int from, unsigned int to);

#endif /* TILESHIFT_TABLES_ORDER_H */
