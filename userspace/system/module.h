/* SPDX-License-Identifier: GPL-2.0-only */
/* Finding, loading and unloading tileshift.ko: all that uses libkmod. */
#ifndef TILESHIFT_MODULE_H
#define TILESHIFT_MODULE_H

#include <limits.h>
#include <stdbool.h>

#define MODULE_NAME "tileshift"
#define MODULE_RELEASE_SIZE 65

/* MODULE_COMING lasts while it builds its tables; it has no device yet. */
enum module_state {
	MODULE_ABSENT,
	MODULE_COMING,
	MODULE_LIVE,
	MODULE_GOING,
};

struct module_file {
	char path[PATH_MAX]; /* empty if none was found */
	int error; /* an errno; ENOEXEC if the file is not our module */
	char release[MODULE_RELEASE_SIZE]; /* of the kernel it is built for */
	bool is_signed;
};

/*
 * Describe the module at @path.  Given NULL, take the first of: the one in the
 * checkout that this program was built in, the installed one, ./tileshift.ko.
 */
void module_find(struct module_file *file, const char *path);

enum module_state module_state(void);

/* Wait, and say so, until the module is either live or absent. */
void module_settle(void);

/* These return 0 or -errno.  @parameters override those in modprobe.d. */
int module_load(const struct module_file *file, const char *parameters);
int module_unload(void);

#endif
