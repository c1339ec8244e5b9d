/* SPDX-License-Identifier: GPL-2.0-only */
/* Put before every file of driver/puzzle/, so that stretch.c sees its pauses. */
#ifndef TILESHIFT_STRESS_STRETCH_H
#define TILESHIFT_STRESS_STRETCH_H

#include "../../driver/puzzle/env.h"

int stretch_end(const char *where);
void *stretch_alloc(size_t size);
void stretch_free(void *memory);

#undef kvmalloc
#undef kvzalloc
#undef kvcalloc
#undef kvfree

#define ts_yield() stretch_end(__func__)
#define kvmalloc(size, ...) stretch_alloc(size)
#define kvzalloc(size, ...) stretch_alloc(size)
#define kvcalloc(count, size, ...) stretch_alloc((size_t)(count) * (size))
#define kvfree(memory) stretch_free(memory)

#endif /* TILESHIFT_STRESS_STRETCH_H */
