/* SPDX-License-Identifier: GPL-2.0-only */
/* Writing a file so that a failure leaves the old one as it was. */
#ifndef TILESHIFT_SYSTEM_REPLACE_H
#define TILESHIFT_SYSTEM_REPLACE_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

/**
 * struct replacement - a file that is being written
 * @out: where to write
 * @target: the name that it gets once it is whole
 * @draft: its name until then; empty if the target is written directly
 */
struct replacement {
	FILE *out;
	char target[PATH_MAX];
	char draft[PATH_MAX];
};

/* These return false with errno set.  Only a begin that succeeds needs an end. */
bool replace_begin(struct replacement *file, const char *path);
bool replace_end(struct replacement *file);

#endif /* TILESHIFT_SYSTEM_REPLACE_H */
