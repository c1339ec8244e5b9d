// SPDX-License-Identifier: GPL-2.0-only
/* tileshift unload: take the module out of the running kernel. */

#include "command.h"
#include "system/diagnose.h"

static int unload_run(const struct options *options __attribute__((unused)),
		      int argc __attribute__((unused)),
		      char **argv __attribute__((unused)))
{
	struct machine machine;
	int error;

	module_settle();
	machine_inspect(&machine, DEFAULT_DEVICE, NULL);
	if (machine.state == MODULE_ABSENT) {
		puts("The module is not loaded.");
		return EXIT_OK;
	}

	error = -module_unload();
	if (error) {
		complain("cannot unload the module: %s",
			 error == EWOULDBLOCK ? "it is in use" :
						strerror(error));
		diagnose_unload(stderr, &machine, error);
		return EXIT_NO_DEVICE;
	}
	puts("Unloaded the module.");
	return EXIT_OK;
}

const struct command unload_command = {
	.name = "unload",
	.summary = "Remove the module from the running kernel",
	.about =
		"Remove the module, as root.  This fails while anyone has the device open.\n",
	.example = "  sudo tileshift unload\n",
	.run = unload_run,
};
