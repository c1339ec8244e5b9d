/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Put before every file of driver/puzzle/, so that stretch.c sees its memory.
 */
#ifndef TILESHIFT_STRESS_STRETCH_H
#define TILESHIFT_STRESS_STRETCH_H

#include "../../driver/puzzle/env.h"

void *stretch_alloc(size_t size);
void stretch_free(void *memory);
size_t stretch_sized(size_t size);

#undef kvmalloc
#undef kvzalloc
#undef kvcalloc
#undef kvfree

#define kvmalloc(size, ...) stretch_alloc(size)
#define kvzalloc(size, ...) stretch_alloc(size)
#define kvcalloc(count, size, ...) stretch_alloc((size_t)(count) * (size))
#define kvfree(memory) stretch_free(memory)

/* The C library's blocks are not counted, so these count by their size. */
#define memset(to, byte, size) memset(to, byte, stretch_sized(size))
#define memcpy(to, from, size) memcpy(to, from, stretch_sized(size))

#endif /* TILESHIFT_STRESS_STRETCH_H */
