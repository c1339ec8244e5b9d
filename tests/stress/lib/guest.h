/* SPDX-License-Identifier: GPL-2.0-only */
/* The guest's kernel, as root controls it, and the size of this run. */
#ifndef TILESHIFT_STRESS_GUEST_H
#define TILESHIFT_STRESS_GUEST_H

#include "device.h"

/* The number in the environment variable @name, if it is set. */
unsigned long setting(const char *name, unsigned long otherwise);
/* @brief in `make test`, and @full in `make stress`. */
#define scaled(brief, full) (setting("STRESS_LONG", 0) ? (full) : (brief))

/* For the files of /proc and /sys. */
void __printf(2, 3) file_put(const char *path, const char *fmt, ...);
long long file_number(const char *path);

/* Returns 0, or -1 with errno set, like the system call. */
int module_try_load(const char *params);
int module_try_unload(void);
/* Unload the module if it is loaded, and see that nothing of it is left. */
void module_remove(void);
/* A new module, whose device every user may open. */
void module_reload(const char *params);
/* The module with these tables; a load is slow, so it may be the old one. */
void module_use(const char *tier);
void module_set_timeout(unsigned int milliseconds);
/* The device solves a 4x4 board with @heuristic when left to choose. */
void expect_module_works(enum tileshift_heuristic heuristic);

/* Give @number a handler that does nothing but interrupt. */
void catch_signal(int number, int flags);

#endif /* TILESHIFT_STRESS_GUEST_H */
