/* SPDX-License-Identifier: GPL-2.0-only */
/* The names that the linker's --wrap gives to the C library's allocator. */
#ifndef TILESHIFT_STRESS_ALLOCATIONS_H
#define TILESHIFT_STRESS_ALLOCATIONS_H

#include <stddef.h>

void *__real_malloc(size_t size);
void __real_free(void *memory);

#endif /* TILESHIFT_STRESS_ALLOCATIONS_H */
