/* SPDX-License-Identifier: GPL-2.0-only */
/* The facts about this machine that decide whether the device can be used. */
#ifndef TILESHIFT_MACHINE_H
#define TILESHIFT_MACHINE_H

#include <stdbool.h>

#include "module.h"

#define DEFAULT_DEVICE "/dev/tileshift"
#define MACHINE_GROUP "tileshift"

/* What makes the kernel insist on signed modules. */
enum signing {
	SIGNING_OPTIONAL,
	SIGNING_SECURE_BOOT,
	SIGNING_LOCKDOWN,
	SIGNING_ENFORCED,
};

/* The next step towards opening the device through its group. */
enum group_step {
	GROUP_NEEDS_RULE,
	GROUP_NEEDS_MEMBER,
	GROUP_NEEDS_LOGIN,
};

struct machine {
	char release[MODULE_RELEASE_SIZE];
	bool headers;
	bool wsl2;
	bool container;
	bool modules_allowed;
	enum signing signing;

	struct module_file module;
	enum module_state state;

	const char *device;
	int device_error; /* an errno, or 0 if the device answers */
	enum group_step group_step;
};

/* Gather the facts, changing nothing.  @module_path is as for module_find(). */
void machine_inspect(struct machine *machine, const char *device,
		     const char *module_path);

#endif
